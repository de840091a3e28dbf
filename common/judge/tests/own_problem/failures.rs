//! Failures of the pasted file, the compiler and the file system.

use crate::prebuilt::{SOLUTION, locate_line};
use crate::{sandbox::Sandbox, support::Output};

#[test]
fn an_overflow_is_traced_to_its_line_once() {
    let sandbox = Sandbox::with_fault("wraps");
    sandbox.write("samples/boj1000/second.in", "5\n");
    sandbox.write("samples/boj1000/second.out", "5\n");
    let location = format!("boj1000/src/main{}:", locate_line(SOLUTION, "200u8"));
    let expected = ["WA ", "n is 5", &location, "add with overflow", "!differ"];
    let output = Output::of(sandbox.prepare_recipe("test 1000").env("RUST_BACKTRACE", "0"));
    assert_eq!(output.expect(1, &expected).stdout.matches("The Cargo build gets RE").count(), 1);
}

#[test]
fn a_correct_cargo_build_is_reported_as_a_mismatch() {
    let expected = ["WA ", "answers rightly, so the two differ", "pruning"];
    Sandbox::with_fault("wrong-if-pasted").run_recipe("test 1000").expect(1, &expected);
    let expected = ["RE ", "Mark debugging output", "!differ"];
    Sandbox::with_fault("uses-stderr").run_recipe("test 1000").expect(1, &expected);
}

#[test]
fn recursion_may_use_the_memory_limit() {
    Sandbox::with_fault("deep-recursion").run_recipe("test 1000").expect(0, &["AC "]);
}

#[test]
fn ctrl_c_during_a_compile_gives_no_verdict() {
    let sandbox = Sandbox::prebuilt();
    sandbox.add_script("interrupts", r#"test "$1" = -V || { kill -INT $PPID; exit 1; }"#);
    for args in ["test 1000", "bundle 1000", "copy 1000"] {
        let output = Output::of(sandbox.prepare_recipe(args).env("BOJ_RUSTC", "interrupts"));
        assert_eq!((output.code, &*output.stdout, &*output.stderr), (Some(130), "", ""));
    }
}

#[test]
fn an_io_error_is_not_a_compile_error() {
    let sandbox = Sandbox::with_problem();
    let expected = ["I/O error", "os error", "!CE ", "!does not compile"];
    sandbox.add_script(
        "read-only",
        r#"test "$1" = -V || { echo "error: Read-only (os error 30)" >&2; exit 1; }"#,
    );
    for compiler in ["read-only", "absent"] {
        Output::of(sandbox.prepare_recipe("test 1000").env("BOJ_RUSTC", compiler))
            .expect(1, &expected);
    }
    // A file at a directory's path causes an error even for root, unlike a read-only directory.
    std::fs::remove_dir_all(sandbox.root.join("built/judge")).unwrap();
    sandbox.write("built/judge", "");
    sandbox.run_recipe("test 1000").expect(1, &expected);
    Output::of(sandbox.prepare_recipe("test 1000").env("CARGO_TARGET_DIR", "../Cargo.toml/target"))
        .expect(1, &expected);
}
