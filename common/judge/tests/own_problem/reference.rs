//! `just stress --reference`, where the crate is the tested program. The answer equals the input.

use crate::sandbox::Sandbox;

#[test]
fn the_report_uses_the_trusted_programs_answer() {
    let sandbox = Sandbox::with_fault("wrong-from-40");
    let expected = [
        "Input:\n40\n\nRight answer:\n40\n\nYour answer:\n39\n",
        "The Cargo build gets WA",
        "Trusted:      cat. To trust boj1000 instead, drop --reference.",
        "Reproduce:    just test 1000 --cases ",
        "just stress 1000 --seed 1 --runs 50 --reference -- cat",
    ];
    let output =
        sandbox.run_recipe("stress 1000 --runs 50 --reference -- cat").expect(1, &expected);
    sandbox.reproduce_case(&output).expect(1, &[r#"expected "40", found "39""#]);
    assert_eq!(sandbox.read("built/stress/boj1000.out"), "40\n");

    let expected =
        ["Right answer:\n39\n", "Trusted:      boj1000.", "add --reference", "' -- cat\nSearch"];
    sandbox.run_recipe("stress 1000 --runs 50 -- cat").expect(1, &expected);
    assert_eq!(sandbox.read("built/stress/boj1000.out"), "39\n");
}

#[test]
fn a_reference_that_exceeds_limits_gets_smaller_inputs() {
    for script in ["busy-loop", "allocate"] {
        let sandbox = Sandbox::with_fault("wrong-from-40");
        sandbox.add_script("brute", &format!("read n; test $n -lt 30 || {script}; echo $n"));
        let expected = [
            "inputs passed (seed 1).\nThe longest had 3 bytes.",
            "the reference ran out of time or memory on ",
            "the reference needed at least ",
            "!Raise it",
            "full-size inputs ran",
            "!40 inputs passed",
        ];
        sandbox
            .run_recipe("stress 1000 --runs 40 --time-limit 300 --reference -- brute")
            .expect(0, &expected);
    }
}

#[test]
fn inputs_that_are_skipped_are_counted() {
    let sandbox = Sandbox::prebuilt().with_inputs("counts-after-rng");
    sandbox.add_script("brute", "read n; test $n != 9 || allocate; echo $n");
    for (runs, pattern) in [(9, "!skipped"), (10, "\n1 input was skipped"), (13, "\n4 inputs were")]
    {
        let output = sandbox.run_recipe(&format!("stress 1000 --runs {runs} --reference -- brute"));
        output.expect(0, &["\n8 inputs passed", "on 1 more", pattern]);
    }
}

#[test]
fn a_single_timeout_of_the_reference_does_not_hide_a_failure() {
    let sandbox = Sandbox::with_fault("wrong-from-40");
    sandbox.add_script("brute", "test -f ran && exec cat; touch ran; busy-loop");
    let args = "stress 1000 --runs 50 --time-limit 200 --reference -- brute";
    sandbox.run_recipe(args).expect(1, &["Input:\n40\n"]);
}

#[test]
fn a_reference_that_answers_nothing_is_an_error() {
    let sandbox = Sandbox::prebuilt();
    let args = "stress 1000 --runs 1 --time-limit 100 --reference -- sleep 600";
    let expected = ["answered no input", "!passed", "limit is 100 ms. Raise it with --time-limit"];
    sandbox.run_recipe(args).expect(1, &expected);

    let args = "stress 1000 --runs 2 --reference -- allocate";
    let error =
        sandbox.run_recipe(args).expect(1, &["limit is 128 MB. Raise it with --memory-limit"]);
    let used_mb = error.stderr.split("at least ").nth(1).unwrap().split(' ').next().unwrap();
    assert!((129..=160).contains(&used_mb.parse::<u32>().unwrap()), "{used_mb}");
}

#[test]
fn on_a_small_problem_only_the_reference_gets_128_mb() {
    let sandbox = Sandbox::prebuilt();
    sandbox.set_memory_limit(8);
    for name in ["brute", "python3"] {
        sandbox.add_script(name, "dd if=/dev/zero of=/dev/null bs=50M count=1; cat");
    }
    let run_stress = |options| sandbox.run_recipe(&format!("stress 1000 --runs 1 {options}"));
    let header = "boj1000 (2000 ms, 8 MB)\nreference (2000 ms, 128 MB)\n";
    run_stress("--reference -- brute").expect(0, &[header, "4 of 4 checked"]);
    run_stress("--reference -- python3").expect(0, &["reference (8000 ms, 288 MB)"]);
    run_stress("--memory-limit 20 --reference -- brute").expect(1, &["but the limit is 20 MB"]);
    run_stress("-- brute").expect(1, &["used over 8 MB"]);
    sandbox.set_memory_limit(512);
    run_stress("--reference -- brute").expect(0, &["reference (2000 ms, 512 MB)"]);
}

#[test]
fn a_reference_that_crashes_is_named() {
    let expected = ["the reference itself fails", "exit status: 1", "input:\n1\n", "!Your answer"];
    let sandbox = Sandbox::prebuilt();
    sandbox.write("built/stress/boj1000.out", "from an earlier run");
    sandbox.run_recipe("stress 1000 --reference -- false").expect(1, &expected);
    assert_eq!(sandbox.read("built/stress/boj1000.in"), "1\n");
    assert!(!sandbox.root.join("built/stress/boj1000.out").exists());
}
