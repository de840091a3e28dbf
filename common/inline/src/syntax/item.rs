//! Finds where an item or statement starts and ends, or says that it cannot tell.

use super::source::Source;
use std::ops::{Range, RangeInclusive};

/// The whole item or statement whose attributes, qualifiers or keyword include token `index`.
/// `None` for fields, arms, arguments and the like, and wherever there is doubt.
pub fn item_at(source: &Source, index: usize) -> Option<RangeInclusive<usize>> {
    let first = item_start(source, index);
    let is_in_block = source.code[first].parent != source.modules(first).next();
    let is_among_arms = is_in_block && source.siblings(first).any(|i| source.reads(i, "= >"));
    if !can_start_item(source, first) || is_among_arms {
        return None;
    }
    Some(first..=item_end(source, first)?)
}

/// Whether an item can follow the token before `index`.
pub fn can_start_item(source: &Source, index: usize) -> bool {
    matches!(source.before(index), "" | "{" | "}" | ";" | "]")
}

/// The first of the attributes and qualifiers that lead up to token `index`.
fn item_start(source: &Source, mut index: usize) -> usize {
    while index > 0 {
        let open = source.code[index - 1].partner;
        index = match (source.before(open), source.at(open)) {
            ("#", "[") | ("pub", "(") => open - 1,
            _ if is_qualifier(source, open) => open,
            ("extern", abi) if abi.starts_with('"') => open,
            _ => break,
        };
    }
    index
}

/// The last token of the item or statement that starts at `first`.
pub fn item_end(source: &Source, first: usize) -> Option<usize> {
    let keyword = source.siblings(first).find(|&i| !is_preamble(source, i))?;
    let path_end =
        source.siblings(keyword).find(|&i| !source.is_name(i) && source.at(i) != "::")?;
    let last = match source.at(keyword) {
        "fn" | "mod" | "impl" | "struct" | "enum" | "trait" => declaration_end(source, keyword)?,
        "union" if source.is_name(keyword + 1) => declaration_end(source, keyword)?,
        "macro_rules" => declaration_end(source, keyword + 2)?,
        "if" | "for" | "while" | "loop" | "match" => control_flow_end(source, keyword)?,
        "{" => source.code[keyword].partner,
        // A macro's variable may stand for a statement of any kind.
        "$" => return None,
        _ if path_end > keyword && source.reads(path_end, "! {") => {
            source.code[path_end + 1].partner
        }
        _ => return source.siblings(keyword).find(|&i| source.at(i) == ";"),
    };
    match source.at(last + 1) {
        ";" => Some(last + 1),
        "." | "?" | "," => None,
        _ => Some(last),
    }
}

/// Whether the token is part of an attribute, a qualifier or a label.
fn is_preamble(source: &Source, index: usize) -> bool {
    match (source.before(index), source.at(index)) {
        (_, "#") | ("#", "[") | ("pub", "(") => true,
        ("extern", abi) if abi.starts_with('"') => true,
        (label, ":") | (_, label) if label.starts_with('\'') && !label.ends_with('\'') => true,
        _ => is_qualifier(source, index),
    }
}

fn is_qualifier(source: &Source, index: usize) -> bool {
    match source.at(index) {
        "pub" | "const" | "unsafe" | "async" | "extern" => true,
        // Elsewhere it is an ordinary name.
        "safe" => matches!(source.at(index + 1), "fn" | "static"),
        _ => false,
    }
}

/// The brace that opens a declaration's body, or the semicolon of one that has none.
pub fn body_of(source: &Source, keyword: usize) -> Option<usize> {
    source.siblings(keyword).find(|&i| {
        let is_generic_argument = matches!(source.at(source.code[i].partner + 1), ">" | ",");
        let is_macro_argument = source.call_at(i.wrapping_sub(2)).is_some();
        source.at(i) == ";" || (source.at(i) == "{" && !is_generic_argument && !is_macro_argument)
    })
}

fn declaration_end(source: &Source, keyword: usize) -> Option<usize> {
    Some(source.code[body_of(source, keyword)?].partner)
}

