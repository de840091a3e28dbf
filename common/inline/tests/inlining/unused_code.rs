//! Library code that a solution does not use changes nothing in its file.

use crate::support::{inline, prints};

const READER: &str = "pub struct Reader;
    impl Reader { pub fn line(&self) -> u8 { 7 } pub fn read(&self) -> u8 { 8 } }";

#[test]
fn an_unused_module_changes_no_byte() {
    let main =
        r#"fn main() { let (io, spare) = (1, 1); print!("{}", common::b::C::two() + io + spare) }"#;
    let alone = prints("4", main, &[]);
    for module in [
        "pub trait Kind { type Value; } pub struct Lazy<K: Kind>(Vec<K::Value>);
         impl<K: Kind> From<Vec<<K as Kind>::Value>> for Lazy<K> { fn from(v: Vec<K::Value>) -> Self { Self(v) } }",
        "pub struct Residue(u32);
         macro_rules! copies { ($t:ty) => { impl Clone for $t { fn clone(&self) -> Self { Self(self.0) } } } }
         copies!(Residue);",
        "pub struct Tree; mod counting { impl super::Tree { pub fn two() -> u8 { 2 } } }",
        "#[macro_export] macro_rules! twice { ($n:expr) => { 2 * $n } }",
        "impl crate::b::C { pub fn never_called() {} }",
        "pub fn first(bytes: &[u8]) -> u8 { unsafe { *bytes.get_unchecked(0) } }",
    ] {
        for declaration in ["pub mod io;", "#[macro_use] mod io;"] {
            let root = format!("{declaration}\npub mod b;\nmod base;\n");
            let files = [("lib/lib.rs", &*root), ("lib/io.rs", module)];
            assert_eq!(inline(main, &files).unwrap().text, alone, "{module}");
        }
    }
}

#[test]
fn a_nested_module_does_not_bring_its_sibling() {
    let modules = "pub mod stack { pub struct Stack(pub u8); impl Stack { pub fn new() -> Self { Self(1) } } }
        pub mod queue { pub struct Queue(pub u8); impl Queue { pub fn new() -> Self { Self(2) } } }";
    for (path, exports) in
        [("stack::Stack", ""), ("Stack", "pub use stack::Stack; pub use self::queue::Queue;")]
    {
        let main = format!(r#"fn main() {{ print!("{{}}", common::a::{path}::new().0) }}"#);
        let text = prints("1", &main, &[("lib/a.rs", &format!("{modules} {exports}"))]);
        assert!(!text.contains("queue"), "{text}");
    }
}

#[test]
fn a_path_in_std_brings_no_module_of_the_library() {
    let main = r#"use std::{collections::VecDeque, io};
        fn main() { let _ = (io::stdin(), VecDeque::<u8>::new()); print!("{}", common::a::one()) }"#;
    let root = "pub mod a; pub mod io {} pub mod collections {}";
    let text = prints("1", main, &[("lib/lib.rs", root)]);
    assert!(!text.contains("mod io") && !text.contains("mod collections"), "{text}");
}

#[test]
fn a_variable_or_function_brings_no_method_of_its_name() {
    let main = r#"fn read() -> u8 { 2 }
        fn main() { let _ = common::a::Reader; let line = read(); print!("{}", (0..line).count()) }"#;
    let text = prints("2", main, &[("lib/a.rs", READER)]);
    assert!(!text.contains("&self"), "{text}");
}

#[test]
fn a_method_is_used_after_a_dot_or_a_path_or_through_a_macro() {
    for (definition, call) in [
        ("", "Reader\n.line()"),
        ("", "Reader::line(&Reader)"),
        ("macro_rules! ask { ($name:ident) => { Reader.$name() } }", "ask!(line)"),
        ("macro_rules! ask { ($name:ident) => { Reader::$name(&Reader) } }", "ask!(line)"),
        ("macro_rules! ask { ($($name:ident),*) => { $($name).*() } }", "ask!(Reader, line)"),
    ] {
        let main = format!(
            r#"use common::a::Reader; {definition} fn main() {{ print!("{{}}", {call}) }}"#
        );
        prints("7", &main, &[("lib/a.rs", READER)]);
    }
}

#[test]
fn a_kept_type_keeps_its_traits_though_the_solution_never_names_it() {
    let a = r#"pub struct Drawing(u8); pub fn draw() -> Drawing { Drawing(7) }"#;
    let display = r#"impl std::fmt::Display for Picture {
        fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str("7") }
    }"#;
    for alias in ["use crate::a::Drawing as Picture;", "type Picture = crate::a::Drawing;"] {
        let files = [("lib/a.rs", a), ("lib/spare.rs", &format!("{alias} {display}"))];
        prints("7", r#"fn main() { print!("{}", common::a::draw()) }"#, &files);
    }
}

const USED: &str = "pub trait Show { fn show(&self) -> u8; }
    impl Show for u8 { fn show(&self) -> u8 { *self } }
    pub struct Total; pub fn one() -> u8 { let _ = Total; 1u8.show() }";

