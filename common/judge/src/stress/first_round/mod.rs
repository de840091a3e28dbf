//! The first round: compares the tested program's answers with the oracle's, on inputs that grow.
//!
//! An input before the generator's first random number is *listed*. A user may have written it to
//! break a program, so the tested program runs on it even if there is no answer.

mod schedule;
mod stats;

use super::draw_limit::{MAX_DRAW_COUNT, advise_on_draw_limit};
use super::full_size::{FullSizeSummary, LISTED_DESCRIPTION};
use super::oracle::{Answer, OracleResult};
use super::repeats::RepeatCounter;
use super::report::{report_failure, report_unjudged, save_before_shrinking, save_full_heap};
use super::scale::Scale;
use super::session::{Outcome, StressSession};
use super::shrink::Shrink;
use super::shrink::counterexample::shrink_counterexample;
use super::shrink::replay::{generate_without_draws, record_draws};
use crate::error::Result;
use crate::judging::cases::clean_input;
use crate::text::{print_line, with_progress};
use common::random::Rng;
use schedule::InputSchedule;

/// Without an oracle, this many consecutive equal inputs end the list.
/// A list may well have fewer equal cases, such as every shape of array for N = 1.
const MAX_REPEAT_COUNT: usize = 50;

/// Returns the finished schedule, or `None` if an input failed, which is then reported.
/// A listed input is added to `summary`, as a full-size one is.
pub fn run_round<T: Shrink>(
    session: &StressSession,
    summary: &mut FullSizeSummary,
    mut generate: impl FnMut(&mut Rng, Scale) -> T,
) -> Result<Option<InputSchedule>> {
    let oracle = session.oracle.as_ref();
    let mut rng = Rng::new(session.options.seed);
    let mut schedule = InputSchedule::new(session.options.run_count);
    let mut repeats = RepeatCounter::default();
    for number in 1_usize.. {
        let exceeded_count = oracle.map_or(0, |it| it.exceeded.borrow().input_count);
        if schedule.is_finished(exceeded_count) || repeats.get_count() >= MAX_REPEAT_COUNT {
            break;
        }
        let scale = if oracle.is_some() { schedule.get_scale() } else { Scale::MIN };
        let mut initial_rng = rng.clone();
        let Some(input) = generate_input(session, &mut rng, |rng| generate(rng, scale))? else {
            schedule.end_list(number - 1);
            break;
        };
        let text = clean_input(&input.to_string());
        match oracle {
            None => repeats.add(&text),
            Some(oracle) if schedule.is_listing() && rng.has_drawn() => {
                schedule.end_list(number - 1);
                oracle.exceeded.borrow_mut().clear_listed_cases();
            }
            Some(_) => {}
        }
        if !schedule.admit_input(&text, scale) || repeats.get_count() > 1 {
            continue;
        }
        let progress = format!("Input {number} ({})", schedule.format_progress());
        let compute_answer = || request_answer(&text, scale, session, &mut schedule);
        let answer = with_progress(&progress, compute_answer)?;
        let is_answered = answer.is_some();
        if !is_answered && !schedule.is_listing() {
            continue;
        }
        match with_progress(&progress, || session.judge_input(&text, answer.as_ref()))? {
            Outcome::Passed(run) => {
                schedule.add_passed(&text, is_answered);
                if schedule.is_listing() {
                    summary.add_usage(run.get_time(), run.usage);
                }
                if !is_answered {
                    let check = || summary.check_overflow(session, LISTED_DESCRIPTION, &text);
                    with_progress(&progress, check)?;
                }
            }
            Outcome::Unjudged(reason) => return Err(report_unjudged(&reason, &text, session)?),
            Outcome::Failed(failure) => {
                print_line!("Input {number} failed.");
                save_before_shrinking(&failure, session)?;
                // Recorded only now, because the draws of an infinite loop would fill the memory.
                let recorded = record_draws(&mut initial_rng, |rng| generate(rng, scale));
                let draws = recorded.map(|(_, draws)| draws).unwrap_or_default();
                let regenerate = |rng: &mut Rng| generate(rng, scale).to_string();
                let shrunk = shrink_counterexample(session, &failure, input, draws, regenerate)?;
                report_failure(&failure, shrunk, session)?;
                return Ok(None);
            }
        }
    }
    Ok(Some(schedule))
}

/// Without an oracle, only the listed inputs are useful, and `None` follows the last.
fn generate_input<T>(
    session: &StressSession,
    rng: &mut Rng,
    generate: impl FnOnce(&mut Rng) -> T,
) -> Result<Option<T>> {
    if session.oracle.is_none() {
        return Ok(generate_without_draws(generate));
    }
    rng.limit_draws(MAX_DRAW_COUNT, generate).map(Some).map_err(|it| advise_on_draw_limit(&it))
}

/// `None` if there is no oracle, or if it exceeds its limits on `input`.
fn request_answer(
    input: &str,
    scale: Scale,
    session: &StressSession,
    schedule: &mut InputSchedule,
) -> Result<Option<Answer>> {
    let Some(oracle) = &session.oracle else { return Ok(None) };
    let is_longer = oracle.exceeded.borrow().is_longer(input.len());
    if oracle.exceeded.borrow().should_skip(input.len(), schedule.is_listing()) {
        // A listed case is run without an answer.
        if !schedule.is_listing() {
            schedule.stats.skipped_count += 1;
        }
        return Ok(None);
    }
    let result = oracle.compute_answer(input)?;
    let mut exceeded = oracle.exceeded.borrow_mut();
    let report_error = |run| report_unjudged(&oracle.describe_failure(&run), input, session);
    match result {
        OracleResult::Answer(answer) => Ok(Some(answer)),
        // It was not expected to answer, and too large an input can also crash it.
        _ if is_longer => {
            exceeded.unanswered_longer_count += 1;
            Ok(None)
        }
        // A reference may be slow, but the pasted file is meant to answer every input.
        OracleResult::ExceedsLimits(run) if oracle.program.is_pasted => Err(report_error(run)?),
        OracleResult::ExceedsLimits(run) => {
            exceeded.add_run(&run);
            schedule.back_off(scale);
            Ok(None)
        }
        OracleResult::FullHeap(run, language) => {
            exceeded.record_size(input);
            exceeded.add_full_heap(language, save_full_heap(&run, language, input, session)?);
            schedule.back_off(scale);
            Ok(None)
        }
        OracleResult::Failure(run) => Err(report_error(run)?),
    }
}
