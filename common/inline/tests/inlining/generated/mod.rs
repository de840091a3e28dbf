//! Random libraries of a trait, a type and their `impl`s. Each `impl` prints its own number.

mod modules;

use crate::builds::supports_rust_2024;
use crate::support::{BOTH_2021, BOTH_2024, SOLUTION_2024, prints_if_valid};
use modules::{FIRST, Item, Kind, Module, Modules, SOLUTION, TWIN};
use std::{ops::Range, thread};

#[test]
fn random_programs_mean_the_same() {
    check(0..60);
}

#[test]
#[ignore = "takes about ten minutes"]
fn thousands_of_random_programs_mean_the_same() {
    // Seed 1822 meets a limit that the README gives: an import through a circle of globs.
    check(60..1822);
    check(1823..4000);
}

fn check(seeds: Range<u64>) {
    thread::scope(|scope| {
        for half in 0..2 {
            let seeds: Vec<u64> = seeds.clone().skip(half).step_by(2).collect();
            // The thread's name is that of its folder, where a program that fails stays.
            let builder = thread::Builder::new().name(format!("random-{}", seeds[0]));
            builder.spawn_scoped(scope, move || check_each(&seeds)).unwrap();
        }
    });
}

fn check_each(seeds: &[u64]) {
    let mut rejected = Vec::new();
    for &seed in seeds {
        let (library, main, expected) = program(seed);
        let editions = match seed % 3 {
            1 if supports_rust_2024() => SOLUTION_2024,
            2 if supports_rust_2024() => BOTH_2024,
            _ => BOTH_2021,
        };
        let files = [("lib/lib.rs", library.as_str())];
        if let Err(errors) = prints_if_valid(editions, &expected, &main, &files) {
            rejected.push(format!("Seed {seed}: {errors}"));
        }
    }
    // rustc gives up on a few chains of globs, even in the crates. Its versions differ in which.
    assert!(rejected.len() <= seeds.len() / 30, "too many do not compile:\n{}", rejected.concat());
}

