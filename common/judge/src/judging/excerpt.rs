//! Shortens inputs, outputs and stderr for a report.

use crate::language::LANGUAGES;
use crate::text::indent_lines;

const SCREEN_LINES: usize = 30;
const SCREEN_COLUMNS: usize = 200;
const EXCERPT_LINES: usize = 8;

/// Whether `text` can be shown whole.
pub fn fits_screen(text: &str) -> bool {
    let fits = |line: &str| line.chars().count() <= SCREEN_COLUMNS;
    text.lines().count() <= SCREEN_LINES && text.lines().all(fits)
}

/// A few lines from the start of `text`.
pub fn format_first_lines(text: &str) -> String {
    sanitise_lines(&Vec::from_iter(text.trim_end().lines().take(EXCERPT_LINES)), text)
}

/// As many lines from the end of `text` as fit a screen. If they start inside a stack trace,
/// also the line that names its error.
pub fn format_last_lines(text: &str) -> String {
    let mut reversed = text.trim_end().lines().rev();
    let mut lines = Vec::from_iter(reversed.by_ref().take(SCREEN_LINES));
    let find_error_line =
        |line| LANGUAGES.iter().find_map(|it| (it.find_error_line)(line, reversed.clone()));
    if let Some(omitted_count) = lines.last().copied().and_then(find_error_line) {
        if omitted_count > 0 {
            lines.push("…");
        }
        lines.extend(reversed.nth(omitted_count));
    }
    if reversed.next().is_some() {
        lines.push("…");
    }
    lines.reverse();
    sanitise_lines(&lines, text)
}

/// Truncates the long `lines` of `full_text`, and replaces terminal control characters.
fn sanitise_lines(lines: &[&str], full_text: &str) -> String {
    if lines.is_empty() {
        return if full_text.is_empty() { "(nothing)" } else { "(only white space)" }.into();
    }
    let truncate_line = |line: &&str| match line.char_indices().nth(SCREEN_COLUMNS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_string(),
    };
    let text = Vec::from_iter(lines.iter().map(truncate_line)).join("\n");
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), " ")
}

/// A title on a new line, and below it the end of `text`.
pub fn format_section(title: &str, text: &str) -> String {
    format!("\n{title}:\n{}", indent_lines(&format_last_lines(text), 2))
}

#[cfg(test)]
mod tests;
