//! The size of the inputs that a generator is asked for.

/// The fraction of a run after which inputs have their full size.
pub const FULL_SIZE_FRACTION: f64 = 0.75;

/// How large the next input may be. It grows through a stress run.
#[derive(Clone, Copy)]
pub struct Scale(pub(super) f64);

impl Scale {
    pub(super) const MIN: Self = Self(0.0);
    pub(super) const FULL: Self = Self(1.0);

    /// A bound that starts at 1, quickly grows past the few tiny inputs, and is `limit` at the end.
    pub fn of(self, limit: usize) -> usize {
        let exponent = (self.0 / FULL_SIZE_FRACTION).min(1.0).sqrt();
        (limit as f64).powf(exponent).ceil() as usize
    }
}
