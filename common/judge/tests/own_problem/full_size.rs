//! The full-size inputs of `just stress`. Here they are 1000, 1, 11 and 500, in this order.

use crate::prebuilt::{GENERATOR, SOLUTION, locate_line};
use crate::sandbox::{ORIGINAL_INPUT, SAVED_INPUT, Sandbox};

#[test]
fn a_crash_beyond_the_references_limits_is_found_and_shrunk() {
    let sandbox = Sandbox::with_fault("crashes-from-700");
    sandbox.add_script("brute", "read n; test $n -lt 30 || exec allocate; echo $n");
    for extension in ["out", "why"] {
        sandbox.write(&format!("built/stress/boj1000.{extension}"), "from an earlier run");
    }
    let expected = [
        "Full-size input 1 failed. It has the first number from each call at its largest.\n\
         If the problem forbids this input, the generator must rule it out.\nTrying to shrink ",
        "boj1000.in\nRE ",
        "Input:\n700\n\nYour answer:",
        &format!("boj1000/src/main{}:", locate_line(SOLUTION, "[false; 700]")),
        "Search again: just stress 1000 --seed 1 --runs 5 --memory-limit 60 --reference -- brute",
        "!Right answer",
        "!ran without a failure",
    ];
    sandbox
        .run_recipe("stress 1000 --runs 5 --memory-limit 60 --reference -- brute")
        .expect(1, &expected);
    assert_eq!(sandbox.read(SAVED_INPUT), "700\n");
    let file_exists = |extension| sandbox.root.join(SAVED_INPUT).with_extension(extension).exists();
    assert!(!file_exists("out") && !file_exists("why"));
}

#[test]
fn an_exceeded_limit_is_found_in_a_short_run_and_not_shrunk() {
    let sandbox = Sandbox::prebuilt();
    for (failure, options, verdict, limit) in [
        ("exec busy-loop", "--time-limit 100", "TLE", "over 100 ms"),
        ("exec allocate", "--memory-limit 20", "MLE", "over 20 MB"),
        ("exec yes", "--seed 3", "OLE", "over 64 MB"),
    ] {
        let script = format!("read n; if test $n -ge 700; then {failure}; fi; echo $n");
        sandbox.add_script("tested", &script);
        let args = format!("stress 1000 --runs 1 {options} -- tested");
        let report = sandbox.run_recipe(&args).expect(1, &[verdict, "Input:\n1000\n"]);
        sandbox.reproduce_case(&report).expect(1, &[verdict, limit]);
    }
}

#[test]
fn answers_are_checked_in_both_roles_and_the_pinned_call_is_named() {
    let sandbox = Sandbox::prebuilt();
    sandbox.add_script("tested", "read n; test $n = 500 || echo $n");
    let location = format!("stress1000{}", locate_line(GENERATOR, "let n ="));
    let expected = [
        "\n1 input passed",
        &format!("Full-size input 4 failed. It has the number at {location} in the middle of its"),
        "WA ",
        "Input:\n500\n",
    ];
    for args in ["stress 1000 --runs 1 -- tested", "stress 1000 --runs 1 --reference -- tested"] {
        sandbox.run_recipe(args).expect(1, &expected);
    }
}

#[test]
fn a_pinned_input_is_shrunk_from_its_own_numbers() {
    let sandbox = Sandbox::prebuilt();
    sandbox.add_script("tested", "read n; test $n -ge 400 -a $n -le 500 || echo $n");
    sandbox
        .run_recipe("stress 1000 --runs 1 -- tested")
        .expect(1, &["in the middle", "Input:\n400\n"]);
    assert_eq!(sandbox.read(ORIGINAL_INPUT), "500\n");
}

