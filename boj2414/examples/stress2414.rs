//! The inputs of `just stress 2414`.

use common::random::GridSeries;
use judge::{Grids, Layout};

const MAX_SIDE: usize = 50;

fn main() -> std::process::ExitCode {
    let mut boards = GridSeries::new(MAX_SIDE);
    judge::stress(|rng, scale| {
        let grids = vec![boards.next_up_to(rng, scale.of(MAX_SIDE))];
        Grids { layout: Layout::Sized, symbols: ['*', '.'], grids }
    })
}
