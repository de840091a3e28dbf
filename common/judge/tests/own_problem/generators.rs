//! `just stress` with generators that have state, recurse, panic or are rebuilt.

use crate::sandbox::{SAVED_INPUT, Sandbox};

fn create_crash_sandbox(kind: &str) -> Sandbox {
    Sandbox::with_fault("crashes-from-700").with_inputs(kind)
}

#[test]
fn a_failure_is_found_and_shrunk_with_a_list_a_deep_recursion_or_a_counter() {
    for kind in ["list-first", "recursive", "numbered"] {
        let sandbox = create_crash_sandbox(kind);
        sandbox.add_script("first-token", "read n rest; echo $n");
        for args in ["stress 1000", "stress 1000 --runs 1 --reference -- first-token"] {
            sandbox.run_recipe(args).expect(1, &["Full-size input 1 failed", "RE ", "Input:\n700"]);
        }
    }
}

#[test]
fn the_generators_large_stack_is_not_inherited() {
    let mut sandbox = Sandbox::prebuilt();
    sandbox.add_script("tested", "test $(ulimit -s) -le 131072 && cat");
    sandbox.add_script("checking-cargo", r#"test $(ulimit -s) -le 8192 && exec cargo-stub "$@""#);
    sandbox.set_env("CARGO", "checking-cargo");
    sandbox.run_recipe("stress 1000 --runs 1 -- tested").expect(0, &["1 input passed"]);
}

#[test]
fn the_summary_says_if_full_size_was_not_reached() {
    let expected =
        ["1 input at full scale ran", "had 4 bytes", "raise --runs", "!full-size inputs ran"];
    let sandbox = Sandbox::prebuilt().with_inputs("never-random");
    sandbox.run_recipe("stress 1000 --runs 1 -- cat").expect(0, &expected);
    let expected = ["It is a listed case.", "Input:\n999\n"];
    create_crash_sandbox("never-random").run_recipe("stress 1000 --runs 1").expect(1, &expected);

    let sandbox = Sandbox::prebuilt().with_inputs("sizes-from-a-list");
    sandbox.add_script("first-token", "read n rest; echo $n");
    sandbox
        .run_recipe("stress 1000 --runs 2 -- first-token")
        .expect(0, &["may not have the full size"]);
}

#[test]
fn an_input_that_cannot_be_regenerated_is_reported_unchanged() {
    for kind in ["changes", "panics-after-1st-call"] {
        let report =
            create_crash_sandbox(kind).run_recipe("stress 1000 --runs 1 --reference -- cat");
        report.expect(1, &["It is not shrunk", "Input:\n1000\n", "Reproduce:", "!stress1000.rs"]);
    }
    let sandbox = Sandbox::prebuilt().with_inputs("panics-after-1st-call");
    sandbox
        .run_recipe("stress 1000 -- true")
        .expect(1, &["Input 1 failed", "Reproduce:", "!panicked"]);
}

#[test]
fn a_failure_is_saved_before_the_generator_can_end_the_run() {
    let sandbox = create_crash_sandbox("exits-after-1st-call");
    for (args, input) in
        [("stress 1000 -- true", "1\n"), ("stress 1000 --runs 1 --reference -- cat", "1000\n")]
    {
        sandbox.run_recipe(args).expect(9, &[SAVED_INPUT]);
        assert_eq!(sandbox.read(SAVED_INPUT), input);
        assert_eq!(sandbox.read("built/stress/boj1000.out"), input);
    }
}

#[test]
fn a_panic_while_shrinking_preserves_the_counterexample() {
    let sandbox = Sandbox::with_fault("wrong-from-40").with_inputs("halves-and-panics");
    let expected = ["too small to halve", "Input:\n250\n", "Reproduce:"];
    sandbox.run_recipe("stress 1000 --reference -- cat").expect(1, &expected);
}

#[test]
fn a_generator_panic_fails_the_run() {
    let sandbox = Sandbox::prebuilt().with_inputs("panics-after-1st-call");
    sandbox
        .run_recipe("stress 1000 -- cat")
        .expect(1, &["panicked at", "stress1000.rs", "!passed"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_run_continues_after_its_generator_is_deleted() {
    let sandbox = Sandbox::prebuilt();
    let [prebuilt, generator] =
        ["prebuilt/stress1000", "deleted"].map(|path| sandbox.root.join(path));
    std::fs::hard_link(prebuilt, &generator).unwrap();
    sandbox.add_script("tested", "rm -f ../deleted; cat");
    let mut stress = sandbox.configure_command(std::process::Command::new(&generator));
    stress.args("stress 1000 --runs 1 -- tested".split(' '));
    crate::support::Output::of(&mut stress).expect(0, &["4 full-size inputs ran"]);
    assert!(!generator.exists());
}
