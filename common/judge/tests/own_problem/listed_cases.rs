//! `just stress` on the inputs that a generator makes before its first random number.

use crate::sandbox::Sandbox;

const STRESS_ARGS: &str = "stress 1000 --runs 40 --memory-limit 60 --reference -- brute";

/// `brute` runs out of memory from 600 to `last_mle`, and appends each such number to `mle-log`.
fn create_sandbox(fault: &str, kind: &str, last_mle: usize) -> Sandbox {
    let sandbox = Sandbox::with_fault(fault).with_inputs(kind);
    let script = format!(
        "read n rest; test $n -lt 600 -o $n -gt {last_mle} && exec echo $n
        echo $n >> ../mle-log; exec allocate"
    );
    sandbox.add_script("brute", &script);
    sandbox
}

#[test]
fn a_listed_case_without_an_answer_is_still_run() {
    let sandbox = create_sandbox("crashes-from-700", "1000-first", 1000);
    for args in [STRESS_ARGS, "stress 1000"] {
        sandbox.run_recipe(args).expect(1, &["Input 1 failed", "RE ", "needs no right answer"]);
    }
}

#[test]
fn listed_cases_that_exceed_limits_reduce_neither_the_run_count_nor_the_input_size() {
    let expected =
        ["\n40 inputs passed", "\n12 listed cases had no answer", "!kept small", "!--runs"];
    create_sandbox("", "12-from-600-first", 611).run_recipe(STRESS_ARGS).expect(0, &expected);
    let expected = ["\nInput ", "WA ", "Input:\n40\n", "!Full-size"];
    create_sandbox("wrong-from-40", "12-from-600-first", 611)
        .run_recipe(STRESS_ARGS)
        .expect(1, &expected);
}

#[test]
fn a_short_listed_case_that_exceeds_limits_does_not_exclude_longer_inputs() {
    let sandbox = Sandbox::prebuilt().with_inputs("list-first");
    sandbox.add_script("brute", "test -f ran && exec cat; touch ran; exec allocate");
    sandbox
        .run_recipe(STRESS_ARGS)
        .expect(0, &["\n42 inputs passed", "\n1 listed case had no answer"]);
}

#[test]
fn the_reference_skips_the_list_after_ten_cases_exceed_limits() {
    let sandbox = create_sandbox("", "12-from-600-first", 611);
    sandbox.run_recipe(STRESS_ARGS).expect(0, &[]);
    assert_eq!(sandbox.read("mle-log").lines().count(), 10);
}

#[test]
fn a_case_longer_than_a_case_that_exceeded_limits_is_still_compared() {
    let sandbox = create_sandbox("wrong-from-40", "longer-after-600", 611);
    sandbox.run_recipe(STRESS_ARGS).expect(1, &["Input 2 failed", "WA ", "Input:\n50 and more\n"]);
}

#[test]
fn five_longer_cases_may_get_no_answer_and_their_crashes_do_not_end_the_run() {
    let sandbox = create_sandbox("", "longer-after-600", 611);
    let expected = ["\n41 inputs passed", "\n9 listed cases had no answer", "!skipped"];
    sandbox.run_recipe(STRESS_ARGS).expect(0, &expected);
    assert_eq!(sandbox.read("mle-log"), "600\n603\n604\n605\n606\n607\n");
    let crashing_script =
        "read n rest; case $n in 600) exec allocate;; 60[3-9] | 610) exit 1;; esac; echo $n";
    sandbox.add_script("brute", crashing_script);
    sandbox.run_recipe(STRESS_ARGS).expect(0, &expected);
}

#[test]
fn equal_cases_do_not_end_the_list() {
    let sandbox = Sandbox::with_fault("crashes-from-700").with_inputs("5-equal-first");
    let expected = ["Full-size input 1 failed", "RE ", "Input:\n700\n"];
    sandbox
        .run_recipe("stress 1000")
        .expect(1, &expected)
        .expect(1, &["\n3 listed cases had no answer"]);
    let sandbox = Sandbox::prebuilt().with_inputs("5-equal-first");
    let expected = ["\n35 inputs passed", "\n4 full-size inputs ran"];
    sandbox.run_recipe("stress 1000 --runs 20 -- cat").expect(0, &expected);
}

#[test]
fn full_size_inputs_follow_a_list_of_over_1000_cases() {
    let sandbox = Sandbox::with_fault("crashes-from-700").with_inputs("1100-first");
    sandbox.run_recipe("stress 1000 --runs 1101").expect(1, &["RE ", "Input:\n700\n"]);
}

#[test]
fn a_listed_case_with_an_answer_is_measured() {
    let sandbox = Sandbox::with_fault("140-mb-at-600").with_inputs("12-from-600-first");
    let args = "stress 1000 --runs 13 --memory-limit 200 --reference -- cat";
    sandbox.run_recipe(args).expect(0, &["Most memory: 14", "over the problem's own limits"]);
}

#[test]
fn a_listed_case_without_an_answer_is_measured_and_checked_for_overflow() {
    let sandbox = Sandbox::with_fault("overflows-at-600").with_inputs("12-from-600-first");
    sandbox
        .run_recipe("stress 1000")
        .expect(1, &["Overflow:    found", "The input is a listed case."]);
    let sandbox = Sandbox::with_fault("140-mb-at-600").with_inputs("12-from-600-first");
    sandbox
        .run_recipe("stress 1000 --memory-limit 200")
        .expect(1, &["over the problem's own limits"]);
}

#[test]
fn a_counting_generator_is_called_at_most_1000_times() {
    let sandbox = Sandbox::prebuilt().with_inputs("counts");
    sandbox.add_script("tested", "read n; test $n -le 1000 && echo $n");
    sandbox
        .run_recipe("stress 1000 --runs 3 -- tested")
        .expect(0, &["3 inputs passed", "had 5 bytes"]);
}

#[test]
fn without_a_brute_force_the_largest_scale_still_runs() {
    for kind in ["scale-only", "needs-large-scale"] {
        let sandbox = Sandbox::with_fault("crashes-from-700").with_inputs(kind);
        sandbox
            .run_recipe("stress 1000")
            .expect(1, &["Full-size input 1 failed", "RE ", "!--runs."]);
    }
}
