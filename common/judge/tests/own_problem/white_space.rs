//! The notes of `just stress` on white space that Baekjoon may reject.

use crate::sandbox::{SAVED_INPUT, Sandbox};

const STRESS_ARGS: &str = "stress 1000 --runs 20 --reference -- brute";
const LINE_BREAK_NOTE: &str = "line 1 of the output has a line break where the answer has a space";
const SPACES_NOTE: &str = "spaces at the end of line 1 is 0 in the output, but 2 in the answer";

/// The solution prints N on two lines. `brute` puts `sep` between them, if `layouts` sets it.
fn create_sandbox(layouts: &str) -> Sandbox {
    let sandbox = Sandbox::with_fault("prints-twice");
    let script = format!(r#"read n; sep='\n'; case $n in {layouts};; esac; printf "$n$sep$n\n""#);
    sandbox.add_script("brute", &script);
    sandbox
}

#[test]
fn each_kind_is_reported_once_with_its_first_input() {
    let sandbox = create_sandbox(r"[2-9]) sep=' ';; ??) sep='  \n'").with_inputs("counts");
    let expected = [LINE_BREAK_NOTE, SPACES_NOTE, "the layout of the reference", "!answer file"];
    let report = sandbox.run_recipe(STRESS_ARGS).expect(0, &expected).stdout;
    assert_eq!(report.matches("note:").count(), 2, "{report}");
    for (kind, input, note) in
        [("line-break", "2\n", LINE_BREAK_NOTE), ("spaces", "10\n", SPACES_NOTE)]
    {
        let file = format!("built/stress/boj1000.{kind}.in");
        assert!(report.contains(&file), "{report}");
        assert_eq!(sandbox.read(&file), input);
        sandbox.run_recipe(&format!("test 1000 --cases ../{file}")).expect(0, &[note]);
    }
}

#[test]
fn a_full_size_input_is_reported_and_an_overflow_does_not_replace_its_files() {
    let sandbox = create_sandbox("1000) sep=' '");
    let output = sandbox.run_recipe("stress 1000 --runs 1 --reference -- brute");
    let output = output.expect(0, &[LINE_BREAK_NOTE, "Overflow:    found"]);
    assert_eq!(sandbox.read(SAVED_INPUT), "500\n");
    sandbox.reproduce_case(&output).expect(0, &[LINE_BREAK_NOTE]);
}

#[test]
fn the_users_command_is_checked_for_white_space_too() {
    let expected = ["has a space where the answer has a line break", "the layout of boj1000"];
    let sandbox = create_sandbox("*) sep=' '");
    let output = sandbox.run_recipe("stress 1000 --runs 1 -- brute").expect(0, &expected);
    sandbox.reproduce_case(&output).expect(0, &expected[..1]);
}

#[test]
fn a_failure_is_reported_alone() {
    let sandbox = create_sandbox("1) sep=' ';; 1000) sep=x");
    let args = "stress 1000 --runs 1 --reference -- brute";
    sandbox.run_recipe(args).expect(1, &["Full-size input 1 failed", "!출력 형식"]);
    assert!(!sandbox.root.join("built/stress/boj1000.line-break.in").exists());
}
