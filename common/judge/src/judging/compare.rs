//! Compares an output with the answer.

/// A long line is shown from this many characters before the difference, and as many after.
const CONTEXT_CHARS: usize = 30;

/// Ignores white space at the end of each line and of the text. Treats a line break and a space
/// between two tokens as equal, as Baekjoon does on most problems.
pub fn find_difference(expected: &str, actual: &str) -> Option<String> {
    // This is the usual case, and it needs no copy of a long output.
    if expected == actual {
        return None;
    }
    let expected = trim_line_ends(expected);
    let actual = trim_line_ends(actual);
    let expected_bytes = expected.as_bytes();
    let actual_bytes = actual.as_bytes();
    let matches_at = |index| {
        expected_bytes.get(index) == actual_bytes.get(index)
            || (is_separator(expected_bytes, index) && is_separator(actual_bytes, index))
    };
    let first_index = (0..expected.len().max(actual.len())).find(|&index| !matches_at(index))?;
    Some(describe_difference(&expected, &actual, first_index))
}

fn trim_line_ends(text: &str) -> String {
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Whether the byte at `index` is a space or a line break that alone separates two tokens.
fn is_separator(text: &[u8], index: usize) -> bool {
    let is_in_token = |i: usize| text.get(i).is_some_and(|byte| !byte.is_ascii_whitespace());
    let is_between_tokens = index > 0 && is_in_token(index - 1) && is_in_token(index + 1);
    is_between_tokens && matches!(text[index], b' ' | b'\n')
}

/// Shows both texts around the byte at `index`, from their last common line start.
/// The line and the column are those of the `actual` text.
fn describe_difference(expected: &str, actual: &str, index: usize) -> String {
    let index = actual.floor_char_boundary(index);
    let both_start_line = |end| expected[..end].ends_with('\n') && actual[..end].ends_with('\n');
    let mut start = index;
    for (previous, _) in actual[..index].char_indices().rev().take(CONTEXT_CHARS) {
        if both_start_line(start) {
            break;
        }
        start = previous;
    }
    let line = 1 + actual[..start].matches('\n').count();
    let offset = actual[..start].chars().rev().take_while(|&c| c != '\n').count();
    let column = if offset > 0 { format!(" from column {}", offset + 1) } else { String::new() };
    let [expected, actual] = [expected, actual].map(|text| {
        let end = text[index..].find('\n').map(|length| index + length);
        format_excerpt(end.map(|end| &text[start..end]))
    });
    format!("line {line}{column}: expected {expected}, found {actual}")
}

fn format_excerpt(text: Option<&str>) -> String {
    let Some(text) = text else { return "the end of the output".into() };
    format!("{:?}", String::from_iter(text.chars().take(2 * CONTEXT_CHARS)))
}

/// Compares tokens. Numbers may differ by `tolerance`, absolutely or relative to the answer.
pub fn find_token_difference(tolerance: f64, expected: &str, actual: &str) -> Option<String> {
    let mut expected = expected.split_whitespace();
    let mut actual = actual.split_whitespace();
    let mut position = 1;
    loop {
        match (expected.next(), actual.next()) {
            (None, None) => return None,
            (Some(left), Some(right)) if is_close(tolerance, left, right) => position += 1,
            (expected, actual) => {
                let [expected, actual] = [expected, actual].map(format_excerpt);
                return Some(format!(
                    "word {position}: expected {expected}, found {actual} (tolerance {tolerance:e})"
                ));
            }
        }
    }
}

fn is_close(tolerance: f64, expected: &str, actual: &str) -> bool {
    // `nan` and `inf` parse too, but are compared as text.
    let parse_number = |token: &str| token.parse::<f64>().ok().filter(|number| number.is_finite());
    let (Some(answer), Some(output)) = (parse_number(expected), parse_number(actual)) else {
        return expected == actual;
    };
    if tolerance == 0.0 {
        // An `f64` holds only about 16 digits.
        return answer == output && extract_digits(expected) == extract_digits(actual);
    }
    // Parsing rounds both numbers, which must not reject an error of exactly `tolerance`.
    (answer - output).abs() <= (tolerance + 4.0 * f64::EPSILON) * answer.abs().max(1.0)
}

/// The significant digits of `number`.
fn extract_digits(number: &str) -> String {
    let mantissa = number.split(['e', 'E']).next().unwrap_or_default();
    mantissa.replace(['+', '-', '.'], "").trim_matches('0').into()
}

#[cfg(test)]
mod tests;
