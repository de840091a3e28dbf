//! The scale of each input of the first round, and when the round ends.

use super::stats::RoundStats;
use crate::runner::MAX_INPUT_MB;
use crate::stress::exceeded_limits::MAX_EXCEEDED_COUNT;
use crate::stress::scale::{FULL_SIZE_FRACTION, Scale};

/// The scale is multiplied by this whenever an input exceeds the oracle's limits or is oversized.
const BACK_OFF_FACTOR: f64 = 0.75;
/// A thousand long inputs would take minutes, so an input counts as one run per this many bytes.
const BYTES_PER_RUN: usize = 200 << 10;
/// However long the inputs are, this many are generated, if `--runs` allows it.
const MIN_INPUT_COUNT: usize = 100;

#[derive(Default)]
pub struct InputSchedule {
    run_count: usize,
    used_run_count: usize,
    /// The number of inputs before the first random number. `None` until that is drawn.
    listed_case_count: Option<usize>,
    max_scale: Option<f64>,
    pub stats: RoundStats,
}

impl InputSchedule {
    pub fn new(run_count: u32) -> Self {
        Self { run_count: run_count as usize, ..Self::default() }
    }

    /// For the next input.
    pub fn get_scale(&self) -> Scale {
        let used_fraction = self.used_run_count as f64 / self.run_count as f64;
        Scale(used_fraction.min(self.max_scale.unwrap_or(1.0)))
    }

    pub fn format_progress(&self) -> String {
        format!("run {} of {}", self.used_run_count, self.run_count)
    }

    /// Whether the generator's first random number is yet to be drawn.
    pub fn is_listing(&self) -> bool {
        self.listed_case_count.is_none()
    }

    /// 0 if no random number has been drawn, because the generator may never draw one.
    pub fn get_listed_case_count(&self) -> usize {
        self.listed_case_count.unwrap_or(0)
    }

    /// The random inputs get all the runs, and all the sizes.
    pub fn end_list(&mut self, listed_case_count: usize) {
        self.listed_case_count = Some(listed_case_count);
        self.used_run_count = 0;
        self.stats.multi_run_count = 0;
        self.max_scale = None;
    }

    /// Counts `input`, and returns whether to run it. An oversized one reduces the scale.
    pub fn admit_input(&mut self, input: &str, scale: Scale) -> bool {
        self.used_run_count += 1;
        if input.len() as u64 > MAX_INPUT_MB << 20 {
            self.stats.oversized_count += 1;
            self.back_off(scale);
            return false;
        }
        true
    }

    pub fn is_finished(&self, exceeded_count: usize) -> bool {
        // A listed input that exceeded the oracle's limits has still been run.
        let exceeded_count = if self.is_listing() { 0 } else { exceeded_count };
        let not_run_count = self.stats.oversized_count + exceeded_count;
        self.used_run_count >= self.run_count || not_run_count >= MAX_EXCEEDED_COUNT
    }

    pub fn has_list_used_all_runs(&self) -> bool {
        self.is_listing() && self.used_run_count >= self.run_count
    }

    pub fn add_passed(&mut self, input: &str, is_answered: bool) {
        self.stats.add_passed(input, is_answered);
        let cost = (input.len() / BYTES_PER_RUN).min(self.run_count / MIN_INPUT_COUNT);
        if cost > 1 {
            self.stats.multi_run_count += 1;
            // `admit_input` has counted one.
            self.used_run_count += cost - 1;
        }
    }

    pub fn back_off(&mut self, scale: Scale) {
        self.max_scale = Some(scale.0.min(FULL_SIZE_FRACTION) * BACK_OFF_FACTOR);
    }
}

#[cfg(test)]
mod tests;