/// The solution uses `USED`, and each of `additions` is put beside it in turn.
#[track_caller]
fn changes_no_byte(additions: &[&str]) {
    let main = r#"fn main() { print!("{}", common::one()) }"#;
    let alone = prints("1", main, &[("lib/lib.rs", USED)]);
    for addition in additions {
        let root = format!("{USED}\n{addition}");
        assert_eq!(inline(main, &[("lib/lib.rs", &root)]).unwrap().text, alone, "{addition}");
    }
}

#[test]
fn an_unused_item_in_the_root_changes_no_byte() {
    changes_no_byte(&[
        "pub mod b; pub enum Feed { C(b::C) } pub static FEED: Option<Feed> = None;",
        "pub mod b; pub static mut C: b::C = b::C; pub type Alias = b::C; pub union Bits { n: u8 }",
        "pub enum Side { Up } impl Show for Side { fn show(&self) -> u8 { 0 } } impl Side { pub fn show() {} }",
        "pub enum Side { Up } impl From<Side> for u8 { fn from(_: Side) -> u8 { 0 } }",
        "pub trait Half { fn half(&self) {} } impl Half for Total {} impl<T> Half for Vec<T> {}",
        "pub trait Half {} macro_rules! half { ($($type:ty),*) => { $(impl Half for $type {})* } } half!(u8, Total);",
        "macro_rules! make { ($trait:ident) => { pub struct $trait; } } make!(Made);",
        "thread_local! { pub static COUNT: u8 = 0 }",
        "extern crate alloc;",
        "pub const IS_UNIX: bool = cfg!(unix); const _: () = assert!(IS_UNIX);",
        "mod io { pub trait Scan {} } impl crate::io::Scan for Total {}",
    ]);
}

#[test]
fn an_unused_import_changes_no_byte() {
    changes_no_byte(&[
        "mod b; pub use b::C;",
        "mod b; use self::b::{self as other, C as D};",
        "mod b; pub use b::*;",
        "mod outer { pub use self::inner::*; mod inner { use super::*; pub struct C; } } pub use outer::*;",
        "mod half { pub trait Half { fn half(&self) {} } } pub use half::Half; pub use half::*;",
    ]);
}

#[test]
fn a_word_that_only_looks_like_more_changes_no_byte() {
    changes_no_byte(&[
        "pub fn depths(link: &[u8], used: u8) -> Vec<u8> { vec![used; link.len()] }",
        "macro_rules! value { ($t:ty) => { impl Show for $t { fn show(&self) -> u8 { 0 } } } }
         pub fn table(value: u8) -> Vec<u8> { vec![value; 2] }",
        "pub trait Action { type M: Show; } impl Action for u8 { type M = Total; }
         macro_rules! not { (<$p:ident> $t:ty) => { impl<$p> Drop for $t { fn drop(&mut self) {} } } }
         pub struct Residue<M>(M); not!(<M> Residue<M>);",
        "pub struct Lazy<T>(T); impl<T> From<<Total as Iterator>::Item> for Lazy<T> {}",
        "mod b; mod other { use crate::{b::C, Show}; impl Show for C { fn show(&self) -> u8 { 0 } } }",
        "mod x { macro_rules! m { () => { impl Drop for crate::Total { fn drop(&mut self) {} } } } }
         mod y { macro_rules! m { () => {} } m!(); }",
    ]);
}

#[test]
fn only_the_used_entries_of_an_import_stay() {
    let root = "mod a; mod b; mod base; mod spare; pub use {a::{never_called, one}, b::C, spare::{three, three as drei}};";
    let main = r#"fn main() { print!("{}", common::one() + common::three()) }"#;
    let text = prints("4", main, &[("lib/lib.rs", root)]);
    assert!(
        text.contains("pub use {a::{one}, spare::{three}};") && !text.contains("mod b"),
        "{text}"
    );
}

#[test]
fn an_impl_trait_in_a_macros_function_is_no_block() {
    for signature in
        ["(_: impl Show)", "(_: &mut impl Show)", "(_: Vec<impl Show>)", "() -> impl Show"]
    {
        let rules = format!("($name:ident) => {{ pub fn $name{signature} {{ todo!() }} }}");
        changes_no_byte(&[&format!("macro_rules! make {{ {rules} }} make!(spare);")]);
    }
}

#[test]
fn a_for_that_binds_a_lifetime_keeps_no_method() {
    for (head, value) in [
        ("impl<T> Own<T> where for<'a> &'a T: Copy", "Own(0)"),
        ("impl Own<for<'a> fn(&'a u8)>", "Own::<fn(&u8)>(|_| ())"),
    ] {
        let methods = "pub fn four(&self) -> u8 { 4 } pub fn spare(&self) {}";
        let a = format!("pub struct Own<T>(pub T); {head} {{ {methods} }}");
        let main = format!(r#"fn main() {{ print!("{{}}", common::a::{value}.four()) }}"#);
        let text = prints("4", &main, &[("lib/a.rs", &a)]);
        assert!(!text.contains("spare"), "{text}");
    }
}

#[test]
fn the_readmes_example_is_true() {
    let readme = include_str!("../../README.md");
    let blocks = readme.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let [library, main, pasted] = Vec::from_iter(blocks).try_into().unwrap();
    assert_eq!(prints("9\n", main, &[("lib/lib.rs", library)]), pasted);
}
