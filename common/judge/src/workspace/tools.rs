//! Calls to Cargo and rustc.

use crate::error::{Result, with_path};
use crate::os::{DEFAULT_STACK_MB, set_stack_limit};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// Why a tool failed, with its error message.
pub enum ToolError {
    /// It rejected the code.
    Compile(String),
    /// It could not start, read, write or finish.
    System(String),
}

impl ToolError {
    /// Adds the name of the `code` that was being built.
    pub fn add_context(self, code: &str) -> Self {
        match self {
            Self::Compile(message) => Self::Compile(format!("{code} does not compile:\n{message}")),
            Self::System(message) => {
                Self::System(format!("I/O error while building {code}:\n{message}"))
            }
        }
    }
}

impl From<String> for ToolError {
    fn from(message: String) -> Self {
        Self::System(message)
    }
}

impl From<ToolError> for String {
    fn from((ToolError::Compile(message) | ToolError::System(message)): ToolError) -> Self {
        message
    }
}

pub fn create_cargo_command(subcommand: &str, directory: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args([subcommand, "--quiet", "--manifest-path"]).arg(directory.join("Cargo.toml"));
    // `RUSTC` is for the pasted file. A new Cargo cannot use a compiler as old as Baekjoon's.
    command.env_remove("RUSTC");
    command
}

/// Runs a build tool to completion. If it fails, the error is what it wrote to stderr.
pub fn run_tool(command: &mut Command) -> Result<String, ToolError> {
    let output = capture_output(command)?;
    check_status(command, output)
}

pub fn capture_output(command: &mut Command) -> Result<Output> {
    // Under a generator, each thread of a linker would inherit the largest stack.
    set_stack_limit(command, DEFAULT_STACK_MB);
    command.output().map_err(with_path(command.get_program().as_ref()))
}

/// Returns the stdout of `command` if it succeeded.
pub fn check_status(command: &Command, output: Output) -> Result<String, ToolError> {
    let stderr = String::from_utf8_lossy(&output.stderr).trim_end().to_owned();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8_lossy_owned(output.stdout)),
        Some(_) if stderr.split("\n\n").any(is_io_error) => Err(ToolError::System(stderr)),
        Some(_) => Err(ToolError::Compile(stderr)),
        None => Err(ToolError::System(format!("{:?}: {}", command.get_program(), output.status))),
    }
}

/// Invalid code and a full disk give the same exit status, so only `message` distinguishes them.
fn is_io_error(message: &str) -> bool {
    let has_source_location = message.contains("-->");
    let patterns = ["(os error ", "No space left on device", "Permission denied"];
    !has_source_location && patterns.iter().any(|pattern| message.contains(pattern))
}

/// The last string stored under `key` in Cargo's JSON.
pub fn find_json_string(json: &str, key: &str) -> Option<String> {
    parse_json_string(json.rsplit_once(&format!("\"{key}\":\""))?.1)
}

/// `json` starts just after the opening quote.
pub fn parse_json_string(json: &str) -> Option<String> {
    let mut rest = json.chars();
    let mut value = String::new();
    loop {
        value.push(match rest.next()? {
            '"' => return Some(value),
            '\\' => rest.next().filter(|escaped| matches!(escaped, '\\' | '"'))?,
            other => other,
        });
    }
}

pub fn find_json_path(json: &str, key: &str) -> Option<PathBuf> {
    find_json_string(json, key).map(PathBuf::from)
}

/// Whether Cargo's JSON reports that a feature or a build script turns `cfg` on for `package`.
pub fn is_cfg_enabled(json: &str, package: &str, cfg: &str) -> bool {
    let is_listed = |key: &str, entry: &str| {
        let package_lines = json.lines().filter(|line| line.contains(package));
        let splits = package_lines.filter_map(|line| line.split_once(&format!("\"{key}\":[")));
        splits.filter_map(|(_, rest)| rest.split(']').next()).any(|list| list.contains(entry))
    };
    let is_feature = cfg.strip_prefix("feature=").is_some_and(|name| is_listed("features", name));
    is_feature || is_listed("cfgs", &format!("{cfg:?}"))
}
