//! The workspace: its directories, and the problems in it.

use super::problem::{Problem, parse_problem_number};
use super::tools::{create_cargo_command, find_json_path, run_tool};
use crate::error::Result;
use crate::files::list_visible_entries;
use std::{env, path::PathBuf};

pub struct Workspace {
    pub root: PathBuf,
    pub target_directory: PathBuf,
}

impl Workspace {
    /// The workspace of the crate that `cargo run` started, whatever the current directory is.
    pub fn find() -> Result<Self> {
        let directory = env::var_os("CARGO_MANIFEST_DIR");
        let directory = directory.ok_or("run this through `just` or `cargo run`")?;
        let mut metadata = create_cargo_command("metadata", directory.as_ref());
        let json = run_tool(metadata.args(["--no-deps", "--format-version=1"]))?;
        let get_path =
            |key| find_json_path(&json, key).ok_or(format!("cargo metadata gave no {key}"));
        Ok(Self {
            root: get_path("workspace_root")?,
            target_directory: get_path("target_directory")?,
        })
    }

    pub fn get_samples_directory(&self, name: &str) -> PathBuf {
        self.root.join("samples").join(name)
    }

    /// The numbers of all problem crates, in order.
    fn list_numbers(&self) -> Result<Vec<u32>> {
        let entries = list_visible_entries(&self.root)?;
        let crates = entries.iter().filter(|entry| entry.join("Cargo.toml").exists());
        Ok(crates.filter_map(|entry| parse_problem_number(entry.file_name()?.to_str()?)).collect())
    }

    /// The name of the problem whose directory contains the current directory, at any depth.
    pub fn find_current_problem(&self) -> Option<String> {
        let cwd = env::current_dir().ok()?.canonicalize().ok()?;
        let mut names = self.list_numbers().ok()?.into_iter().map(|number| format!("boj{number}"));
        names.find(|name| self.root.join(name).canonicalize().is_ok_and(|it| cwd.starts_with(it)))
    }

    /// Loads the problem called `name`, as in `1014` or `boj1014`.
    pub fn load_problem(&self, name: &str) -> Result<Problem> {
        let numbers = self.list_numbers()?;
        match parse_problem_number(name) {
            Some(number) if numbers.contains(&number) => Problem::load(&self.root, number),
            _ => {
                let names = Vec::from_iter(numbers.iter().map(|number| format!("boj{number}")));
                Err(format!("no problem {name:?}; there are {}", names.join(", ")))
            }
        }
    }

    /// Loads the problem called `name`, or all problems. Each can fail to load independently.
    pub fn load_problems(&self, name: Option<&str>) -> Result<Vec<Result<Problem>>> {
        let load = |number| Problem::load(&self.root, number);
        match name {
            Some(name) => Ok(vec![Ok(self.load_problem(name)?)]),
            None => Ok(self.list_numbers()?.into_iter().map(load).collect()),
        }
    }
}
