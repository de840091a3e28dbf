//! Inputs that consist of grids: how they are written, and how they shrink.

use super::steps::{Shrink, split_into_chunks};
use common::grid::Grid;
use std::{fmt, ops::Range};

/// What an input contains besides the rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// One grid, whose size the problem fixes.
    Fixed,
    /// One grid, after a line `rows columns`.
    Sized,
    /// The number of grids, then each as in `Sized`.
    Counted,
}

/// An input that shrinks by removing grids, rows, columns and marks.
#[derive(Clone)]
pub struct Grids {
    /// The lines that precede the rows.
    pub layout: Layout,
    /// For a marked cell and an unmarked one.
    pub symbols: [char; 2],
    /// At least one, and only one unless they are counted.
    pub grids: Vec<Grid>,
}

enum ShrinkStep {
    Grid,
    Rows(Range<usize>),
    Columns(Range<usize>),
    Marks(Range<usize>),
}

impl Grids {
    /// Each step that leaves a valid input, with the index of its grid.
    fn list_steps(&self) -> impl Iterator<Item = (usize, ShrinkStep)> {
        let count = self.grids.len();
        let removable = (0..count).filter(move |_| count > 1);
        let grid_removals = removable.map(|index| (index, ShrinkStep::Grid));
        let list_inner =
            |index: usize| self.list_steps_in(&self.grids[index]).map(move |step| (index, step));
        grid_removals.chain((0..count).flat_map(list_inner))
    }

    fn list_steps_in(&self, grid: &Grid) -> impl Iterator<Item = ShrinkStep> {
        let (rows, columns) = if self.layout == Layout::Fixed { (0, 0) } else { grid.size() };
        let split_axis = |length| split_into_chunks(length).filter(move |it| it.len() < length);
        let rows = split_axis(rows).map(ShrinkStep::Rows);
        let columns = split_axis(columns).map(ShrinkStep::Columns);
        let marks = split_into_chunks(grid.marked().count()).map(ShrinkStep::Marks);
        rows.chain(columns).chain(marks)
    }
}

fn remove_lines(grid: &Grid, rows: Range<usize>, columns: Range<usize>) -> Grid {
    let skip = |i, gap: &Range<usize>| if i < gap.start { i } else { i + gap.len() };
    let size = (grid.size().0 - rows.len(), grid.size().1 - columns.len());
    Grid::from_fn(size, |(row, column)| grid.at((skip(row, &rows), skip(column, &columns))))
}

impl Shrink for Grids {
    fn smaller(&self, nth: usize) -> Option<Self> {
        let (index, step) = self.list_steps().nth(nth)?;
        let grid = &self.grids[index];
        let mut smaller = self.clone();
        match step {
            ShrinkStep::Grid => {
                smaller.grids.remove(index);
            }
            ShrinkStep::Rows(range) => smaller.grids[index] = remove_lines(grid, range, 0..0),
            ShrinkStep::Columns(range) => smaller.grids[index] = remove_lines(grid, 0..0, range),
            ShrinkStep::Marks(marks) => {
                for cell in grid.marked().take(marks.end).skip(marks.start) {
                    smaller.grids[index].set(cell, false);
                }
            }
        }
        Some(smaller)
    }
}

impl fmt::Display for Grids {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.layout == Layout::Counted {
            writeln!(f, "{}", self.grids.len())?;
        }
        for grid in &self.grids {
            if self.layout != Layout::Fixed {
                writeln!(f, "{} {}", grid.size().0, grid.size().1)?;
            }
            write!(f, "{}", grid.draw(self.symbols))?;
        }
        Ok(())
    }
}
