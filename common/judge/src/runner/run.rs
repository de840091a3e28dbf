//! The result of running a program once.

use super::limits::Limits;
use crate::language::Language;
use crate::os::Usage;
use std::{process::ExitStatus, time::Duration};

#[derive(Clone, Copy, PartialEq)]
pub enum Termination {
    Normal,
    Crash,
    WroteStderr,
    TimeLimitExceeded,
    WallTimeLimitExceeded,
    MemoryLimitExceeded,
    OutputLimitExceeded,
}

pub struct Run {
    pub termination: Termination,
    pub status: ExitStatus,
    pub limits: Limits,
    /// The languages that the command selects, or whose runtime it started.
    pub languages: Vec<&'static Language>,
    pub usage: Usage,
    pub wall_time: Duration,
    pub stdout: String,
    /// Only the end of stderr, if it is long.
    pub stderr: String,
    /// On a cause of a crash that is outside the program.
    pub crash_advice: Option<String>,
}

impl Run {
    /// The time that is compared with the limit: CPU time if it is known, or else wall time.
    pub fn get_time(&self) -> Duration {
        self.usage.cpu_time.unwrap_or(self.wall_time)
    }

    pub fn exceeds_time_limit(&self) -> bool {
        use Termination::{TimeLimitExceeded, WallTimeLimitExceeded};
        matches!(self.termination, TimeLimitExceeded | WallTimeLimitExceeded)
    }

    pub fn exceeds_limits(&self) -> bool {
        self.exceeds_time_limit() || self.termination == Termination::MemoryLimitExceeded
    }
}
