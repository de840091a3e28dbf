//! Python and PyPy.

use super::definition::{Allowance, Language};

pub const PYTHON: Language = Language {
    name: "Python",
    commands: &["python", "py"],
    allowance: Allowance { name: "Python", time_factor: 3, extra_seconds: 2, extra_mb: 32 },
    interpreter: Some(("py", "python3")),
    has_stack_trace: |stderr| stderr.contains("Traceback (most recent call last):"),
    ..Language::DEFAULT
};

pub const PYPY: Language = Language {
    name: "PyPy",
    commands: &["pypy"],
    allowance: Allowance { name: "PyPy", extra_mb: 128, ..PYTHON.allowance },
    ..PYTHON
};
