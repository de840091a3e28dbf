//! `just new`, and the steps that follow it.

use crate::sandbox::Sandbox;

#[test]
fn only_a_problem_number_is_accepted() {
    let sandbox = Sandbox::new();
    for args in ["new abc", "new 0", "new 01000", "new ../1000", "new 99999999999"] {
        sandbox.run_recipe(args).expect(1, &["expected a problem number"]);
    }
}

#[test]
fn existing_files_are_not_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("samples/boj1000/example.in", "5\n");
    sandbox.run_recipe("new 1000").expect(0, &["Created", "`just stress 1000`.\n"]);
    assert_eq!(sandbox.read("samples/boj1000/example.in"), "5\n");
    sandbox.set_solution("// mine");
    sandbox.run_recipe("new boj1000").expect(1, &["exists"]);
    assert_eq!(sandbox.read("boj1000/src/main.rs"), "// mine");
}

#[test]
fn the_template_passes_once_its_sample_is_filled() {
    let sandbox = Sandbox::new();
    sandbox.run_recipe("new 1000").expect(0, &["Created"]);
    sandbox.write("samples/boj1000/example.in", "5\n");
    sandbox.write("samples/boj1000/example.out", "5\n");
    sandbox.run_recipe("test boj1000").expect(0, &["1 passed"]);
    sandbox.write("samples/boj1000/example.out", "");
    sandbox.run_recipe("test 1000").expect(1, &["example.out is empty", "0 passed"]);
}

#[test]
fn the_suggested_generator_finds_faults_and_covers_ties_and_extremes() {
    let sandbox = Sandbox::with_problem();
    sandbox.run_recipe("stress 1000 -- cat").expect(1, &["Add boj1000/examples/stress1000.rs"]);
    sandbox.write("boj1000/examples/stress1000.rs", include_str!("../../template/stress.rs"));
    sandbox.run_recipe("stress 1000 --runs 20 -- head -n 1").expect(0, &["20 inputs passed"]);
    sandbox.add_script("no-minus", "read n; grep -q -e - || echo $n");
    sandbox.run_recipe("stress 1000 -- no-minus").expect(1, &["Input:\n1\n-1\n"]);

    sandbox.add_script("tested", "tee -a ../inputs | sed -n 1p");
    sandbox.run_recipe("stress 1000 --runs 20 -- tested").expect(0, &[]);
    let inputs = sandbox.read("inputs");
    let (compared, full_size) = inputs.split_at(inputs.find("\n1000\n").unwrap());
    let has_many_ties =
        |line: &str| line.len() > 100 && line.split(' ').all(|token| token.len() <= 2);
    assert!(compared.lines().any(has_many_ties));
    // Few enough values for a brute force, and large enough for an overflow.
    assert!(full_size.contains(&format!("\n11\n{}\n", ["100"; 11].join(" "))));
}

#[test]
fn cases_without_a_problem_come_from_a_directory_per_problem() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("more/boj1000/mine.in", "7\n");
    sandbox.write("more/boj1000/mine.out", "7\n");
    let expected = ["  mine\n", "no NAME.in in ../more/boj1014", "1 passed, 1 failed"];
    sandbox.run_recipe("test --cases ../more").expect(1, &expected);
}
