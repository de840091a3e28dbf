//! Lists what the library declares, directly or through macros.

use super::facts::Scope;
use crate::syntax::macros::{Expansion, Macros};
use crate::syntax::paths::{ends_import, import_tokens, leads_on};
use crate::syntax::paths::{named_by, original_name, segments, starts_import};
use crate::syntax::{Source, impls::Impl, item::body_of};
use std::collections::{BTreeSet, HashMap};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A struct, an enum or a union.
    Type,
    Trait,
    Alias,
    /// A function, a constant or a static.
    Value,
    Module,
    Macro,
    Crate,
    /// One name or glob of a `use`.
    Import,
}

#[derive(Clone, Copy)]
pub struct Declaration<'a> {
    pub name: &'a str,
    pub kind: Kind,
    /// Its keyword, or the last token of an import.
    pub token: usize,
    /// The same token, or the call of the macro that makes it.
    pub site: usize,
    pub scope: Scope,
}

impl Declaration<'_> {
    /// Whether it is one of these `kinds`, and no macro makes it.
    pub fn is_written_as(&self, kinds: &[Kind]) -> bool {
        kinds.contains(&self.kind) && self.token == self.site
    }
}

pub struct Outline<'a> {
    pub source: &'a Source<'a>,
    pub macros: Macros<'a>,
    /// Each keyword, import and macro call that is not within a macro.
    pub sites: Vec<Expansion>,
    pub declarations: HashMap<&'a str, Vec<Declaration<'a>>>,
    /// The keyword of each `impl` and trait, by its opening brace.
    owners: HashMap<usize, usize>,
    pub imports: BTreeSet<usize>,
    has_std_glob: bool,
}

impl<'a> Outline<'a> {
    pub fn new(source: &'a Source<'a>) -> Self {
        let is_owner = |&i: &usize| source.at(i) == "trait" || Impl::at(source, i).is_some();
        // A macro may take the items out of a block that it is given.
        let owners = source.indices().filter(is_owner).filter(|&i| !source.is_in_call(i));
        let mut outline = Self {
            source,
            macros: Macros::new(source),
            sites: Vec::new(),
            declarations: HashMap::new(),
            owners: owners.filter_map(|i| Some((body_of(source, i)?, i))).collect(),
            imports: import_tokens(source),
            has_std_glob: false,
        };
        for i in source.indices() {
            let is_site = matches!(source.at(i), "impl" | "use" | "#")
                || source.call_at(i).is_some()
                || outline.declared_at(i).is_some();
            if is_site && !source.is_in_macro(i) {
                outline.add_site(outline.macros.expansion(i));
            }
        }
        let mut globs = outline.imports.iter().filter(|&&i| source.at(i) == "*");
        outline.has_std_glob = globs.any(|&i| outline.may_be_from_std(i));
        outline
    }

    fn add_site(&mut self, expansion: Expansion) {
        let Self { source, .. } = *self;
        let site = expansion.site;
        let is_extern =
            |open: usize| [1, 2].iter().any(|n| source.at(open.wrapping_sub(*n)) == "extern");
        let scope =
            source.parents(site).find(|&open| !self.imports.contains(&open) && !is_extern(open));
        for &token in &expansion.tokens {
            let Some((kind, name)) = self.declared_at(token) else { continue };
            // A macro's methods are not at its call's scope.
            if token != site && kind == Kind::Value && self.owner(token).is_some() {
                continue;
            }
            // As in `struct $name`, where any argument may be the name.
            let is_written = source.is_name(name) && source.before(name) != "$";
            let names = if is_written { vec![name] } else { expansion.arguments.clone() };
            for name in names.into_iter().map(|i| source.name(i)) {
                let declaration = Declaration { name, kind, token, site, scope };
                self.declarations.entry(name).or_default().push(declaration);
            }
        }
        self.sites.push(expansion);
    }

