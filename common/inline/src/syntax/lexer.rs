//! Splits Rust source just finely enough to tell code from strings and comments.

use super::text::{Failure, Text};
use std::ops::Range;

/// A word, a literal, a lifetime, `::`, one other symbol, or a comment.
pub struct Token<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    /// The index of the matching bracket; for any other token, its own.
    pub partner: usize,
    /// The index of the innermost bracket that is open here.
    pub parent: Option<usize>,
}

/// The code tokens, and the comments.
pub fn lex(text: &Text) -> Result<(Vec<Token<'_>>, Vec<Token<'_>>), Failure> {
    let error = |byte, message| Failure::Syntax(text.message_at(byte, message));
    let mut code = Vec::<Token>::new();
    let mut comments = Vec::new();
    let mut unclosed = Vec::new();
    let mut end = 0;
    while let Some(gap) = text.string[end..].find(|c: char| !c.is_whitespace()) {
        let start = end + gap;
        let Some(length) = token_length(&text.string[start..]) else {
            return Err(error(start, "this string or comment never ends; close it"));
        };
        end = start + length;
        let mut token = Token {
            text: &text.string[start..end],
            span: start..end,
            partner: code.len(),
            parent: unclosed.last().copied(),
        };
        if matches!(token.text, "(" | "[" | "{") {
            unclosed.push(code.len());
        } else if matches!(token.text, ")" | "]" | "}") {
            let pairs_up = |&open: &usize| {
                matches!((code[open].text, token.text), ("(", ")") | ("[", "]") | ("{", "}"))
            };
            let Some(open) = unclosed.pop().filter(pairs_up) else {
                return Err(error(start, "this bracket closes nothing; remove it"));
            };
            code[open].partner = code.len();
            token.partner = open;
        }
        if token.text.starts_with("//") || token.text.starts_with("/*") {
            comments.push(token);
        } else {
            code.push(token);
        }
    }
    match unclosed.pop() {
        Some(open) => Err(error(code[open].span.start, "this bracket stays open; close it")),
        None => Ok((code, comments)),
    }
}

/// The length of the token that `text` starts with, unless it never ends.
fn token_length(text: &str) -> Option<usize> {
    let word_end = |from: usize| {
        text[from..]
            .find(|c: char| !c.is_alphanumeric() && c != '_')
            .map_or(text.len(), |n| from + n)
    };
    let (word, rest) = text.split_at(word_end(0));
    let hashes = &rest[..rest.len() - rest.trim_start_matches('#').len()];
    if matches!(word, "r" | "br" | "cr") && rest[hashes.len()..].starts_with('"') {
        let body = word.len() + hashes.len() + 1;
        let closer = format!("\"{hashes}");
        return Some(body + text[body..].find(&closer)? + closer.len());
    }
    let mut chars = text.chars();
    match (chars.next()?, chars.next(), chars.next()) {
        ('r', Some('#'), _) => Some(word_end(2)),
        _ if !word.is_empty() => Some(word.len()),
        ('/', Some('/'), _) => Some(text.find('\n').unwrap_or(text.len())),
        ('/', Some('*'), _) => block_comment_length(text.as_bytes()),
        ('"', ..) | ('\'', Some('\\'), _) | ('\'', _, Some('\'')) => quoted_length(text.as_bytes()),
        ('\'', Some('r'), Some('#')) => Some(word_end(3)),
        ('\'', ..) => Some(word_end(1)),
        (':', Some(':'), _) => Some(2),
        (symbol, ..) => Some(symbol.len_utf8()),
    }
}

fn quoted_length(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    while *text.get(at)? != text[0] {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

fn block_comment_length(text: &[u8]) -> Option<usize> {
    let mut depth = 0;
    let mut at = 0;
    loop {
        match text.get(at..at + 2)? {
            b"/*" => depth += 1,
            b"*/" => depth -= 1,
            _ => {
                at += 1;
                continue;
            }
        }
        at += 2;
        if depth == 0 {
            return Some(at);
        }
    }
}
