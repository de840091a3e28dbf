//! What the pasted file keeps, and how it reads. Each result is also built both ways and run.

use crate::support::{LIBRARY, folder, inline, prints};

#[test]
fn only_what_is_reached_is_kept() {
    let main = r#"fn main() { let spare = common::b::C::two(); print!("{spare}") }"#;
    let text = prints("2", main, &[]);
    assert!(
        text.starts_with(main) && !text.contains("mod spare") && !text.contains("never_called")
    );
    assert_eq!(inline("fn main() {}", &[]).unwrap().text, "fn main() {}\n");
}

#[test]
fn a_module_of_the_same_name_does_not_pull_in_the_librarys() {
    let main = r#"mod spare; fn main() { print!("{}", spare::three()) }"#;
    let text =
        prints("3", main, &[("src/spare.rs", "pub fn three() -> u8 { common::a::one() * 3 }")]);
    assert_eq!(text.matches("mod spare").count(), 1);
}

#[test]
fn functions_called_without_their_names_are_kept() {
    let a = r#"pub struct A;
        impl std::fmt::Display for A {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str("a") }
        }
        impl Drop for A { fn drop(&mut self) { print!("!") } }"#;
    prints("a!", r#"fn main() { let a = common::a::A; print!("{a}") }"#, &[("lib/a.rs", a)]);
}

