//! Code that cannot be pasted, and code that only looks so.

use crate::support::{inline, prints};

const MAIN: &str = "src/main.rs";
const LIBRARY: &str = "lib/a.rs";

#[test]
fn refusals_give_file_line_and_remedy() {
    for (file, code, remedy) in [
        (MAIN, "const S: &str = include_str!(\"s\");", "write the value"),
        (MAIN, "const S: &str = std::env! { \"CARGO_PKG_NAME\" };", "write the value"),
        (LIBRARY, "pub const USED: &[u8] = include_bytes!(\"s\");", "write the value"),
        (MAIN, "#[path = \"x.rs\"] mod y;", "name the file"),
        (MAIN, "#[path = \"main.rs\"] mod itself;", "name the file"),
        (MAIN, "#[cfg_attr(unix, path = \"x.rs\")] mod y;", "name the file"),
        (MAIN, "macro_rules! m { ($m:ident) => { mod $m; } }", "write its `mod` line"),
        (MAIN, "mod missing;", "create"),
        (MAIN, "extern crate common;", "remove it"),
        (LIBRARY, "extern crate self as root;", "write a `crate::` path"),
        (LIBRARY, "at_root!(crate);", "write a `crate::` path"),
        (LIBRARY, "fn f() { #[macro_export] macro_rules! USED { () => {} } }", "plain"),
        (LIBRARY, "#[cfg_attr(unix, macro_export)] macro_rules! USED { () => {} }", "plain"),
        (LIBRARY, "#[macro_export] macro_rules! m { () => { use crate::b; } } m!();", "`$crate`"),
        (MAIN, "mod common {}", "rename"),
        (MAIN, "mod m { mod common {} use common::a; }", "rename"),
        (MAIN, "mod m { pub mod common {} } use m::*; use common::a;", "rename"),
        (MAIN, "mod m { use std::cmp as common; use common::max; }", "rename"),
        (MAIN, "use common::{self, a};", "drop the import"),
        (MAIN, "use common::{a, self};", "drop the import"),
        (MAIN, "fn main() {", "close it"),
        (MAIN, "}", "remove it"),
        (MAIN, "fn main() { ( ] }", "remove it"),
        (MAIN, "const S: &str = \"", "close it"),
    ] {
        let text = format!("#[cfg(test)]\nmod tests;\n{code}\n");
        let main = if file == MAIN { &text } else { "use common::{a, USED};" };
        let message = inline(main, &[(file, &text)]).err().expect(code).replace('\\', "/");
        assert!(message.contains(&format!("{file}:3: ")) && message.contains(remedy), "{message}");
    }
}

#[test]
fn what_is_not_pasted_is_not_refused() {
    let main = r#"macro_rules! trace { () => { #[cfg(local)] let _ = include_str!("main.rs"); } }
        #[cfg(feature = "log")] const LOG: &str = env!("LOG");
        fn main() { trace!(); print!("{}", common::a::one()) }"#;
    let spare = r#"pub const TEXT: &str = include_str!("a.rs"); #[path = "base.rs"] mod other;"#;
    prints("1", main, &[("lib/spare.rs", spare)]);
}

#[test]
fn what_only_differs_at_baekjoon_is_pasted() {
    let main = r#"use common::a;
        fn parse<T: std::str::FromStr>(word: &str) -> Result<T, String> {
            word.parse().map_err(|_| format!("line {}: no {}", line!(), std::any::type_name::<T>()))
        }
        fn main() {
            #[cfg(feature = "trace")]
            eprintln!("starting");
            if option_env!("MY_MACHINE").is_some() || cfg!(feature = "big") { eprintln!("{}", a::at()) }
            print!("{}", parse::<u8>("7").unwrap());
        }"#;
    let a = "pub fn at() -> String { module_path!().to_owned() + std::panic::Location::caller().file() }";
    prints("7", main, &[(LIBRARY, a)]);
}

#[test]
fn a_module_may_turn_itself_off() {
    let main = r#"mod tests; fn main() { print!("{}", common::a::one()) }"#;
    let tests = "#![cfg(test)]\nconst GONE: &str = include_str!(\"gone\");";
    let text = prints("1", main, &[("src/tests.rs", tests)]);
    assert!(!text.contains("mod tests"), "{text}");
}
