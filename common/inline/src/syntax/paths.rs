//! Finds paths and imports.

use super::source::Source;
use std::collections::BTreeSet;
use std::iter::successors;

/// The tokens of `use` declarations.
pub fn import_tokens(source: &Source) -> BTreeSet<usize> {
    let starts = source.indices().filter(|&i| starts_import(source, i));
    starts.flat_map(|i| (i..source.code.len()).take_while(|&j| source.at(j) != ";")).collect()
}

/// Whether token `index` is the keyword of a `use` declaration, and not of a `use<…>` bound.
pub fn starts_import(source: &Source, index: usize) -> bool {
    source.at(index) == "use" && source.at(index + 1) != "<"
}

/// Whether token `index`, which is in a `use`, is a name that the `use` brings into scope.
pub fn ends_import(source: &Source, index: usize) -> bool {
    source.is_name(index) && matches!(source.at(index + 1), ";" | "," | "}")
}

/// Whether token `index` is followed by a `::` that is no turbofish.
pub fn leads_on(source: &Source, index: usize) -> bool {
    source.at(index + 1) == "::" && source.at(index + 2) != "<"
}

/// The segment before token `index` in its path, also across the braces of `use a::{b, c}`.
pub fn previous_segment(source: &Source, index: usize) -> Option<usize> {
    match source.before(index) {
        "::" => Some(index.wrapping_sub(2)).filter(|&i| source.is_name(i)),
        "{" | "," => {
            let list = source.code[index].parent.filter(|&open| source.at(open) == "{")?;
            // Only a list in a path has `::` before it, or before a list around it.
            previous_segment(source, list)
        }
        _ => None,
    }
}

/// Token `index`, then the segments before it in its path.
pub fn segments(source: &Source, index: usize) -> impl Iterator<Item = usize> {
    successors(Some(index), |&i| previous_segment(source, i))
}

/// The token at which the path of token `index` starts.
pub fn path_start(source: &Source, index: usize) -> usize {
    segments(source, index).last().unwrap_or(index)
}

/// The first segment of the path that token `index` is in.
pub fn first_segment<'a>(source: &Source<'a>, index: usize) -> &'a str {
    source.name(path_start(source, index))
}

/// Token `index` of a `use`, or for `self` and `*`, the segment before it.
pub fn named_by(source: &Source, index: usize) -> usize {
    let previous = previous_segment(source, index);
    previous.filter(|_| matches!(source.at(index), "self" | "*")).unwrap_or(index)
}

/// The name of what the import that ends at token `index` imports, before any `as`.
pub fn original_name(source: &Source, index: usize) -> usize {
    let start = if source.before(index) == "$" { index - 1 } else { index };
    named_by(source, if source.before(start) == "as" { start - 2 } else { index })
}

/// The `*` of each glob import, except those from std.
pub fn globs(source: &Source) -> Vec<usize> {
    let stars = import_tokens(source).into_iter().filter(|&i| source.at(i) == "*");
    stars.filter(|&i| first_segment(source, i) != "std").collect()
}

/// Each `common` that starts a path, with or without a `::` before it.
pub fn library_roots(source: &Source) -> Vec<usize> {
    let imports = import_tokens(source);
    let starts_path = |&i: &usize| {
        let is_imported = imports.contains(&i) && source.before(i) != "as";
        let is_first = previous_segment(source, i).is_none() && source.before(i) != "$";
        (is_imported || leads_on(source, i)) && is_first
    };
    source.indices().filter(|&i| source.name(i) == "common").filter(starts_path).collect()
}
