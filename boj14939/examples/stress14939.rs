//! The inputs of `just stress 14939`.

use common::grid::Grid;
use judge::{Grids, Layout};

const SIZE: (usize, usize) = (10, 10);

fn main() -> std::process::ExitCode {
    judge::stress(|rng, scale| {
        let density = rng.within(0..=scale.of(100));
        let marks = if !rng.chance(scale.of(75)) {
            Grid::from_fn(SIZE, |_| rng.chance(density))
        } else if rng.chance(20) {
            rng.nearly_uniform_grid(SIZE)
        } else {
            rng.grid(SIZE)
        };
        // Random bulbs need about 50 presses; only chosen presses reach the extremes.
        let board = if rng.chance(50) { lit_by(&marks) } else { marks };
        Grids { layout: Layout::Fixed, symbols: ['O', '#'], grids: vec![board] }
    })
}

fn lit_by(presses: &Grid) -> Grid {
    Grid::from_fn(SIZE, |(row, column)| {
        let near = presses.marked().filter(|&(r, c)| r.abs_diff(row) + c.abs_diff(column) <= 1);
        near.count() % 2 == 1
    })
}
