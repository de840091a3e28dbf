//! Finds integer overflow, which the pasted file hides by wrapping.

use super::panic::Panic;
use super::verdict::Judgement;
use crate::error::Result;
use crate::runner::{Limits, Program};
use crate::workspace::{BuildMode, Problem};
use std::cell::{Cell, OnceCell};

/// The checks cost time and stack, so the build gets this many times the pasted file's limits.
const LIMIT_FACTOR: u32 = 2;

/// The solution, built so that it panics where the pasted file wraps. It has no local code, which
/// could read another input.
pub struct OverflowBuild<'a> {
    pub problem: &'a Problem,
    /// Of the pasted file.
    limits: Limits,
    /// Built on the first check. The error is the reason that the build failed.
    program: OnceCell<Result<Program>>,
    has_run_unoptimised: Cell<bool>,
}

pub enum OverflowCheck {
    /// The build terminated normally.
    NoOverflow,
    Detected(Panic),
    /// The build failed in another way, for this reason. That does not count against the solution.
    Unknown(String),
}

impl<'a> OverflowBuild<'a> {
    pub fn new(problem: &'a Problem, limits: Limits) -> Self {
        Self { problem, limits, program: OnceCell::new(), has_run_unoptimised: Cell::new(false) }
    }

    pub fn check(&self, input: &str) -> Result<OverflowCheck> {
        let run = match self.program.get_or_init(|| self.build(BuildMode::Optimised, LIMIT_FACTOR))
        {
            Ok(program) => program.run(input)?,
            Err(reason) => return Ok(OverflowCheck::Unknown(reason.clone())),
        };
        // A panic in a thread can be followed by a normal exit, so the panic takes precedence.
        if let Some(overflow) = Panic::find(&run.stderr, is_overflow) {
            return Ok(OverflowCheck::Detected(overflow));
        }
        Ok(match Judgement::from_termination(&run) {
            None => OverflowCheck::NoOverflow,
            Some(Judgement { reason, .. }) => {
                OverflowCheck::Unknown(format!("the overflow build did not end normally: {reason}"))
            }
        })
    }

    /// The user's line for a `panic` inside std on `input`. An optimised build can lose that line
    /// or name another, so this runs an unoptimised one. That is slow, so it runs only once.
    pub fn locate_panic(&self, panic: &Panic, input: &str) -> Result<Option<String>> {
        if !panic.is_in_std || self.has_run_unoptimised.replace(true) {
            return Ok(None);
        }
        let Ok(program) = self.build(BuildMode::Unoptimised, 1) else { return Ok(None) };
        // The optimiser can select another implementation of `pow`, with another message.
        let is_same =
            |it: &str| it == panic.message || is_overflow(it) && is_overflow(&panic.message);
        let same_panic = Panic::find(&program.run(input)?.stderr, is_same);
        Ok(same_panic.and_then(|panic| panic.source_location))
    }

    /// The warning for an `overflow` that [`Self::check`] detected on `input`.
    pub fn describe_overflow(&self, overflow: &Panic, input: &str) -> Result<String> {
        Ok(format_warning(overflow, self.locate_panic(overflow, input)?))
    }

    fn build(&self, mode: BuildMode, time_factor: u32) -> Result<Program> {
        let binary = self.problem.build(mode).map_err(|it| it.add_context("the overflow build"))?;
        let memory_mb = self.limits.memory_mb * u64::from(LIMIT_FACTOR);
        let limits = Limits::new(self.limits.time * time_factor, memory_mb);
        Ok(Program { needs_backtrace: true, ..Program::new(vec![binary.into()], limits) })
    }
}

fn is_overflow(message: &str) -> bool {
    message.starts_with("attempt to ") && message.ends_with(" overflow")
}

fn format_warning(overflow: &Panic, exact_location: Option<String>) -> String {
    let Panic { message, is_in_std, source_location } = overflow;
    let in_std = "inside a function of std such as sum or pow";
    let headline = match (&exact_location, source_location) {
        (None, Some(location)) if *is_in_std => {
            format!("{location}: {message}, {in_std}. The call may be on another line")
        }
        (Some(location), _) | (None, Some(location)) => format!("{location}: {message}"),
        (None, None) => format!("{message}, {in_std}"),
    };
    let remedy = if message.contains("subtract") {
        "Use a signed type that holds the result, such as i64.\n\
         If you want it to wrap, as for the neighbours in a grid, write wrapping_sub."
    } else {
        "Use a wider type.\n\
         If you want it to wrap, as in a hash, write wrapping_mul, wrapping_add or the like."
    };
    format!("{headline}\nThe pasted file wraps round there, so its answer may be wrong. {remedy}")
}

#[cfg(test)]
mod tests;
