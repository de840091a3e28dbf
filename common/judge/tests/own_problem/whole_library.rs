//! If the pruned file does not compile, the whole library is pasted.

use crate::sandbox::Sandbox;

const PASTED_PATH: &str = "built/submissions/boj1000.rs";
const ERROR: &str = "error[E0423]";

/// Pruning mistakes the call of this function for a path into std, and removes the function.
fn create_mispruned_sandbox() -> Sandbox {
    let sandbox = Sandbox::with_prebuilt_generator();
    sandbox.append("common/src/lib.rs", "pub mod deviation { pub fn std() -> u8 { 5 } }\n");
    sandbox.set_solution(r#"use common::deviation::*; fn main() { println!("{}", std()) }"#);
    sandbox
}

#[test]
fn every_recipe_falls_back_to_the_whole_library_with_a_one_line_warning() {
    let sandbox = create_mispruned_sandbox();
    sandbox.add_script("pbcopy", "cat > ../clipboard");
    let outputs = ["bundle 1000", "test 1000", "copy 1000"].map(|args| sandbox.run_recipe(args));
    for output in outputs.into_iter().chain([sandbox.run_stress("--runs 2 -- echo 5")]) {
        let output = output.expect(0, &["warning: boj1000 gets the whole lib", ERROR]);
        assert_eq!(output.stderr.lines().count(), 1, "{}", output.stderr);
    }
    let pasted = sandbox.read(PASTED_PATH);
    assert_eq!(sandbox.read("clipboard"), pasted);
    assert!(pasted.contains("struct Bipartite") && !pasted.contains("struct Rng"));

    sandbox.set_solution("fn main() { common::console::run(|_, _| Ok(())) }");
    sandbox.run_recipe("bundle 1000").expect(0, &["!warning"]);
    assert!(!sandbox.read(PASTED_PATH).contains("struct Bipartite"));
}

#[test]
fn a_failed_fallback_shows_the_first_errors_and_its_own_reason() {
    for (unused, cause) in [
        (format!("pub const LONG: &str = {:?};", "-".repeat(512 << 10)), "takes at most 512 KB"),
        ("pub fn seed() { crate::random::Rng::new(1); }".into(), "`random`"),
        (r#"pub const NAME: &str = env!("CARGO_PKG_NAME");"#.into(), "Baekjoon has neither"),
    ] {
        let sandbox = create_mispruned_sandbox();
        sandbox.append("common/src/lib.rs", &unused);
        let stderr = sandbox.run_recipe("bundle 1000").expect(1, &[ERROR, "!Local code"]).stderr;
        let (first_errors, note) = stderr.trim_end().rsplit_once('\n').unwrap();
        for pattern in ["whole library", "`random`", "neither"] {
            assert!(!first_errors.contains(pattern), "{stderr}");
        }
        let was_tried = note.contains("the whole library was tried too");
        assert!(was_tried && note.contains(cause), "{stderr}");
        assert!(!sandbox.root.join(PASTED_PATH).exists());
    }
}
