//! A user's own problem, in a copy of the workspace.
#![cfg(unix)]

mod brute_force;
mod bundle;
mod compiler;
mod copy;
mod current_directory;
mod editions;
mod failures;
mod freshness;
mod full_size;
mod generators;
mod java_reference;
#[path = "../support/javac.rs"]
mod javac;
mod listed_cases;
mod new;
mod output;
mod overflow;
mod prebuilt;
mod reference;
mod sandbox;
mod special_judge;
mod stack_trace;
mod stress;
#[path = "../support/mod.rs"]
mod support;
mod user_code;
mod white_space;
mod whole_library;
