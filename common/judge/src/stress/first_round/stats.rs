//! The statistics of the first round, and their summary.

use crate::error::Result;
use crate::judging::advise_on_compiling;
use crate::runner::MAX_INPUT_MB;
use crate::stress::exceeded_limits::ExceededLimits;
use crate::stress::options::StressOptions;
use crate::text::format_count;

#[derive(Default)]
pub struct RoundStats {
    /// With an answer.
    passed_count: usize,
    pub max_passed_bytes: usize,
    unanswered_count: usize,
    /// Long inputs that counted as several runs.
    pub multi_run_count: usize,
    /// Random inputs that were longer than one on which the oracle exceeded its limits.
    pub skipped_count: usize,
    pub oversized_count: usize,
}

impl RoundStats {
    pub fn add_passed(&mut self, input: &str, is_answered: bool) {
        if is_answered {
            self.passed_count += 1;
            self.max_passed_bytes = self.max_passed_bytes.max(input.len());
        } else {
            self.unanswered_count += 1;
        }
    }

    /// The summary of a round without a failure. An error if no answer was compared.
    pub fn format_summary(
        &self,
        options: &StressOptions,
        oracle_name: &str,
        exceeded: &ExceededLimits,
    ) -> Result<String> {
        let Self { passed_count, max_passed_bytes, .. } = *self;
        let ExceededLimits { last_excess, limit_option, .. } = exceeded;
        let exceeded_count = exceeded.input_count;
        let mut advice = format!("The last time, {oracle_name} {last_excess}.");
        // Otherwise it is bad advice, because the option also raises the tested program's limit.
        if passed_count == 0 {
            advice += &format!(" Raise it with {limit_option}.");
        }
        if let Some(note) = advise_on_compiling(&options.command) {
            advice += &format!("\nnote: {note}");
        }
        if passed_count == 0 && exceeded_count == 0 {
            return Err(format!(
                "every input had over {MAX_INPUT_MB} MB, so nothing was compared. Let the \
                 generator take its sizes from `scale.of(LIMIT)`."
            ));
        } else if passed_count == 0 {
            return Err(format!(
                "{oracle_name} answered no input within its time and memory, so nothing was \
                 compared.\n{advice}"
            ));
        }
        let inputs = format_count(passed_count, "input");
        let mut summary = format!("{inputs} passed (seed {}).", options.seed);
        if exceeded_count > 0 {
            let bytes = format_count(max_passed_bytes, "byte");
            summary += &format!(
                "\nThe longest had {bytes}. Inputs were kept small, because \
                 {oracle_name} ran out of time or memory on {exceeded_count} more.\n{advice}"
            );
        }
        Ok(summary)
    }

    /// Notes on the inputs that were not compared, and on why there may be fewer inputs than runs.
    pub fn format_notes(
        &self,
        full_heap_note: Option<String>,
        has_list_used_all_runs: bool,
    ) -> Vec<String> {
        let Self { unanswered_count, multi_run_count, skipped_count, oversized_count, .. } = *self;
        let mut notes = Vec::new();
        if skipped_count > 0 {
            let inputs = if skipped_count == 1 { "input was" } else { "inputs were" };
            notes.push(format!(
                "{skipped_count} {inputs} skipped, because a shorter one was too hard."
            ));
        }
        if unanswered_count > 0 {
            let cases = format_count(unanswered_count, "listed case");
            notes.push(format!("{cases} had no answer, and ran without a failure."));
        }
        notes.extend(full_heap_note);
        if multi_run_count > 0 {
            let inputs = format_count(multi_run_count, "long input");
            notes.push(format!("{inputs} counted as several runs."));
        }
        if oversized_count > 0 {
            let inputs = format_count(oversized_count, "input");
            notes.push(format!("{inputs} had over {MAX_INPUT_MB} MB, and did not run."));
        }
        if has_list_used_all_runs {
            notes.push(
                "No input took a number from `rng`. If the generator lists more cases, raise --runs."
                    .into(),
            );
        }
        notes
    }
}
