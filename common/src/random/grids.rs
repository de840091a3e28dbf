//! Random grids, with the shapes that plain noise misses.

use super::Rng;
use crate::grid::Grid;
use std::ops::RangeInclusive;

/// How many patterns [`is_in_pattern`] knows.
const PATTERNS: usize = 6;
/// The distances between stripes.
const PERIODS: RangeInclusive<usize> = 2..=4;

/// A row and a column.
type Cell = (usize, usize);

impl Rng {
    /// Rows and columns from 1 to `max_side`, with extra weight on the extremes. O(1).
    pub fn size(&mut self, max_side: usize) -> (usize, usize) {
        let mut side = || match self.within(0..=9) {
            0 => 1,
            1..=3 => max_side,
            _ => self.within(1..=max_side),
        };
        (side(), side())
    }

    /// Noise of any density, or a pattern that noise never hits, at times with flaws. O(cells).
    pub fn grid(&mut self, size: (usize, usize)) -> Grid {
        let pattern = self.within(0..=11);
        let density = self.within(0..=100);
        let inverted = self.chance(50);
        let period = self.within(PERIODS);
        let flaws = [0, 0, 2, 10][self.within(0..=3)];
        let cross = (self.within(0..=size.0 - 1), self.within(0..=size.1 - 1));
        Grid::from_fn(size, |cell| {
            if pattern >= PATTERNS {
                return self.chance(density);
            }
            is_in_pattern(pattern, period, cross, cell) ^ inverted ^ self.chance(flaws)
        })
    }

    /// Usually a [`Rng::grid`] of any [`Rng::size`]. One time in five, the largest square, nearly
    /// uniform. O(cells).
    pub fn grid_up_to(&mut self, max_side: usize) -> Grid {
        if self.chance(20) {
            return self.nearly_uniform_grid((max_side, max_side));
        }
        let size = self.size(max_side);
        self.grid(size)
    }

    /// A full or an empty grid, except for one to three cells that are often at an edge. O(cells).
    pub fn nearly_uniform_grid(&mut self, size: (usize, usize)) -> Grid {
        let is_full = self.chance(50);
        let mut grid = Grid::filled(size, is_full);
        for _ in 0..self.within(1..=3) {
            let cell = (self.index_often_at_an_end(size.0), self.index_often_at_an_end(size.1));
            grid.set(cell, !is_full);
        }
        grid
    }

    fn index_often_at_an_end(&mut self, length: usize) -> usize {
        match self.within(0..=3) {
            0 => 0,
            1 | 2 => length - 1,
            _ => self.within(0..=length - 1),
        }
    }
}

/// The grids of one stress run. They are random, but hold every pattern at full size without flaws.
pub struct GridSeries {
    max_side: usize,
    patterns_to_come: Vec<Grid>,
}

impl GridSeries {
    /// A grid of full size is `max_side` × `max_side`. O(its cells).
    pub fn new(max_side: usize) -> Self {
        Self { max_side, patterns_to_come: clean_patterns(max_side) }
    }

    /// A [`Rng::grid_up_to`] `side`. Once that is the full size, about every second grid is a
    /// pattern, until each has come once. O(cells).
    pub fn next_up_to(&mut self, rng: &mut Rng, side: usize) -> Grid {
        let wants_pattern = side == self.max_side && rng.chance(50);
        let pattern = if wants_pattern { self.patterns_to_come.pop() } else { None };
        pattern.unwrap_or_else(|| rng.grid_up_to(side))
    }
}

/// Each pattern and its inverse, as a square.
fn clean_patterns(side: usize) -> Vec<Grid> {
    let centre = (side / 2, side / 2);
    let mut grids = Vec::<Grid>::new();
    for pattern in 0..PATTERNS {
        for period in PERIODS {
            for inverted in [false, true] {
                let is_marked = |cell| is_in_pattern(pattern, period, centre, cell) ^ inverted;
                let grid = Grid::from_fn((side, side), is_marked);
                // Some patterns are the same for every period.
                if !grids.iter().any(|earlier| earlier.rows().eq(grid.rows())) {
                    grids.push(grid);
                }
            }
        }
    }
    grids
}

/// The patterns: full, checkered, diagonal stripes, rows, columns, and a cross.
fn is_in_pattern(pattern: usize, period: usize, cross: Cell, (row, column): Cell) -> bool {
    match pattern {
        0 => true,
        1 => (row + column) % 2 == 0,
        2 => (row + column) % period == 0,
        3 => row % period == 0,
        4 => column % period == 0,
        _ => row == cross.0 || column == cross.1,
    }
}
