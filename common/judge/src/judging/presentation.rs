//! White space that passes here, but that Baekjoon may reject.

use std::{collections::BTreeMap, iter::zip};

const PRESENTATION_ERROR: &str = "출력 형식이 잘못되었습니다";

#[derive(Debug, PartialEq)]
pub enum PresentationWarning {
    /// A line break replaces a space, or the reverse. Only some problems reject that.
    LineBreak { line: usize, ends_early: bool },
    /// Baekjoon allows only one space more or less at a line's end, but the answer may be wrong.
    TrailingSpaces { line: usize, expected: usize, actual: usize },
}

impl PresentationWarning {
    /// The first of each kind, in an `output` that has passed.
    pub fn find(answer: &str, output: &str) -> Vec<Self> {
        let mut warnings = Vec::new();
        if answer == output {
            return warnings;
        }
        // Baekjoon ignores what follows the last token.
        let pairs = zip(answer.trim_end().lines(), output.trim_end().lines());
        for (line, (answer_line, output_line)) in zip(1.., pairs) {
            let (expected_length, expected) = measure_line(answer_line);
            let (actual_length, actual) = measure_line(output_line);
            if actual_length != expected_length {
                let ends_early = actual_length < expected_length;
                warnings.push(Self::LineBreak { line, ends_early });
                // The lines after it are no longer aligned.
                break;
            }
            if warnings.is_empty() && expected.abs_diff(actual) > 1 {
                warnings.push(Self::TrailingSpaces { line, expected, actual });
            }
        }
        warnings
    }

    /// The name of the kind, which is valid in a file name.
    pub fn get_kind(&self) -> &'static str {
        match self {
            Self::LineBreak { .. } => "line-break",
            Self::TrailingSpaces { .. } => "spaces",
        }
    }

    /// `oracle` names the program that gave the answer. Without one, the answer came from a file.
    pub fn format_note(&self, oracle: Option<&str>) -> String {
        match *self {
            Self::LineBreak { line, ends_early } => describe_line_break(line, ends_early, oracle),
            Self::TrailingSpaces { line, expected, actual } => {
                describe_spaces(line, expected, actual, oracle)
            }
        }
    }
}

/// The first warning of each kind, with the case in which it occurred.
#[derive(Default)]
pub struct PresentationWarnings<Case>(BTreeMap<&'static str, (PresentationWarning, Case)>);

impl<Case> PresentationWarnings<Case> {
    pub fn add(&mut self, warnings: Vec<PresentationWarning>, get_case: impl Fn() -> Case) {
        for warning in warnings {
            self.0.entry(warning.get_kind()).or_insert_with(|| (warning, get_case()));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &(PresentationWarning, Case)> {
        self.0.values()
    }
}

/// Returns the length of `line` without trailing white space, and the number of trailing spaces.
fn measure_line(line: &str) -> (usize, usize) {
    let length = line.trim_end().len();
    (length, line[length..].bytes().filter(|&byte| byte == b' ').count())
}

fn describe_line_break(line: usize, ends_early: bool, oracle: Option<&str>) -> String {
    let (actual, expected) =
        if ends_early { ("line break", "space") } else { ("space", "line break") };
    let mut note = format!(
        "line {line} of the output has a {actual} where the answer has a {expected}. Baekjoon \
         rejects this on some problems ({PRESENTATION_ERROR}), so break lines as the problem says"
    );
    if let Some(oracle) = oracle {
        note += &format!(". If the output already does that, the layout of {oracle} is wrong");
    }
    note
}

fn describe_spaces(line: usize, expected: usize, actual: usize, oracle: Option<&str>) -> String {
    let (quantity, edit) = if actual > expected { ("many", "removed") } else { ("few", "added") };
    let other_cause = match oracle {
        Some(oracle) => format!("the layout of {oracle} is wrong"),
        None => format!("spaces were {edit} when the answer file was copied or saved"),
    };
    format!(
        "the number of spaces at the end of line {line} is {actual} in the output, but {expected} \
         in the answer. Either the program prints too {quantity}, which Baekjoon rejects \
         ({PRESENTATION_ERROR}), or {other_cause}"
    )
}

#[cfg(test)]
mod tests;
