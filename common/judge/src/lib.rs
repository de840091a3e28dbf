//! Bundles, tests and stress-tests problems as programs with a stdin and a stdout.
//!
//! A problem uses this library only for its generator: see [`stress()`].

// The layers, from the top. Each imports only those below it.
mod cli;

mod stress;

mod judging;

mod runner;

mod language;

mod workspace;

mod error;
mod files;
mod os;
mod text;

pub use cli::{run_recipe, stress};
pub use stress::{Grids, Layout, Scale, Shrink};
