//! The options of a stress run.

use crate::runner::LimitOverrides;
use std::ffi::OsString;

/// Which program the user wants to run, and how.
#[derive(Default)]
pub struct StressOptions {
    pub seed: u64,
    pub run_count: u32,
    pub limits: LimitOverrides,
    /// Whether `command` is the reference, and the pasted file the tested program.
    pub is_reference: bool,
    /// The user's own program. Without one, the oracle is the problem's brute force.
    pub command: Vec<OsString>,
}

impl StressOptions {
    pub fn tests_command(&self) -> bool {
        !self.command.is_empty() && !self.is_reference
    }

    /// The options that set limits, as they would be typed, each after a space.
    pub fn format_limit_options(&self) -> String {
        let mut options = String::new();
        if let Some(ms) = self.limits.time_ms {
            options += &format!(" --time-limit {ms}");
        }
        if let Some(mb) = self.limits.memory_mb {
            options += &format!(" --memory-limit {mb}");
        }
        options
    }
}
