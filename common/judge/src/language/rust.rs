//! Rust, which is compiled and so has no command and no allowance.

use super::definition::Language;

/// Between the thread's name and the source location.
pub const PANIC_MARKER: &str = " panicked at ";

pub const RUST: Language = Language {
    name: "Rust",
    has_stack_trace: |stderr| stderr.contains(PANIC_MARKER),
    ..Language::DEFAULT
};
