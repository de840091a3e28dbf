//! The `Shrink` trait, and the loop that applies shrink steps while an input still fails.

use crate::error::Result;
use std::{fmt::Display, ops::Range, time::Instant};

/// An input, which `Display` writes in the problem's format.
pub trait Shrink: Display + Sized {
    /// The `nth` valid input that is one step smaller, from 0, or `None` past the last.
    ///
    /// Large steps should come first.
    fn smaller(&self, nth: usize) -> Option<Self>;
}

/// Plain text has no shrink steps of its own. It shrinks by replaying its generator.
impl Shrink for String {
    fn smaller(&self, _: usize) -> Option<Self> {
        None
    }
}

/// Shrinks `input` for as long as it `still_fails`, or until the `deadline`.
pub fn shrink_input<T: Shrink>(
    input: &mut T,
    deadline: Instant,
    mut still_fails: impl FnMut(String) -> Result<bool>,
) -> Result<()> {
    repeat_steps(|start| {
        for nth in (start..).take_while(|_| Instant::now() < deadline) {
            let Some(smaller) = input.smaller(nth) else { break };
            if still_fails(smaller.to_string())? {
                *input = smaller;
                return Ok(Some(nth));
            }
        }
        Ok(None)
    })
}

/// `step_from(n)` applies the first successful step from index `n` on, and returns its index.
pub fn repeat_steps(mut step_from: impl FnMut(usize) -> Result<Option<usize>>) -> Result<()> {
    // A step can enable an earlier, larger one. So each is tried once per pass, in repeated passes.
    while let Some(mut nth) = step_from(0)? {
        while let Some(next) = step_from(nth + 1)? {
            nth = next;
        }
    }
    Ok(())
}

/// Splits `0..length` into ever shorter ranges, down to single items.
pub fn split_into_chunks(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = (0..usize::BITS).rev().map(|bit| 1 << bit).filter(move |&size| size <= length);
    sizes.flat_map(move |size| (0..length / size).map(move |i| i * size..(i + 1) * size))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stress::{Grids, Layout};
    use common::grid::Grid;
    use std::time::Duration;

    fn create_full_grids() -> Grids {
        Grids {
            layout: Layout::Counted,
            symbols: ['.', 'x'],
            grids: vec![Grid::from_fn((7, 9), |_| true); 3],
        }
    }

    #[test]
    fn every_unnecessary_grid_row_column_and_mark_is_removed() {
        let has_knights_move = |text: String| {
            let rows = Vec::from_iter(text.lines().map(str::as_bytes));
            let is_marked =
                |r: usize, c: usize| rows.get(r).is_some_and(|row| row.get(c) == Some(&b'.'));
            let is_same_grid = |r: usize| rows.get(r + 1).is_some_and(|row| !row.contains(&b' '));
            let starts_move = |r, c| is_marked(r, c) && is_same_grid(r) && is_marked(r + 2, c + 1);
            Ok((0..rows.len()).any(|r| (0..9).any(|c| starts_move(r, c))))
        };
        let mut input = create_full_grids();
        let deadline = Instant::now() + Duration::from_secs(3600);
        shrink_input(&mut input, deadline, has_knights_move).unwrap();
        assert_eq!(input.to_string(), "1\n3 2\n.x\nxx\nx.\n");
    }

    #[test]
    fn nothing_is_shrunk_after_the_deadline() {
        let mut input = create_full_grids();
        shrink_input(&mut input, Instant::now(), |_| Ok(true)).unwrap();
        assert_eq!(input.to_string(), create_full_grids().to_string());
    }
}
