//! `just stress` with a reference that prints a stack trace, and still exits with 0.

use crate::prebuilt::CHECKER;
use crate::sandbox::{ORIGINAL_INPUT, Sandbox};

const NOTE: &str = "note: the reference printed a stack trace, so its answer may be the wrong one.";

/// `brute` runs `script` on the input `$n`. There, `print_trace` prints a stack trace with `$n`.
fn create_sandbox(fault: &str, script: &str) -> Sandbox {
    let sandbox = Sandbox::with_fault(fault);
    let trace = r#"print_trace() { printf 'Error on %s\n\tat Main:5\n' $n >&2; }"#;
    sandbox.add_script("brute", &format!("read n; {trace}; {script}"));
    sandbox
}

fn build_args(runs: u32) -> String {
    format!("stress 1000 --runs {runs} --reference -- brute")
}

#[test]
fn a_wrong_answer_shows_the_trace_before_the_other_notes() {
    let sandbox = create_sandbox("", "if test $n -lt 40; then echo $n; else print_trace; fi");
    let notes = format!(
        "\n    {NOTE}\n    stderr of the reference:\n      Error on 40\n      \tat Main:5\n    \
         note: if several answers are right"
    );
    let texts = "Input:\n40\n\nAnswer of the reference:\n(nothing)\n\nYour answer:\n40\n";
    for (runs, stage) in [(5, "\nInput "), (1, "\nFull-size input ")] {
        let expected = [stage, "\nWA ", &notes, texts, "!Right answer", "Reproduce:"];
        sandbox.run_recipe(&build_args(runs)).expect(1, &expected);
        assert_eq!(sandbox.read("built/stress/boj1000.out"), "");
    }
}

#[test]
fn a_trace_from_another_input_is_not_shown() {
    let sandbox =
        create_sandbox("wrong-from-40", "test $n = 40 || print_trace; echo debugging >&2; echo $n");
    let expected = ["\nWA ", "Right answer:\n40\n", "!stack trace", "!debugging"];
    sandbox.run_recipe(&build_args(5)).expect(1, &expected);
    assert_ne!(sandbox.read(ORIGINAL_INPUT), "40\n");
}

#[test]
fn a_passing_run_does_not_show_the_trace() {
    create_sandbox("", "print_trace; echo $n")
        .run_recipe(&build_args(1))
        .expect(0, &["4 of 4 checked", "!stack trace"]);
}

#[test]
fn a_crash_of_the_solution_does_not_show_the_trace() {
    let expected = ["\nRE ", "Right answer:\n700\n", "!stack trace"];
    create_sandbox("crashes-from-700", "print_trace; echo $n")
        .run_recipe(&build_args(1))
        .expect(1, &expected);
}

#[test]
fn a_checker_failure_shows_the_trace() {
    let sandbox = create_sandbox("", "if test $n -lt 40; then echo $n; else print_trace; fi");
    sandbox.write("boj1000/examples/check1000.rs", CHECKER);
    for runs in [5, 1] {
        let expected =
            ["the checker itself failed", NOTE, "\tat Main:5\nThe input is saved", "!WA "];
        sandbox.run_recipe(&build_args(runs)).expect(1, &expected);
    }
}

#[test]
fn shrinking_rejects_an_input_with_a_new_trace() {
    let script = "if test $n -lt 20; then print_trace; else echo $n; fi";
    let sandbox = create_sandbox("wrong-from-40", script).with_inputs("ignores-scale");
    let expected = ["Input:\n40\n\nRight answer:\n40\n", "!stack trace"];
    sandbox.run_recipe(&build_args(5)).expect(1, &expected);
}
