//! The rules that keep a declaration when the kept code may use it.

use super::facts::{Fact, Fact::*, Rules, Scope};
use super::outline::{Declaration, Kind, Outline};
use crate::syntax::item::{attributes, body_of, can_start_item, is_public};
use crate::syntax::paths::{original_name, path_start};
use crate::syntax::{Source, impls::Impl, macros::export_attribute};

/// A function or a macro often has its module's name, but a glob cannot import from it.
const MODULE_OR_NO_TYPE: [Kind; 3] = [Kind::Module, Kind::Value, Kind::Macro];

pub fn add_rules<'a>(outline: &Outline<'a>, rules: &mut Rules<'a>) {
    let library = outline.source;
    let is_inherent = |block: Impl| block.of_trait.is_empty();
    for &declaration in outline.declarations.values().flatten() {
        let Declaration { name, kind, token, site, mut scope } = declaration;
        let module = library.modules(site).next();
        let is_used = match (kind, outline.owner(token)) {
            (_, Some(_)) if token != site => continue,
            // A trait's methods can be called without their names.
            (_, Some(owner)) if !Impl::at(library, owner).is_some_and(is_inherent) => Always,
            (_, Some(_)) => Method(name),
            (Kind::Crate, _) => Word(name),
            (Kind::Macro, _) if token == site => {
                let is_exported = export_attribute(library, token).is_some();
                let textual = macro_scope(library, token);
                scope = textual.filter(|_| !is_exported);
                let at_root = is_exported.then_some(Start(None, name));
                rules.any([Macro(name), MacroWithin(textual, name)].into_iter().chain(at_root))
            }
            _ => {
                let (is_named, is_called) = uses_by_path(outline, declaration, rules);
                let is_keyword = |&i: &usize| kind != Kind::Import || library.at(i) == "use";
                let keyword = (0..=token).rfind(is_keyword).unwrap_or(token);
                if token != site || is_public(library, keyword) {
                    offer(library, scope, (is_named, is_called), rules);
                }
                let can_see_it = rules.any([Code(module), Glob]);
                rules.add(&[Fact::kept(scope), is_called, can_see_it], Kept(site));
                match kind {
                    Kind::Module => rules.any([Module(name), Start(module, name)]),
                    _ => rules.any([is_named, Plain(module, name)]),
                }
            }
        };
        rules.add(&[Fact::kept(scope), is_used], Kept(site));
    }
    for expansion in outline.sites.iter().filter(|expansion| outline.is_opaque(expansion)) {
        let scope = library.code[expansion.site].parent;
        if can_start_item(library, path_start(library, expansion.site)) {
            rules.add(&[Fact::kept(scope)], Kept(expansion.site));
            offer(library, scope, (Always, Always), rules);
        }
    }
}

/// Whether any module may use a declaration by its name, and whether through a trait's method.
type Uses<'a> = (Fact<'a>, Fact<'a>);

fn uses_by_path<'a>(outline: &Outline<'a>, it: Declaration<'a>, rules: &mut Rules<'a>) -> Uses<'a> {
    let Declaration { name, kind, token, site, .. } = it;
    let library = outline.source;
    let original = library.name(original_name(library, token));
    let is_called = match kind {
        Kind::Trait | Kind::Import if token != site => Always,
        Kind::Trait => rules.any(member_uses(library, body_of(library, token))),
        Kind::Import if library.at(token) == "*" => {
            // Only a module's names are known, and only those that are public.
            let is_inside = library.modules(token).any(|open| library.name(open - 1) == name);
            let is_known = outline.means_only(name, &MODULE_OR_NO_TYPE) && !is_inside;
            return if is_known { (Offers(name), Called(name)) } else { (Always, Always) };
        }
        // What comes from outside the library may be a trait with any methods.
        Kind::Import if outline.origins(original).next().is_none() => Always,
        Kind::Import if outline.may_be_from_std(token) => Always,
        Kind::Import => Called(original),
        _ => rules.any([]),
    };
    rules.add(&[is_called], Called(name));
    (Member(name), is_called)
}

/// Passes the uses of a public item on to the glob imports of its module.
fn offer<'a>(library: &Source<'a>, scope: Scope, uses: Uses<'a>, rules: &mut Rules<'a>) {
    let (is_named, is_called) = uses;
    if let Some(open) = scope
        && library.opens_module(open)
    {
        rules.add(&[is_named], Offers(library.name(open - 1)));
        rules.add(&[is_called], Called(library.name(open - 1)));
    }
}

/// One of these holds if the kept code may use a member of the `impl` or trait with this `body`.
pub fn member_uses<'a>(library: &Source<'a>, body: Option<usize>) -> Vec<Fact<'a>> {
    let Some(body) = body else { return vec![Always] };
    Vec::from_iter(library.siblings(body + 1).filter_map(|i| match library.before(i) {
        "fn" | "const" => Some(Method(library.name(i))),
        // A macro call may add any name.
        _ => library.call_at(i).map(|_| Always),
    }))
}

/// One of these holds if the `tokens`, or the macros called there, may name a kept type or trait.
pub fn type_uses<'a>(outline: &Outline<'a>, tokens: Vec<usize>) -> Vec<Fact<'a>> {
    let library = outline.source;
    let mut facts = Vec::new();
    for i in tokens.into_iter().flat_map(|i| outline.macros.expansion(i).tokens) {
        facts.extend(library.is_name(i).then_some(Type(library.name(i))));
        facts.extend((library.before(i) == "::").then_some(AssociatedType(library.name(i))));
    }
    facts
}

/// The scope in which a macro defined at token `index` can be called without a path.
/// `#[macro_use]` on a module makes that scope larger.
pub fn macro_scope(library: &Source, index: usize) -> Scope {
    let has_macro_use = |open: usize| {
        let outer = attributes(library, open - 2).flat_map(|i| i..library.code[i].partner);
        let inner = library.siblings(open + 1).filter(|&i| library.at(i) == "[").map(|i| i + 1);
        outer.chain(inner).any(|i| library.at(i) == "macro_use")
    };
    library.parents(index).find(|&open| !(library.opens_module(open) && has_macro_use(open)))
}
