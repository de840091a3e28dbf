//! Runs a problem's build script, and reads the files that the inliner writes.

use super::builds::{Build, BuildMode};
use super::problem::Problem;
use super::tools::{ToolError, find_json_path, find_json_string, is_cfg_enabled};
use crate::error::with_path;
use std::fs;

#[derive(Clone, Copy, PartialEq)]
pub enum Library {
    /// Without the code that the problem does not need.
    Pruned,
    Whole,
}

pub struct Inlined {
    pub source: String,
    /// Why the code cannot be pasted. Empty if it can.
    pub refusal: String,
    pub warnings: Vec<String>,
    /// Of the problem's crate.
    pub edition: String,
    /// `None` if the file has no library code.
    pub library_edition: Option<String>,
}

/// Fails if the crate itself does not compile.
pub fn run_build_script(problem: &Problem, library: Library) -> Result<Inlined, ToolError> {
    let mut build = Build::new(&problem.directory, BuildMode::Check, ["--bin", &problem.name]);
    if library == Library::Whole {
        build.command.env("BOJ_WHOLE_LIBRARY", "1");
    }
    let messages = build.run()?;
    let mut directories = messages.lines().filter_map(|line| find_json_path(line, "out_dir"));
    let Some(directory) = directories.find(|directory| directory.join("Main.rs").exists()) else {
        return Err(ToolError::Compile("build.rs must call `inline::write_submission()`".into()));
    };
    let read_file = |name| fs::read_to_string(directory.join(name));
    let mut warnings = Vec::new();
    for line in read_file("warnings.txt").unwrap_or_default().lines() {
        let [package, cfg, warning] = Vec::from_iter(line.splitn(3, '\t'))[..] else {
            continue;
        };
        if cfg.is_empty() || is_cfg_enabled(&messages, package, cfg) {
            warnings.push(warning.into());
        }
    }
    let source = read_file("Main.rs").map_err(with_path(&directory))?;
    let refusal = read_file("refusal.txt").unwrap_or_default();
    let edition = find_edition(&messages, &problem.name).unwrap_or_default();
    let has_library = source.lines().any(|line| line.starts_with("mod common"));
    let library_edition = find_edition(&messages, "common").filter(|_| has_library);
    Ok(Inlined { source, refusal, warnings, edition, library_edition })
}

/// Cargo's `messages` have the edition that it really used, which a manifest may inherit.
fn find_edition(messages: &str, crate_name: &str) -> Option<String> {
    let name = format!("\"name\":\"{crate_name}\"");
    find_json_string(messages.lines().find(|line| line.contains(&name))?, "edition")
}
