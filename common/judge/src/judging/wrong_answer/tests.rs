use super::advise_on_wrong_answer;
use crate::runner::{Limits, Program};
use crate::workspace::Problem;
use std::time::Duration;

fn get_advice(is_pasted: bool, tolerance: Option<f64>, output: &str, answer: &str) -> String {
    let problem = Problem {
        number: 1000,
        name: "boj1000".into(),
        directory: "no such directory".into(),
        time_limit: Duration::ZERO,
        memory_limit_mb: 0,
        tolerance,
        unknown_keys: Vec::new(),
    };
    let program = Program { is_pasted, ..Program::new(Vec::new(), Limits::for_problem(&problem)) };
    advise_on_wrong_answer(output, answer, &program, &problem, false).unwrap_or_default()
}

#[test]
fn an_empty_output_gets_no_advice() {
    assert_eq!(get_advice(true, None, " \n", "1\n"), "");
}

#[test]
fn reordered_output_gets_advice_on_mixed_writers_and_special_judges() {
    for (output, may_be_mixed) in [("2\n1\n", true), ("\n\n12", true), ("1\n3\n", false)] {
        let note = get_advice(true, None, output, "1\n2\n");
        assert_eq!(note.contains("both `println!` and `output`"), may_be_mixed, "{note}");
        assert!(note.contains("needs a checker: boj1000/examples/check1000.rs"), "{note}");
        assert_eq!(get_advice(false, None, output, "1\n2\n"), "");
    }
}

#[test]
fn the_tolerance_is_named_if_there_is_none_and_decimal_numbers_differ() {
    let setting = "`tolerance = 1e-9` under [package.metadata.judge] in boj1000/Cargo.toml";
    for is_pasted in [true, false] {
        for (tolerance, output, answer, expected) in [
            (None, "Case 1: 0.3333", "Case 1: 0.333333", true),
            (None, "5", "5.000", true),
            (None, "0.5 6", "0.5 7", false),
            (None, "v1.5", "v1.6", false),
            (Some(1e-9), "0.3333", "0.333333", false),
        ] {
            let note = get_advice(is_pasted, tolerance, output, answer);
            assert_eq!(note.contains(setting), expected, "{output}");
        }
    }
}