    /// What token `index` declares, and the token of its name.
    fn declared_at(&self, index: usize) -> Option<(Kind, usize)> {
        let Self { source, .. } = *self;
        let next = index + 1;
        let before = source.before(index);
        let is_in_macro = || source.is_in_macro(index);
        Some(match (source.at(index), source.at(next)) {
            ("*", _) | (_, ";" | "," | "}") if self.imports.contains(&index) => {
                let is_import = source.at(index) == "*" || ends_import(source, index);
                (Kind::Import, is_import.then(|| named_by(source, index))?)
            }
            // A macro's variable, such as `$type`.
            _ if before == "$" => return None,
            ("struct" | "enum", _) => (Kind::Type, next),
            ("union", name) if source.is_name(next) || name == "$" => (Kind::Type, next),
            ("trait", _) => (Kind::Trait, next),
            ("type", _) => (Kind::Alias, next),
            ("static", "mut") => (Kind::Value, next + 1),
            ("fn", "(") | ("const", "fn" | "unsafe" | "extern" | "{") => return None,
            // A pointer, a raw borrow, or a generic parameter.
            ("const", _) if before == "<" || source.reads(index.wrapping_sub(2), "& raw") => {
                return None;
            }
            ("const", _) if ["*", ","].contains(&before) && !is_in_macro() => return None,
            ("fn" | "static" | "const", _) => (Kind::Value, next),
            ("mod", _) => (Kind::Module, next),
            ("macro_rules", "!") => (Kind::Macro, next + 1),
            ("extern", "crate") if source.at(next + 1) != "self" => {
                (Kind::Crate, source.siblings(next).find(|&i| source.at(i + 1) == ";")?)
            }
            _ => return None,
        })
    }

    pub fn named(&self, name: &str) -> &[Declaration<'a>] {
        self.declarations.get(name).map_or(&[], Vec::as_slice)
    }

    /// The declarations of `name`, except the imports that only pass it on within the library.
    pub fn origins(&self, name: &str) -> impl Iterator<Item = &Declaration<'a>> {
        let is_new = |i: usize| self.source.before(i) == "as" || self.may_be_from_std(i);
        self.named(name).iter().filter(move |it| it.kind != Kind::Import || is_new(it.token))
    }

    /// Whether the path or import that ends at token `index` may lead into std.
    /// It may if it passes through any import of a module, because imports are not followed.
    pub fn may_be_from_std(&self, index: usize) -> bool {
        // The last name is known by its own imports, unless a glob from std can supply it.
        let is_unknown = |&i: &usize| leads_on(self.source, i) || self.has_std_glob;
        let path = segments(self.source, original_name(self.source, index));
        path.filter(is_unknown).any(|i| !self.is_declared_on_its_path(i))
    }

    /// Whether the segment at token `index` is an item of the module that its path has reached.
    fn is_declared_on_its_path(&self, index: usize) -> bool {
        let Self { source, .. } = *self;
        let module =
            |i, up| source.modules(i).nth(up).map_or("crate", |open| source.name(open - 1));
        let path = Vec::from_iter(segments(source, index).map(|i| source.name(i)));
        let steps_up = path.iter().filter(|&&name| name == "super").count();
        let holder = match path[1..] {
            [] | ["self" | "super", ..] => module(index, steps_up),
            [name, ..] => name,
        };
        let is_it = |it: &Declaration| match it.kind {
            Kind::Import | Kind::Crate => false,
            Kind::Value | Kind::Macro if leads_on(source, index) => false,
            _ => module(it.site, 0) == holder,
        };
        matches!(path[0], "crate" | "self" | "super") || self.named(path[0]).iter().any(is_it)
    }

    /// Whether anything called `name` is surely one of these `kinds`, written directly.
    pub fn means_only(&self, name: &str, kinds: &[Kind]) -> bool {
        self.origins(name).next().is_some() && self.origins(name).all(|it| it.is_written_as(kinds))
    }

    /// The keyword of the `impl` or trait that token `index` is directly in.
    pub fn owner(&self, index: usize) -> Option<usize> {
        self.owners.get(&self.source.code[index].parent?).copied()
    }

    /// Whether a macro call may make imports, modules or macros, whose names we do not follow.
    pub fn is_opaque(&self, expansion: &Expansion) -> bool {
        let Some(name) = self.source.call_at(expansion.site) else { return false };
        let is_opaque_item = |&i: &usize| {
            starts_import(self.source, i) || matches!(self.source.at(i), "mod" | "macro_rules")
        };
        (!self.macros.knows(name) && name != "thread_local")
            || expansion.tokens.iter().any(is_opaque_item)
    }
}
