//! Text for the terminal.

use std::ffi::OsStr;
use std::io::{IsTerminal, Write, stderr, stdout};
use std::{env, fmt, process};

/// `println!`, except that a closed stdout exits the process without a message.
macro_rules! print_line {
    ($($format:tt)*) => {
        $crate::text::write_line(format_args!($($format)*))
    };
}
pub(crate) use print_line;

pub fn write_line(line: fmt::Arguments) {
    if writeln!(stdout(), "{line}").is_err() {
        process::exit(1);
    }
}

pub fn print_to_stderr(level: &str, message: &str) {
    let _ = writeln!(stderr(), "{level}: {message}");
}

/// Shows `text` on a terminal while `action` runs.
pub fn with_progress<T>(text: &str, action: impl FnOnce() -> T) -> T {
    show_progress(text);
    let result = action();
    show_progress("");
    result
}

fn show_progress(text: &str) {
    if stderr().is_terminal() {
        let _ = stderr().write_all(format!("\r{text:40}\r").as_bytes());
    }
}

/// Pads `code` to three columns. On a terminal, it is green or red.
pub fn format_label(code: &str) -> String {
    let is_colour_disabled = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if is_colour_disabled || !stdout().is_terminal() {
        return format!("{code:3}");
    }
    let colour = if code == "AC" { 32 } else { 31 };
    format!("\x1B[{colour}m{code:3}\x1B[0m")
}

/// Such as "1 input" or "2 inputs".
pub fn format_count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn format_megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

pub fn indent_lines(text: &str, space_count: usize) -> String {
    Vec::from_iter(text.lines().map(|line| " ".repeat(space_count) + line)).join("\n")
}

/// Quotes `argument` for a POSIX shell, if necessary.
pub fn quote_argument(argument: &OsStr) -> String {
    let argument = argument.to_string_lossy();
    let is_plain = |c: char| c.is_alphanumeric() || "_-./:,+".contains(c);
    if !argument.is_empty() && argument.chars().all(is_plain) {
        argument.into()
    } else {
        format!("'{}'", argument.replace('\'', r"'\''"))
    }
}
