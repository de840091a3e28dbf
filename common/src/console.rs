//! Runs a solution on stdin and stdout.

use super::input::Input;
use std::cell::RefCell;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};

const OUTPUT_BUFFER_BYTES: usize = 8192;

thread_local! {
    // Kept outside `run`, so that `process::exit` still writes the output (with a dynamic glibc).
    static OUTPUT: RefCell<BufWriter<Stdout>> = {
        // A terminal gets each answer at once.
        let capacity = if io::stdout().is_terminal() { 0 } else { OUTPUT_BUFFER_BYTES };
        RefCell::new(BufWriter::with_capacity(capacity, io::stdout()))
    };
}

/// Calls `solve`. If it fails, prints one line on stderr and exits with status 1.
///
/// The output is buffered, so an interactive solution must flush it before it reads.
/// What it wrote before failing is still printed, and a closed stdout is no failure.
/// Outside the pasted file, input that it leaves unread gets a warning.
///
/// `Input` reads ahead, so do not use it together with `std::io::stdin()`.
///
/// `std::process::exit` keeps the output only with a dynamically linked glibc, and only in the
/// thread that called this. A panic in a scoped thread can lose the output too.
pub fn run(solve: impl FnOnce(&mut Input, &mut dyn Write) -> io::Result<()>) {
    let mut input = Input::new(io::stdin());
    let solved = OUTPUT.with_borrow_mut(|output| solve(&mut input, output));
    let flushed = OUTPUT.with_borrow_mut(|output| output.flush());
    #[cfg(local)]
    if solved.is_ok() && flushed.is_ok() {
        warn_of_leftovers(&mut input);
    }
    if let Err(error) = solved.and(flushed) {
        // A closed stdout only means that nobody wants more answers.
        if error.kind() != ErrorKind::BrokenPipe {
            let _ = writeln!(io::stderr(), "{error}");
            std::process::exit(1);
        }
    }
}

#[cfg(local)]
fn warn_of_leftovers(input: &mut Input) {
    // A terminal has no end to look for.
    if io::stdin().is_terminal() {
        return;
    }
    if let Some(line) = input.leftover_line() {
        let _ = writeln!(io::stderr(), "warning: unread input from line {line}; is a count wrong?");
    }
}
