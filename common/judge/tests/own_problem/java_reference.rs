//! `just stress --reference` with a real JVM. See `programs/Reference.java` for its arguments.

use crate::javac::{JAVA_VARIABLES, compile_java};
use crate::sandbox::Sandbox;
use std::fs;

/// Runs `test` in a sandbox where `java Main` is the reference.
fn run_with_java(name: &str, test: impl FnOnce(Sandbox)) {
    let Some(classpath) = compile_java(name, include_str!("programs/Reference.java")) else {
        return;
    };
    let mut sandbox = Sandbox::prebuilt();
    for variable in JAVA_VARIABLES {
        sandbox.set_env(variable, "");
    }
    sandbox.set_env("CLASSPATH", &classpath);
    test(sandbox);
    fs::remove_dir_all(classpath).unwrap();
}

fn build_args(runs: u32, arguments: &str) -> String {
    format!("stress 1000 --runs {runs} --time-limit 60000 --reference -- java {arguments}")
}

#[test]
fn java_gets_extra_memory_only_as_a_reference_without_a_memory_limit_option() {
    run_with_java("memory", |sandbox| {
        for (options, code, pattern) in [
            ("--reference", 0, "reference (60000 ms, 1296 MB)"),
            ("--reference --memory-limit 272", 1, "but the limit is 272 MB"),
            ("", 1, "used over 272 MB"),
        ] {
            let options = format!("--runs 1 --time-limit 60000 {options}");
            let args = format!("stress 1000 {options} -- java Main main 300-mb 1");
            sandbox.run_recipe(&args).expect(code, &[pattern]);
        }
        if cfg!(target_os = "linux") {
            sandbox.add_script("brute", "java Main main 300-mb 1000; exit");
            let args = "stress 1000 --runs 1 --time-limit 60000 --reference -- brute";
            sandbox.run_recipe(args).expect(0, &["4 of 4 checked"]);
        }
    });
}

#[test]
fn a_full_heap_in_the_first_round_counts_as_exceeding_limits() {
    run_with_java("first-round", |sandbox| {
        let summary = ["Inputs were kept small", "filled Java's heap", "0 of 4 checked", "!fails"];
        for thread in ["main", "thread"] {
            let output = sandbox.run_recipe(&build_args(4, &format!("Main {thread} 8-gb 30")));
            output.expect(0, &summary).expect(0, &["endless loop", "at Main.make(Main.java:"]);
            let output =
                sandbox.run_recipe(&build_args(4, &format!("-Xmx8m Main {thread} endless 30")));
            output.expect(0, &summary).expect(0, &["endless loop", "OutOfMemoryError"]);
        }
        let advice = ["answered no input", "Raise it with Java's option -Xmx", "at Main.make("];
        sandbox.run_recipe(&build_args(1, "Main main 8-gb 1")).expect(1, &advice);
        let sandbox = sandbox.with_inputs("1000-first");
        let saved = "built/stress/boj1000.full-heap.in";
        let expected = ["1 listed case had no answer", "endless loop", saved];
        sandbox.run_recipe(&build_args(2, "Main main 8-gb 1000")).expect(0, &expected);
        assert_eq!(sandbox.read(saved), "1000\n");
    });
}

#[test]
fn at_full_size_a_full_heap_is_a_warning_and_later_inputs_are_still_compared() {
    run_with_java("full-size", |mut sandbox| {
        let warning = ["3 of 4 checked\n", "the trusted program failed on 1", "Java heap space"];
        for thread in ["main", "thread"] {
            sandbox
                .run_recipe(&build_args(1, &format!("Main {thread} 8-gb 1000")))
                .expect(0, &warning);
        }
        sandbox.set_env("SOLUTION", "wrong-from-40");
        sandbox
            .run_recipe(&build_args(1, "Main main 8-gb 1000"))
            .expect(1, &["WA ", "Input:\n40\n"]);
    });
}

#[test]
fn a_crash_in_any_thread_gives_no_verdict_on_the_solution() {
    run_with_java("crash", |sandbox| {
        let expected =
            ["the reference itself fails", "at Main.", "!WA ", "!too hard", "!status: 0"];
        for (fault, error) in [
            ("main beyond-the-vm", "OutOfMemoryError"),
            ("thread beyond-the-vm", "OutOfMemoryError"),
            ("thread bad-index", "IndexOutOfBoundsException"),
            ("thread recursion", "StackOverflowError"),
        ] {
            let output = sandbox.run_recipe(&build_args(1, &format!("Main {fault} 1")));
            output.expect(1, &expected).expect(1, &[error]);
        }
        let at_full_size = sandbox.run_recipe(&build_args(1, "Main thread bad-index 1000"));
        at_full_size.expect(0, &["3 of 4 checked\n", "IndexOutOfBoundsException"]);
        sandbox.run_recipe(&build_args(1, "Main thread caught 1")).expect(0, &["4 of 4 checked"]);
    });
}
