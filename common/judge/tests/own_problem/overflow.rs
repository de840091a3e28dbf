//! The overflow build, which runs the full-size inputs 1000, 1, 11 and 500 after the pasted file.

use crate::prebuilt::{SOLUTION, locate_line};
use crate::sandbox::{SAVED_INPUT, Sandbox};
use crate::support::Output;

const STRESS_ARGS: &str = "stress 1000 --runs 1 --reference -- cat";

fn find_location(text: &str) -> String {
    format!("boj1000/src/main{}:", locate_line(SOLUTION, text))
}

#[test]
fn an_overflow_on_any_input_is_a_warning_with_the_users_line() {
    let sandbox = Sandbox::with_fault("overflows-at-500");
    sandbox.write("built/stress/boj1000.out", "from an earlier run");
    let location = find_location("5_000_000");
    let expected = [&location, "with overflow", "wrapping_mul", "in the middle", SAVED_INPUT];
    sandbox.run_recipe(STRESS_ARGS).expect(0, &expected);
    assert_eq!(sandbox.read(SAVED_INPUT), "500\n");
    assert!(!sandbox.root.join(SAVED_INPUT).with_extension("out").exists());
}

#[test]
fn an_overflow_inside_std_is_reported_at_the_users_line() {
    let sandbox = Sandbox::with_fault("overflows-in-std");
    let output = Output::of(sandbox.prepare_recipe(STRESS_ARGS).env("RUST_BACKTRACE", "0"));
    output.expect(0, &["add with overflow", "!library/", &find_location("sum::<i32>")]);
}

#[test]
fn an_overflow_deep_in_a_recursion_is_found_and_can_be_reproduced() {
    let sandbox = Sandbox::with_fault("overflows-deep");
    let warning = [&find_location("depth / 2"), "add with overflow"];
    let report = sandbox.run_recipe(STRESS_ARGS).expect(0, &warning);
    assert_eq!(sandbox.read(SAVED_INPUT), "1000\n");
    sandbox.reproduce_case(&report).expect(1, &warning);
}

#[test]
fn an_overflow_in_a_thread_is_found_although_the_program_exits_normally() {
    let expected = ["Overflow:    found", &find_location("thread::spawn"), "add with overflow"];
    Sandbox::with_fault("overflows-in-a-thread").run_recipe(STRESS_ARGS).expect(0, &expected);
}

#[test]
fn other_failures_of_the_overflow_build_do_not_count() {
    let summary = "Overflow:    none in 1 input, but not checked in 3 more.";
    let expected = ["1 input passed", summary, "assertion failed", "!warning"];
    Sandbox::with_fault("crashes-unless-pasted").run_recipe(STRESS_ARGS).expect(0, &expected);
}

#[test]
fn the_overflow_build_does_not_replace_the_users_builds() {
    let sandbox = Sandbox::with_problem();
    let builds = ["built/debug/boj1000", "built/release/boj1000"];
    for build in builds {
        sandbox.write(build, "the user's own");
    }
    sandbox.write("no-answer.in", "5\n");
    sandbox.run_recipe("test 1000 --cases ../no-answer.in").expect(1, &["No overflow."]);
    assert_eq!(builds.map(|build| sandbox.read(build)), ["the user's own"; 2]);
}

#[test]
fn a_wrong_answer_from_an_overflow_inside_std_names_the_users_line_and_no_special_judge() {
    let mut sandbox = Sandbox::with_fault("wraps-in-std");
    sandbox.set_env("RUST_BACKTRACE", "0");
    sandbox.write("samples/boj1000/second.in", "7\n");
    sandbox.write("samples/boj1000/second.out", "7\n");
    let location = find_location("[i32::MAX, n]");
    for args in ["test 1000", STRESS_ARGS] {
        sandbox.run_recipe(args).expect(1, &["WA ", &location, "!special judge"]);
    }
}

#[test]
fn the_unoptimised_build_runs_once_and_only_for_a_panic_inside_std() {
    for (fault, expected_count) in [("overflows-in-std", 1), ("overflows-in-a-thread", 0)] {
        let sandbox = Sandbox::with_fault(fault);
        sandbox.write("unoptimised-builds", "");
        sandbox.write("cases/a.in", "1000\n");
        sandbox.write("cases/b.in", "999\n");
        sandbox.run_recipe("test 1000 --cases ../cases").expect(1, &["add with overflow"]);
        assert_eq!(sandbox.read("unoptimised-builds").lines().count(), expected_count, "{fault}");
    }
}

/// With real builds, because the tests otherwise build without optimisation.
#[test]
fn the_line_of_a_pow_is_exact_unless_the_unoptimised_build_times_out() {
    let mut sandbox = Sandbox::with_problem();
    sandbox.set_env("CARGO_PROFILE_CHECKED_OPT_LEVEL", "3");
    sandbox.set_solution(
        r#"fn main() {
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let [base, step_count] = [0, 1].map(|index| input.split_whitespace().nth(index).unwrap());
            let base: i32 = base.parse().unwrap();
            let cube = (base / 1000).pow(3);
            // Only an optimised build removes this loop.
            if file!() != "Main.rs" { (0..step_count.parse::<u64>().unwrap()).for_each(drop) }
            let square = base.pow(2);
            println!("{}", square ^ cube ^ (base / 2000).pow(3));
        }"#,
    );
    let exact = ["boj1000/src/main.rs:8:31: attempt to ", "!inside a function of std"];
    let inexact = ["warning: ", "overflow, inside a function of std"];
    for (step_count, expected) in [(1, exact), (u64::MAX, inexact)] {
        sandbox.write("no-answer.in", &format!("100000 {step_count}\n"));
        sandbox.run_recipe("test 1000 --cases ../no-answer.in").expect(1, &expected);
    }
}
