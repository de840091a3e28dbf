//! The library's `#[macro_export]` macros.

use crate::support::prints;

const TWICE: &str = "pub fn double(n: u8) -> u8 { 2 * n }
    #[macro_export] macro_rules! twice { ($n:expr) => { $crate::a::double($n) } }";

fn printing(import: &str, value: &str) -> String {
    format!(r#"{import} pub fn main() {{ print!("{{}}", {value}) }}"#)
}

#[test]
fn by_path_by_import_and_by_glob() {
    for (import, call) in [
        ("", "common::twice!(3)"),
        ("use common::twice;", "twice!(3)"),
        ("use common::twice as renamed;", "renamed!(3)"),
        ("use common::*;", "twice!(3)"),
    ] {
        let body = printing(import, call);
        prints("6", &body, &[("lib/a.rs", TWICE)]);
        let files = [("lib/a.rs", TWICE), ("src/inner.rs", &body)];
        prints("6", "mod inner; fn main() { inner::main() }", &files);
    }
}

#[test]
fn calling_each_other_and_themselves() {
    for (import, spare) in [
        (
            "",
            "#[macro_export] macro_rules! four_times { ($n:expr) => { $crate::twice!($crate::twice!($n)) } }",
        ),
        (
            "",
            "#[macro_export(local_inner_macros)] macro_rules! four_times { ($n:expr) => { 2 * twice!($n) } }",
        ),
        (
            "use common::twice;",
            "#[macro_export] macro_rules! four_times { ($n:expr) => { 2 * twice!($n) } }",
        ),
        (
            "",
            "#[macro_export] macro_rules! four_times {
            (@ $n:expr) => { 4 * $n };
            ($n:expr) => { $crate::four_times!(@ $n) };
        }",
        ),
    ] {
        let main = printing(import, "common::four_times!(3)");
        prints("12", &main, &[("lib/a.rs", TWICE), ("lib/spare.rs", spare)]);
    }
}

#[test]
fn beside_a_module_and_a_function_of_the_same_name() {
    let input = "pub fn input() -> u8 { 4 }
        #[macro_export] macro_rules! input { () => { $crate::input::input() + 1 } }";
    let main = printing("use common::input;", "input!() * input::input()");
    prints("20", &main, &[("lib/lib.rs", "pub mod input;"), ("lib/input.rs", input)]);
}

#[test]
fn from_any_module_and_under_any_cfg() {
    let five = "#[macro_export] macro_rules! five { () => { 5 } }";
    let nine = five.replace('5', "9");
    for root in [
        five.to_owned(),
        format!("mod private {{ mod deep {{ {five} }} }}"),
        format!("#[cfg(any(unix, windows))] {five} #[cfg(not(any(unix, windows)))] {nine}"),
        format!(
            "#[cfg(debug_assertions)] mod a {{ {five} }} #[cfg(not(debug_assertions))] mod b {{ {nine} }}"
        ),
    ] {
        prints("5", &printing("", "common::five!()"), &[("lib/lib.rs", &root)]);
    }
}

#[test]
fn used_and_exported_again_by_the_library() {
    for (value, spare) in [
        ("common::spare::six()", "pub fn six() -> u8 { twice!(3) }"),
        ("common::spare::six()", "pub fn six() -> u8 { crate::twice!(3) }"),
        ("common::spare::twice!(3)", "pub use crate::twice;"),
    ] {
        let root = "#[macro_use] pub mod a; pub mod spare;";
        let files = [("lib/lib.rs", root), ("lib/a.rs", TWICE), ("lib/spare.rs", spare)];
        prints("6", &printing("", value), &files);
    }
}

#[test]
fn the_solution_may_have_a_macro_of_the_same_name() {
    let own = "#[macro_export] macro_rules! twice { ($n:expr) => { 10 } }";
    prints("16", &printing(own, "twice!(3) + common::twice!(3)"), &[("lib/a.rs", TWICE)]);
}

#[test]
fn a_plain_crate_in_a_macro_is_the_callers() {
    let a =
        "#[macro_export] macro_rules! limit { () => { crate::LIMIT + common::spare::three() } }";
    prints("10", &printing("const LIMIT: u8 = 7;", "common::limit!()"), &[("lib/a.rs", a)]);
}

#[test]
fn the_solution_may_export_them_again() {
    let root = "pub mod a; pub mod prelude { pub use crate::{a::double, twice}; }";
    for import in
        ["common::{a::double, twice}", "common::prelude::{double, twice}", "common::prelude::*"]
    {
        let main =
            printing(&format!("mod mine {{ pub use {import}; }}"), "mine::twice!(mine::double(3))");
        prints("12", &main, &[("lib/lib.rs", root), ("lib/a.rs", TWICE)]);
    }
    let own = "macro_rules! pattern { (pub use) => { 1 } }";
    prints("2", &printing(own, "common::twice!(pattern!(pub use))"), &[("lib/a.rs", TWICE)]);
}

#[test]
fn a_glob_in_a_macro_serves_the_callers_code() {
    let root = "pub mod spare; #[macro_export] macro_rules! prelude { () => { use $crate::*; } }";
    prints("3", &printing("common::prelude!();", "spare::three()"), &[("lib/lib.rs", root)]);
}
