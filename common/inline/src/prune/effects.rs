//! The rules that keep code which can change a program that never names it.

use super::facts::{Fact::*, Rules};
use super::impls::PlacedImpl;
use super::names::{macro_scope, type_uses};
use super::outline::{Declaration, Kind, Outline};
use crate::syntax::{Source, impls::Impl, item::body_of, paths::original_name};

/// Attributes that act on the whole program.
const FAR_REACHING: [&str; 6] =
    ["no_mangle", "export_name", "link_section", "used", "link", "global_allocator"];

pub fn add_rules<'a>(outline: &Outline<'a>, rules: &mut Rules<'a>) {
    let library = outline.source;
    for expansion in &outline.sites {
        for &i in &expansion.tokens {
            if is_far_reaching(library, i, expansion.site) {
                rules.add(&[], Kept(expansion.site));
            } else if let Some(block) = Impl::at(library, i) {
                let conditions = PlacedImpl { outline, library, block, expansion }.conditions();
                let facts =
                    Vec::from_iter(conditions.into_iter().flatten().map(|it| rules.any(it)));
                rules.add(&facts, Kept(expansion.site));
            }
        }
    }
    for &declaration in outline.declarations.values().flatten() {
        add_type_name(outline, declaration, rules);
    }
}

fn is_far_reaching(library: &Source, index: usize, site: usize) -> bool {
    match library.at(index) {
        // Its file is unknown, and so is its code.
        "mod" => library.at(index + 1) == "$" && library.at(index + 3) == ";",
        // Nothing follows a macro that a macro defines through `#[macro_use]`.
        "macro_rules" => index != site && macro_scope(library, site) != library.code[site].parent,
        "#" if library.at(index + 1) == "[" => {
            (index..library.code[index + 1].partner).any(|i| FAR_REACHING.contains(&library.at(i)))
        }
        _ => false,
    }
}

/// Follows a kept type or trait to the names that may stand for it.
fn add_type_name<'a>(outline: &Outline<'a>, it: Declaration<'a>, rules: &mut Rules<'a>) {
    let library = outline.source;
    let mut meaning = match it.kind {
        Kind::Type | Kind::Trait => return rules.add(&[Kept(it.site)], Type(it.name)),
        Kind::Import => vec![original_name(library, it.token)],
        Kind::Alias => Vec::from_iter(it.token + 2..body_of(library, it.token).unwrap_or(0)),
        _ => return,
    };
    let is_associated = outline.owner(it.token).is_some();
    if it.token != it.site && !is_associated {
        meaning.extend(outline.macros.expansion(it.site).arguments);
    }
    let is_kept = rules.any(type_uses(outline, meaning));
    rules.add(&[is_kept], if is_associated { AssociatedType(it.name) } else { Type(it.name) });
}
