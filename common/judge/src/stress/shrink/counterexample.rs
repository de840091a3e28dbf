//! Confirms a failure, and shrinks its input in the way that suits the generator.

use super::replay::{Recording, shrink_draws};
use super::steps::{Shrink, shrink_input};
use crate::error::Result;
use crate::judging::Verdict;
use crate::judging::cases::clean_input;
use crate::runner::Program;
use crate::stress::oracle::OracleResult;
use crate::stress::session::{Counterexample, Outcome, StressSession};
use crate::text::{print_line, with_progress};
use common::random::Rng;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

const SHRINK_TIMEOUT: Duration = Duration::from_secs(15);
/// While a TLE is shrunk, the time limit is multiplied by this. An input that barely exceeds the
/// limit would not fail every time.
const TLE_TIME_FACTOR: u32 = 2;

/// The smallest failure with the same verdict that can be found from the `input` of `failure`.
pub fn shrink_counterexample(
    session: &StressSession,
    failure: &Counterexample,
    mut input: impl Shrink,
    draws: Vec<usize>,
    regenerate: impl FnMut(&mut Rng) -> String,
) -> Result<Option<Counterexample>> {
    if !confirm_failure(session, failure)? {
        return Ok(None);
    }
    let verdict = failure.judgement.verdict;
    let mut tested_program = session.tested_program.clone();
    if verdict == Verdict::TimeLimit {
        tested_program.limits.time *= TLE_TIME_FACTOR;
    }
    let mut smallest = None;
    let still_fails = |candidate: String| {
        let candidate = clean_input(&candidate);
        let run_candidate = || judge_candidate(failure, &candidate, &tested_program, session);
        match with_progress("Shrinking", run_candidate)? {
            Some(Outcome::Failed(other)) if other.judgement.verdict == verdict => {
                smallest = Some(*other);
                Ok(true)
            }
            _ => Ok(false),
        }
    };
    let deadline = Instant::now() + SHRINK_TIMEOUT;
    let run_shrinker = || {
        if input.smaller(0).is_some() {
            return shrink_input(&mut input, deadline, still_fails);
        }
        let mut recorded = Recording { text: input.to_string(), draws };
        shrink_draws(&mut recorded, deadline, regenerate, still_fails)
    };
    // After a panic in the user's `smaller`, the smallest failure so far is still reported.
    catch_unwind(AssertUnwindSafe(run_shrinker)).unwrap_or(Ok(()))?;
    if Instant::now() >= deadline {
        let seconds = SHRINK_TIMEOUT.as_secs();
        print_line!("Shrinking stopped after {seconds} s, so a smaller one may exist.");
    }
    // The last candidate may have failed nondeterministically.
    if let Some(smallest) = &smallest {
        confirm_failure(session, smallest)?;
    }
    Ok(smallest)
}

/// Runs the failing input again, and prints a note if it passes this time.
fn confirm_failure(session: &StressSession, failure: &Counterexample) -> Result<bool> {
    // A run that exceeds the time limit has been retried already.
    if failure.run.exceeds_time_limit() {
        return Ok(true);
    }
    let run_again = || judge_candidate(failure, &failure.input, &session.tested_program, session);
    let passes = matches!(with_progress("Running it again", run_again)?, Some(Outcome::Passed(_)));
    if passes {
        print_line!(
            "It passed when run again, so one of the programs does not always do the same."
        );
    }
    Ok(!passes)
}

/// Judges `input`, with the oracle's answer if `failure` has one. `None` if it gives no usable one.
fn judge_candidate(
    failure: &Counterexample,
    input: &str,
    tested_program: &Program,
    session: &StressSession,
) -> Result<Option<Outcome>> {
    let oracle = session.oracle.as_ref().filter(|_| failure.answer.is_some());
    let answer = match oracle.map(|oracle| oracle.compute_answer(input)).transpose()? {
        Some(OracleResult::Answer(answer)) => Some(answer),
        Some(_) => return Ok(None),
        None => None,
    };
    // The oracle has probably crashed, which would replace a true failure with a false one.
    if failure.trace_note.is_none() && answer.as_ref().is_some_and(|it| it.trace_note.is_some()) {
        return Ok(None);
    }
    session.judge_run(tested_program.run(input)?, input, answer.as_ref()).map(Some)
}
