//! Reads a Rust panic and its backtrace from stderr.

use crate::language::PANIC_MARKER;

const STD_DIRECTORIES: [&str; 3] = ["library/core/", "library/alloc/", "library/std/"];

pub struct Panic {
    /// Its first line, such as "attempt to add with overflow".
    pub message: String,
    pub is_in_std: bool,
    /// The user's `FILE:LINE:COLUMN`, if it is known. For a panic in std, it is from the backtrace.
    pub source_location: Option<String>,
}

impl Panic {
    /// Parses the first panic in `stderr` whose message `is_match` accepts.
    pub fn find(stderr: &str, is_match: impl Fn(&str) -> bool) -> Option<Self> {
        let lines = Vec::from_iter(stderr.lines().map(str::trim));
        let is_start =
            |[line, message]: &[&str; 2]| line.contains(PANIC_MARKER) && is_match(message);
        let start = lines.array_windows().position(is_start)?;
        let panic_site = lines[start].split_once(PANIC_MARKER)?.1.trim_end_matches(':');
        let callers = lines[start..].iter().filter_map(|line| line.strip_prefix("at "));
        // A method such as `sum` panics inside std, and the user needs the line that called it.
        let call_site = [panic_site].into_iter().chain(callers).find(|site| !is_in_std(site));
        // If the optimiser has lost that line, the next caller is `console::run`.
        let call_site = call_site.filter(|site| !contains_path(site, "common/src/console.rs"));
        let source_location = call_site.map(|site| site.trim_start_matches("./").into());
        let message = lines[start + 1].into();
        Some(Self { message, is_in_std: is_in_std(panic_site), source_location })
    }
}

fn is_in_std(source_location: &str) -> bool {
    STD_DIRECTORIES.iter().any(|directory| contains_path(source_location, directory))
}

fn contains_path(source_location: &str, path: &str) -> bool {
    source_location.replace('\\', "/").contains(path)
}
