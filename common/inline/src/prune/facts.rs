//! What is known about the kept code, and rules of the form "if all of these hold, so does that".

use std::collections::{HashMap, HashSet};

/// The opening brace of a module or block of the library. `None` is the library's root.
pub type Scope = Option<usize>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fact<'a> {
    Always,
    /// See [`Rules::any`].
    Any(usize),
    /// This token of the library is pasted.
    Kept(usize),
    /// The kept code has this name in any place.
    Word(&'a str),
    /// The kept code has this name after `.` or `::`.
    Method(&'a str),
    /// It has this name where it may be looked up in any module.
    Member(&'a str),
    /// The same, where a module can stand.
    Module(&'a str),
    /// The same, where a macro can stand.
    Macro(&'a str),
    /// It has this name where it is looked up in this module.
    Plain(Scope, &'a str),
    /// The same, at the start of a path or a macro call.
    Start(Scope, &'a str),
    /// It has this macro without a path, at any depth within this scope.
    MacroWithin(Scope, &'a str),
    /// This module has kept code besides its imports and submodules.
    Code(Scope),
    /// Kept code is under a glob import, which can bring a trait into scope without its name.
    Glob,
    /// A macro has a glob import, which may end up in any module.
    BuiltGlob,
    /// A macro puts method calls together, as in `input.$name()`.
    BuiltMethod,
    /// A macro puts paths or macro calls together, as in `common::$name`.
    BuiltPath,
    /// A module of this name has a public item whose name is a [`Fact::Member`].
    Offers(&'a str),
    /// This may be the name of a trait whose method is called, or of a module that has one.
    Called(&'a str),
    /// This name may stand for a kept type or trait of the library.
    Type(&'a str),
    /// The same, but only after `::`.
    AssociatedType(&'a str),
}

impl Fact<'_> {
    pub fn kept(scope: Scope) -> Self {
        scope.map_or(Self::Always, Self::Kept)
    }
}

/// Each rule waits for one missing fact at a time, so the work is linear in their number.
#[derive(Default)]
pub struct Rules<'a> {
    known: HashSet<Fact<'a>>,
    new: Vec<Fact<'a>>,
    waiting: HashMap<Fact<'a>, Vec<(Vec<Fact<'a>>, Fact<'a>)>>,
    any_count: usize,
}

impl<'a> Rules<'a> {
    pub fn holds(&self, fact: Fact) -> bool {
        self.known.contains(&fact)
    }

    /// `result` holds once all the `conditions` do.
    pub fn add(&mut self, conditions: &[Fact<'a>], result: Fact<'a>) {
        if let Some(&missing) = conditions.iter().find(|&&fact| !self.holds(fact)) {
            self.waiting.entry(missing).or_default().push((conditions.into(), result));
        } else if self.known.insert(result) {
            self.new.push(result);
        }
    }

    /// A fact that holds once any of `facts` does.
    pub fn any(&mut self, facts: impl IntoIterator<Item = Fact<'a>>) -> Fact<'a> {
        self.any_count += 1;
        for fact in facts {
            self.add(&[fact], Fact::Any(self.any_count));
        }
        Fact::Any(self.any_count)
    }

    /// Gives each known fact once, and applies the rules that wait for it.
    pub fn next_new_fact(&mut self) -> Option<Fact<'a>> {
        let fact = self.new.pop()?;
        for (conditions, result) in self.waiting.remove(&fact).unwrap_or_default() {
            self.add(&conditions, result);
        }
        Some(fact)
    }
}
