//! `just stress`: its inputs, its report, and nondeterministic programs.

use crate::sandbox::{ORIGINAL_INPUT, Sandbox};

/// Adds `tested`, which runs `failure` on its first run and is correct on later runs.
fn add_flaky_script(sandbox: &Sandbox, failure: &str) {
    sandbox.add_script("tested", &format!("test -f ran && exec cat; touch ran; {failure}"));
}

#[test]
fn a_single_timeout_is_not_a_failure() {
    let sandbox = Sandbox::prebuilt();
    add_flaky_script(&sandbox, "sleep 600");
    let expected = ["boj1000 (500 ms, 128 MB)", "5 inputs passed"];
    sandbox.run_recipe("stress 1000 --runs 5 --time-limit 500 -- tested").expect(0, &expected);
}

#[test]
fn a_program_that_always_times_out_gets_tle() {
    Sandbox::prebuilt()
        .run_recipe("stress 1000 --time-limit 100 -- busy-loop")
        .expect(1, &["TLE", "--time-limit 100 --"]);
}

#[test]
fn a_command_that_compiles_gets_a_note_in_either_role() {
    let sandbox = Sandbox::prebuilt();
    sandbox.add_script("go", "exec allocate");
    for args in ["stress 1000 -- go run a.go", "stress 1000 --runs 1 --reference -- go run a.go"] {
        sandbox.run_recipe(args).expect(1, &["note: compiling is counted too"]);
    }
}

#[test]
fn a_wrong_answer_or_crash_that_does_not_recur_is_reported_as_flaky() {
    for (failure, verdict) in [("echo 0", "WA "), ("exit 3", "RE ")] {
        let sandbox = Sandbox::prebuilt();
        add_flaky_script(&sandbox, failure);
        sandbox.run_recipe("stress 1000 -- tested").expect(1, &[verdict, "passed when run again"]);
    }
}

#[test]
fn the_seed_determines_the_inputs() {
    let sandbox = Sandbox::prebuilt();
    let collect_inputs = |seed: u64| {
        sandbox.write("inputs", "");
        sandbox
            .run_recipe(&format!("stress 1000 --runs 10 --seed {seed} -- tee -a ../inputs"))
            .expect(0, &[]);
        sandbox.read("inputs")
    };
    assert_eq!(collect_inputs(2), collect_inputs(2));
    assert_ne!(collect_inputs(2), collect_inputs(3));
}

