//! The pasted file gets no lint that the two crates do not get.

use crate::support::{BOTH_2024, SOLUTION_2024, prints, prints_in};

#[test]
fn none_from_the_code_of_a_library_macro() {
    let a = r#"#[macro_export] macro_rules! sloppy { () => {{
            let mut Unused = (1);
            let _ = std::sync::Mutex::new(0).lock().unwrap();
            let bits: i32 = 0xFFFF_FFFF;
            if bits == 0 { unsafe { *(&bits as *const i32 as *mut i32) = 1 } }
            bits
        }} }"#;
    for header in ["", "#![deny(warnings)]", "#![forbid(unused, unsafe_code)]", "#!/bin/script"] {
        let main = format!(
            "{header}\n#[deny(non_snake_case)]
            fn main() {{ print!(\"{{}}\", common::sloppy!()) }}"
        );
        prints("-1", &main, &[("lib/a.rs", a)]);
    }
}

/// Some compilers warn about these across crates, so the solution cannot deny warnings.
#[test]
fn none_from_a_trailing_semicolon_or_an_unknown_doc_attribute_in_a_library_macro() {
    let a = r#"#[macro_export] macro_rules! out {
        ($x:expr) => { { #[doc(unknown)] struct Documented; print!("{}", $x) }; };
    }"#;
    let main = "fn main() { match 0 { 0 => common::out!(1), _ => common::out!(2) } }";
    prints("1", main, &[("lib/a.rs", a)]);
}

#[test]
fn none_from_a_made_up_name() {
    let a = "#![deny(non_snake_case)] #[macro_export] macro_rules! __One { () => { 1 } }";
    prints("1", r#"fn main() { print!("{}", common::__One!()) }"#, &[("lib/a.rs", a)]);
}

#[test]
fn none_from_what_is_left_out() {
    let a = "#![deny(unused)] use std::cmp::max; pub fn one() -> u8 { 1 } pub fn two() -> u8 { max(1, 2) }";
    let text = prints("1", r#"fn main() { print!("{}", common::a::one()) }"#, &[("lib/a.rs", a)]);
    assert!(text.starts_with("fn main"), "{text}");
}

#[test]
fn none_that_rust_2024_tightens_in_a_library_module() {
    let a = "static mut STACK: Vec<u8> = Vec::new();
        pub unsafe fn push_one() -> usize { STACK.push(1); STACK.len() }";
    let main = r#"fn main() { print!("{}", unsafe { common::a::push_one() }) }"#;
    prints("1", main, &[("lib/a.rs", a)]);
    let text = prints_in(SOLUTION_2024, "1", main, &[("lib/a.rs", a)]);
    assert!(text.starts_with(main), "the solution must keep its lints:\n{text}");
}

#[test]
fn none_that_rust_2024_tightens_in_a_library_macro() {
    // Across crates, rustc does not lint this even if `$stack` is the solution's own static.
    let push = "#[macro_export] macro_rules! push { ($stack:ident) => { $stack.push(1) } }";
    let define = "#[macro_export] macro_rules! define_read { () => {
        unsafe fn read(pointer: *const u8) -> u8 { *pointer }
    } }";
    let main = r#"static mut STACK: Vec<u8> = Vec::new(); common::define_read!();
        fn main() { unsafe { common::push!(STACK); print!("{}", read(&STACK[0])) } }"#;
    let files = [("lib/a.rs", push), ("lib/spare.rs", define)];
    prints("1", main, &files);
    prints_in(SOLUTION_2024, "1", main, &files);
}

#[test]
fn none_from_an_expectation_that_pruning_leaves_unfulfilled() {
    let main = r#"fn main() { print!("{}", common::a::one()) }"#;
    for attribute in ["expect(non_snake_case)", "cfg_attr(all(), expect(non_snake_case))"] {
        let a = format!("#![{attribute}] pub fn one() -> u8 {{ 1 }} pub fn Unused() {{}}");
        prints_in(BOTH_2024, "1", main, &[("lib/a.rs", &a)]);
    }
}