/// The library, the solution, and what it must print.
fn program(seed: u64) -> (String, String, String) {
    let mut program = Modules::new(seed);
    let modules = &mut program;
    let thing = declare(modules, Kind::Type, "Thing", "pub struct Thing {}");
    let line = r#"pub trait Say { fn say(&self); fn own(&self) { print!("default ") } }"#;
    let say = declare(modules, Kind::Other, "Say", line);

    let method = |name: &str, number: u8| format!(r#"fn {name} {{ print!("{number} ") }}"#);
    let not = modules.item_of_std(Kind::Other, "ops", "Not");
    let range = modules.item_of_std(Kind::Type, "ops", "RangeFull");
    let parts = [("TRAIT", &say), ("TYPE", &thing), ("NOT", &not), ("RANGE", &range)];
    // Without 2, 3 or 4, the program still compiles, but prints something else.
    for (head, body) in [
        ("TRAIT for u64", method("say(&self)", 1)),
        ("TRAIT for i32", method("say(&self)", 2)),
        ("Drop for TYPE", method("drop(&mut self)", 3)),
        ("TYPE", format!("pub {}", method("own(&self)", 4))),
        ("TRAIT for TYPE", method("say(&self)", 5)),
        ("TRAIT for Option<TYPE>", method("say(&self)", 6)),
        ("From<TYPE> for ()", method("from(_: TYPE)", 7)),
        ("NOT for TYPE", format!("type Output = (); {}", method("not(self)", 10))),
        ("TRAIT for RANGE", method("say(&self)", 11)),
    ] {
        add_impl(modules, &format!("impl {head} {{ {body} }}"), &parts);
    }
    let mut statements = String::new();
    let mut expected = String::new();
    for (statement, output) in [
        ("fn say_it(it: impl TRAIT) { it.say() } say_it(0);", "2 "),
        ("0u64.say();", "1 "),
        ("let _it = VALUE;", "3 "),
        ("VALUE.own();", "4 3 "),
        ("VALUE.say();", "5 3 "),
        ("Some(VALUE).say();", "6 3 "),
        ("let () = VALUE.into();", "7 3 "),
        ("!VALUE;", "10 3 "),
        ("(..).say();", "11 "),
    ] {
        if modules.rng.chance(35) {
            statements += &run_somewhere(modules, statement, &say, &thing);
            expected += output;
        }
    }
    add_twins(modules, &say);
    if modules.rng.chance(30) {
        statements += "common::twin::run();";
        expected += "8 9 ";
    }
    let (library, items) = program.finish();
    let main = format!("#![allow(unused)]\n// Seed {seed}\n{items}fn main() {{\n{statements}}}\n");
    (library, main, expected)
}

fn declare(modules: &mut Modules, kind: Kind, name: &str, line: &str) -> Item {
    let module = modules.any();
    modules.declare(kind, module, name, line)
}

/// Writes `code` in a random module, directly or through up to three macros.
/// The name of each of its `parts` is written in one of them, and passed down from there.
fn add_impl(modules: &mut Modules, code: &str, parts: &[(&str, &Item)]) {
    let site = modules.any();
    let mut code = code.to_owned();
    for level in 0..modules.rng.within(0..=3) {
        let mut parameters = Vec::new();
        let mut arguments = Vec::new();
        for &(word, item) in parts {
            if !code.contains(word) {
                continue;
            } else if modules.rng.chance(50) {
                code = code.replace(word, &modules.reach(site, item));
            } else {
                let variable = format!("$a{}", parameters.len());
                code = code.replace(word, &variable);
                parameters.push(format!("{variable}:path"));
                arguments.push(word.to_owned());
            }
        }
        // The macro of the level below may be an argument too.
        if level > 0 && modules.rng.chance(25) {
            let (inner, rest) = code.split_once('!').unwrap();
            parameters.push("$inner:path".into());
            arguments.push(inner.replace('$', ""));
            code = format!("$inner!{rest}");
        }
        let rules = format!("({}) => {{ {code} }}", parameters.join(", "));
        let name = add_macro(modules, site, level, &rules.replace("crate::", "$crate::"));
        code = format!("{name}!({});", arguments.join(", "));
    }
    for (word, item) in parts {
        if code.contains(word) {
            code = code.replace(word, &modules.reach(site, item));
        }
    }
    if modules.rng.chance(10) {
        code = format!("const _: () = {{ {code} }};");
    }
    modules.add(site, &code);
}

/// Defines a macro, and gives a way to call it in `site`.
fn add_macro(modules: &mut Modules, site: Module, level: usize, rules: &str) -> String {
    let name = modules.new_name("make");
    let definition = format!("macro_rules! {name} {{ {rules} }}");
    let module = modules.any();
    let item = match modules.rng.within(0..=3) {
        0 => {
            // Other `impl`s use this name too.
            modules.add(site, &format!("macro_rules! level{level} {{ {rules} }}"));
            return format!("level{level}");
        }
        1 => {
            modules.add(FIRST, &definition);
            return name;
        }
        2 => {
            modules.add(module, &format!("#[macro_export] {definition}"));
            modules.declare(Kind::Macro, 0, &name, "")
        }
        _ => {
            let lines = format!("{definition} pub(crate) use {name};");
            modules.declare(Kind::Macro, module, &name, &lines)
        }
    };
    modules.reach(site, &item)
}

/// A statement of `main` that runs `statement`, there or in the library.
fn run_somewhere(modules: &mut Modules, statement: &str, say: &Item, thing: &Item) -> String {
    let module = if modules.rng.chance(50) { SOLUTION } else { modules.any() };
    let mut code = statement.to_owned();
    if code.contains("TRAIT") {
        code = code.replace("TRAIT", &modules.reach(module, say));
    } else if code.contains(".say()") {
        modules.import_trait(module, say);
    }
    if code.contains("VALUE") && modules.rng.chance(50) {
        code = code.replace("VALUE", &format!("{} {{}}", modules.reach(module, thing)));
    } else if code.contains("VALUE") {
        let home = modules.any();
        let name = modules.new_name("value");
        let type_name = modules.reach(home, thing);
        let line = format!("pub fn {name}() -> {type_name} {{ {type_name} {{}} }}");
        let function = modules.declare(Kind::Other, home, &name, &line);
        code = code.replace("VALUE", &format!("{}()", modules.reach(module, &function)));
    }
    let name = modules.new_name("run");
    let line = format!("pub fn {name}() {{ {code} }}");
    let function = modules.declare(Kind::Other, module, &name, &line);
    format!("{}();\n", if module == SOLUTION { name } else { modules.reach(SOLUTION, &function) })
}

/// Another `Thing`, `Not`, `RangeFull` and `level0!`, which have nothing to do with the first.
fn add_twins(modules: &mut Modules, say: &Item) {
    modules.declare(Kind::Type, TWIN, "Thing", "struct Thing;");
    modules.add(TWIN, "mod ops { struct Not; struct RangeFull; }");
    let say = modules.reach(TWIN, say);
    let lines = format!(
        r#"macro_rules! level0 {{ ($t:ty) => {{ impl Drop for $t {{ fn drop(&mut self) {{ print!("9 ") }} }} }} }}
        level0!(Thing);
        impl {say} for Thing {{ fn say(&self) {{ print!("8 ") }} }}
        pub fn run() {{ {say}::say(&Thing) }}"#
    );
    modules.add(TWIN, &lines);
}
