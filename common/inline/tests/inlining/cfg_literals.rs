//! `cfg(true)` and `cfg(false)`, which Rust 1.88 added.

use crate::support::{BOTH_2024, prints, prints_in};

const MAIN: &str = r#"fn main() { print!("{}", common::a::one()) }"#;

#[test]
fn a_disabled_module_needs_no_file() {
    let mut modules = String::new();
    for attribute in [
        "cfg(false)",
        "cfg(not(true))",
        "cfg(all(unix, false))",
        "cfg(any(false, test))",
        "cfg(not(all(true, true)))",
        "cfg(not(any(unix, true)))",
        "cfg_attr(true, allow(unused), cfg(false))",
    ] {
        modules += &format!("#[{attribute}] mod absent;\n");
    }
    let a = format!("{modules} pub fn one() -> u8 {{ 1 }}");
    let text = prints_in(BOTH_2024, "1", &format!("{modules}{MAIN}"), &[("lib/a.rs", &a)]);
    assert!(!text.contains("absent"), "{text}");
}

#[test]
fn an_inner_attribute_disables_its_module() {
    let files = [("src/draft.rs", "#![cfg(false)]\nmod absent;")];
    let text = prints_in(BOTH_2024, "1", &format!("mod draft; {MAIN}"), &files);
    assert!(text.starts_with(MAIN), "{text}");
}

#[test]
fn enabled_and_undecided_code_stays() {
    let main = r#"fn main() {
        #[cfg(true)] print!("1");
        #[cfg(not(false))] print!("2");
        #[cfg(any(false, unix, windows))] print!("3");
        #[cfg(not(all(true, unix, windows)))] print!("4");
        #[cfg_attr(false, cfg(false))] print!("5");
        #[cfg_attr(all(unix, windows), cfg(false))] print!("6");
    }"#;
    prints_in(BOTH_2024, "123456", main, &[]);
}

#[test]
fn a_disabled_cfg_attr_is_not_refused() {
    let create_main = |predicate: &str| {
        format!(r#"#[cfg_attr({predicate}, path = "absent.rs")] mod inner; {MAIN}"#)
    };
    let files = [("src/inner.rs", "")];
    prints_in(BOTH_2024, "1", &create_main("false"), &files);
    prints("1", &create_main("test"), &files);
}