#[test]
fn the_input_before_shrinking_is_saved_until_the_next_failure() {
    let sandbox = Sandbox::with_fault("wrong-from-40");
    let expected = ["Input:\n40\n", &format!("/{ORIGINAL_INPUT}"), "forbids the shrunk input"];
    sandbox.run_recipe("stress 1000 --runs 5 --reference -- cat").expect(1, &expected);
    let original = sandbox.read(ORIGINAL_INPUT);
    assert_ne!(original, "40\n");
    let reason = format!(r#"expected "{}", found "39""#, original.trim());
    sandbox.run_recipe(&format!("test 1000 --cases ../{ORIGINAL_INPUT}")).expect(1, &[&reason]);

    sandbox
        .run_recipe("stress 1000 -- true")
        .expect(1, &["Input:\n1\n", "!original", "!rule it out"]);
    assert!(!sandbox.root.join(ORIGINAL_INPUT).exists());
}

#[test]
fn the_report_is_complete_although_explain_fails() {
    let sandbox = Sandbox::with_fault("crashes-unless-pasted");
    sandbox.write("boj1000/src/explain.rs", "");
    sandbox.add_script("tested", "read n; test $n -ge 40 || echo $n");
    let expected = ["Input:\n40\n", "--explain failed: exit status: 101", "!Why:", "Search again:"];
    sandbox.run_recipe("stress 1000 --runs 1 -- tested").expect(1, &expected);
    assert_eq!(sandbox.read(ORIGINAL_INPUT), "1000\n");
}

#[test]
fn explain_may_recurse_as_deeply_as_the_solution() {
    let sandbox = Sandbox::with_fault("deep-recursion");
    sandbox.write("boj1000/src/explain.rs", "");
    sandbox.run_recipe("stress 1000 -- true").expect(1, &["Why:\n1\n", "Search again:"]);
}

#[test]
fn the_summary_says_why_there_are_fewer_inputs_than_runs() {
    let expected =
        ["\n100 inputs passed", "100 long inputs counted as several runs", "4 full-size"];
    let sandbox = Sandbox::prebuilt().with_inputs("400-kb");
    sandbox.run_recipe("stress 1000 --runs 200 -- cat").expect(0, &expected);
    sandbox.run_recipe("stress 1000 --runs 5 -- cat").expect(0, &["\n5 inputs passed", "!several"]);
}

#[test]
fn blank_output_is_distinguished_from_empty_output() {
    let sandbox = Sandbox::prebuilt();
    for (command, placeholder) in
        [("printf %1500000s", "(only white space)"), ("true", "(nothing)")]
    {
        let report = sandbox.run_recipe(&format!("stress 1000 -- {command}"));
        report.expect(1, &[&format!("Your answer:\n{placeholder}\n")]);
    }
}

#[test]
fn shrinking_preserves_the_verdict() {
    let sandbox = Sandbox::prebuilt();
    // The script is correct below 100 until its first wrong answer. Then it crashes below 100.
    let script = "read n; if test $n -ge 100; then touch failed; echo 0; else test ! -f failed && echo $n; fi";
    sandbox.add_script("tested", script);
    sandbox
        .run_recipe("stress 1000 --runs 50 -- tested")
        .expect(1, &["WA ", "Input:\n100\n", "!RE "]);
}

#[test]
fn a_tle_is_not_shrunk_to_just_above_the_limit() {
    let sandbox = Sandbox::prebuilt().with_inputs("mostly-2");
    // The wall-clock guard is 1 s, and twice that while shrinking.
    sandbox.add_script("tested", "read n; case $n in 1) sleep 1.2;; 2) sleep 600;; esac; echo $n");
    sandbox.run_recipe("stress 1000 --time-limit 500 -- tested").expect(1, &["TLE", "Input:\n2\n"]);
}

#[test]
fn a_generated_input_is_cleaned_as_a_sample_is() {
    let sandbox = Sandbox::prebuilt().with_inputs("irregular");
    let read_saved = || sandbox.read("built/stress/boj1000.in");
    // `read` fails on a line without a newline.
    sandbox.add_script("tested", r#"read a && read b && echo "$a""#);
    sandbox.run_recipe("stress 1000 --runs 5 -- tested").expect(0, &["5 inputs passed"]);
    sandbox.run_recipe("stress 1000 -- tee ../received").expect(1, &["WA "]);
    assert_eq!([read_saved(), sandbox.read("received")], ["1 \n7\n"; 2]);
    sandbox.run_recipe("stress 1000 --reference -- false").expect(1, &["itself fails"]);
    assert!(read_saved().starts_with("1 \n") && read_saved().ends_with('\n'));
}

#[test]
fn a_raised_limit_also_applies_to_the_trusted_file() {
    let sandbox = Sandbox::with_fault("140-mb");
    sandbox.run_recipe("stress 1000 --runs 1 -- cat").expect(1, &["boj1000 itself fails"]);
    sandbox
        .run_recipe("stress 1000 --runs 1 --memory-limit 200 -- cat")
        .expect(0, &["1 input passed"]);
}

#[test]
fn long_texts_are_truncated_and_saved() {
    let sandbox = Sandbox::with_fault("1000-lines").with_inputs("1000-lines");
    sandbox.write("boj1000/src/explain.rs", "");
    let report = sandbox.run_recipe("stress 1000 -- printf %05000d 3").expect(1, &["WA "]).stdout;
    assert!(report.lines().count() < 50 && report.len() < 2000, "{report}");
    for (extension, byte_count) in [("in", 2000), ("out", 2000), ("yours", 5000), ("why", 2000)] {
        let file = format!("built/stress/boj1000.{extension}");
        assert!(report.contains(&format!("{file}\n")), "{report}");
        assert_eq!(sandbox.read(&file).len(), byte_count);
    }
    let error =
        sandbox.run_recipe("stress 1000 --reference -- false").expect(1, &["boj1000.in"]).stderr;
    assert!(error.lines().count() < 20, "{error}");
}

#[test]
fn ctrl_c_terminates_a_generator_that_hangs() {
    let sandbox = Sandbox::prebuilt().with_inputs("ctrl-c");
    sandbox.run_recipe("stress 1000 -- cat").expect(130, &["!survived", "!passed"]);
}