#[test]
fn every_kind_of_path() {
    for (import, call) in [
        ("use common::{\n    a,\n    b::C,\n};", "a::one() + C::two()"),
        ("use common::*;", "spare::three()"),
        ("use common as c;", "c::spare::three()"),
        ("use {common::spare::three, std::convert::identity};", "identity(three())"),
        ("", "::common::a::one() + common :: b::C::two()"),
    ] {
        let body = format!(r#"{import} pub fn main() {{ print!("{{}}", {call}) }}"#);
        prints("3", &body, &[]);
        prints("3", "mod inner; fn main() { inner::main() }", &[("src/inner.rs", &body)]);
    }
}

#[test]
fn after_as_only_a_path_is_rewritten() {
    let main = r#"mod inner; fn main() { print!("{}", inner::f()) }"#;
    let alias = "use std::convert::identity as common; pub fn f() -> u8 { common(3) }";
    prints("3", main, &[("src/inner.rs", alias)]);
    let cast = "pub fn f() -> u8 { 3u16 as common::a::Byte }";
    prints("3", main, &[("src/inner.rs", cast), ("lib/a.rs", "pub type Byte = u8;")]);
}

#[test]
fn re_exports_and_relative_paths_in_the_library() {
    let files = [
        ("lib/lib.rs", "mod a; mod b; pub use self::b::two;"),
        (
            "lib/b.rs",
            "use crate as root; pub(crate) const N: u8 = 0; pub fn two() -> u8 { N + super::a::one() + root::a::one() }",
        ),
    ];
    prints("2", r#"fn main() { print!("{}", common::two()) }"#, &files);
}

#[test]
fn text_that_looks_like_code() {
    let inner = r###"
        // common::spare #[cfg(test)] }
        /* mod gone; /* { */ " */
        fn common<T>(value: T) -> T { value }
        pub fn text<'a>(word: &'a str) -> String {
            let (quote, brace, escaped): (char, &'a u8, char) = ('"', &b'{', '\'');
            let common = common::<&str>(word);
            let raw = r##"common::"# #[cfg(test)] }"##;
            format!("{common}{quote}{}{escaped}{raw} \" common::spare\\", *brace as char)
        }"###;
    let main = r#"mod inner; fn main() { print!("{}", inner::text("é")) }"#;
    let expected = r##"é"{'common::"# #[cfg(test)] } " common::spare\"##;
    let text = prints(expected, main, &[("src/inner.rs", inner)]);
    assert!(inner.lines().all(|line| text.contains(line)) && !text.contains("mod common"));
}

#[test]
fn nested_modules_in_files_as_windows_saves_them() {
    let files = [
        ("src/x.rs", "\u{FEFF}pub mod y;\r\n// no final newline"),
        ("src/x/y/mod.rs", "pub mod r#in { pub mod z; }"),
        (
            "src/x/y/in/z.rs",
            "pub fn f() -> String {\r\n format!(\"{}\r\n\", common::a::deep::ONE)\r\n}",
        ),
        ("lib/a.rs", "pub mod deep;"),
        ("lib/a/deep.rs", "pub const ONE: u8 = 1;"),
    ];
    let text = prints("1\n", r#"mod x; fn main() { print!("{}", x::y::r#in::z::f()) }"#, &files);
    assert!(!text.contains('\r'));
}

#[test]
fn every_item_keeps_its_summary_and_no_more() {
    let a = "//! Summary.\n//!\n//! ```\n//! gone();\n//! ```\n#![allow(clippy::all)]\n\n\
             /// Public,\n/// on two lines.\n/// # Gone\n#[inline]\npub fn one() -> u8 { private() }\n\n\
             /** Block.\n *\n * gone\n */\nconst ONE: u8 = 1;\n\n\
             /// Private.\n///\n/// Details, gone.\nfn private() -> u8 { ONE }\n";
    let main = "//! Top.\n#![forbid(unsafe_code)]\nfn main() { print!(\"{}\", common::a::one()) }";
    let root = "//! Root.\n#![deny(non_snake_case)]\npub mod a;";
    let text = prints("1", main, &[("lib/a.rs", a), ("lib/lib.rs", root)]);
    for kept in
        ["//! Summary.", "/// Public,", "/// on two lines.", "/** Block. */", "/// Private."]
    {
        assert!(text.contains(kept), "{text}");
    }
    assert!(!text.to_lowercase().contains("gone"), "{text}");
}

#[test]
fn modules_are_indented_but_literals_are_not() {
    let a = "pub fn text() -> String {\n\n    \"a\n\n b\".to_owned() + r#\"\n\tc\n\"#\n}\n";
    let main = "fn main() { print!(\"{}\", common::a::text()) }";
    let text = prints("a\n\n b\n\tc\n", main, &[("lib/a.rs", a)]);
    let module =
        "mod common {\n    pub mod a {\n        pub fn text() -> String {\n\n            \"a\n";
    assert!(text.contains(module) && text.ends_with("\"#\n        }\n    }\n}\n"), "{text}");
}

#[test]
fn tests_and_local_code_go_with_their_comments() {
    let main = r#"//! Top.

/// gone
#[derive(Debug)]
#[cfg(local)]
pub(crate) struct Gone<A, B>(A, B) where A: Copy, B: Copy;
#[cfg(any(test, local))]
mod gone;
#[cfg(local)]
use gone::{GONE, S};
#[cfg(all(unix, test))]
const ALSO_GONE: S = S { gone: 1 };

fn main() {
    // gone
    #[cfg(local)]
    if let S { gone: 1 } = GONE { eprint!("gone") } else { eprint!("gone") } // gone
    let n = 1; // kept
    #[cfg(local)]
    let gone = match n { _ => 0 } + 1;

    #[cfg(any(unix, not(unix)))]
    print!("{n}");
    #[cfg(local)]
    std::eprint! { "gone" }
}

#[test]
fn gone() {}

/** gone */

#[cfg(test)]
mod tests { const GONE: &str = include_str!("}"); }
"#;
    let kept = "//! Top.\n\nfn main() {\n    let n = 1; // kept\n\n    #[cfg(any(unix, not(unix)))]\n    print!(\"{n}\");\n}\n";
    let gone = "pub struct S { pub gone: u8 } pub const GONE: S = S { gone: 1 };";
    assert_eq!(prints("1", main, &[("src/gone.rs", gone)]), kept);
}

#[test]
fn macros() {
    let a = "macro_rules! three { () => { $crate::spare::three() } }\npub fn one() -> u8 { three!() - 2 }";
    let main = r#"#[macro_export] macro_rules! sum { () => { $crate::ten() + common::a::one() } }
        fn ten() -> u8 { 10 }
        mod inner { pub fn f() -> u8 { sum!() } }
        fn main() { print!("{}", inner::f()) }"#;
    prints("11", main, &[("lib/a.rs", a)]);
}

#[test]
fn a_cfg_is_cut_only_if_it_is_certainly_off() {
    let main = r#"fn main() {
        #[cfg(not(local))] let n = 1;
        #[cfg(local)] let n = 1; // gone
        #[cfg(any(local, not(test)))] print!("{n}");
        #[cfg(any(test, unix, windows))] print!("2");
        #[cfg(not(any(test, all(local, test))))] print!("3");
        #[cfg(not(not(test)))] print!("gone");
        #[cfg(any(test, all(test, unix)))] print!("gone");
    }"#;
    let text = prints("123", main, &[]);
    assert!(!text.contains("gone"), "{text}");
}

#[test]
fn every_file_read_is_reported_for_cargo_to_watch() {
    let sources = inline("mod x;", &[("src/x.rs", "")]).unwrap().sources;
    let names = ["src/main.rs", "src/x.rs"].into_iter().chain(LIBRARY.map(|(name, _)| name));
    assert_eq!(sources, Vec::from_iter(names.map(|name| folder().join(name))));
}
