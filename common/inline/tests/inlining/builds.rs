//! Runs rustc, and keeps what it builds. Starting it takes far longer than inlining, and many tests
//! have the same library. Most pasted files also stay the same when the inliner is edited.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command, sync::LazyLock};

/// The output of `rustc -vV`.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let output = Command::new(compiler()).arg("-vV").output().expect("cannot start rustc");
    String::from_utf8_lossy_owned(output.stdout)
});

/// Gives the file that rustc builds in `folder`, or its errors.
/// `sources` must be all the text that it reads there.
pub fn build(folder: &Path, arguments: &[&str], sources: impl Hash) -> Result<PathBuf, String> {
    // The `-C` options build faster.
    let fixed = ["-o", "built", "-Ccodegen-units=1", "-Cembed-bitcode=no"];
    let mut arguments = [&fixed, arguments].concat();
    // Cargo tells the programs where its own compiler's std is, but knows no other.
    if get_compiler_override().is_none() {
        arguments.push("-Cprefer-dynamic");
    }
    let mut hasher = DefaultHasher::new();
    (&*VERSION, &arguments, sources).hash(&mut hasher);
    let builds = Path::new(env!("CARGO_TARGET_TMPDIR")).join("inlining-builds");
    // A library must have such a name, and a program may.
    let kept = builds.join(format!("lib{:x}.rlib", hasher.finish()));
    if kept.exists() {
        return Ok(kept);
    }
    let output = Command::new(compiler()).args(arguments).current_dir(folder).output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8_lossy_owned(output.stderr));
    }
    fs::create_dir_all(builds).unwrap();
    // Unlike a rename, this leaves in place what another test has built meanwhile.
    let _ = fs::hard_link(folder.join("built"), &kept);
    fs::remove_file(folder.join("built")).unwrap();
    Ok(kept)
}

/// Whether the compiler is at least 1.88, the version of Baekjoon's Rust 2024.
pub fn supports_rust_2024() -> bool {
    let minor_version = VERSION.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok());
    minor_version.expect("`rustc -vV` gave no version") >= 88
}

/// Unlike `RUSTC`, this variable does not change the compiler that Cargo builds the tests with.
fn get_compiler_override() -> Option<OsString> {
    env::var_os("BOJ_RUSTC").filter(|path| !path.is_empty())
}

/// By default the one beside Cargo, if it exists. Starting it through rustup takes a fifth longer.
fn compiler() -> PathBuf {
    let beside_cargo = Path::new(env!("CARGO")).with_file_name("rustc");
    let usual = if beside_cargo.exists() { beside_cargo } else { "rustc".into() };
    get_compiler_override().or(env::var_os("RUSTC")).map_or(usual, PathBuf::from)
}
