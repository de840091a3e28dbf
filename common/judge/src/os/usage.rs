//! The resources that a program uses.

use std::time::Duration;

/// What a program has used so far, where the system reports it.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu_time: Option<Duration>,
    /// Of its largest process. As at Baekjoon, without the mapped files of a runtime.
    pub peak_bytes: Option<u64>,
}
