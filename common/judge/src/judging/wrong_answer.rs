//! Advice on a wrong answer whose cause may be outside the solution's algorithm.

use crate::runner::Program;
use crate::workspace::{MANIFEST_SECTION, Problem};

pub fn advise_on_wrong_answer(
    output: &str,
    answer: &str,
    program: &Program,
    problem: &Problem,
    has_panicked: bool,
) -> Option<String> {
    let name = &problem.name;
    let has_checker = problem.has_example("check");
    // A panic of the Cargo build is a better explanation.
    let may_need_checker = !has_checker && !has_panicked;
    let checker_advice = format!(
        "if several answers are right, the problem has a special judge, which needs a checker: \
         {name}/{}. See \"Special judges\" in common/judge/README.md",
        problem.get_example_path("check")
    );
    if output.trim().is_empty() {
        None
    } else if program.is_pasted && has_same_characters(output, answer) {
        let advice = "only the order of the characters, or the spacing, differs from the answer. \
            If the solution writes with both `println!` and `output`, use only one of them";
        Some(if may_need_checker {
            format!("{advice}. Or, {checker_advice}")
        } else {
            advice.into()
        })
    } else if has_checker {
        None
    } else if problem.tolerance.is_none() && differs_first_in_decimals(output, answer) {
        Some(format!(
            "if the problem allows a small error in numbers, add a line such as \
             `tolerance = 1e-9` under {MANIFEST_SECTION} in {name}/Cargo.toml"
        ))
    } else {
        (program.is_pasted && may_need_checker).then_some(checker_advice)
    }
}

fn has_same_characters(output: &str, answer: &str) -> bool {
    let count_bytes = |text: &str| {
        let mut counts = [0_usize; 256];
        for byte in text.bytes().filter(|byte| !byte.is_ascii_whitespace()) {
            counts[usize::from(byte)] += 1;
        }
        counts
    };
    count_bytes(output) == count_bytes(answer)
}

/// Whether the first tokens that differ are both numbers, and one has a decimal point.
fn differs_first_in_decimals(output: &str, answer: &str) -> bool {
    let mut pairs = output.split_whitespace().zip(answer.split_whitespace());
    let Some((actual, expected)) = pairs.find(|(actual, expected)| actual != expected) else {
        return false;
    };
    let tokens = [actual, expected];
    let is_number = |token: &&str| token.parse().is_ok_and(f64::is_finite);
    tokens.iter().all(is_number) && tokens.iter().any(|token| token.contains('.'))
}

#[cfg(test)]
mod tests;
