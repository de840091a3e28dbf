//! Finds the definitions of macros, and the tokens that a call may expand to.

use super::paths::import_tokens;
use super::{item::attributes, source::Source};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// A `macro_rules!`.
pub struct Definition<'a> {
    pub name: &'a str,
    /// The token `macro_rules`.
    pub keyword: usize,
    pub body: Range<usize>,
}

pub fn definitions<'a>(source: &Source<'a>) -> Vec<Definition<'a>> {
    let mut definitions = Vec::new();
    for keyword in source.indices().filter(|&i| source.at(i) == "macro_rules") {
        // Within another macro, the name may be a `$name`.
        let open = source.siblings(keyword).find(|&i| matches!(source.at(i), "(" | "[" | "{"));
        if source.at(keyword + 1) == "!"
            && let Some(open) = open
        {
            let body = open..source.code[open].partner;
            definitions.push(Definition { name: source.name(open - 1), keyword, body });
        }
    }
    definitions
}

/// The `[` of the `#[macro_export]` of the macro whose keyword is token `index`.
pub fn export_attribute(source: &Source, index: usize) -> Option<usize> {
    attributes(source, index)
        .find(|&open| (open..source.code[open].partner).any(|i| source.at(i) == "macro_export"))
}

/// The tokens that may end up at one place in the code.
pub struct Expansion {
    pub site: usize,
    /// The site. For a call, also its arguments and the rules of every macro that it may reach.
    pub tokens: Vec<usize>,
    /// The names that are given to those macros. A `$variable` is made of these.
    pub arguments: Vec<usize>,
}

pub struct Macros<'a> {
    source: &'a Source<'a>,
    /// What a name may stand for: a macro's rules, or the one token before an `as`.
    meanings: HashMap<&'a str, Vec<Range<usize>>>,
}

impl<'a> Macros<'a> {
    pub fn new(source: &'a Source<'a>) -> Self {
        let mut meanings = HashMap::<_, Vec<_>>::new();
        let mut add = |name, tokens| meanings.entry(name).or_default().push(tokens);
        for Definition { name, keyword, body } in definitions(source) {
            add(name, body.clone());
            if source.at(keyword + 2) == "$" {
                let given = source.indices().filter(|&i| source.is_in_call(i));
                for i in given.filter(|&i| source.at(i + 1) != "!") {
                    add(source.name(i), body.clone());
                }
            }
        }
        for i in import_tokens(source).into_iter().filter(|&i| source.at(i) == "as") {
            add(source.name(i + 1), i - 1..i);
        }
        Self { source, meanings }
    }

    pub fn knows(&self, name: &str) -> bool {
        self.meanings.contains_key(name)
    }

    pub fn expansion(&self, site: usize) -> Expansion {
        let source = self.source;
        if source.call_at(site).is_none() {
            return Expansion { site, tokens: vec![site], arguments: Vec::new() };
        }
        let expansion = self.follow(site, |i| source.may_call_at(i));
        // After `$name!(…)` or `$($path)*!(…)`, any name may be that of a macro.
        let is_variable = |i: usize| source.before(i) == "$" || matches!(source.at(i), "*" | "+");
        if expansion.tokens.iter().any(|&i| source.may_call_at(i) && is_variable(i)) {
            return self.follow(site, |_| true);
        }
        expansion
    }

    fn follow(&self, site: usize, may_be_macro: impl Fn(usize) -> bool) -> Expansion {
        let source = self.source;
        let group = |name: usize| name + 2..source.code[name + 2].partner;
        let mut tokens = Vec::from_iter([site].into_iter().chain(group(site)));
        let mut arguments = Vec::new();
        let mut seen = HashSet::new();
        let mut next = 0;
        while let Some(&i) = tokens.get(next) {
            next += 1;
            let is_ours =
                self.knows(source.name(i)) || !source.is_name(i) || source.before(i) == "$";
            if source.may_call_at(i) && (is_ours || i == site) {
                arguments.extend(group(i).filter(|&j| source.is_name(j)));
            }
            if may_be_macro(i) || seen.contains(&i) {
                let meanings = self.meanings_at(i, site).into_iter();
                tokens.extend(meanings.filter(|meaning| seen.insert(meaning.start)).flatten());
            }
        }
        Expansion { site, tokens, arguments }
    }

    /// A macro that is defined above `site`, in the same scope, hides others of its name.
    fn meanings_at(&self, index: usize, site: usize) -> Vec<Range<usize>> {
        let source = self.source;
        let mut meanings = self.meanings.get(source.name(index)).cloned().unwrap_or_default();
        let hides = |&open: &usize| {
            // An attribute may be a `cfg`.
            let is_bare = source.before(open - 1) == "!" && source.before(open - 3) != "]";
            is_bare && open < site && source.code[open].parent == source.code[site].parent
        };
        let is_plain_call = source.may_call_at(index) && source.before(index) != "::";
        if is_plain_call && let Some(open) = meanings.iter().map(|it| it.start).rfind(hides) {
            meanings
                .retain(|it| (open..site).contains(&it.start) || source.is_in_macro(it.start - 1));
        }
        meanings
    }
}
