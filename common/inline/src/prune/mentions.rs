//! Tells which parts of the library a token may refer to.

use super::facts::{Fact::*, Rules, Scope};
use crate::syntax::Source;
use crate::syntax::paths::{first_segment, globs, import_tokens, leads_on, previous_segment};
use std::collections::BTreeSet;

/// Keywords that start an item with code in it, which may use its module's imports.
const ITEMS: [&str; 9] =
    ["fn", "impl", "struct", "enum", "union", "trait", "type", "const", "static"];

/// The tokens of the solution or of the library.
pub struct Mentions<'a> {
    source: &'a Source<'a>,
    is_library: bool,
    imports: BTreeSet<usize>,
    globs: Vec<usize>,
    modules_with_globs: BTreeSet<Scope>,
}

impl<'a> Mentions<'a> {
    pub fn new(source: &'a Source<'a>, is_library: bool) -> Self {
        let globs = globs(source);
        let modules_with_globs = globs.iter().map(|&i| source.modules(i).next()).collect();
        Self { source, is_library, imports: import_tokens(source), globs, modules_with_globs }
    }

    /// Adds what follows from keeping token `index`.
    pub fn add(&self, index: usize, rules: &mut Rules<'a>) {
        let source = self.source;
        let word = source.name(index);
        let is_import = self.imports.contains(&index);
        let is_variable = |i: usize| source.at(i) == "$" && source.at(i + 1) != "crate";
        // A macro's variable may stand for a `*`.
        let is_glob = is_import && (self.globs.contains(&index) || is_variable(index));
        // As in `$($name)::+`.
        let is_separator = source.before(index) == ")" && matches!(source.at(index + 1), "*" | "+");
        let joins_variable = is_joint(source, index) && (is_variable(index + 1) || is_separator);
        let starts_path = is_variable(index) && (is_import || is_path_variable(source, index));
        let is_code = source.call_at(index).is_some() || ITEMS.contains(&word);
        for (holds, fact) in [
            (is_glob && source.is_in_macro(index), BuiltGlob),
            (joins_variable, BuiltMethod),
            (starts_path || (joins_variable && word == "::"), BuiltPath),
            (self.is_library && is_code, Code(source.modules(index).next())),
            (matches!(word, "write" | "writeln"), Method("write_fmt")),
        ] {
            if holds {
                rules.add(&[], fact);
            }
        }
        if is_glob {
            // A glob that only passes names on brings no trait to any code.
            let is_seen = !self.is_library || source.is_in_macro(index);
            rules.add(&[if is_seen { Always } else { Code(source.modules(index).next()) }], Glob);
        }
        for name in words_at(source, index) {
            if name != "_" && first_segment(source, index) != "std" {
                self.add_name(index, name, rules);
            } else if !is_import {
                // The library's traits can add functions to a type of std.
                rules.add(&[], Method(name));
            }
        }
    }

    fn add_name(&self, index: usize, name: &'a str, rules: &mut Rules<'a>) {
        let source = self.source;
        rules.add(&[], Word(name));
        // Where a macro puts calls or paths together, any name in a macro may end up in one.
        if source.is_in_macro(index) {
            rules.add(&[BuiltMethod], Method(name));
            for fact in [Member(name), Module(name), Macro(name)] {
                rules.add(&[BuiltPath], fact);
            }
        }
        if index > 0 && is_joint(source, index - 1) {
            rules.add(&[], Method(name));
            if source.before(index) == "." && !source.is_in_macro(index) {
                return;
            }
        }
        let module = source.modules(index).next();
        let anywhere = if self.may_be_anywhere(index) { Always } else { BuiltGlob };
        let mut add = |in_any_module, in_this_module| {
            rules.add(&[anywhere], in_any_module);
            if self.is_library && source.before(index) != "::" {
                rules.add(&[], in_this_module);
            }
        };
        add(Member(name), Plain(module, name));
        let is_import = self.imports.contains(&index);
        if is_import || leads_on(source, index) {
            add(Module(name), Start(module, name));
        }
        if source.may_call_at(index) || (is_import && !leads_on(source, index)) {
            add(Macro(name), Start(module, name));
            for scope in source.parents(index).map(Some).chain([None]) {
                add(Macro(name), MacroWithin(scope, name));
            }
        }
    }

    /// Whether the name at token `index` may be found in any module of the library.
    fn may_be_anywhere(&self, index: usize) -> bool {
        let source = self.source;
        let previous = previous_segment(source, index).map(|i| source.at(i));
        let follows_path = previous.is_some() || source.before(index) == "::";
        if !self.is_library {
            let is_solutions_own = matches!(previous, Some("crate" | "self" | "super"));
            return (follows_path && !is_solutions_own) || !self.globs.is_empty();
        }
        let has_glob = self.modules_with_globs.contains(&source.modules(index).next());
        // The names in a macro's rules are looked up wherever it is called.
        follows_path || has_glob || source.definition_around(index).is_some()
    }
}

/// The name at token `index`, or the names that `format!` could capture from a string there.
fn words_at<'a>(source: &Source<'a>, index: usize) -> Vec<&'a str> {
    if source.is_name(index) && !source.at(index).contains('"') {
        return vec![source.name(index)];
    }
    // As in `{name}`, `{name:?}` and `{:0WIDTH$}`.
    let before_marks = source.at(index).rsplit(['}', ':', '$']).skip(1).map(str::trim_end);
    let ends_word = |c: char| !c.is_alphanumeric() && c != '_';
    let words = before_marks.filter_map(|text| text.rsplit(ends_word).next());
    words.map(|word| word.trim_start_matches('0')).filter(|word| !word.is_empty()).collect()
}

/// Whether token `index` is a `::`, or a `.` that is no part of a range.
fn is_joint(source: &Source, index: usize) -> bool {
    source.at(index) == "::" || (source.at(index) == "." && !source.ends_with(index, ".."))
}

/// Whether the `$name` or `$(…)*` at token `index` is followed by `::` or `!`.
fn is_path_variable(source: &Source, index: usize) -> bool {
    let after = source.code.get(index + 1).map_or(index, |token| token.partner);
    let last = if source.at(index + 1) == "(" { after + 1 } else { after };
    source.at(last + 1) == "::" || source.may_call_at(last)
}
