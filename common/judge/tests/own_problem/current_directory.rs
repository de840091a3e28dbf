//! The current directory can select the problem.

use crate::{sandbox::Sandbox, support::Output};

fn run_in_src(sandbox: &Sandbox, args: &str) -> Output {
    let mut command = sandbox.prepare_recipe(args);
    command.current_dir(sandbox.root.join("boj1000/src"));
    Output::of(command.env("CARGO_TARGET_DIR", sandbox.root.join("common/../built")))
}

#[test]
fn a_recipe_that_needs_a_problem_uses_the_current_directory() {
    let sandbox = Sandbox::prebuilt();
    sandbox.run_recipe("new 1014").expect(0, &[]);
    sandbox.add_script("pbcopy", "cat > /dev/null");
    for (args, code, pattern) in [
        ("copy", 0, "submit/1000"),
        ("test -- cat", 0, "1 passed"),
        ("stress --runs 5 -- cat", 0, "5 inputs passed"),
        ("stress", 1, "boj1000 has no brute force"),
        ("bundle .", 0, "boj1000.rs"),
        ("test ./ -- cat", 0, "1 passed"),
        ("new .", 1, "expected a problem number"),
        ("new", 2, "the problem is missing"),
    ] {
        run_in_src(&sandbox, args).expect(code, &[pattern, "!boj1014"]);
    }
}

#[test]
fn other_recipes_still_run_on_all_problems() {
    let sandbox = Sandbox::with_problem();
    run_in_src(&sandbox, "bundle").expect(0, &["boj1000.rs", "boj1014.rs"]);
    run_in_src(&sandbox, "test").expect(1, &["boj1000 (", "boj1014 ("]);
    run_in_src(&sandbox, "test 1014 -- cat").expect(1, &["boj1014 (", "!boj1000"]);
}
