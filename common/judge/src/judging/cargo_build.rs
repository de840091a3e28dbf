//! Runs the Cargo build where the pasted file failed. It has overflow checks and local code,
//! and its panics name the user's own files.

use super::checker::Checker;
use super::excerpt::format_section;
use super::overflow::OverflowBuild;
use super::panic::Panic;
use super::verdict::{Judgement, Verdict};
use crate::error::Result;
use crate::runner::{Limits, Program, Run, Termination};
use crate::workspace::{BuildMode, Problem, Submission};

/// The Cargo build is less optimised, so it gets this many times the time limit.
const TIME_FACTOR: u32 = 5;

pub struct CargoBuildReport {
    pub text: String,
    pub has_panicked: bool,
}

/// Runs the Cargo build on `input`, on which `pasted_run` got WA or RE, and describes the result.
pub fn rerun_cargo_build(
    overflow_build: &OverflowBuild,
    submission: &Submission,
    checker: &Checker,
    pasted_run: &Run,
    input: &str,
    answer: Option<&str>,
) -> Result<CargoBuildReport> {
    let problem = overflow_build.problem;
    let binary = match problem.build(BuildMode::Dev) {
        Ok(binary) => binary,
        Err(error) => {
            let text = error.add_context("the Cargo build").into();
            return Ok(CargoBuildReport { text, has_panicked: false });
        }
    };
    let limits = Limits::new(pasted_run.limits.time * TIME_FACTOR, pasted_run.limits.memory_mb);
    let run = Program::new(vec![binary.into()], limits).run(input)?;
    let judgement = Judgement::new(&run, input, answer, checker)?;
    let mut text = String::from("The Cargo build ");
    if judgement.verdict == Verdict::Correct {
        text += if answer.is_some() { "answers rightly" } else { "ends normally" };
        text += &describe_causes(problem, submission, pasted_run);
        if !run.stderr.is_empty() {
            text += &format_section("stderr", &run.stderr);
        }
    } else {
        text += &format!("gets {}: {}", judgement.format_label().trim_end(), judgement.reason);
    }
    let panic = Panic::find(&run.stderr, |_| true);
    if let Some(panic) = &panic
        && let Some(location) = overflow_build.locate_panic(panic, input)?
    {
        text += &format!("\nThat panic is inside a function of std, which is called at {location}");
    }
    Ok(CargoBuildReport { text, has_panicked: panic.is_some() })
}

/// Continues the sentence which says that the Cargo build passed.
fn describe_causes(problem: &Problem, submission: &Submission, pasted_run: &Run) -> String {
    if pasted_run.termination == Termination::WroteStderr {
        return ". Mark debugging output `#[cfg(local)]`.".into();
    }
    let notes = submission.describe_differences(problem);
    let look = if notes.is_empty() { "Look" } else { "If that is not the cause, look" };
    let notes = String::from_iter(notes.iter().map(|note| format!("{note}\n")));
    format!(
        ", so the two differ.\n{notes}{look} at local code and debug assertions.\n\
         Rarely, the cause is pruning, which leaves library code out of the pasted file."
    )
}
