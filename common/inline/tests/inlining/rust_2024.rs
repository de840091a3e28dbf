//! Syntax that Baekjoon's Rust 2024 has and its Rust 2021 lacks.

use crate::support::{BOTH_2024, SOLUTION_2024, prints_in};

/// `items` must define `pub fn run`, which prints `expected`. They are tested in the solution and
/// in the library. Local code and the library's `unused_…` items must be cut.
#[track_caller]
fn assert_prints_in_both_crates(expected: &str, items: &str) {
    let main = format!("#![allow(unused)] {items} fn main() {{ run(); common::a::one(); }}");
    let text = prints_in(SOLUTION_2024, expected, &main, &[]);
    assert!(!text.contains("cfg(local)"), "{text}");

    let main = "fn main() { common::a::run() }";
    let text = prints_in(BOTH_2024, expected, main, &[("lib/a.rs", items)]);
    assert!(!text.contains("cfg(local)") && !text.to_lowercase().contains("unused_"), "{text}");
}

#[test]
fn let_chains() {
    let items = r#"struct Point { x: u8 }
        pub fn run() {
            #[cfg(local)]
            if let Some(x) = Some(1) && let Point { x: 2 } = (Point { x }) && { true } { panic!() }
            { print!("1") }
            #[cfg(local)]
            while 1 == 2 && let Point { x: 2 } = (Point { x: 1 }) { panic!() }
            if let Some(x) = Some(2) && x > 1 { print!("{x}") }
        }"#;
    assert_prints_in_both_crates("12", items);
}

#[test]
fn safe_items_in_an_extern_block() {
    let items = r#"mod c {
            unsafe extern "C" {
                pub safe fn abs(n: i32) -> i32;
                pub safe fn unused_function();
                pub safe static unused_static: i32;
                #[cfg(local)] pub safe fn toupper(letter: i32) -> i32;
            }
            #[cfg(local)] unsafe extern "C" { pub safe fn tolower(letter: i32) -> i32; }
        }
        use c::*;
        pub fn run() { print!("{}", abs(-3)) }"#;
    assert_prints_in_both_crates("3", items);
}

#[test]
fn safe_is_a_name_elsewhere() {
    let items = r#"macro_rules! safe { () => {} }
        pub fn run() { #[cfg(local)] safe! {} print!("1"); }"#;
    assert_prints_in_both_crates("1", items);
}

#[test]
fn unsafe_attributes() {
    let items = r#"#[unsafe(no_mangle)] extern "C" fn seven() -> u8 { 7 }
        unsafe extern "C" { #[link_name = "seven"] safe fn linked() -> u8; }
        pub fn run() { print!("{}", linked()) }"#;
    assert_prints_in_both_crates("7", items);
}

#[test]
fn use_bounds() {
    let items = r#"fn iterate<'a, T>(items: &'a [T]) -> impl Iterator<Item = &'a T> + use<'a, T> { items.iter() }
        fn unused_function() -> impl use<> + Sized {}
        macro_rules! define { ($name:ident) => { fn $name() -> impl Sized + use<> {} } }
        define!(unused_from_macro);
        pub fn run() { print!("{}", iterate(&[1, 2]).count()) }"#;
    assert_prints_in_both_crates("2", items);
}

#[test]
fn raw_borrows() {
    let items = r#"static mut COUNT: u8 = 4;
        const UNUSED_POINTER: *const u8 = &raw const COUNT;
        pub fn run() { print!("{}", unsafe { (&raw const COUNT).read() + (&raw mut COUNT).read() }) }"#;
    assert_prints_in_both_crates("8", items);
}

#[test]
fn c_string_literals() {
    let items = r##"pub fn run() {
        print!("{}{}", c"crate::{".to_str().unwrap(), cr#"common::"}\"#.to_str().unwrap())
    }"##;
    assert_prints_in_both_crates(r#"crate::{common::"}\"#, items);
}

#[test]
fn raw_identifiers_and_labels() {
    let items = r#"mod r#gen { pub fn r#gen() -> u8 { 5 } }
        pub fn run() { #[cfg(local)] 'r#gen: loop { break 'r#gen } print!("{}", r#gen::r#gen()); }"#;
    assert_prints_in_both_crates("5", items);

    let root = ("lib/lib.rs", "mod r#gen;");
    let module = ("lib/gen.rs", "#[macro_export] macro_rules! r#gen { () => { 6 } }");
    prints_in(BOTH_2024, "6", r#"fn main() { print!("{}", common::r#gen!()) }"#, &[root, module]);
}

#[test]
fn async_closures() {
    let items = r#"fn poll_once(closure: impl AsyncFn(u8)) {
            let mut context = std::task::Context::from_waker(std::task::Waker::noop());
            let _ = std::pin::pin!(closure(1)).poll(&mut context);
        }
        async fn unused_function() {}
        pub fn run() {
            #[cfg(local)] async move |_: u8| { panic!() };
            poll_once(async |n| { print!("{n}") });
        }"#;
    assert_prints_in_both_crates("1", items);
}

#[test]
fn const_blocks_and_the_expr_2021_fragment() {
    let items = r#"const SIZE: usize = 2;
        macro_rules! classify { ($value:expr_2021) => { "2021" }; ($value:expr) => { "2024" } }
        pub fn run() {
            #[cfg(local)] const { assert!(SIZE > 0) }
            let rows = [const { Vec::<u8>::new() }; const { SIZE }];
            print!("{} {} {}", rows.len(), classify!(1), classify!(const { 1 }));
        }"#;
    assert_prints_in_both_crates("2 2021 2024", items);
}
