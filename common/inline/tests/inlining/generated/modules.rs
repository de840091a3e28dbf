//! The modules of a random program, and the ways in which one reaches a name in another.

use common::random::Rng;
use std::collections::HashSet;

/// An index into [`PATHS`].
pub type Module = usize;

const PATHS: [&str; 9] = ["", "::first", "::a", "::a::b", "::c", "::d", "::e", "::twin", ""];
/// It comes first, with `#[macro_use]`.
pub const FIRST: Module = 1;
/// It uses names a second time. Nothing imports from it, so no name is ambiguous.
pub const TWIN: Module = 7;
pub const SOLUTION: Module = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Type,
    Macro,
    Other,
}

#[derive(Clone)]
pub struct Item {
    pub kind: Kind,
    pub module: Module,
    pub name: String,
}

pub struct Modules {
    pub rng: Rng,
    code: [String; PATHS.len()],
    taken: HashSet<(Module, String)>,
    name_count: usize,
}

impl Modules {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), code: Default::default(), taken: HashSet::new(), name_count: 0 }
    }

    pub fn any(&mut self) -> Module {
        self.rng.within(0..=TWIN - 1)
    }

    pub fn new_name(&mut self, stem: &str) -> String {
        self.name_count += 1;
        format!("{stem}{}", self.name_count)
    }

    pub fn add(&mut self, module: Module, line: &str) {
        self.code[module] += &format!("{line}\n");
    }

    /// Adds `line`, which declares or imports `name`.
    pub fn declare(&mut self, kind: Kind, module: Module, name: &str, line: &str) -> Item {
        self.add(module, line);
        self.taken.insert((module, name.into()));
        Item { kind, module, name: name.into() }
    }

    /// Imports `std::<home>::<name>`, by a path that may lead through other modules' imports.
    pub fn item_of_std(&mut self, kind: Kind, home: &str, name: &str) -> Item {
        let module = self.any();
        let mut start = format!("std::{home}");
        if self.rng.chance(70) {
            let importer = self.any();
            let is_taken = self.taken.contains(&(importer, home.into()));
            let alias = if is_taken { self.new_name(home) } else { home.into() };
            let renaming = if is_taken { format!(" as {alias}") } else { String::new() };
            let line = format!("pub use {start}{renaming};");
            let imported = self.declare(Kind::Other, importer, &alias, &line);
            start = self.reach(module, &imported);
        }
        // rustc gives up if the glob's own module may come from a glob.
        let entry = if start.starts_with("std") && self.rng.chance(30) { "*" } else { name };
        self.declare(kind, module, name, &format!("pub use {start}::{entry};"))
    }

    /// A way to write `item` in `module`, with whatever that needs added to the program.
    pub fn reach(&mut self, module: Module, item: &Item) -> String {
        let item = self.passed_on(item);
        if self.rng.chance(30) {
            return format!("{}::{}", path(module, item.module), item.name);
        }
        self.import(module, &item, "").name
    }

    /// Brings the methods of the trait `item` into scope.
    pub fn import_trait(&mut self, module: Module, item: &Item) {
        let item = self.passed_on(item);
        if self.rng.chance(25) {
            self.add(module, &format!("use {}::{} as _;", path(module, item.module), item.name));
        } else {
            self.import(module, &item, "");
        }
    }

    /// The same item, after any number of aliases and re-exports.
    fn passed_on(&mut self, item: &Item) -> Item {
        if self.rng.chance(60) {
            return item.clone();
        }
        let module = self.any();
        if item.kind == Kind::Type && self.rng.chance(40) {
            let name = self.new_name("Alias");
            let line = format!("pub type {name} = {};", self.reach(module, item));
            return self.declare(item.kind, module, &name, &line);
        }
        let item = self.passed_on(item);
        self.import(module, &item, if item.kind == Kind::Macro { "pub(crate) " } else { "pub " })
    }

    fn import(&mut self, module: Module, item: &Item, visibility: &str) -> Item {
        let Item { kind, name, .. } = item;
        if item.module == module {
            return item.clone();
        }
        let is_taken = self.taken.contains(&(module, name.clone()));
        let new_name =
            if is_taken || self.rng.chance(25) { self.new_name("Renamed") } else { name.clone() };
        // rustc itself gives up on some chains of globs that lead to a macro.
        let may_be_glob = module != TWIN && (*kind != Kind::Macro || visibility.is_empty());
        let entry = match &new_name == name {
            true if may_be_glob && self.rng.chance(35) => "*".into(),
            true => name.clone(),
            false => format!("{name} as {new_name}"),
        };
        let spare = format!("self as {}", self.new_name("spare"));
        let list = match self.rng.within(0..=4) {
            0 if item.module != 0 => format!("{{{spare}, {entry}}}"),
            1 if item.module != 0 => format!("{{{entry}, {spare}}}"),
            _ => entry,
        };
        let line = format!("{visibility}use {}::{list};", path(module, item.module));
        self.declare(*kind, module, &new_name, &line)
    }

    /// The library's `lib.rs`, and the solution's items.
    pub fn finish(self) -> (String, String) {
        let [root, first, a, b, c, d, e, twin, solution] = self.code;
        let mut library = format!("#[macro_use]\npub mod first {{\n{first}}}\n{root}");
        let a = format!("{a}pub mod b {{\n{b}}}\n");
        for (name, code) in [("a", a), ("c", c), ("twin", twin), ("d", d), ("e", e)] {
            library += &format!("pub mod {name} {{\n{code}}}\n");
        }
        (library, solution)
    }
}

fn path(from: Module, to: Module) -> String {
    format!("{}{}", if from == SOLUTION { "common" } else { "crate" }, PATHS[to])
}
