//! The inliner's tests. Most build a program both as two crates and as the pasted file.

mod builds;
mod cfg_literals;
mod exported_macros;
mod generated;
mod kept_text;
mod lints;
mod macro_impls;
mod refusals;
mod rust_2024;
mod same_meaning;
mod support;
mod unused_code;
