//! `impl`s that macros make. A lost one would change the number that the program prints.

use crate::support::{inline, prints};

const NUM: &str = "pub trait Bounded { const MAX: Self; }
    macro_rules! bounded { ($t:ty) => { impl Bounded for $t { const MAX: Self = <$t>::MAX; } } }
    bounded!(u64);
    pub fn or_max<T: Bounded>(x: Option<T>) -> T { x.unwrap_or(T::MAX) }";

/// Without the `impl` that `signed` makes for `i32`, this prints the largest `u64`.
#[track_caller]
fn finds_the_impl(num: &str, signed: &str) {
    let main = r#"fn main() { print!("{}", common::a::or_max(Some(1).filter(|_| false))) }"#;
    let files = [
        ("lib/lib.rs", "#[macro_use] pub mod a; mod b;"),
        ("lib/a.rs", &format!("{NUM} {num}")),
        ("lib/b.rs", &format!("use crate::a::Bounded; {signed}")),
    ];
    prints("2147483647", main, &files);
}

#[test]
fn through_other_macros() {
    for signed in [
        "macro_rules! each { ($($t:ty),*) => { $(bounded!($t);)* } } each!(i32, i64);",
        "macro_rules! one { () => { bounded!(i32); } } macro_rules! two { () => { one!(); } } two!();",
        "macro_rules! apply { ($m:ident) => { $m!(i32); } } apply!(bounded);",
        "macro_rules! apply { ($($m:tt)*) => { $($m)*!(i32); } } apply!(bounded);",
        "macro_rules! pass { ($group:tt) => { bounded! $group; } } pass!((i32));",
        "use bounded as renamed; renamed!(i32);",
        "#[cfg(not(any(unix, windows)))] macro_rules! bounded { ($t:ty) => {} } bounded!(i32);",
        "bounded!(i32); macro_rules! bounded { ($t:ty) => {} }",
    ] {
        finds_the_impl("", signed);
    }
}

#[test]
fn through_a_macro_that_a_macro_defines() {
    let define = "macro_rules! define { ($name:ident, $what:ident) => {
        macro_rules! $name { ($t:ty) => { impl $what for $t { const MAX: Self = <$t>::MAX; } } }
    } } define!(made, Bounded);";
    finds_the_impl(define, "made!(i32);");
}

#[test]
fn after_tokens_that_could_come_before_a_type() {
    let block = "impl Bounded for i32 { const MAX: Self = i32::MAX; }";
    for (pattern, before) in [("$name:ident:", "signed:"), ("fn $name:ident,", "fn signed,")] {
        let rules = format!("({pattern} $block:item) => {{ $block }}");
        finds_the_impl("", &format!("macro_rules! pass {{ {rules} }} pass!({before} {block});"));
    }
}

#[test]
fn a_macro_may_add_methods() {
    let a = "macro_rules! get { ($name:ident) => { pub fn $name(&self) -> u8 { 4 } } }
        pub struct Point; impl Point { get!(x); }";
    prints("4", r#"fn main() { print!("{}", common::a::Point.x()) }"#, &[("lib/a.rs", a)]);
}

#[test]
fn a_macro_may_name_the_type() {
    let a = "pub struct Loud; macro_rules! loud { () => { crate::a::Loud } } pub(crate) use loud;";
    for name in [
        "type Mine = crate::a::loud!();",
        "macro_rules! alias { ($new:ident = $old:ty) => { type $new = $old; } } alias!(Mine = crate::a::Loud);",
        "macro_rules! rename { ($new:ident) => { use crate::a::Loud as $new; } } rename!(Mine);",
    ] {
        let spare = format!(
            "{name} impl std::ops::Not for Mine {{ type Output = u8; fn not(self) -> u8 {{ 3 }} }}"
        );
        let main = r#"fn main() { print!("{}", !common::a::Loud) }"#;
        prints("3", main, &[("lib/a.rs", a), ("lib/spare.rs", &spare)]);
    }
}

/// Only Rust newer than 1.73 accepts this `impl`, so the program is not built.
#[test]
fn an_associated_type_may_name_the_type() {
    let spare = "pub trait Pick { type It; } impl Pick for u8 { type It = crate::a::Loud; }
        impl std::ops::Not for <u8 as Pick>::It { type Output = u8; fn not(self) -> u8 { 3 } }";
    let files = [("lib/a.rs", "pub struct Loud;"), ("lib/spare.rs", spare)];
    assert!(inline("fn main() { !common::a::Loud; }", &files).unwrap().text.contains("fn not"));
}
