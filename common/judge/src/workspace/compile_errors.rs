//! Explains why a pasted file does not compile, although its crate does.

use super::build_script::Inlined;
use super::compiler::Compiler;
use super::differences::{describe_compilers, describe_editions};
use super::problem::Problem;
use super::tools::run_tool;
use crate::error::Result;
use crate::files::save_file;
use std::{fs, path::Path, process};

/// Substrings of the errors about a missing name, method, field or `impl`.
/// Error codes are the same in every rustc version, and messages are not.
const UNRESOLVED_PATTERNS: [&str; 13] = [
    "[E0425]",            // A variable or a function
    "[E0412]",            // A type
    "[E0405]",            // A trait
    "[E0422]",            // A struct in a literal
    "[E0531]",            // A struct in a pattern
    "error: cannot find", // A macro, which has no error code
    "[E0432]",            // An import
    "[E0433]",            // The start of a path
    "[E0599]",            // A method or a variant
    "[E0609]",            // A field that is read
    "[E0559]",            // A variant's field that is set
    "[E0560]",            // A struct's field that is set
    "[E0277]",            // An `impl`
];

const LOCAL_CODE_NOTE: &str = "note: the crate itself compiles. Local code (`#[cfg(local)]`, such \
                               as `common::random`) is left out of the pasted file.";

pub fn find_first_error(errors: &str) -> &str {
    errors.lines().find(|line| line.starts_with("error")).unwrap_or(errors)
}

/// A note, on a new line, for each cause that can apply to the `errors` of `compiler` on `inlined`.
pub fn describe_likely_causes(
    errors: &str,
    inlined: &Inlined,
    compiler: &Compiler,
    problem: &Problem,
    directory: &Path,
) -> Result<String> {
    let language = compiler.language;
    let cargo_compiler = Compiler::select_default(language)?;
    let check = |edition| check_source(&inlined.source, &cargo_compiler, edition, directory);
    let (version, cargo_version) = (&compiler.version, &cargo_compiler.version);
    let mut errors = errors.to_owned();
    let mut notes = Vec::new();
    if version != cargo_version {
        // An error that only `compiler` reports is no evidence about editions or local code.
        errors = check(language.edition)?;
        if errors.is_empty() {
            return Ok(format!("\n{}", describe_compilers(problem, compiler, cargo_version)));
        }
        let note = format!("note: it fails with {version}, and also with Cargo's {cargo_version}.");
        notes.push(note);
    }
    if let Some(library_edition) = &inlined.library_edition
        && let Some(note) = describe_editions(problem, language, library_edition)
        && let other_errors = check(library_edition)?
        && !other_errors.contains(find_first_error(&errors))
    {
        notes.push(note);
        errors = other_errors;
    }
    if has_unresolved_name(&errors) {
        notes.push(LOCAL_CODE_NOTE.into());
    }
    Ok(notes.iter().map(|note| format!("\n{note}")).collect())
}

fn has_unresolved_name(errors: &str) -> bool {
    let mut error_lines = errors.lines().filter(|line| line.starts_with("error"));
    error_lines.any(|line| UNRESOLVED_PATTERNS.iter().any(|pattern| line.contains(pattern)))
}

/// The errors of `compiler` on `source`, which are empty if it compiles.
fn check_source(
    source: &str,
    compiler: &Compiler,
    edition: &str,
    directory: &Path,
) -> Result<String> {
    let temp_directory = directory.join(process::id().to_string());
    let file = temp_directory.join("Main.rs");
    save_file(&file, source)?;
    let mut check = compiler.create_command(edition);
    check.args(["--emit=metadata", "--out-dir"]).args([&temp_directory, &file]);
    let errors = run_tool(&mut check).err().map(String::from);
    let _ = fs::remove_dir_all(&temp_directory);
    Ok(errors.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::compiler::RustLanguage;

    #[test]
    fn each_kind_of_unresolved_name_is_recognised() {
        let compiler = Compiler::select_default(RustLanguage::from_edition("2021")).unwrap();
        for (source, expected) in [
            ("fn f() { gone() }", true),
            ("fn f(_: Gone) {}", true),
            ("fn f(_: impl Gone) {}", true),
            ("fn f() { Gone {}; }", true),
            ("fn f() { let Gone(_) = 1; }", true),
            ("fn f() { gone!() }", true),
            ("use self::gone;", true),
            ("fn f() { gone::f() }", true),
            ("struct A; fn f() { A.gone() }", true),
            ("struct A; fn f() { A.gone; }", true),
            ("enum A { B {} } fn f() { A::B { gone: 1 }; }", true),
            ("struct A {} fn f() { A { gone: 1 }; }", true),
            (r#"struct A; fn f() { print!("{:?}", A) }"#, true),
            ("fn f() -> u8 { true }", false),
        ] {
            let source = format!("{source} fn main() {{}}");
            let errors = check_source(&source, &compiler, "2021", &std::env::temp_dir()).unwrap();
            assert!(errors.contains("error"), "{source}");
            assert_eq!(has_unresolved_name(&errors), expected, "{errors}");
        }
    }
}
