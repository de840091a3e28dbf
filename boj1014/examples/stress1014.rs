//! The inputs of `just stress 1014`.

use common::random::GridSeries;
use judge::{Grids, Layout};

const MAX_SIDE: usize = 10;

fn main() -> std::process::ExitCode {
    let mut rooms = GridSeries::new(MAX_SIDE);
    judge::stress(|rng, scale| {
        let side = scale.of(MAX_SIDE);
        // Few rooms, so that a slow but right program stays within the time limit.
        let grids = (0..rng.within(1..=4)).map(|_| rooms.next_up_to(rng, side)).collect();
        Grids { layout: Layout::Counted, symbols: ['.', 'x'], grids }
    })
}
