//! Seeded randomness for tests, generators and the benchmark. Local only.

mod grids;
mod pins;

pub use grids::GridSeries;
pub use pins::{CallSite, PinRule, RangePoint};

use pins::PinState;
use std::ops::RangeInclusive;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe, Location};

/// A draw is one random number. A replay is aborted after twice its script's draws plus this.
const EXTRA_DRAW_COUNT: usize = 1000;

/// The SplitMix64 generator: one seed gives one sequence on every platform.
#[derive(Clone)]
pub struct Rng {
    state: u64,
    has_drawn: bool,
    /// The draws so far, while they are being recorded. Each is an offset into its range.
    recording: Option<Vec<usize>>,
    /// The draws to return instead of random ones.
    script: Option<Vec<usize>>,
    pins: Option<PinState>,
    /// How many more draws are allowed, if they are limited.
    remaining_draws: Option<usize>,
}

/// The draw at which [`Rng::limit_draws`] stopped a generator.
#[derive(Debug)]
pub struct TooManyDraws {
    /// The source location of the call.
    pub location: &'static Location<'static>,
    /// Whether its range contained a single number.
    pub is_single_value: bool,
}

impl Rng {
    /// Every `seed` is valid.
    pub fn new(seed: u64) -> Self {
        Self {
            state: seed,
            has_drawn: false,
            recording: None,
            script: None,
            pins: None,
            remaining_draws: None,
        }
    }

    /// Each call site follows the first of the `rules` that names it. At any other call site, the
    /// first number is the [largest](CallSite::get_largest_point), and the others are random.
    pub fn with_pins(seed: u64, rules: Vec<PinRule>) -> Self {
        Self { pins: Some(PinState::new(rules)), ..Self::new(seed) }
    }

    /// The call sites that have drawn so far, if this comes from [`Rng::with_pins`].
    pub fn get_call_sites(&self) -> Vec<CallSite> {
        self.pins.as_ref().map(PinState::get_call_sites).unwrap_or_default()
    }

    /// Whether any number has been drawn from it.
    pub fn has_drawn(&self) -> bool {
        self.has_drawn
    }

    /// Calls `generate`, and stops it if it makes more than `max_draw_count` draws.
    pub fn limit_draws<T>(
        &mut self,
        max_draw_count: usize,
        generate: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, TooManyDraws> {
        self.remaining_draws = Some(max_draw_count);
        let result = catch_unwind(AssertUnwindSafe(|| generate(self)));
        self.remaining_draws = None;
        result.map_err(|panic| *panic.downcast().unwrap_or_else(|other| resume_unwind(other)))
    }

    /// Calls `generate`, and also returns the draws that it made.
    pub fn record<T>(&mut self, generate: impl FnOnce(&mut Self) -> T) -> (T, Vec<usize>) {
        self.recording = Some(Vec::new());
        let value = generate(self);
        (value, self.recording.take().unwrap_or_default())
    }

    /// As [`Rng::record`], but the draws come from `script`, clamped to their ranges, and
    /// are 0 after its end. `None` if `generate` panics, or exceeds the draw limit.
    pub fn replay<T>(
        script: Vec<usize>,
        generate: impl FnOnce(&mut Self) -> T,
    ) -> Option<(T, Vec<usize>)> {
        let remaining_draws = Some(2 * script.len() + EXTRA_DRAW_COUNT);
        let mut rng = Self { script: Some(script), remaining_draws, ..Self::new(0) };
        catch_unwind(AssertUnwindSafe(|| rng.record(generate))).ok()
    }

    /// A number in `range`, which must not be empty. O(1).
    #[track_caller]
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        assert!(range.start() <= range.end(), "there is no number within {range:?}");
        let width = range.end() - range.start();
        let pinned = self.begin_call(width, false);
        range.start() + self.draw(width, pinned)
    }

    /// A number in `range`, which must not be empty. O(1).
    ///
    /// It shrinks towards 0, or towards the end that is nearest to 0.
    #[track_caller]
    pub fn signed(&mut self, range: RangeInclusive<i64>) -> i64 {
        assert!(range.start() <= range.end(), "there is no number within {range:?}");
        let (low, high) = range.into_inner();
        let distance = |from: i64, to: i64| from.abs_diff(to) as usize;
        let width = distance(low, high);
        let pinned = self.begin_call(width, false).map(|it| low.wrapping_add_unsigned(it as u64));
        // Shrinking lowers draws. So the side and the distance from `origin` get one each.
        let origin = 0.clamp(low, high);
        let side = self.draw(width, pinned.map(|number| distance(number, high)));
        let mut draw_distance = |from, to| {
            self.draw(distance(from, to), pinned.map(|number| distance(from, number))) as u64
        };
        if side > distance(origin, high) {
            (origin - 1).wrapping_sub_unsigned(draw_distance(origin - 1, low))
        } else {
            origin.wrapping_add_unsigned(draw_distance(origin, high))
        }
    }

    /// True `percent` times in a hundred. O(1).
    #[track_caller]
    pub fn chance(&mut self, percent: usize) -> bool {
        let pinned = self.begin_call(99, true);
        self.draw(99, pinned) < percent
    }

    /// Puts `items` in a random order, and every order is equally likely. O(items).
    ///
    /// It shrinks towards the order that they had.
    #[track_caller]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 0..items.len() {
            items.swap(index, self.within(index..=items.len() - 1));
        }
    }

    /// Counts a call against the draw limit, and returns its number from 0 to `width` if pinned.
    #[track_caller]
    fn begin_call(&mut self, width: usize, is_chance: bool) -> Option<usize> {
        if self.remaining_draws == Some(0) {
            let error = TooManyDraws { location: Location::caller(), is_single_value: width == 0 };
            // Only unwinding exits a loop that rejects every draw.
            resume_unwind(Box::new(error));
        }
        self.remaining_draws = self.remaining_draws.map(|count| count - 1);
        self.pins.as_mut()?.next_pinned_number(width, is_chance)
    }

    /// A number from 0 to `width`: the script's, the `pinned` one, or a random one.
    fn draw(&mut self, width: usize, pinned: Option<usize>) -> usize {
        self.has_drawn = true;
        // It is generated even if it is not used, so that a pin changes no other number.
        let random = self.generate_up_to(width);
        let draw = self.get_scripted_draw().or(pinned).unwrap_or(random).min(width);
        if let Some(recording) = &mut self.recording {
            recording.push(draw);
        }
        draw
    }

    fn get_scripted_draw(&self) -> Option<usize> {
        let script = self.script.as_ref()?;
        let index = self.recording.as_ref()?.len();
        Some(script.get(index).copied().unwrap_or(0))
    }

    fn generate_up_to(&mut self, max: usize) -> usize {
        ((u128::from(self.generate_bits()) * (max as u128 + 1)) >> 64) as usize
    }

    fn generate_bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ (bits >> 31)
    }
}
