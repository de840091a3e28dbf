//! Finding cases, comparing outputs, checkers, verdicts, overflow checks and advice.

mod advice;
mod cargo_build;
pub mod cases;
mod checker;
mod compare;
pub mod excerpt;
mod header;
mod overflow;
mod panic;
mod presentation;
mod verdict;
mod wrong_answer;

pub use advice::{advise_on_compiling, advise_on_failure};
pub use cargo_build::rerun_cargo_build;
pub use checker::Checker;
pub use header::print_header;
pub use overflow::{OverflowBuild, OverflowCheck};
pub use panic::Panic;
pub use presentation::PresentationWarnings;
pub use verdict::{Judgement, NO_VERDICT, Verdict};
