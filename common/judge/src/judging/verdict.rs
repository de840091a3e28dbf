//! Judges a run, and explains why it failed.

use super::checker::{CheckResult, Checker};
use super::excerpt::format_section;
use crate::error::Result;
use crate::runner::{OUTPUT_LIMIT_MB, Run, Termination};
use crate::text::format_label;

/// The label of a case that cannot be judged.
pub const NO_VERDICT: &str = "--";

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Correct,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// The checker failed, which does not count against the program.
    Unjudged,
}

impl Verdict {
    /// Whether the verdict is WA or RE, as opposed to an exceeded limit.
    pub fn is_wrong_or_crashed(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::RuntimeError)
    }
}

pub struct Judgement {
    pub verdict: Verdict,
    /// Lines that explain a failure.
    pub reason: String,
}

impl Judgement {
    /// Without an `answer`, any output is accepted.
    pub fn new(run: &Run, input: &str, answer: Option<&str>, checker: &Checker) -> Result<Self> {
        if let Some(judgement) = Self::from_termination(run) {
            return Ok(judgement);
        }
        let check_result = match answer {
            Some(answer) => checker.check(input, &run.stdout, answer)?,
            None => CheckResult::Accepted,
        };
        Ok(match check_result {
            CheckResult::Accepted => Self { verdict: Verdict::Correct, reason: String::new() },
            CheckResult::Rejected(reason) => Self::from_failure(Verdict::WrongAnswer, reason, run),
            CheckResult::Failed(checker_run) => {
                let reason = Self::from_termination(&checker_run).map(|judgement| judgement.reason);
                let reason = format!("the checker itself failed: {}", reason.unwrap_or_default());
                Self { verdict: Verdict::Unjudged, reason }
            }
        })
    }

    /// The failure that follows from how `run` terminated, regardless of its output.
    pub fn from_termination(run: &Run) -> Option<Self> {
        let limit_ms = run.limits.time.as_millis();
        let clock = if run.usage.cpu_time.is_some() { "of CPU time" } else { "by the wall clock" };
        let (verdict, reason) = match run.termination {
            Termination::Normal => return None,
            Termination::Crash => match &run.crash_advice {
                Some(advice) => (Verdict::RuntimeError, format!("{}; {advice}", run.status)),
                None => (Verdict::RuntimeError, run.status.to_string()),
            },
            Termination::WroteStderr => (
                Verdict::RuntimeError,
                "wrote to stderr, which Baekjoon may take for an error".into(),
            ),
            Termination::TimeLimitExceeded => {
                (Verdict::TimeLimit, format!("ran for over {limit_ms} ms {clock}"))
            }
            Termination::WallTimeLimitExceeded => {
                let wall_ms = run.wall_time.as_millis();
                let reason = format!("hit the wall-clock guard after {wall_ms} ms; is it waiting?");
                (Verdict::TimeLimit, reason)
            }
            Termination::MemoryLimitExceeded => {
                (Verdict::MemoryLimit, format!("used over {} MB", run.limits.memory_mb))
            }
            Termination::OutputLimitExceeded => {
                (Verdict::OutputLimit, format!("wrote over {OUTPUT_LIMIT_MB} MB"))
            }
        };
        Some(Self::from_failure(verdict, reason, run))
    }

    fn from_failure(verdict: Verdict, mut reason: String, run: &Run) -> Self {
        if !run.stderr.is_empty() {
            reason += &format_section("stderr", &run.stderr);
        }
        Self { verdict, reason }
    }

    pub fn format_label(&self) -> String {
        format_label(match self.verdict {
            Verdict::Correct => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::Unjudged => NO_VERDICT,
        })
    }
}
