//! Finds the ranges of tokens that can be cut out of the library.

use super::outline::Outline;
use crate::syntax::{Source, item::item_at, paths::path_start};
use std::ops::RangeInclusive;

/// The items, and the entries of `use` lists. Each comes before those within it.
pub fn parts(outline: &Outline) -> Vec<RangeInclusive<usize>> {
    let library = outline.source;
    let mut parts = Vec::new();
    for site in outline.sites.iter().map(|expansion| expansion.site) {
        // Elsewhere, a call may be a statement or add methods.
        let is_in_module = library.code[site].parent == library.modules(site).next();
        if library.at(site) == "use" {
            let Some(item) = item_at(library, site) else { continue };
            let entries = (site..*item.end()).filter_map(|i| list_entry_at(library, i));
            parts.extend([item].into_iter().chain(entries));
        } else if library.call_at(site).is_some() {
            parts.extend(item_at(library, path_start(library, site)).filter(|_| is_in_module));
        } else if library.at(site) != "#" && !outline.imports.contains(&site) {
            parts.extend(item_at(library, site));
        }
    }
    parts
}

/// The entry of a `use` list that starts at token `first`, with its comma.
fn list_entry_at(library: &Source, first: usize) -> Option<RangeInclusive<usize>> {
    if library.at(first) == "use" || !matches!(library.before(first), "{" | ",") {
        return None;
    }
    let comma = library.siblings(first).find(|&i| library.at(i) == ",");
    let last = comma.or(library.siblings(first).last())?;
    Some(first..=library.code[last].partner)
}