/// Each `if`, `match` and the like is followed by one block, also inside a condition.
/// The statement ends with the last of those blocks.
fn control_flow_end(source: &Source, keyword: usize) -> Option<usize> {
    let mut blocks_to_come = 0;
    let mut is_in_pattern = false;
    for i in source.siblings(keyword) {
        match (source.at(i), source.at(i + 1)) {
            ("in", _) => is_in_pattern = false,
            ("=", _) if !source.ends_with(i, "..=") => is_in_pattern = false,
            _ if is_in_pattern => {}
            ("for", "<") | ("-", ">") | ("async" | "break" | "return" | ";", _) => return None,
            ("let", _) => is_in_pattern = true,
            ("for", _) => {
                blocks_to_come += 1;
                is_in_pattern = true;
            }
            ("if" | "while" | "match" | "loop", _) | ("else" | "unsafe" | "const", "{") => {
                blocks_to_come += 1
            }
            ("{", _) if !is_operand(source, i)? => {
                blocks_to_come -= 1;
                let close = source.code[i].partner;
                if blocks_to_come == 0 && source.at(close + 1) != "else" {
                    return Some(close);
                }
            }
            _ => {}
        }
    }
    None
}

/// Whether the block that opens at `index` is a value within a head, not a body.
fn is_operand(source: &Source, index: usize) -> Option<bool> {
    match source.before(index) {
        // A comparison, or the end of a type.
        ">" => None,
        "if" | "while" | "match" | "in" | "mut" => Some(true),
        "=" | "!" | "<" | "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" | ":" => Some(true),
        _ => Some(false),
    }
}

/// The bytes of an item's `tokens`, with the comments that belong to them.
pub fn item_span(source: &Source, tokens: &RangeInclusive<usize>) -> Range<usize> {
    let text = &source.text.string;
    let first = *tokens.start();
    let mut start = source.code[first].span.start;
    let floor = first.checked_sub(1).map_or(0, |i| source.code[i].span.end);
    let comments_before = |byte| source.comments.partition_point(|c| c.span.start < byte);
    for comment in source.comments[comments_before(floor)..comments_before(start)].iter().rev() {
        let line_start = text[..comment.span.start].rfind('\n').map_or(0, |n| n + 1);
        let adjoins = text[comment.span.end..start].matches('\n').count() < 2;
        match comment.text.get(..3) {
            Some("//!" | "/*!") => break,
            Some("///" | "/**") => start = comment.span.start,
            _ if adjoins && line_start >= floor => start = comment.span.start,
            _ => {}
        }
    }
    let end = source.code[*tokens.end()].span.end;
    let next = end + text[end..].find(|c| c != ' ').unwrap_or(0);
    let trailing =
        source.comments.get(comments_before(next)).filter(|_| text[next..].starts_with("// "));
    start..trailing.map_or(end, |comment| comment.span.end)
}

/// The `[` of each attribute of the item whose keyword is token `index`.
pub fn attributes(source: &Source, index: usize) -> impl Iterator<Item = usize> {
    let preamble = source.siblings(item_start(source, index)).take_while(move |&i| i < index);
    preamble.filter(|&i| source.at(i) == "[")
}

/// Whether the item whose keyword is token `index` has any kind of `pub`.
pub fn is_public(source: &Source, index: usize) -> bool {
    (item_start(source, index)..index).any(|i| source.at(i) == "pub")
}

/// Whether token `index` starts a `mod name;`.
pub fn needs_a_file(source: &Source, index: usize) -> bool {
    source.at(index) == "mod" && source.is_name(index + 1) && source.at(index + 2) == ";"
}

/// The `path` token of a `#[path = "…"]` on the `mod` at token `index`.
pub fn path_attribute(source: &Source, index: usize) -> Option<usize> {
    let keyword = Some(index).filter(|&i| source.at(i) == "mod")?;
    let mut tokens = attributes(source, keyword).flat_map(|open| open..source.code[open].partner);
    tokens.find(|&i| source.reads(i, "path ="))
}
