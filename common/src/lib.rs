//! The code that the solutions share.
//!
//! A submission gets only the parts that it uses, in the order below, and nothing marked
//! `#[cfg(local)]`.

pub mod matching;

pub mod grid;

pub mod input;

pub mod console;

#[cfg(local)]
pub mod explain;
#[cfg(local)]
pub mod random;
