//! `just test -- COMMAND` on faulty programs, and on invalid arguments.
#![cfg(unix)]

mod advice;
mod arguments;
mod cases;
mod limits;
mod memory;
mod node;
mod processes;
#[path = "../support/mod.rs"]
mod support;
mod time;
mod verdicts;

use std::{fs, path::PathBuf, process::Command, thread};
use support::{create_test_dir, prepare_judge};

/// Creates a directory with one case, whose answer is the lines 1 and 2.
fn create_case() -> PathBuf {
    let directory = create_test_dir(&thread::current().name().unwrap().replace("::", "-"));
    fs::write(directory.join("a.in"), "\u{FEFF}1\r\n2\r\n").unwrap();
    fs::write(directory.join("a.out"), "\u{FEFF}1\u{A0}\r2\r\n\r\n\x1A").unwrap();
    directory
}

/// Judges the shell `script` with 128 MB, and a time limit that no machine reaches.
fn prepare_script(script: &str) -> Command {
    prepare_script_with("--time-limit 60000", script)
}

fn prepare_script_with(options: &str, script: &str) -> Command {
    let mut command = prepare_judge(&format!("test 2414 {options} --cases . -- sh -c"));
    command.arg(script).current_dir(create_case());
    command
}
