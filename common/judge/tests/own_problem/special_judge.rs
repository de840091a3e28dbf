//! Problems with several correct outputs: a tolerance, or a checker.

use crate::{prebuilt::CHECKER, sandbox::Sandbox, support::Output};

/// Asserts that the crate passes `test`, `copy` and `stress`.
fn assert_accepted(sandbox: &Sandbox) {
    sandbox.add_script("pbcopy", "cat > /dev/null");
    sandbox.run_recipe("test 1000").expect(0, &["1 passed"]);
    sandbox.run_recipe("copy 1000").expect(0, &["Copied"]);
    sandbox.run_recipe("stress 1000 --runs 20 --reference -- cat").expect(0, &["20 inputs passed"]);
}

fn add_setting(sandbox: &Sandbox, line: &str) {
    let section = "[package.metadata.judge]\n";
    let manifest = sandbox.read("boj1000/Cargo.toml");
    sandbox.write("boj1000/Cargo.toml", &manifest.replace(section, &format!("{section}{line}\n")));
}

#[test]
fn a_tolerance_applies_to_every_recipe() {
    let sandbox = Sandbox::with_fault("inexact");
    sandbox.run_recipe("test 1000 -- echo 5.0").expect(1, &["128 MB)\n  WA ", "`tolerance = "]);
    add_setting(&sandbox, "tolerance = 1e-9 # absolute or relative");
    assert_accepted(&sandbox);
    let header = "boj1000 (2000 ms, 128 MB), tolerance 1e-9\n";
    sandbox.run_recipe("stress 1000 --runs 20 -- cat").expect(0, &[header, "20 inputs passed"]);
    sandbox.run_recipe("test 1000 -- echo 5.0").expect(0, &[header, "AC ", "!note", "!warning"]);
    sandbox
        .run_recipe("test 1000 -- echo 5.0001")
        .expect(1, &[r#"word 1: expected "5", found "5.0001""#]);
}

#[test]
fn white_space_gets_no_note_with_a_tolerance_or_a_checker() {
    let sandbox = Sandbox::prebuilt();
    sandbox.write("samples/boj1000/example.in", "5\n5\n5\n");
    sandbox.write("samples/boj1000/example.out", "5\n5\n5\n");
    sandbox.add_script("tested", r"printf '5  \n5 5\n'");
    let run_test = || sandbox.run_recipe("test 1000 -- tested");
    run_test().expect(0, &["number of spaces", "line break"]);
    add_setting(&sandbox, "tolerance = 1e-9");
    run_test().expect(0, &["tolerance", "!note"]);
    sandbox.write("boj1000/examples/check1000.rs", CHECKER);
    run_test().expect(0, &["checker", "!note"]);
}

#[test]
fn a_tolerance_must_be_a_number() {
    for value in ["\"1e-9\"", "-1.0", "nan"] {
        let sandbox = Sandbox::with_problem();
        add_setting(&sandbox, &format!("tolerance = {value}"));
        sandbox.run_recipe("test").expect(1, &["expected `tolerance = NUMBER`", "boj1014 ("]);
    }
}

#[test]
fn a_setting_is_never_used_or_ignored_silently() {
    for (line, code, pattern) in [
        ("tolerence = 1e-6", 1, "note: `tolerence` in Cargo.toml is ignored"),
        ("# tolerance = 1e-6", 1, "!is ignored"),
        ("\"tolerance\" = 1e-6", 0, "tolerance 1e-6\n"),
        ("'tolerance'=1e-6", 0, "tolerance 1e-6\n"),
        ("tolerance = 1e6", 0, "warning: a tolerance of 1 or more"),
        ("tolerance = 1", 0, "warning: a tolerance of 1 or more"),
    ] {
        let sandbox = Sandbox::prebuilt();
        add_setting(&sandbox, line);
        sandbox.run_recipe("test 1000 -- echo 5.0").expect(code, &[pattern]);
    }
}

#[test]
fn a_misnamed_checker_gets_a_note() {
    for file in ["examples/checker1000.rs", "examples/Check100.rs", "src/bin/check1000.rs"] {
        let sandbox = Sandbox::prebuilt();
        sandbox.write(&format!("boj1000/{file}"), CHECKER);
        let note = format!("{file} is not used; a checker is examples/check1000.rs");
        sandbox.run_recipe("test 1000 -- echo 15").expect(1, &["WA ", &note]);
    }
}

#[test]
fn a_checker_applies_to_every_recipe() {
    let mut sandbox = Sandbox::with_fault("double");
    sandbox.write("boj1000/examples/check1000/main.rs", CHECKER);
    // The checker overrides the tolerance.
    add_setting(&sandbox, "tolerance = 0.5");
    assert_accepted(&sandbox);
    let header = "128 MB), checker examples/check1000/main.rs\n";
    sandbox.run_recipe("test 1000 -- echo 15").expect(0, &[header, "AC ", "!note"]);
    sandbox.run_recipe("test 1000 -- echo 7").expect(1, &["WA ", "7 is no multiple of 5"]);
    sandbox.set_env("SOLUTION", "right");
    sandbox.run_recipe("stress 1000 -- echo 6").expect(1, &["WA  6 is no multiple of 4"]);
}

#[test]
fn a_wrong_answer_points_to_the_manual() {
    let sandbox = Sandbox::with_fault("double");
    sandbox.add_script("pbcopy", "cat > /dev/null");
    let advice = ["WA ", "special judge", "boj1000/examples/check1000.rs"];
    for args in ["copy 1000", "test 1000", "stress 1000 --reference -- cat"] {
        sandbox.run_recipe(args).expect(1, &advice);
    }
    sandbox.write("boj1000/examples/check1000.rs", CHECKER);
    sandbox.write("samples/boj1000/example.in", "50\n");
    sandbox.write("samples/boj1000/example.out", "50\n");
    let mut command = sandbox.prepare_recipe("test 1000");
    Output::of(command.env("SOLUTION", "wrong-from-40")).expect(1, &["WA ", "!special judge"]);
}

#[test]
fn the_manuals_checker_accepts_only_valid_orders() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("samples/boj1000/example.in", "3 2\n1 3\n2 3\n");
    sandbox.write("samples/boj1000/example.out", "1 2 3\n");
    let checker = include_str!("../../template/check2252.rs");
    sandbox.write("boj1000/examples/check1000/main.rs", checker);
    sandbox.run_recipe("test 1000 -- echo 2 1 3").expect(0, &["AC "]);
    for output in ["1 3 2", "1 1 3", "1 2", "1 2 3 4", "1 2 x"] {
        sandbox.run_recipe(&format!("test 1000 -- echo {output}")).expect(1, &["WA "]);
    }
    sandbox.run_recipe("test 1000 -- echo 3 2 1").expect(1, &["WA ", "1 must come before 3"]);
}

#[test]
fn a_checker_failure_gives_no_verdict() {
    let sandbox = Sandbox::prebuilt();
    sandbox.write("boj1000/examples/check1000.rs", CHECKER);
    sandbox.run_recipe("test 1000 -- echo exit=2").expect(1, &["WA "]);
    for output in ["exit=3", "no-number"] {
        let expected = ["the checker itself failed", "!WA ", "!AC "];
        sandbox.run_recipe(&format!("test 1000 -- echo {output}")).expect(1, &expected);
        sandbox.run_recipe(&format!("stress 1000 -- echo {output}")).expect(1, &expected);
    }
}

#[test]
fn a_checker_that_does_not_compile_stops_only_its_problem() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("boj1000/examples/check1000.rs", "fn main() { missing() }");
    sandbox.run_recipe("test").expect(1, &["check1000.rs does not compile", "!AC ", "boj1014 ("]);
}
