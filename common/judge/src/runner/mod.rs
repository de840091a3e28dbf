//! Limits, and running a program within them. A run knows how it terminated, not its verdict.

mod limits;
mod program;
mod run;
mod start_errors;
mod wall_time_limit;

pub use limits::{HELPER_LIMITS, LimitOverrides, Limits, MAX_INPUT_MB, OUTPUT_LIMIT_MB};
pub use program::Program;
pub use run::{Run, Termination};
