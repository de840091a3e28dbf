//! What is particular to a language: its commands, allowance, options, advice and stack traces.

mod definition;
mod java;
mod node;
mod python;
mod rust;

pub use definition::{Language, Variables};
pub use rust::PANIC_MARKER;

pub const LANGUAGES: &[Language] =
    &[java::JAVA, node::NODE, python::PYTHON, python::PYPY, rust::RUST];

#[cfg(test)]
mod tests {
    use super::LANGUAGES;

    #[test]
    fn stack_traces_are_detected_and_debugging_output_is_not() {
        let has_stack_trace = |stderr| LANGUAGES.iter().any(|it| (it.has_stack_trace)(stderr));
        for trace in [
            "java.lang.NullPointerException\n\tat Main.main(Main.java:5)\n",
            "TypeError: f is not a function\n    at solve (/main.js:2:9)\n",
            "Exception in thread Thread-1 (main):\nTraceback (most recent call last):\n",
            "thread '<unnamed>' panicked at src/main.rs:4:9:\n",
        ] {
            assert!(has_stack_trace(trace), "{trace}");
        }
        assert!(!has_stack_trace("Error is 0.5\nat 12:30\n    at 3: 7\n\tat (1, 2)\n"));
    }
}
