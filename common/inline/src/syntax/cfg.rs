//! Evaluates a `cfg`, where its literals and the names that are known to be off decide it.

use super::{item::item_end, source::Source};

/// Code that needs one of these names is left out of the pasted file.
pub const LEFT_OUT: &[&str] = &["test", "local"];

/// The value of the predicate at token `index`, if it follows from the names that are `off`.
pub fn holds(source: &Source, index: usize, off: &[&str]) -> Option<bool> {
    let operands = || get_arguments(source, index).map(|i| holds(source, i, off));
    match source.at(index) {
        "true" => Some(true),
        "false" => Some(false),
        "not" => holds(source, index + 2, off).map(|value| !value),
        "all" if operands().any(|value| value == Some(false)) => Some(false),
        "all" => operands().all(|value| value == Some(true)).then_some(true),
        "any" if operands().any(|value| value == Some(true)) => Some(true),
        "any" => operands().all(|value| value == Some(false)).then_some(false),
        name => off.contains(&name).then_some(false),
    }
}

/// The first token of each argument in the parentheses after token `index`.
fn get_arguments(source: &Source, index: usize) -> impl Iterator<Item = usize> {
    let first = index + 2;
    source.siblings(first).filter(move |&i| i == first || source.before(i) == ",")
}

/// Whether the outer attribute at token `index` turns its code off.
pub fn is_turned_off(source: &Source, index: usize, off: &[&str]) -> bool {
    source.reads(index, "# [ test ]")
        || (source.reads(index, "# [") && is_false_cfg(source, index + 2, off))
}

/// Whether the attribute named at token `index` is a false `cfg`, or a `cfg_attr` that applies one.
pub fn is_false_cfg(source: &Source, index: usize, off: &[&str]) -> bool {
    let predicate = || holds(source, index + 2, off);
    if source.reads(index, "cfg_attr (") {
        let mut attributes = get_arguments(source, index).skip(1);
        predicate() == Some(true) && attributes.any(|i| is_false_cfg(source, i, off))
    } else {
        source.reads(index, "cfg (") && predicate() == Some(false)
    }
}

/// The tokens that no attribute turns off. Such code remains where it could not be cut.
pub fn live_tokens(source: &Source, off: &[&str]) -> Vec<usize> {
    let mut live = Vec::new();
    let mut i = 0;
    while i < source.code.len() {
        match is_turned_off(source, i, off).then(|| item_end(source, i)).flatten() {
            Some(last) => i = last,
            None => live.push(i),
        }
        i += 1;
    }
    live
}
