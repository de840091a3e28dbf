//! Baekjoon's Rust languages, and the compiler that is used for a pasted file.

use super::tools::run_tool;
use crate::error::{Result, with_path};
use std::ffi::{OsStr, OsString};
use std::path::{self, Path};
use std::{env, fmt, process::Command};

/// The first is also used for a crate whose edition Baekjoon does not offer.
const LANGUAGES: [RustLanguage; 2] = [
    RustLanguage { edition: "2021", version: "1.73" },
    RustLanguage { edition: "2024", version: "1.88" },
];

/// One of the languages on Baekjoon's submission page.
#[derive(Clone, Copy, PartialEq)]
pub struct RustLanguage {
    pub edition: &'static str,
    /// Of Baekjoon's compiler, as last confirmed.
    pub version: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CompilerSource {
    /// The environment variable `RUSTC`.
    Variable,
    /// The toolchain that has the language's version.
    Rustup,
    /// The `rustc` on the `PATH`, which Cargo uses too.
    Default,
}

pub struct Compiler {
    pub language: RustLanguage,
    pub source: CompilerSource,
    /// As `rustc -V` prints it.
    pub version: String,
    /// The executable, then its arguments.
    command: Vec<OsString>,
}

impl RustLanguage {
    pub const NEWEST: Self = LANGUAGES[LANGUAGES.len() - 1];

    pub fn from_edition(edition: &str) -> Self {
        LANGUAGES.into_iter().find(|language| language.edition == edition).unwrap_or(LANGUAGES[0])
    }
}

impl fmt::Display for RustLanguage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Rust {}", self.edition)
    }
}

impl Compiler {
    /// `RUSTC` if it is set, or else Baekjoon's version if it is installed, or else the default.
    pub fn select(language: RustLanguage, rustc_variable: Option<OsString>) -> Result<Self> {
        if let Some(rustc) = rustc_variable {
            return Self::new(language, CompilerSource::Variable, vec![rustc]);
        }
        Self::find_in_rustup(language).map_or_else(|| Self::select_default(language), Ok)
    }

    pub fn select_default(language: RustLanguage) -> Result<Self> {
        Self::new(language, CompilerSource::Default, vec!["rustc".into()])
    }

    /// Only names that rustup lists are used, because any other name can start a download.
    fn find_in_rustup(language: RustLanguage) -> Option<Self> {
        let toolchains = run_tool(&mut create_command(&["rustup", "toolchain", "list"])).ok()?;
        let prefixes = [format!("{}-", language.version), format!("{}.0-", language.version)];
        let has_version = |name: &&str| prefixes.iter().any(|prefix| name.starts_with(prefix));
        toolchains.split_whitespace().filter(has_version).find_map(|name| {
            let command = ["rustup", "run", name, "rustc"].map(OsString::from);
            let compiler = Self::new(language, CompilerSource::Rustup, command.into());
            compiler.ok().filter(Self::is_baekjoon_version)
        })
    }

    fn new(language: RustLanguage, source: CompilerSource, command: Vec<OsString>) -> Result<Self> {
        let version = run_tool(create_command(&command).arg("-V"))?.trim().into();
        Ok(Self { language, source, version, command })
    }

    pub fn is_baekjoon_version(&self) -> bool {
        self.version.starts_with(&format!("rustc {}.", self.language.version))
    }

    pub fn create_command(&self, edition: &str) -> Command {
        let mut command = create_command(&self.command);
        command.args(["--edition", edition]);
        command
    }

    /// How to get Baekjoon's version, if this compiler is another one.
    pub fn describe_installation(&self) -> String {
        let unset = if self.source == CompilerSource::Variable { "unset RUSTC, and " } else { "" };
        let version = self.language.version;
        format!("{unset}run: rustup toolchain install {version} --profile minimal")
    }
}

fn create_command(arguments: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(&arguments[0]);
    // Otherwise rustup may download the toolchain that a `rust-toolchain.toml` names.
    command.args(&arguments[1..]).env("RUSTUP_AUTO_INSTALL", "0");
    command
}

/// The justfile passes `RUSTC` on as `BOJ_RUSTC`, so that Cargo does not use it.
pub fn read_rustc_variable() -> Result<Option<OsString>> {
    let Some(rustc) = env::var_os("BOJ_RUSTC").or(env::var_os("RUSTC")) else { return Ok(None) };
    if rustc.is_empty() {
        return Err("RUSTC is empty. Set it to the path of a rustc, or unset it".into());
    }
    let rustc = Path::new(&rustc);
    if rustc.components().count() == 1 {
        return Ok(Some(rustc.into()));
    }
    // The compiler runs in another directory.
    Ok(Some(path::absolute(rustc).map_err(with_path(rustc))?.into()))
}
