//! Generates a problem's pasted file, and compiles it as Baekjoon does.

use super::build_script::{Inlined, Library, run_build_script};
use super::compile_errors::{describe_likely_causes, find_first_error};
use super::compiler::{Compiler, CompilerSource, RustLanguage, read_rustc_variable};
use super::differences::{describe_compilers, describe_editions};
use super::problem::Problem;
use super::root::Workspace;
use super::tools::{ToolError, run_tool};
use crate::error::{Result, with_path};
use crate::files::save_file;
use crate::text::{indent_lines, print_to_stderr};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env::consts::EXE_SUFFIX, ffi::OsString, fs};

const SOURCE_LIMIT_KB: usize = 512;

pub struct Submission {
    pub path: PathBuf,
    pub source: String,
    pub binary: PathBuf,
    pub compiler: Compiler,
    /// `None` if the file has no library code.
    library_edition: Option<String>,
}

impl Submission {
    /// Writes a new pasted file that compiles. On failure, removes the old one.
    pub fn build(workspace: &Workspace, problem: &Problem) -> Result<Self, ToolError> {
        let path =
            workspace.target_directory.join("submissions").join(format!("{}.rs", problem.name));
        let result = read_rustc_variable().map_err(ToolError::System).and_then(|rustc| {
            let submission = Self::build_at(&path, workspace, problem, rustc);
            submission.map_err(|error| error.add_context(&problem.name))
        });
        result.inspect_err(|_| _ = fs::remove_file(&path))
    }

    fn build_at(
        path: &Path,
        workspace: &Workspace,
        problem: &Problem,
        rustc_variable: Option<OsString>,
    ) -> Result<Self, ToolError> {
        let mut inlined = run_build_script(problem, Library::Pruned)?;
        let language = RustLanguage::from_edition(&inlined.edition);
        let mut compiler = Compiler::select(language, rustc_variable)?;
        let directory = workspace.target_directory.join("judge").join(&problem.name);
        let mut binary = compile_file(&inlined, &compiler, &directory);
        if binary.is_err() && is_broken_toolchain(&compiler, &directory) {
            compiler = Compiler::select_default(language)?;
            binary = compile_file(&inlined, &compiler, &directory);
        }
        let binary = match binary {
            Err(ToolError::Compile(errors)) => {
                try_whole_library(problem, &mut inlined, errors, &compiler, &directory)
            }
            binary => binary,
        };
        for warning in &inlined.warnings {
            print_to_stderr("warning", warning);
        }
        let binary = binary?;
        save_file(path, &inlined.source)?;
        let Inlined { source, library_edition, .. } = inlined;
        Ok(Self { path: path.into(), source, binary, compiler, library_edition })
    }

    /// A note for each setting that differs from the Cargo build of `problem`.
    pub fn describe_differences(&self, problem: &Problem) -> Vec<String> {
        let mut notes = Vec::new();
        if let Ok(cargo_compiler) = Compiler::select_default(self.compiler.language)
            && cargo_compiler.version != self.compiler.version
        {
            notes.push(describe_compilers(problem, &self.compiler, &cargo_compiler.version));
        }
        if let Some(library_edition) = &self.library_edition {
            notes.extend(describe_editions(problem, self.compiler.language, library_edition));
        }
        notes
    }

    pub fn warn_if_too_long(&self) {
        if let Some(excess) = describe_excess_length(&self.source) {
            print_to_stderr("warning", &format!("{} has {excess}", self.path.display()));
        }
    }

    /// A line for each use of std that is newer than Baekjoon's, or `None` if clippy cannot check.
    pub fn find_newer_std_uses(&self) -> Option<String> {
        let RustLanguage { edition, version } = self.compiler.language;
        let mut clippy = Command::new("clippy-driver");
        clippy.args(["--edition", edition, "--error-format=short", "--emit=metadata", "-o"]);
        clippy.arg(self.binary.with_extension("rmeta")).arg(&self.path);
        clippy.args(["--cap-lints=warn", "--force-warn=clippy::incompatible_msrv"]);
        let output = clippy.env("CARGO_PKG_RUST_VERSION", version).output().ok()?;
        let report = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() || report.contains("clippy::incompatible_msrv") {
            return None;
        }
        let mut uses = Vec::new();
        for diagnostic in report.lines().filter(|line| line.contains("MSRV")) {
            // The format is `FILE:LINE:COLUMN: warning: … stable since VERSION`.
            let (source_location, message) = diagnostic.split_once(": warning: ")?;
            let line: usize = source_location.rsplit(':').nth(1)?.parse().ok()?;
            let code = self.source.lines().nth(line - 1)?.trim();
            let version = message.rsplit('`').nth(1)?;
            uses.push(format!("line {line}, from Rust {version}: {code}"));
        }
        Some(indent_lines(&uses.join("\n"), 2))
    }
}

