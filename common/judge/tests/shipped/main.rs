//! The three problems of this workspace.

mod pasted;
mod stress;
#[path = "../support/mod.rs"]
mod support;

use std::process::Command;

/// Not the default target directory, which may contain a user's counterexample.
const TARGET_DIR: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/shipped-target");

/// Makes all these tests share one fast build.
fn share_build(mut command: Command) -> Command {
    command.env("CARGO_TARGET_DIR", TARGET_DIR).current_dir(support::get_test_root());
    command
}

fn prepare_judge(args: &str) -> Command {
    share_build(support::prepare_judge(args))
}
