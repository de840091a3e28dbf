//! Shrinks any input, by replaying its generator with some draws lowered or deleted.
//! A draw is one random number that the generator requested.
//! Every candidate comes from the generator, so it is valid.

use super::steps::{repeat_steps, split_into_chunks};
use crate::error::Result;
use crate::stress::draw_limit::MAX_DRAW_COUNT;
use common::random::Rng;
use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe, catch_unwind};
use std::{iter::successors, ops::Range, time::Instant};

/// This many draws at the start are assumed to be the input's sizes.
const SIZE_DRAW_COUNT: usize = 3;
/// The maximum number of draws that are deleted together with lowering one.
const MAX_ITEM_LENGTH: usize = 6;

/// An input, and the draws that generated it.
pub struct Recording {
    pub text: String,
    pub draws: Vec<usize>,
}

/// Lowers the draw at `index`, and deletes some others. Either part may be empty.
struct ShrinkStep {
    index: usize,
    decrement: usize,
    delete: Range<usize>,
}

/// Shrinks `input` for as long as it `still_fails`, or until the `deadline`.
pub fn shrink_draws(
    input: &mut Recording,
    deadline: Instant,
    mut generate: impl FnMut(&mut Rng) -> String,
    mut still_fails: impl FnMut(String) -> Result<bool>,
) -> Result<()> {
    // Many steps give the same text, which need not be run again.
    let mut fails_by_text = HashMap::from([(input.text.clone(), true)]);
    repeat_steps(|start| {
        let draws = input.draws.clone();
        let remaining = list_steps(&draws).enumerate().skip(start);
        for (nth, step) in remaining.take_while(|_| Instant::now() < deadline) {
            let candidate = replay_script(step.apply_to(&draws), &mut generate);
            let is_smaller = |new: &Recording| new.get_size_key() < input.get_size_key();
            let Some(smaller) = candidate.filter(is_smaller) else { continue };
            if !fails_by_text.contains_key(&smaller.text) {
                fails_by_text.insert(smaller.text.clone(), still_fails(smaller.text.clone())?);
            }
            if fails_by_text[&smaller.text] {
                *input = smaller;
                return Ok(Some(nth));
            }
        }
        Ok(None)
    })
}

impl Recording {
    /// It decreases with every accepted step, so shrinking terminates.
    fn get_size_key(&self) -> (usize, usize, &[usize]) {
        // A replay supplies zeros at the end, so they cannot be deleted and do not count.
        let length = self.draws.iter().rposition(|&draw| draw > 0).map_or(0, |last| last + 1);
        (self.text.len(), length, &self.draws)
    }
}

impl ShrinkStep {
    fn apply_to(self, draws: &[usize]) -> Vec<usize> {
        let mut draws = draws.to_vec();
        draws[self.index] -= self.decrement;
        draws.drain(self.delete);
        draws
    }
}

/// The steps that may remove the most come first.
fn list_steps(draws: &[usize]) -> impl Iterator<Item = ShrinkStep> {
    let length = draws.len();
    let head = SIZE_DRAW_COUNT.min(length);
    let list_ranges = move |start: usize| {
        (start..=length.min(start + MAX_ITEM_LENGTH)).map(move |end| start..end)
    };
    let list_decrements =
        |index: usize| successors(Some(draws[index]), |it| Some(it / 2)).take_while(|&it| it > 0);

    // Lower a size. Deleting a few draws too shifts the later ones, which gives more inputs to try.
    let resize = (0..head).flat_map(move |index| {
        list_decrements(index).flat_map(move |decrement| {
            list_ranges(head).map(move |delete| ShrinkStep { index, decrement, delete })
        })
    });
    let chunks = split_into_chunks(length);
    let delete = chunks.map(|delete| ShrinkStep { index: 0, decrement: 0, delete });
    let lower = (head..length).flat_map(move |index| {
        list_decrements(index).map(move |decrement| ShrinkStep { index, decrement, delete: 0..0 })
    });
    // Delete one item's draws, and lower its count: either a size, or the draw before the item.
    let delete_item = (1..length).flat_map(move |start| {
        let counts = (0..head.min(start - 1)).chain([start - 1]).filter(|&index| draws[index] > 0);
        counts.flat_map(move |index| {
            list_ranges(start).map(move |delete| ShrinkStep { index, decrement: 1, delete })
        })
    });
    resize.chain(delete).chain(lower).chain(delete_item)
}

/// A generator may panic on draws that no seed gave it. That only rejects the candidate.
fn replay_script(
    script: Vec<usize>,
    generate: impl FnOnce(&mut Rng) -> String,
) -> Option<Recording> {
    let (text, draws) = silence_panics(|| Rng::replay(script, generate))?;
    Some(Recording { text, draws })
}

/// Regenerates an input, with its draws. A generator with state may give another input, or none.
pub fn record_draws<T>(
    rng: &mut Rng,
    generate: impl FnOnce(&mut Rng) -> T,
) -> Option<(T, Vec<usize>)> {
    let record = || rng.limit_draws(MAX_DRAW_COUNT, |rng| rng.record(generate));
    silence_panics(|| catch_unwind(AssertUnwindSafe(record))).ok()?.ok()
}

/// The generator's next input, if it can generate that without a draw.
pub fn generate_without_draws<T>(generate: impl FnOnce(&mut Rng) -> T) -> Option<T> {
    let (input, draws) = silence_panics(|| Rng::replay(Vec::new(), generate))?;
    draws.is_empty().then_some(input)
}

/// Hides the messages of panics.
fn silence_panics<T>(action: impl FnOnce() -> T) -> T {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = action();
    panic::set_hook(hook);
    result
}

#[cfg(test)]
mod tests;
