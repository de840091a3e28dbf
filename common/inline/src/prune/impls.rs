//! The conditions for keeping an `impl`. No code names one, so it stays unless it cannot matter.

use super::facts::{Fact, Fact::*};
use super::names::{member_uses, type_uses};
use super::outline::{Declaration, Kind, Outline};
use crate::syntax::{Source, impls::Impl, macros::Expansion};
use std::ops::Range;

const TYPES: [Kind; 2] = [Kind::Type, Kind::Trait];

/// It is met if any of the facts holds. `None` where it does not apply.
type Condition<'a> = Option<Vec<Fact<'a>>>;

/// An `impl` at the place where it is written, or where a macro call makes it.
pub struct PlacedImpl<'a, 'b> {
    pub outline: &'b Outline<'a>,
    pub library: &'a Source<'a>,
    pub block: Impl,
    pub expansion: &'b Expansion,
}

impl<'a> PlacedImpl<'a, '_> {
    /// All of these are met if it can matter to the kept code.
    pub fn conditions(&self) -> Vec<Condition<'a>> {
        let mut conditions = vec![self.head_names_a_kept_type(), self.inherent_member_is_used()];
        // An opaque macro may put the `impl` where its names mean other things.
        if !self.outline.is_opaque(self.expansion) {
            let parts = [&self.block.of_trait, &self.block.for_type];
            conditions.extend(parts.map(|part| self.own_name_is_kept(part)));
            conditions.extend(self.head().map(|i| self.module_of_argument_is_kept(i)));
        }
        conditions
    }

    /// By the orphan rule, every head names a type or trait of the library.
    fn head_names_a_kept_type(&self) -> Condition<'a> {
        let Impl { keyword, body, .. } = self.block;
        // In a macro that a macro defines, the variables may come from another call.
        let mut above = self.library.definition_around(keyword).unwrap_or(keyword)..keyword;
        if self.head_has("$") && above.any(|i| self.library.at(i) == "macro_rules") {
            return None;
        }
        let takes_arguments = self.head_has("$") || body.is_none();
        let arguments = self.expansion.arguments.iter().filter(|_| takes_arguments);
        Some(type_uses(self.outline, self.head().chain(arguments.copied()).collect()))
    }

    fn inherent_member_is_used(&self) -> Condition<'a> {
        let Impl { keyword, of_trait, body, .. } = &self.block;
        let is_written_here = *keyword == self.expansion.site;
        (is_written_here && of_trait.is_empty()).then(|| member_uses(self.library, *body))
    }

    /// For a trait or type that is declared or imported beside the `impl`, or is a `crate::` path.
    fn own_name_is_kept(&self, part: &Range<usize>) -> Condition<'a> {
        let Self { outline, library, .. } = *self;
        let mut tokens = library.siblings(part.start).take_while(|i| part.contains(i));
        // `<Own as Trait>::Output` can be any type.
        let first = tokens.find(|&i| library.is_name(i) || library.at(i) == "<")?;
        let last = (first..).step_by(2).find(|&i| library.at(i + 1) != "::")?;
        let beside = self.declarations_beside(first);
        if !beside.is_empty() && beside.iter().all(|it| it.is_written_as(&TYPES)) {
            return Some(beside.iter().map(|it| Kept(it.site)).collect());
        }
        let is_own_path = library.at(first) == "crate" && !outline.may_be_from_std(last);
        let name = library.name(last);
        let is_own = (is_own_path || !beside.is_empty()) && outline.means_only(name, &TYPES);
        is_own.then_some(vec![Type(name)])
    }

    /// A type argument can be inferred without its name, so only its module is required.
    fn module_of_argument_is_kept(&self, index: usize) -> Condition<'a> {
        let may_be_any_type = self.head_has("as") || self.head_has("!");
        let is_needed = !self.block.of_trait.is_empty() && !may_be_any_type;
        let beside = self.declarations_beside(index);
        let is_own = beside.iter().all(|it| it.is_written_as(&TYPES));
        (is_needed && is_own).then_some(vec![Fact::kept(beside.first()?.scope)])
    }

    /// Those of the name at token `index`, unless it is in a path, a variable or a parameter.
    fn declarations_beside(&self, index: usize) -> Vec<&Declaration<'a>> {
        let library = self.library;
        let name = library.name(index);
        let declares_it =
            |i| matches!(library.before(i), "<" | "," | "const") && library.name(i) == name;
        let is_plain =
            !matches!(library.before(index), "::" | "$") && library.at(index + 1) != "::";
        let is_looked_up = is_plain && !self.block.parameters.clone().any(declares_it);
        let scope = library.code[self.expansion.site].parent;
        self.outline.named(name).iter().filter(|it| is_looked_up && it.scope == scope).collect()
    }

    fn head(&self) -> Range<usize> {
        self.block.of_trait.start..self.block.for_type.end
    }

    fn head_has(&self, word: &str) -> bool {
        self.head().any(|i| self.library.at(i) == word)
    }
}
