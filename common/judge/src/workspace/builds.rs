//! Builds a problem's programs with Cargo, always from their present sources.

use super::freshness::is_stale;
use super::tools::{ToolError, capture_output, check_status, create_cargo_command};
use super::tools::{find_json_path, run_tool};
use crate::{error::Result, files::link_file};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{collections::BTreeSet, time::SystemTime};

/// All but `Dev` use the profile `checked`, so they share its build of the inliner. Each has its
/// own `opt-level`, so Cargo keeps their other artifacts apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BuildMode {
    /// As `cargo run` builds.
    Dev,
    /// Only `cargo check`, with local code. The build script runs every time.
    Check,
    /// With overflow checks, and without the crate's local code.
    Optimised,
    /// The same, but no call is inlined, so a backtrace has every line.
    Unoptimised,
}

pub struct Build<'a> {
    pub command: Command,
    mode: BuildMode,
    /// Of the problem's crate.
    directory: &'a Path,
}

impl BuildMode {
    fn get_profile(self) -> &'static str {
        if self == Self::Dev { "dev" } else { "checked" }
    }
}

impl<'a> Build<'a> {
    /// `target` is `--bin NAME` or `--example NAME`.
    pub fn new(directory: &'a Path, mode: BuildMode, target: [&str; 2]) -> Self {
        let subcommand = if mode == BuildMode::Check { "check" } else { "build" };
        let mut command = create_cargo_command(subcommand, directory);
        command.args(["--profile", mode.get_profile()]).args(target);
        // JSON goes to stdout, and errors stay readable on stderr.
        command.arg("--message-format=json-render-diagnostics");
        match mode {
            BuildMode::Dev => {}
            BuildMode::Check => {
                command.arg("--config=profile.checked.opt-level=1");
                command.env("BOJ_FRESH", format!("{:?}", SystemTime::now()));
            }
            BuildMode::Optimised => {
                command.env("BOJ_NO_LOCAL_CODE", "1");
            }
            BuildMode::Unoptimised => {
                command.arg("--config=profile.checked.opt-level=0");
                command.env("BOJ_NO_LOCAL_CODE", "1");
            }
        }
        Self { command, mode, directory }
    }

    /// Returns Cargo's JSON messages.
    pub fn run(&mut self) -> Result<String, ToolError> {
        let mut output = capture_output(&mut self.command)?;
        // The status is checked later, because a stale library can make the build fail.
        let stale_packages = self.find_stale_packages(&output)?;
        if !stale_packages.is_empty() {
            let mut clean = create_cargo_command("clean", self.directory);
            clean.args(["--profile", self.mode.get_profile()]);
            run_tool(clean.args(stale_packages.iter().map(|name| format!("--package={name}"))))?;
            output = capture_output(&mut self.command)?;
            // This records the stamps of the new artifacts.
            self.find_stale_packages(&output)?;
        }
        check_status(&self.command, output)
    }

    /// Returns a path that stays valid while another build replaces Cargo's own file.
    pub fn create_executable(&mut self) -> Result<PathBuf, ToolError> {
        let executable = find_json_path(&self.run()?, "executable");
        let executable = executable.ok_or("Cargo built no program".to_owned())?;
        let directory = executable.with_file_name(format!("judge-{:?}", self.mode));
        let path = directory.join(executable.file_name().unwrap_or_default());
        link_file(&executable, &path)?;
        Ok(path)
    }

    /// Of the problem and the library, which are the packages that users edit.
    fn find_stale_packages(&self, output: &Output) -> Result<BTreeSet<String>> {
        let root = self.directory.parent().unwrap_or(self.directory);
        let problem_name = self.directory.file_name().unwrap_or_default().to_string_lossy();
        let mut names = BTreeSet::new();
        for message in String::from_utf8_lossy(&output.stdout).lines() {
            let manifest = find_json_path(message, "manifest_path").unwrap_or_default();
            for (directory, name) in [("common", "boj-common"), (&problem_name, &problem_name)] {
                let is_package = manifest.ends_with(format!("{directory}/Cargo.toml"));
                if is_package && is_stale(message, root)? {
                    names.insert(name.to_owned());
                }
            }
        }
        Ok(names)
    }
}
