//! Notes on how the build of a pasted file differs from the Cargo build, each with its fix.

use super::compiler::{Compiler, CompilerSource, RustLanguage};
use super::problem::Problem;

/// For a `compiler` whose version is not `cargo_version`.
pub fn describe_compilers(problem: &Problem, compiler: &Compiler, cargo_version: &str) -> String {
    let Compiler { language, version, source, .. } = compiler;
    let origin = if *source == CompilerSource::Variable { " (from RUSTC)" } else { "" };
    let mut note = format!(
        "note: Cargo uses {cargo_version}, but the pasted file is compiled with {version}{origin}. \
         A version can lack a feature, and a function of std can give another result.\n"
    );
    if compiler.is_baekjoon_version() {
        note += "Baekjoon probably has that version, so change the code to work with it";
        if *language != RustLanguage::NEWEST {
            note += &suggest_language(problem, RustLanguage::NEWEST);
        }
    } else {
        note += &format!("To test with Baekjoon's version, {}", compiler.describe_installation());
    }
    note
}

/// `None` if the pasted file's `language` has the library's edition.
pub fn describe_editions(
    problem: &Problem,
    language: RustLanguage,
    library_edition: &str,
) -> Option<String> {
    if library_edition == language.edition {
        return None;
    }
    let mut note = format!(
        "note: Cargo compiles the library as Rust {library_edition}, but the pasted file is \
         compiled as {language}.\nChange the library's code to work in both editions"
    );
    let library_language = RustLanguage::from_edition(library_edition);
    if library_language.edition == library_edition {
        note += &suggest_language(problem, library_language);
    }
    Some(note)
}

fn suggest_language(problem: &Problem, RustLanguage { edition, version }: RustLanguage) -> String {
    let settings = format!("`edition = {edition:?}` and `rust-version = {version:?}`");
    format!(", or set {settings} in {}/Cargo.toml", problem.name)
}
