//! `just stress` without a command, which trusts the problem's brute force.

use crate::{sandbox::Sandbox, support::Output};
use std::fs::File;

const BRUTE_FORCE_PATH: &str = "boj1000/src/bin/brute1000.rs";

/// The solution prints `n`, and the brute force prints `expression`.
fn write_brute_force(sandbox: &Sandbox, expression: &str) {
    let source = format!(
        r#"fn main() {{
            let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
            println!("{{}}", {expression})
        }}"#
    );
    sandbox.write(BRUTE_FORCE_PATH, &source);
}

#[test]
fn the_brute_force_is_rebuilt_after_any_edit() {
    let sandbox = Sandbox::with_prebuilt_generator();
    write_brute_force(&sandbox, "n");
    sandbox.run_stress("--runs 20").expect(0, &["20 inputs passed"]);
    write_brute_force(&sandbox, "n + 1");
    sandbox.backdate_file(BRUTE_FORCE_PATH);
    let expected = [
        "Right answer:\n2\n\nYour answer:\n1\n",
        "Trusted:      boj1000/src/bin/brute1000.rs\n",
        "Reproduce:    just test 1000 --cases ",
        "Search again: just stress 1000 --seed 1 --runs 20 --reference\n",
    ];
    sandbox.run_stress("--runs 20 --reference").expect(1, &expected);
}

#[test]
fn the_brute_force_may_exceed_the_problems_memory_limit() {
    let sandbox = Sandbox::with_prebuilt_generator();
    sandbox.set_memory_limit(8);
    write_brute_force(&sandbox, "std::hint::black_box(vec![n; 4 << 20])[0]");
    sandbox.run_stress("--runs 5").expect(0, &["5 inputs passed", "4 of 4 checked"]);
}

#[test]
fn a_brute_force_failure_gives_no_verdict_on_the_solution() {
    let mut sandbox = Sandbox::with_prebuilt_generator();
    sandbox.set_env("RUST_BACKTRACE", "0");
    for (expression, error) in
        [("n + i32::MAX", "add with overflow"), ("missing(n)", "cannot find function `missing`")]
    {
        write_brute_force(&sandbox, expression);
        let output = sandbox.run_stress("").expect(1, &["the brute force itself fails", error]);
        output.expect(1, &["!WA ", "!RE ", "!Your answer", "!local code"]);
    }
}

#[test]
fn the_brute_force_is_a_release_build_without_its_local_code() {
    let sandbox = Sandbox::with_prebuilt_generator();
    let uses_library = "common::random::Rng::new(1).within(0..=0) as i32";
    let is_local_or_debug = "i32::from(cfg!(local) || cfg!(debug_assertions))";
    write_brute_force(&sandbox, &format!("n + {uses_library} + {is_local_or_debug}"));
    sandbox.run_stress("--runs 5").expect(0, &["5 inputs passed", "!warning"]);

    let mut command = sandbox.prepare_cargo("run -q --profile checked -p boj1000 --bin brute1000");
    command.stdin(File::open(sandbox.root.join("samples/boj1000/example.in")).unwrap());
    assert_eq!(Output::of(&mut command).expect(0, &[]).stdout, "6\n");
}

#[test]
fn a_brute_force_that_needs_local_code_gets_a_note() {
    let sandbox = Sandbox::with_prebuilt_generator();
    write_brute_force(&sandbox, "{ #[cfg(local)] let answer = n; answer }");
    let expected =
        ["brute1000.rs does not compile", "`answer`", "Remove `#[cfg(local)]`", "!passed"];
    sandbox.run_stress("--runs 5").expect(1, &expected);
}

#[test]
fn a_brute_force_in_a_directory_is_named_by_its_main_file() {
    let sandbox = Sandbox::with_prebuilt_generator();
    sandbox.write("boj1000/src/bin/brute1000/main.rs", r#"fn main() { println!("0") }"#);
    sandbox.run_stress("").expect(1, &["Trusted:      boj1000/src/bin/brute1000/main.rs\n"]);
}

#[test]
fn a_missing_generator_and_brute_force_are_reported_together() {
    let sandbox = Sandbox::with_problem();
    let generator = ["Add boj1000/examples/stress1000.rs", "judge::stress("];
    let brute_force = [&format!("Add {BRUTE_FORCE_PATH}"), "just stress 1000 -- COMMAND"];
    sandbox.run_recipe("stress 1000").expect(1, &generator).expect(1, &brute_force);
    sandbox.run_recipe("stress 1000 -- cat").expect(1, &generator).expect(1, &["!brute"]);
}
