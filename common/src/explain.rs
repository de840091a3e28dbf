//! What the problems' `--explain` and `--help` have in common. Local only.

use crate::{console, grid::Grid, input::Input};
use std::io::{stderr, stdout, Result, Write};
use std::process::exit;

/// Reads a problem's input and draws its optimum.
pub type Explain = fn(&mut Input, &mut dyn Write) -> Result<()>;

/// Returns if the program has no arguments. Otherwise acts on them and exits.
///
/// `format` describes the input, and `example` must be a valid one.
pub fn handle_flags(format: &str, example: &str, explain: Explain) {
    let mut explaining = false;
    for flag in std::env::args_os().skip(1) {
        if flag == "--help" || flag == "-h" {
            let output = &mut stdout();
            let usage = "Reads stdin and prints the answer. With --explain, draws it as well.";
            // The example is valid, so only a closed stdout can fail here.
            let _ = write!(output, "{usage}\n\n{format}\n\nExample:\n{example}\nExplained:\n")
                .and_then(|()| explain(&mut Input::new(example.as_bytes()), output));
            exit(0);
        } else if flag != "--explain" {
            let _ =
                writeln!(stderr(), "unknown argument {flag:?}: input goes on stdin; see --help");
            exit(2);
        }
        explaining = true;
    }
    if explaining {
        console::run(explain);
        exit(0);
    }
}

/// Writes two pictures of equal height beside each other. O(cells).
pub fn side_by_side(output: &mut dyn Write, left: &Grid<char>, right: &Grid<char>) -> Result<()> {
    let (left, right) = (left.to_string(), right.to_string());
    left.lines().zip(right.lines()).try_for_each(|(a, b)| writeln!(output, "{a}    {b}"))
}
