//! The pasted file is up to date and compiles, or it does not exist.

use crate::sandbox::Sandbox;
use crate::support::{Output, create_test_dir};
use std::process::Command;

const SOLUTION: &str = "mod jobs;\n\nfn main() {\n    common::console::run(jobs::assign);\n}\n";
const JOBS: &str = r#"use common::{input::Input, matching::Bipartite};

pub fn assign(input: &mut Input, output: &mut dyn std::io::Write) -> std::io::Result<()> {
    let n = input.number("N", 1..=9)?;
    writeln!(output, "{}", Bipartite::new(n, 2, (0..n).map(|i| (i, i % 2))).maximum_matching().len())
}
"#;

#[test]
fn a_solution_may_have_modules() {
    let sandbox = Sandbox::with_problem();
    sandbox.set_solution(SOLUTION);
    sandbox.write("boj1000/src/jobs.rs", JOBS);
    sandbox.write("samples/boj1000/example.out", "2\n");
    sandbox.run_recipe("test 1000").expect(0, &["1 passed"]);
}

#[test]
fn an_edit_with_an_old_mtime_is_pasted() {
    let sandbox = Sandbox::new();
    sandbox.run_recipe("bundle 1014").expect(0, &["built/submissions/boj1014.rs"]);
    let library = "common/src/matching.rs";
    sandbox.write(library, &sandbox.read(library).replace("no such vertex", "edited"));
    sandbox.backdate_file(library);
    sandbox.run_recipe("bundle 1014").expect(0, &[]);
    assert!(sandbox.read("built/submissions/boj1014.rs").contains("edited"));
}

#[test]
fn a_compile_error_removes_the_old_pasted_file() {
    let sandbox = Sandbox::with_problem();
    for (source, message) in [
        ("#[cfg(local)] fn helper() {}\nfn main() { helper() }", "cannot find function `helper`"),
        ("fn main() { env!(\"HOME\"); }", "main.rs:1: Baekjoon has neither"),
        ("fn main() { #[cfg(local)] include_str!(\"missing\"); }", "couldn't read"),
        ("fn main() {\n    if true {\n}\n", "unclosed delimiter"),
    ] {
        sandbox.set_solution("//! Right.\nfn main() {}");
        sandbox.run_recipe("bundle 1000").expect(0, &[]);
        sandbox.set_solution(source);
        sandbox.run_recipe("test 1000").expect(1, &["CE ", message]);
        assert!(!sandbox.root.join("built/submissions/boj1000.rs").exists());
    }
}

#[test]
fn local_code_is_named_only_if_the_crate_compiles() {
    let sandbox = Sandbox::with_problem();
    let note = "is left out of the pasted file";
    sandbox.set_solution("use common::random::*;\nfn main() { Rng::new(1); }");
    sandbox
        .run_recipe("bundle 1000")
        .expect(1, &["`random`", note, "!gets the whole library", "!RUSTC"]);
    sandbox.set_solution("fn main() { missing() }");
    sandbox.run_recipe("bundle 1000").expect(1, &["`missing`", &format!("!{note}")]);
}

#[test]
fn local_code_is_named_only_if_a_name_is_unresolved() {
    let sandbox = Sandbox::with_problem();
    sandbox
        .set_solution("struct A;\nimpl A { #[cfg(local)] fn show() {} }\nfn main() { A::show() }");
    sandbox.run_recipe("bundle 1000").expect(1, &["`show`", "Local code", "!whole library"]);
    sandbox
        .set_solution(r#"fn main() { const _: () = assert!(file!().len() > "Main.rs".len()); }"#);
    sandbox.run_recipe("bundle 1000").expect(1, &["assertion failed", "!Local code", "!RUSTC"]);
}

#[test]
fn a_method_missing_from_another_compiler_is_not_reported_as_local_code() {
    let sandbox = Sandbox::with_problem();
    let error = "echo 'error[E0599]: no method named `isqrt` found' >&2; exit 1";
    sandbox.add_script("old", &format!(r#"test "$1" = -V && echo rustc 1.0.0 || {{ {error}; }}"#));
    let run_bundle = || Output::of(sandbox.prepare_recipe("bundle 1000").env("BOJ_RUSTC", "old"));
    run_bundle().expect(1, &["`isqrt`", "with rustc 1.0.0 (from RUSTC)", "!Local code"]);
    sandbox.set_solution("#[cfg(local)] fn helper() {}\nfn main() { helper() }");
    run_bundle().expect(1, &["with rustc 1.0.0, and also with Cargo's", "Local code", "!rustup"]);
}

#[test]
fn a_compile_error_does_not_stop_the_other_problems() {
    let sandbox = Sandbox::with_problem();
    sandbox.set_solution("fn main() { missing() }");
    sandbox
        .run_recipe("bundle")
        .expect(1, &["boj1000 does not compile", "submissions/boj1014.rs ("]);
}

#[test]
fn only_problem_directories_are_workspace_members() {
    let sandbox = Sandbox::new();
    sandbox.write("boj-notes/todo.txt", "");
    for copy in ["boj1014-old", "boj1014-v2", "boj1014 2"] {
        sandbox.write(&format!("{copy}/Cargo.toml"), &sandbox.read("boj1014/Cargo.toml"));
    }
    sandbox.run_recipe("new 12345").expect(0, &[]);
    sandbox.run_recipe("new 999999").expect(0, &[]);
    sandbox.run_recipe("bundle").expect(0, &["boj1014.rs", "boj12345.rs", "boj999999.rs"]);
}

#[test]
fn a_copied_or_moved_workspace_uses_its_own_library() {
    let mut sandbox = Sandbox::new();
    let library = "common/src/matching.rs";
    sandbox.run_recipe("bundle 1014").expect(0, &[]);
    let copied = create_test_dir("copied").join("workspace");
    Output::of(Command::new("cp").arg("-RPp").args([&sandbox.root, &copied])).expect(0, &[]);
    sandbox.write(library, &sandbox.read(library).replace("no such vertex", "the original's"));
    sandbox.root = copied;
    sandbox.run_recipe("bundle 1014").expect(0, &[]);
    assert!(sandbox.read("built/submissions/boj1014.rs").contains("no such vertex"));

    let moved = create_test_dir("moved").join("workspace");
    std::fs::rename(&sandbox.root, &moved).unwrap();
    sandbox.root = moved;
    sandbox.run_recipe("bundle 1014").expect(0, &["moved/workspace/"]);
}