#[test]
fn a_few_large_values_are_compared_although_many_small_values_exceeded_limits() {
    let sandbox = Sandbox::prebuilt().with_inputs("values-grow-too");
    // `brute` differs from the solution if there are several values, and the last has 15 digits.
    let brute = "read line; set -- $line; test $1 -lt 24 || exec allocate; last=${line##* }
        test $1 -gt 5 -a ${#last} -ge 15 || echo $1";
    sandbox.add_script("brute", brute);
    let args = "stress 1000 --runs 100 --memory-limit 20 --reference -- brute";
    sandbox.run_recipe(args).expect(1, &["at its lowest plus 10", "WA "]);
}

#[test]
fn the_summary_counts_a_languages_allowance_as_the_problems_own_limit() {
    let sandbox = Sandbox::prebuilt();
    sandbox.add_script("tested.py", "allocate 2> /dev/null; cat");
    let expected = ["(limit 288 MB)", "Most memory: 14", "!warning"];
    sandbox.run_recipe("stress 1000 --runs 1 -- tested.py").expect(0, &expected);
}

#[test]
fn the_seed_determines_the_full_size_inputs() {
    let sandbox = Sandbox::prebuilt().with_inputs("two-more");
    sandbox.add_script("tested", "read n rest; test $n = 1000 && echo $rest >> ../inputs; echo $n");
    let collect_inputs = |seed: u64| {
        sandbox.write("inputs", "");
        sandbox.run_recipe(&format!("stress 1000 --runs 1 --seed {seed} -- tested")).expect(0, &[]);
        sandbox.read("inputs")
    };
    let inputs = collect_inputs(2);
    assert_eq!(inputs, collect_inputs(2));
    assert_ne!(inputs, collect_inputs(3));
}

#[test]
fn the_summary_gives_peak_memory_and_warns_above_the_problems_limit() {
    let sandbox = Sandbox::with_fault("140-mb-at-1000");
    let expected = [
        "\n1 input passed (seed 1).\n4 full-size inputs ran without a failure. \
         The longest had 5 bytes.\nAnswers:     4 of 4 checked\n",
        " ms (limit 2000 ms)\nMost memory: 14",
        " MB (limit 200 MB)\nOverflow:    none in all 4 inputs\n",
        "warning: that is over the problem's own limits (2000 ms, 128 MB)",
    ];
    sandbox
        .run_recipe("stress 1000 --runs 1 --memory-limit 200 --reference -- cat")
        .expect(0, &expected);
}

#[test]
fn the_trusted_program_runs_until_a_limit_is_exceeded() {
    let sandbox = Sandbox::prebuilt();
    for (failure, summary) in [
        ("exec allocate", "1 of 4 checked, because the reference has run out of time or memory\n"),
        (
            "exit 7",
            "warning: the trusted program failed on 1 of these inputs. Example, which has the",
        ),
    ] {
        sandbox.add_script("brute", &format!("read n; test $n -lt 1000 || {failure}; echo $n"));
        let args = "stress 1000 --runs 1 --memory-limit 20 --reference -- brute";
        sandbox.run_recipe(args).expect(0, &["4 full-size inputs ran", summary]);
    }
}

#[test]
fn without_a_brute_force_full_size_inputs_run_and_a_brute_force_is_requested() {
    let request = "no answer was checked. Add boj1000/src/bin/brute1000.rs";
    let expected = ["0 of 4 checked\n", "Overflow:    none", request, "!passed", "!warning"];
    Sandbox::prebuilt().run_recipe("stress 1000").expect(1, &expected);
    let sandbox = Sandbox::with_fault("crashes-if-pasted");
    sandbox.run_recipe("stress 1000").expect(1, &["RE ", "The Cargo build ends normally", request]);
}

#[test]
fn a_generator_failure_at_full_size_does_not_fail_the_run() {
    for (kind, reasons) in [
        ("needs-2-gb", ["could not make a full-size input", "over 1024 MB"]),
        ("65-mb", ["could not make a full-size input", "over 64 MB"]),
        ("panics", ["could not make 1 more input.", "too large"]),
    ] {
        let output =
            Sandbox::prebuilt().with_inputs(kind).run_recipe("stress 1000 --runs 1 -- cat");
        output.expect(0, &["1 input passed (seed 1)."]).expect(0, &reasons);
    }
}

#[test]
fn only_a_loop_on_a_single_value_range_fails_the_run_at_full_size() {
    for (kind, code, level) in [("loops-at-1000", 1, "error"), ("huge-at-1000", 0, "warning")] {
        let output =
            Sandbox::prebuilt().with_inputs(kind).run_recipe("stress 1000 --runs 1 -- cat");
        output.expect(code, &[&format!("{level}: the generator"), "100 million"]);
    }
}

#[test]
fn an_infinite_generator_loop_is_reported_with_its_location_and_advice() {
    let sandbox = Sandbox::prebuilt().with_inputs("endless-loop");
    let location = format!("examples/stress1000{}:", locate_line(GENERATOR, "while"));
    sandbox
        .run_recipe("stress 1000 -- cat")
        .expect(1, &["100 million", &location, ".max(2)", "!passed"]);
}
