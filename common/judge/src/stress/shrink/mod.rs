//! Makes a failing input as small as possible while it still fails.

pub mod counterexample;
mod grids;
pub mod replay;
mod steps;

pub use grids::{Grids, Layout};
pub use steps::Shrink;
