//! Builds a program both ways: as two crates with `local` on, and as the pasted file.

use crate::builds::{build, supports_rust_2024};
use std::path::{Path, PathBuf};
use std::{fs, process::Command, thread};

pub const LIBRARY: [(&str, &str); 5] = [
    ("lib/lib.rs", "pub mod a;\npub mod b;\npub mod spare;\nmod base;\n"),
    ("lib/a.rs", "pub fn one() -> u8 { 1 }\npub extern \"C\" fn never_called() {}\n"),
    ("lib/b.rs", "pub struct C;\nimpl C { pub fn two() -> u8 { crate::base::ONE + 1 } }\n"),
    ("lib/spare.rs", "pub fn three() -> u8 { 3 }\n"),
    ("lib/base.rs", "pub const ONE: u8 = 1;\n"),
];

/// The `--edition` options of the two crates. The pasted file gets that of the solution.
#[derive(Clone, Copy)]
pub struct Editions {
    library: &'static str,
    solution: &'static str,
}

const RUST_2021: &str = "--edition=2021";
const RUST_2024: &str = "--edition=2024";
pub const BOTH_2021: Editions = Editions { library: RUST_2021, solution: RUST_2021 };
pub const SOLUTION_2024: Editions = Editions { library: RUST_2021, solution: RUST_2024 };
pub const BOTH_2024: Editions = Editions { library: RUST_2024, solution: RUST_2024 };

pub fn folder() -> PathBuf {
    let test = thread::current().name().unwrap().replace("::", "-");
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("inlining").join(test)
}

/// Inlines `main`, with `files` added to the library or beside it.
pub fn inline(main: &str, files: &[(&str, &str)]) -> Result<inline::Submission, String> {
    let _ = fs::remove_dir_all(folder());
    for (name, text) in LIBRARY.iter().chain(files).chain([&("src/main.rs", main)]) {
        fs::create_dir_all(folder().join(name).parent().unwrap()).unwrap();
        fs::write(folder().join(name), text).unwrap();
    }
    inline::submission(&folder().join("src"), &folder().join("lib"))
}

/// The pasted text. Both builds must print `expected` as Rust 2021, and the pasted file must get
/// no warning in either edition.
#[track_caller]
pub fn prints(expected: &str, main: &str, files: &[(&str, &str)]) -> String {
    let text = prints_in(BOTH_2021, expected, main, files);
    if supports_rust_2024() {
        // Without code generation and linking, the second edition adds little time.
        build_pasted_file(&text, &[RUST_2024, "--emit=metadata"]);
    }
    text
}

/// Like [`prints`], but only in these `editions`. Builds nothing if the compiler lacks them.
#[track_caller]
pub fn prints_in(editions: Editions, expected: &str, main: &str, files: &[(&str, &str)]) -> String {
    match prints_if_valid(editions, expected, main, files) {
        Ok(text) => text,
        Err(errors) => panic!("{main}\n{errors}"),
    }
}

/// Like [`prints_in`], but gives rustc's errors if the two crates themselves do not compile.
#[track_caller]
pub fn prints_if_valid(
    editions: Editions,
    expected: &str,
    main: &str,
    files: &[(&str, &str)],
) -> Result<String, String> {
    let text = inline(main, files).unwrap().text;
    if editions.solution == RUST_2024 && !supports_rust_2024() {
        return Ok(text);
    }
    let library_files = Vec::from_iter(files.iter().filter(|(name, _)| name.starts_with("lib/")));
    let arguments =
        [editions.library, "--cfg=local", "--crate-type=rlib", "--crate-name=common", "lib/lib.rs"];
    let library = build(&folder(), &arguments, (LIBRARY, library_files))?;
    let dependency = format!("--extern=common={}", library.display());
    let arguments = [editions.solution, "--cfg=local", &dependency, "src/main.rs"];
    let crates = build(&folder(), &arguments, (main, files))?;
    let pasted = build_pasted_file(&text, &[editions.solution]);
    for (name, program) in [("the crates", crates), ("the pasted file", pasted)] {
        let output = Command::new(program).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected, "{name} of:\n{text}");
    }
    Ok(text)
}

/// Panics if rustc gives an error or a warning for `text`.
fn build_pasted_file(text: &str, options: &[&str]) -> PathBuf {
    fs::write(folder().join("Main.rs"), text).unwrap();
    let arguments = [options, &["-Dwarnings", "Main.rs"]].concat();
    build(&folder(), &arguments, text).unwrap_or_else(|errors| panic!("{text}\n{errors}"))
}
