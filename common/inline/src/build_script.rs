//! What a problem's build script tells Cargo, and the files that it leaves for the recipes.

use crate::{Findings, inline, syntax::Failure};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::{env, fs, io, process};

/// A problem's whole build script: writes `Main.rs` to `OUT_DIR` and turns on `#[cfg(local)]`.
///
/// The crate must depend on `boj-common`. No code makes this fail the build. Code that cannot be
/// pasted gets a warning from Cargo, and a `Main.rs` that does not compile.
pub fn write_submission() {
    // The recipes set this for a build that must behave like the pasted file.
    if env::var_os("BOJ_NO_LOCAL_CODE").is_none() {
        println!("cargo:rustc-cfg=local");
    }
    println!("cargo:rerun-if-env-changed=BOJ_NO_LOCAL_CODE");
    println!("cargo:rustc-check-cfg=cfg(local)");
    // Cargo goes by modification times, which miss a restored backup. The recipes force a run.
    println!("cargo:rerun-if-env-changed=BOJ_FRESH");
    println!("cargo:rerun-if-changed=Cargo.toml");
    let mut findings = Findings::default();
    let result = catch_unwind(AssertUnwindSafe(|| inline_this_crate(&mut findings)))
        .unwrap_or(Err(Failure::Refused("the inliner has a bug, and cannot paste this".into())));
    for source in &findings.sources {
        println!("cargo:rerun-if-changed={}", source.display());
    }
    if let Err(Failure::Refused(message)) = &result {
        println!("cargo:warning={message}");
    }
    let (text, refusal) = match result {
        Ok(text) => (text, String::new()),
        Err(Failure::Syntax(message) | Failure::Refused(message)) => {
            (format!("compile_error!({message:?});\n"), message)
        }
    };
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("call this from build.rs"));
    let files = [("Main.rs", text), ("refusal.txt", refusal), ("warnings.txt", findings.warnings)];
    for (name, text) in files {
        // Otherwise the recipes would take the old file for the new one.
        if let Err(error) = save(&folder.join(name), &text) {
            eprintln!("error: {}: {error}", folder.display());
            process::exit(1);
        }
    }
}

fn inline_this_crate(findings: &mut Findings) -> Result<String, Failure> {
    let folder = |variable| {
        let remedy = "Cargo.toml:1: add `boj-common.workspace = true` under [dependencies]";
        env::var_os(variable).map(PathBuf::from).ok_or(Failure::Refused(remedy.into()))
    };
    let solution = folder("CARGO_MANIFEST_DIR")?.join("src");
    // The recipes set this for a second try, if the pruned file does not compile.
    let prunes = env::var_os("BOJ_WHOLE_LIBRARY").is_none();
    inline(&solution, &folder("DEP_BOJ_COMMON_SRC")?, prunes, findings)
}

/// Renames the file into place, so that a recipe running alongside never reads half of it.
fn save(file: &Path, text: &str) -> io::Result<()> {
    let draft = file.with_extension("draft");
    fs::write(&draft, text)?;
    fs::rename(draft, file)
}
