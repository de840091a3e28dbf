//! Turns a problem crate and the parts of `common` that it uses into one source file.
//!
//! The file must mean what the crate means. The inliner reads tokens and resolves no names, so
//! when it cannot tell whether code is needed, it keeps it. The README lists the exceptions.

mod build_script;
mod checks;
mod flatten;
mod prune;
mod rewrite;
mod syntax;

pub use build_script::write_submission;

use flatten::flatten;
use std::path::{Path, PathBuf};
use syntax::{Failure, Source, paths};

/// A source file that compiles alone.
pub struct Submission {
    /// The solution, then `mod common`.
    pub text: String,
    /// Every file that went into it.
    pub sources: Vec<PathBuf>,
}

/// What inlining finds on its way, whether it succeeds or not.
#[derive(Default)]
struct Findings {
    sources: Vec<PathBuf>,
    warnings: String,
}

/// Inlines the crate whose `lib.rs` is in `library` into the one whose `main.rs` is in `solution`.
///
/// # Errors
/// `file:line: remedy`, for code that cannot be pasted.
pub fn submission(solution: &Path, library: &Path) -> Result<Submission, String> {
    let mut findings = Findings::default();
    match inline(solution, library, true, &mut findings) {
        Ok(text) => Ok(Submission { text, sources: findings.sources }),
        Err(Failure::Syntax(message) | Failure::Refused(message)) => Err(message),
    }
}

fn inline(
    solution_folder: &Path,
    library_folder: &Path,
    prunes: bool,
    findings: &mut Findings,
) -> Result<String, Failure> {
    let manifest = |folder: &Path| folder.with_file_name("Cargo.toml");
    let sources = &mut findings.sources;
    let solution = flatten(&solution_folder.join("main.rs"), solution_folder, sources)?;
    let solution = Source::new(&solution)?;
    checks::check_self_contained(&solution)?;
    checks::check_library_name(&solution)?;
    let package = std::env::var("CARGO_PKG_NAME").unwrap_or_default();
    findings.warnings = checks::warnings(&solution, &package, &manifest(solution_folder));

    let mut library = flatten(&library_folder.join("lib.rs"), library_folder, sources)?;
    if paths::library_roots(&solution).is_empty() {
        return Ok(format!("{}\n", solution.text.string.trim()));
    }
    if prunes {
        library = prune::prune(&Source::new(&library)?, &solution);
    }
    let library = Source::new(&library)?;
    checks::check_self_contained(&library)?;
    findings.warnings += &checks::warnings(&library, "boj-common", &manifest(library_folder));
    rewrite::one_file(&solution, &library)
}
