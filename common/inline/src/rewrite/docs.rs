//! Cuts the library's doc comments to their first paragraph. `cargo doc` shows the rest better.

use crate::syntax::{Source, Text};

pub fn keep_summaries(library: &Source) -> Text {
    let mut edits = Vec::new();
    // The token after the doc comment being read and its marker, once its summary has ended.
    let mut finished = None;
    for comment in &library.comments {
        let next = library.code.partition_point(|token| token.span.start < comment.span.end);
        // A macro can read the doc comments that it is given.
        if next < library.code.len() && library.is_in_macro(next) {
            continue;
        }
        match comment.text.get(..3) {
            Some(marker @ ("///" | "//!")) => {
                if ends_summary(&comment.text[marker.len()..]) {
                    finished = Some((next, marker));
                }
                if finished == Some((next, marker)) {
                    edits.push((comment.span.clone(), Text::default()));
                }
            }
            Some("/**" | "/*!") => {
                if let Some(length) = summary_length(comment.text) {
                    edits.push((comment.span.start + length..comment.span.end, " */".into()));
                }
            }
            _ => {}
        }
    }
    library.text.edited(edits)
}

/// A blank line, a heading or an example.
fn ends_summary(line: &str) -> bool {
    let line = line.trim();
    line.is_empty() || line.starts_with("# ") || line.starts_with("```")
}

/// Where to cut a block comment, unless it has one paragraph or holds other comments.
fn summary_length(comment: &str) -> Option<usize> {
    let mut line_ends = comment.match_indices('\n').map(|(index, _)| index);
    let length = line_ends.find(|&end| {
        let line = comment[end + 1..].lines().next().unwrap_or_default();
        ends_summary(line.trim_start().trim_start_matches('*'))
    })?;
    (comment.matches("/*").count() == 1).then_some(length)
}
