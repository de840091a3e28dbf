//! Runs the tested program on the largest inputs. Time, memory and crashes need no oracle.

mod list;
mod pins;
mod summary;
mod worker;

pub use list::LISTED_DESCRIPTION;
pub use summary::FullSizeSummary;
pub use worker::{WORKER_ARGUMENT, run_generator_worker};

use super::oracle::{Answer, OracleResult};
use super::report::{report_failure, report_unjudged, save_before_shrinking};
use super::scale::Scale;
use super::session::{Counterexample, Outcome, StressSession};
use super::shrink::Shrink;
use super::shrink::counterexample::shrink_counterexample;
use super::shrink::replay::record_draws;
use crate::error::Result;
use crate::text::{print_line, with_progress};
use common::random::Rng;
use list::{Input, InputList};
use summary::VALIDITY_ADVICE;

/// Returns whether every input passed, after printing a summary or a report.
pub fn run_round<T: Shrink>(
    session: &StressSession,
    mut summary: FullSizeSummary,
    listed_case_count: usize,
    max_compared_bytes: usize,
    generate: impl FnMut(&mut Rng, Scale) -> T,
) -> Result<bool> {
    let mut list = InputList::new();
    let seed = session.options.seed;
    let request = |rules: &[_]| worker::request_input(seed, listed_case_count, rules);
    let mut progress = String::from("Making the first full-size input");
    while let Some(input) = with_progress(&progress, || list.next_input(request))? {
        let text = match &input.text {
            Ok(text) => text,
            Err(reason) => {
                summary.generator_failures.add(&input.description, reason);
                continue;
            }
        };
        let number = summary.passed_count + 1;
        let total = number + list.estimate_remaining();
        progress = format!("Full-size input {number} of about {total}");
        let compute_answer = || request_answer(text, &input.description, session, &mut summary);
        let answer = with_progress(&progress, compute_answer)?;
        let is_answered = answer.is_some();
        match with_progress(&progress, || session.judge_input(text, answer.as_ref()))? {
            Outcome::Passed(run) => {
                summary.add_passed(text, run.get_time(), run.usage, is_answered)
            }
            Outcome::Unjudged(reason) => return Err(report_unjudged(&reason, text, session)?),
            Outcome::Failed(failure) => {
                shrink_and_report(session, number, input, &failure, generate)?;
                return Ok(false);
            }
        }
        with_progress(&progress, || summary.check_overflow(session, &input.description, text))?;
    }
    summary.print_report(session, list.has_call_sites(), max_compared_bytes)?;
    Ok(true)
}

/// `None` if there is no oracle, or if it gives no answer.
fn request_answer(
    text: &str,
    description: &str,
    session: &StressSession,
    summary: &mut FullSizeSummary,
) -> Result<Option<Answer>> {
    let Some(oracle) = &session.oracle else { return Ok(None) };
    // These inputs are often similar, and each that exceeds the limits costs the whole time limit.
    if !oracle.exceeded.borrow().is_likely_to_answer(text) {
        return Ok(None);
    }
    Ok(match oracle.compute_answer(text)? {
        OracleResult::Answer(answer) => Some(answer),
        OracleResult::ExceedsLimits(_) => None,
        // One large number can fill the heap, so a later input of this length may get an answer.
        OracleResult::FullHeap(run, _) | OracleResult::Failure(run) => {
            summary.oracle_failures.add(description, &oracle.describe_failure(&run));
            None
        }
    })
}

fn shrink_and_report<T: Shrink>(
    session: &StressSession,
    number: usize,
    input: Input,
    failure: &Counterexample,
    mut generate: impl FnMut(&mut Rng, Scale) -> T,
) -> Result<()> {
    print_line!("Full-size input {number} failed. It {}.\n{VALIDITY_ADVICE}", input.description);
    // The other failures are caused by the size, so the largest input shows them best.
    if !failure.judgement.verdict.is_wrong_or_crashed() {
        return report_failure(failure, None, session);
    }
    save_before_shrinking(failure, session)?;
    // The worker has generated this input within its limits, so it is safe to generate here.
    let mut rng = Rng::with_pins(session.options.seed, input.rules);
    let recorded = record_draws(&mut rng, |rng| worker::generate_full_size(rng, &mut generate));
    let shrunk = match recorded {
        // The text may differ without harm, as the order of a `HashSet` does.
        Some((value, draws)) if rng.get_call_sites() == input.call_sites => {
            let regenerate = |rng: &mut Rng| generate(rng, Scale::FULL).to_string();
            shrink_counterexample(session, failure, value, draws, regenerate)?
        }
        _ => {
            print_line!(
                "It is not shrunk, because the generator did not make the same input again."
            );
            None
        }
    };
    report_failure(failure, shrunk, session)
}
