//! Refusals and warnings. They change no text.

mod refusals;
mod warnings;

pub use refusals::{check_library_name, check_self_contained};
pub use warnings::warnings;
