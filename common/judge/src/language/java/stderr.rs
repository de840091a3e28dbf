//! Detects the failures that Java reports on stderr, and not in its exit status.

use crate::language::definition::has_stack_frame;
use std::{iter::Rev, str::Lines};

const FRAME_PREFIX: &str = "\tat ";

/// Java's other kinds of `OutOfMemoryError` are about threads, or an array that no heap could hold.
const FULL_HEAP_MESSAGES: [&str; 3] = [
    "OutOfMemoryError: Java heap space",
    // The parallel collector's message for a heap that is almost full.
    "OutOfMemoryError: GC overhead limit exceeded",
    // The heap was too full even to print the error.
    "OutOfMemoryError thrown from the UncaughtExceptionHandler",
];

pub fn has_full_heap(stderr: &str) -> bool {
    FULL_HEAP_MESSAGES.iter().any(|message| stderr.contains(message))
}

/// Unless that thread was the main one, Java's exit status is still 0.
pub fn has_crashed_thread(stderr: &str) -> bool {
    stderr.contains("Exception in thread \"")
}

pub fn has_stack_trace(stderr: &str) -> bool {
    has_stack_frame(stderr, FRAME_PREFIX)
}

/// The error need not be directly above the frames, because its message can have several lines.
pub fn find_error_line(line: &str, mut lines_above: Rev<Lines>) -> Option<usize> {
    let is_frame = |line: &str| line.starts_with(FRAME_PREFIX);
    let has_error = |line: &str| line.contains("Error") || line.contains("Exception");
    is_frame(line).then(|| lines_above.position(|line| !is_frame(line) && has_error(line)))?
}

#[cfg(test)]
mod tests {
    use super::has_full_heap;

    /// A real Java cannot be made to give these messages every time.
    #[test]
    fn full_heap_messages_are_detected_and_thread_exhaustion_is_not() {
        let unprintable = "\nException: java.lang.OutOfMemoryError thrown from the \
                           UncaughtExceptionHandler in thread \"main\"\n";
        assert!(has_full_heap(unprintable));
        assert!(has_full_heap("java.lang.OutOfMemoryError: GC overhead limit exceeded"));
        assert!(!has_full_heap("java.lang.OutOfMemoryError: unable to create native thread"));
    }
}
