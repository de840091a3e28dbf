//! How much time and memory a program gets.

use crate::language::{LANGUAGES, Language};
use crate::workspace::Problem;
use std::{ffi::OsStr, fmt, time::Duration};

pub const OUTPUT_LIMIT_MB: u64 = 64;
/// No problem has longer inputs, so a longer one proves nothing about a program. For a full-size
/// input, the output limit of the process that generates it has the same effect.
pub const MAX_INPUT_MB: u64 = OUTPUT_LIMIT_MB;
/// For a checker and for `--explain`, which are not judged themselves.
pub const HELPER_LIMITS: Limits = Limits::new(Duration::from_secs(20), 2048);
/// A reference is never submitted, so a problem's very small limit need not hold for it.
const MIN_REFERENCE_MEMORY_MB: u64 = 128;

/// Limits that the user sets instead of the problem's.
#[derive(Clone, Copy, Default)]
pub struct LimitOverrides {
    pub time_ms: Option<u32>,
    pub memory_mb: Option<u32>,
}

impl LimitOverrides {
    /// Keeps only the overrides that are above the limits of `problem`.
    pub fn retain_above_limits(self, problem: &Problem) -> Self {
        Self {
            time_ms: self.time_ms.filter(|&ms| u128::from(ms) > problem.time_limit.as_millis()),
            memory_mb: self.memory_mb.filter(|&mb| u64::from(mb) > problem.memory_limit_mb),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time, where the system reports it.
    pub time: Duration,
    pub memory_mb: u64,
    /// The language whose allowance is included.
    language: Option<&'static str>,
}

impl Limits {
    pub const fn new(time: Duration, memory_mb: u64) -> Self {
        Self { time, memory_mb, language: None }
    }

    pub fn for_problem(problem: &Problem) -> Self {
        Self::new(problem.time_limit, problem.memory_limit_mb)
    }

    pub fn for_reference(problem: &Problem) -> Self {
        Self::new(problem.time_limit, problem.memory_limit_mb.max(MIN_REFERENCE_MEMORY_MB))
    }

    /// Adds the extra time and memory that Baekjoon gives the language that `executable` names.
    pub fn with_language_allowance(self, executable: &OsStr) -> Self {
        let language = LANGUAGES.iter().find(|language| language.is_selected_by(executable));
        language.map_or(self, |Language { allowance, .. }| Self {
            time: self.time * allowance.time_factor + Duration::from_secs(allowance.extra_seconds),
            memory_mb: allowance.add_to_memory(self.memory_mb),
            language: Some(allowance.name),
        })
    }

    pub fn with_overrides(self, overrides: LimitOverrides) -> Self {
        let keeps_any_limit = overrides.time_ms.is_none() || overrides.memory_mb.is_none();
        Self {
            time: overrides.time_ms.map_or(self.time, |ms| Duration::from_millis(ms.into())),
            memory_mb: overrides.memory_mb.map_or(self.memory_mb, u64::from),
            language: self.language.filter(|_| keeps_any_limit),
        }
    }

    /// The timeout in wall time, which terminates a program that blocks indefinitely.
    pub fn get_wall_time_limit(self) -> Duration {
        (2 * self.time).max(Duration::from_secs(1))
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({} ms, {} MB)", self.time.as_millis(), self.memory_mb)?;
        match self.language {
            Some(language) => write!(f, " with the allowance for {language}"),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wall_time_limit_is_twice_the_time_limit_and_at_least_one_second() {
        for (time_ms, expected_ms) in [(600, 1200), (100, 1000)] {
            let limits = Limits::new(Duration::from_millis(time_ms), 128);
            assert_eq!(limits.get_wall_time_limit().as_millis(), expected_ms);
        }
    }
}
