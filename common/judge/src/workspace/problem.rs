//! A problem's crate: its settings and its programs.

use super::builds::{Build, BuildMode};
use super::manifest::{SECTION, parse_settings};
use super::tools::ToolError;
use crate::error::{Result, with_path};
use std::path::{Path, PathBuf};
use std::{fs, time::Duration};

const LOCAL_CODE_NOTE: &str = "\nnote: it compiles only with its local code, which is always off \
    in a brute force. Remove `#[cfg(local)]` from the code that it needs.";

pub struct Problem {
    pub number: u32,
    /// The name of the crate and of its directory.
    pub name: String,
    pub directory: PathBuf,
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
    /// The absolute or relative error allowed in numbers.
    pub tolerance: Option<f64>,
    pub unknown_keys: Vec<String>,
}

impl Problem {
    pub const KEYS: [&'static str; 3] = ["time-limit-ms", "memory-limit-mb", "tolerance"];

    pub(super) fn load(root: &Path, number: u32) -> Result<Self> {
        let name = format!("boj{number}");
        let directory = root.join(&name);
        let path = directory.join("Cargo.toml");
        let settings = parse_settings(&fs::read_to_string(&path).map_err(with_path(&path))?);
        let get_value = |key| settings.iter().find(|it| it.key == key).map(|it| &it.value);
        let to_error = |key| format!("{}: expected `{key} = NUMBER` in {SECTION}", path.display());
        let parse_integer = |key| get_value(key)?.parse::<u32>().ok();
        let parse_limit = |key| parse_integer(key).ok_or(to_error(key));
        let tolerance = get_value("tolerance").map(|text| {
            let tolerance = text.parse().ok().filter(|error| (0.0..f64::INFINITY).contains(error));
            tolerance.ok_or(to_error("tolerance"))
        });
        let keys = settings.iter().filter(|it| it.is_in_section).map(|it| it.key.clone());
        Ok(Self {
            number,
            name,
            directory,
            time_limit: Duration::from_millis(parse_limit("time-limit-ms")?.into()),
            memory_limit_mb: parse_limit("memory-limit-mb")?.into(),
            tolerance: tolerance.transpose()?,
            unknown_keys: keys.filter(|key| !Self::KEYS.contains(&key.as_str())).collect(),
        })
    }

    /// Builds the solution, and returns the program's path.
    pub fn build(&self, mode: BuildMode) -> Result<PathBuf, ToolError> {
        Build::new(&self.directory, mode, ["--bin", &self.name]).create_executable()
    }

    /// Builds `examples/<kind><NUMBER>.rs` and returns the program's path.
    pub fn build_example(&self, kind: &str) -> Result<PathBuf> {
        let name = format!("{kind}{}", self.number);
        let path = format!("{}/{}", self.name, self.get_example_path(kind));
        let mut build = Build::new(&self.directory, BuildMode::Dev, ["--example", &name]);
        Ok(build.create_executable().map_err(|error| error.add_context(&path))?)
    }

    /// Builds the brute force, and returns the program's path.
    pub fn build_brute_force(&self) -> Result<PathBuf> {
        let name = format!("brute{}", self.number);
        let create_build = |mode| Build::new(&self.directory, mode, ["--bin", &name]);
        create_build(BuildMode::Optimised).create_executable().map_err(|error| {
            let needs_local_code = matches!(error, ToolError::Compile(_))
                && create_build(BuildMode::Check).run().is_ok();
            let error = String::from(error.add_context(&self.get_brute_force_path()));
            let note = if needs_local_code { LOCAL_CODE_NOTE } else { "" };
            format!("the brute force itself fails: {error}{note}")
        })
    }

    /// The path of the brute force, relative to the workspace's root. The file need not exist.
    pub fn get_brute_force_path(&self) -> String {
        format!("{}/{}", self.name, self.get_source_path("src/bin/brute"))
    }

    pub fn has_brute_force(&self) -> bool {
        self.directory.join(self.get_source_path("src/bin/brute")).exists()
    }

    /// The path of the example of this `kind`, relative to `directory`. The file need not exist.
    pub fn get_example_path(&self, kind: &str) -> String {
        self.get_source_path(&format!("examples/{kind}"))
    }

    pub fn has_example(&self, kind: &str) -> bool {
        self.directory.join(self.get_example_path(kind)).exists()
    }

    /// `<prefix><NUMBER>.rs`, or `<prefix><NUMBER>/main.rs` if it exists, as Cargo accepts both.
    fn get_source_path(&self, prefix: &str) -> String {
        let main_path = format!("{prefix}{}/main.rs", self.number);
        if self.directory.join(&main_path).exists() {
            return main_path;
        }
        format!("{prefix}{}.rs", self.number)
    }
}

/// Parses `1014` or `boj1014`, also with the slash that tab completion adds.
pub fn parse_problem_number(argument: &str) -> Option<u32> {
    let digits = argument.strip_prefix("boj").unwrap_or(argument).trim_end_matches('/');
    let number: u32 = digits.parse().ok()?;
    let is_valid = (1000..1_000_000).contains(&number) && number.to_string() == digits;
    is_valid.then_some(number)
}
