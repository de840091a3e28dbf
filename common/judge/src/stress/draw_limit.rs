//! The limit on a generator's random numbers, and the error for exceeding it.

use common::random::TooManyDraws;

/// For one input. Baekjoon's largest inputs have about a tenth as many numbers.
pub const MAX_DRAW_COUNT: usize = 100_000_000;

pub fn advise_on_draw_limit(error: &TooManyDraws) -> String {
    let cause = if error.is_single_value {
        "The range there holds only one number, so a loop that waits for a different one never \
         ends.\nGive it two or more, as in `rng.within(2..=scale.of(1000).max(2))` for N."
    } else {
        "Either the input is too large, or a loop waits for more different values than there are.\n\
         For such a loop, make the range large enough, as with `.max(2)`."
    };
    format!(
        "the generator drew over {} million random numbers for one input, the last at {}\n{cause}",
        MAX_DRAW_COUNT / 1_000_000,
        error.location
    )
}
