//! Reads Rust as tokens, and edits its text. Every stage uses this, and it uses none of them.

pub mod cfg;
pub mod impls;
pub mod item;
mod lexer;
pub mod macros;
pub mod paths;
mod source;
mod text;

pub use source::Source;
pub use text::{Edit, Failure, Text};
