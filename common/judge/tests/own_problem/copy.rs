//! `just copy`. Every clipboard tool is a stub, so the real clipboard is never touched.

use crate::sandbox::Sandbox;
use crate::support::Output;
use std::{fs, process::Command};

fn stub_clipboard(sandbox: Sandbox, working_tool: &str) -> Sandbox {
    for tool in ["pbcopy", "wl-copy", "xclip", "xsel", "clip.exe"] {
        sandbox
            .add_script(tool, if tool == working_tool { "cat > ../clipboard" } else { "exit 1" });
    }
    sandbox
}

fn create_sandbox(working_tool: &str) -> Sandbox {
    stub_clipboard(Sandbox::prebuilt(), working_tool)
}

#[test]
fn the_tested_file_reaches_the_clipboard() {
    let sandbox = create_sandbox("xsel");
    sandbox.run_recipe("copy 1000").expect(0, &["acmicpc.net/submit/1000", "pick Rust 2024"]);
    assert_eq!(sandbox.read("clipboard"), sandbox.read("built/submissions/boj1000.rs"));
}

#[test]
fn without_a_clipboard_the_file_is_named() {
    create_sandbox("none").run_recipe("copy 1000").expect(0, &["No clipboard", "boj1000.rs"]);
}

#[test]
fn windows_gets_utf_16_without_a_byte_order_mark() {
    let sandbox = create_sandbox("clip.exe");
    sandbox.run_recipe("copy 1000").expect(0, &["Copied"]);
    let bytes = fs::read(sandbox.root.join("clipboard")).unwrap();
    let units = Vec::from_iter(bytes.chunks(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]])));
    let source = sandbox.read("built/submissions/boj1000.rs");
    assert!(!source.is_ascii());
    assert_eq!(String::from_utf16(&units).unwrap(), source);
}

#[test]
fn a_failing_file_is_not_copied() {
    let sandbox = stub_clipboard(Sandbox::with_fault("uses-stderr"), "xsel");
    let expected = ["RE ", "debugging", "nothing was copied", "submissions/boj1000.rs", "!special"];
    sandbox.run_recipe("copy 1000").expect(1, &expected);
    assert!(!sandbox.root.join("clipboard").exists());
}

#[test]
fn a_file_over_512_kb_gets_a_warning() {
    let sandbox = stub_clipboard(Sandbox::with_problem(), "xsel");
    let main = "fn main() { println!(\"5\") }\n//";
    let warning = "boj1000.rs has 524289 bytes, and Baekjoon takes at most 512 KB";
    for (length, pattern) in [(512 << 10, "!512 KB"), ((512 << 10) + 1, warning)] {
        sandbox.set_solution(&format!("{main}{}\n", "-".repeat(length - main.len() - 1)));
        sandbox.run_recipe("bundle 1000").expect(0, &[pattern]);
        sandbox.run_recipe("copy 1000").expect(0, &[pattern, "Copied"]);
    }
}

#[test]
fn the_rustc_variable_selects_the_compiler_and_the_report_names_its_version() {
    let sandbox = stub_clipboard(Sandbox::with_problem(), "xsel");
    let script = r#"test "$1" = -V && echo rustc 1.0.0 || { touch "$0.ran"; rustc "$@"; }"#;
    sandbox.add_script("old", script);
    // The binary cached from the default compiler must not be reused for `old`.
    sandbox.run_recipe("test 1000").expect(0, &[]);
    let mut command = sandbox.prepare_recipe("copy 1000");
    Output::of(command.env("RUSTC", "../bin/old").env_remove("BOJ_RUSTC"))
        .expect(0, &["Tested with rustc 1.0.0."]);
    assert!(sandbox.root.join("bin/old.ran").exists());
}

#[test]
fn newer_std_functions_get_a_warning() {
    let sandbox = stub_clipboard(Sandbox::with_problem(), "xsel");
    sandbox.run_recipe("copy 1000").expect(0, &["Copied", "!warning"]);
    sandbox.set_solution(
        "fn main() {\n    println!(\"{}\", 25u32.isqrt());\n    \"\".floor_char_boundary(0);\n}",
    );
    let clippy = Command::new("clippy-driver").arg("-V").output();
    if !clippy.is_ok_and(|clippy| clippy.status.success()) {
        return eprintln!("skipped, because there is no clippy");
    }
    let expected = ["may be 1.88", "line 3, from Rust 1.91.0", "!isqrt", "Copied"];
    sandbox.run_recipe("copy 1000").expect(0, &expected);
    sandbox.set_edition("2021");
    sandbox
        .run_recipe("copy 1000")
        .expect(0, &["may be 1.73", "line 2, from Rust 1.84.0: println"]);
}

#[test]
fn without_clippy_the_missing_check_is_reported() {
    let sandbox = create_sandbox("xsel");
    sandbox.add_script("clippy-driver", "exit 1");
    let output = copy_with_version(&sandbox, "1.90.0");
    output.expect(0, &["nothing checked that Rust 1.88", "Copied"]);
}

#[test]
fn only_baekjoons_version_gets_no_note() {
    let sandbox = create_sandbox("xsel");
    let advice = "unset RUSTC, and run: rustup toolchain install 1.88 --profile minimal\n";
    for version in ["1.73.0", "1.90.0"] {
        copy_with_version(&sandbox, version).expect(0, &["may reject this file", advice]);
    }
    copy_with_version(&sandbox, "1.88.0").expect(0, &["Copied", "!note:"]);
}

/// Runs `just copy` with a wrapper of the default compiler that reports `version`.
fn copy_with_version(sandbox: &Sandbox, version: &str) -> Output {
    sandbox
        .add_script("other", &format!(r#"test "$1" = -V && echo rustc {version} || rustc "$@""#));
    Output::of(sandbox.prepare_recipe("copy 1000").env("BOJ_RUSTC", "other"))
}
