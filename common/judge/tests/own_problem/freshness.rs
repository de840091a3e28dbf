//! No recipe runs a stale program after an older file has replaced its source.

use crate::{sandbox::Sandbox, support::Output};
use std::{fs, time::SystemTime};

const CHECKER: &str = "boj1000/examples/check1000.rs";
const GENERATOR: &str = "boj1000/examples/stress1000.rs";
const SOLUTION: &str = "boj1000/src/main.rs";

fn restore_backup(sandbox: &Sandbox, name: &str, text: &str) {
    sandbox.write(name, text);
    sandbox.backdate_file(name);
}

fn format_checker(status: u8) -> String {
    format!("fn main() {{ std::process::exit({status}) }}")
}

#[test]
fn a_restored_checker_or_generator_is_rebuilt() {
    let sandbox = Sandbox::with_problem();
    let main = "fn main() -> std::process::ExitCode";
    let format_generator = |n| format!(r#"{main} {{ judge::stress(|_, _| "{n}".to_string()) }}"#);
    sandbox.write(CHECKER, &format_checker(0));
    sandbox.write(GENERATOR, &format_generator(11));
    sandbox.run_recipe("stress 1000 --runs 1 -- true").expect(0, &["1 input passed"]);
    restore_backup(&sandbox, CHECKER, &format_checker(1));
    sandbox.run_recipe("test 1000").expect(1, &["WA "]);
    restore_backup(&sandbox, GENERATOR, &format_generator(22));
    sandbox.run_recipe("stress 1000 --runs 1 -- true").expect(1, &["Input:\n22\n"]);
}

#[test]
fn a_solution_is_rebuilt_if_cargo_built_another_version_between_two_recipes() {
    let sandbox = Sandbox::with_problem();
    let format_solution = |n| format!(r#"fn main() {{ println!("{n}") }}"#);
    let expected = r#"The Cargo build gets WA: line 1: expected "5", found "11""#;
    restore_backup(&sandbox, SOLUTION, &format_solution(11));
    sandbox.run_recipe("test 1000").expect(1, &[expected]);
    sandbox.set_solution(&format_solution(22));
    Output::of(&mut sandbox.prepare_cargo("run -q -p boj1000")).expect(0, &["22"]);
    restore_backup(&sandbox, SOLUTION, &format_solution(11));
    sandbox.run_recipe("test 1000").expect(1, &[expected]);
}

#[test]
fn a_restored_library_is_rebuilt_for_every_program() {
    let sandbox = Sandbox::with_prebuilt_generator();
    let library = sandbox.read("common/src/lib.rs");
    let format_program = |name| format!(r#"fn main() {{ println!("{{}}", common::{name}) }}"#);
    sandbox.write("boj1000/src/bin/brute1000.rs", &format_program("ANSWER"));
    // The second solution does not compile with the first library.
    for (name, value) in [("FIRST", 11), ("SECOND", 22)] {
        let constants =
            format!("pub const {name}: u8 = {value}; pub const ANSWER: u8 = 2 * {name};");
        restore_backup(&sandbox, "common/src/lib.rs", &(library.clone() + &constants));
        sandbox.set_solution(&format_program(name));
        let reason = format!(r#"WA: line 1: expected "{}", found "{value}""#, 2 * value);
        sandbox.run_stress("--runs 1").expect(1, &[&format!("The Cargo build gets {reason}")]);
    }
}

#[test]
fn unchanged_sources_are_not_rebuilt() {
    let sandbox = Sandbox::with_prebuilt_generator();
    sandbox.write(CHECKER, &format_checker(0));
    sandbox.write("boj1000/src/bin/brute1000.rs", &sandbox.read(SOLUTION));
    let run_and_read_times = || -> [SystemTime; 3] {
        sandbox.run_stress("--runs 1").expect(0, &["Overflow:    none"]);
        ["debug/examples/check1000", "checked/brute1000", "checked/boj1000"].map(|name| {
            fs::metadata(sandbox.root.join("built").join(name)).unwrap().modified().unwrap()
        })
    };
    let times = run_and_read_times();
    Output::of(&mut sandbox.prepare_cargo("build -p boj1000 --bin boj1000")).expect(0, &[]);
    restore_backup(&sandbox, CHECKER, &format_checker(0));
    assert_eq!(run_and_read_times(), times);
}

#[test]
fn a_run_keeps_its_checker_while_cargo_replaces_it() {
    let sandbox = Sandbox::with_prebuilt_generator();
    sandbox.write(CHECKER, &format_checker(0));
    sandbox.add_script("tested", "rm -f ../built/debug/examples/check1000; cat");
    sandbox.run_stress("--runs 2 -- tested").expect(0, &["2 inputs passed"]);
}