/// Pruning reads only tokens, so it can remove code that is needed. If the whole library compiles,
/// it replaces the `pruned` file. Otherwise that file's `errors` get notes on their causes.
fn try_whole_library(
    problem: &Problem,
    pruned: &mut Inlined,
    mut errors: String,
    compiler: &Compiler,
    directory: &Path,
) -> Result<PathBuf, ToolError> {
    let mut whole = run_build_script(problem, Library::Whole)?;
    let mut note = String::new();
    if whole.source != pruned.source {
        match compile_if_short(&whole, compiler, directory) {
            Ok(binary) => {
                whole.warnings.push(format_fallback_warning(problem, &errors));
                *pruned = whole;
                return Ok(binary);
            }
            Err(reason) => note = format!("\nnote: the whole library was tried too, but {reason}"),
        }
    }
    // A refusal names its cause itself.
    if pruned.refusal.is_empty() {
        errors += &describe_likely_causes(&errors, pruned, compiler, problem, directory)?;
        errors += &note;
    }
    Err(ToolError::Compile(errors))
}

fn format_fallback_warning(problem: &Problem, errors: &str) -> String {
    let error = find_first_error(errors);
    let name = &problem.name;
    format!("{name} gets the whole library, because the pruned file does not compile: {error}")
}

fn describe_excess_length(source: &str) -> Option<String> {
    let excess = format!("{} bytes, and Baekjoon takes at most {SOURCE_LIMIT_KB} KB", source.len());
    (source.len() > SOURCE_LIMIT_KB << 10).then_some(excess)
}

/// The error states in one line why the file is unusable.
fn compile_if_short(inlined: &Inlined, compiler: &Compiler, directory: &Path) -> Result<PathBuf> {
    if let Some(excess) = describe_excess_length(&inlined.source) {
        return Err(format!("that file has {excess}"));
    }
    let result = compile_file(inlined, compiler, directory).map_err(String::from);
    result.map_err(|errors| format!("it fails with: {}", find_first_error(&errors)))
}

/// Whether rustup's toolchain fails even on an empty program, as after an interrupted download.
fn is_broken_toolchain(compiler: &Compiler, directory: &Path) -> bool {
    if compiler.source != CompilerSource::Rustup {
        return false;
    }
    // A cached binary would say nothing about the toolchain's present state.
    let directory = directory.join(format!("empty-{}", process::id()));
    let result = compile_source("fn main() {}", compiler, &directory);
    let _ = fs::remove_dir_all(directory);
    result.is_err()
}

fn compile_file(file: &Inlined, rustc: &Compiler, directory: &Path) -> Result<PathBuf, ToolError> {
    if !file.refusal.is_empty() {
        return Err(ToolError::Compile(file.refusal.clone()));
    }
    compile_source(&file.source, rustc, directory)
}

/// Compiles `source` into `directory`, unless the same compiler and edition have put it there.
fn compile_source(
    source: &str,
    compiler: &Compiler,
    directory: &Path,
) -> Result<PathBuf, ToolError> {
    let edition = compiler.language.edition;
    let binary_name = format!("Main{EXE_SUFFIX}");
    let binary = directory.join(&binary_name);
    let stamp_file = directory.join("stamp");
    let stamp = format!("{}\n{edition}\n{source}", compiler.version);
    if binary.exists() && fs::read_to_string(&stamp_file).is_ok_and(|stored| stored == stamp) {
        return Ok(binary);
    }
    // Built in a separate directory, since another recipe may be running the old binary.
    let temp_directory = directory.join(process::id().to_string());
    save_file(&temp_directory.join("Main.rs"), source)?;
    let mut rustc = compiler.create_command(edition);
    rustc.args(["-O", "-o", &binary_name, "Main.rs"]).current_dir(&temp_directory);
    let result = run_tool(&mut rustc).and_then(|_| {
        // If the judge were killed after the rename, the old stamp would describe the new binary.
        let _ = fs::remove_file(&stamp_file);
        Ok(fs::rename(temp_directory.join(&binary_name), &binary).map_err(with_path(&binary))?)
    });
    let _ = fs::remove_dir_all(&temp_directory);
    result?;
    save_file(&stamp_file, &stamp)?;
    Ok(binary)
}
