//! Reads the head of an `impl` block: `impl<PARAMETERS> TRAIT for TYPE where … { BODY }`.

use super::item::{body_of, can_start_item};
use super::source::Source;
use std::ops::Range;

/// The tokens of each part. In a macro, a part may be a `$variable`, or hold other parts.
pub struct Impl {
    pub keyword: usize,
    pub parameters: Range<usize>,
    /// Empty in an inherent `impl`.
    pub of_trait: Range<usize>,
    pub for_type: Range<usize>,
    /// The opening brace.
    pub body: Option<usize>,
}

impl Impl {
    /// The block that may start at token `keyword`.
    pub fn at(source: &Source, keyword: usize) -> Option<Self> {
        if source.at(keyword) != "impl" || !may_start_block(source, keyword) {
            return None;
        }
        let body = body_of(source, keyword);
        let start = parameters_end(source, keyword);
        let is_in_head = |&i: &usize| Some(i) != body && source.at(i) != "where";
        let mut of_trait = start..start;
        let mut for_type = start..start;
        for i in source.siblings(start).take_while(is_in_head) {
            let binds_lifetime = source.at(i + 1) == "<" && source.at(i + 2).starts_with('\'');
            if source.at(i) == "for" && !binds_lifetime {
                of_trait.end = i;
                for_type.start = i + 1;
            }
            for_type.end = source.code[i].partner + 1;
        }
        Some(Self { keyword, parameters: keyword + 1..start, of_trait, for_type, body })
    }
}

/// In a macro any token can come before a block, but `fn name(f: impl Trait)` has a type.
fn may_start_block(source: &Source, keyword: usize) -> bool {
    let before = source.before(keyword);
    if can_start_item(source, keyword) || before == "unsafe" {
        return true;
    }
    let may_be_type = matches!(before, ":" | ">" | "<" | "&" | "mut" | "=");
    source.is_in_macro(keyword) && !(may_be_type && is_in_signature(source, keyword))
}

/// This searches back as far as the last `fn`, so it is too slow to ask for every `impl`.
fn is_in_signature(source: &Source, index: usize) -> bool {
    let function = (0..index).rfind(|&i| source.at(i) == "fn" && source.at(i + 1) != "(");
    function.and_then(|i| body_of(source, i)) > Some(index)
}

/// The token after the `impl` and its `<…>`.
fn parameters_end(source: &Source, keyword: usize) -> usize {
    let mut depth = 0;
    for i in source.siblings(keyword + 1) {
        match source.at(i) {
            "<" => depth += 1,
            _ if depth == 0 => return i,
            ">" if source.before(i) != "-" => depth -= 1,
            _ => {}
        }
    }
    keyword + 1
}
