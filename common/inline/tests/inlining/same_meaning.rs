//! Programs that a careless inliner would change. Each is built both ways and run.

use crate::support::{BOTH_2021, prints, prints_in};

/// Its `len` is 5 through `Deref`, unless an inherent method gets in first.
const FIVE: &str = "pub struct Five;
    impl std::ops::Deref for Five { type Target = str; fn deref(&self) -> &str { \"12345\" } }";
const PRINT_LEN: &str = r#"fn main() { print!("{}", common::a::Five.len()) }"#;

/// Each statement is local, and is followed by a block that must still run.
fn after_local_statements(statements: &[&str]) -> String {
    let mut main = String::from("#![allow(unused, clippy::all)]\nstruct P { x: u8 }\n");
    main += "fn main() {\nlet gone = || eprint!(\"\");\nlet mut n = 0;\n";
    for statement in statements {
        main += &format!(
            "#[cfg(local)]\n{statement}\n{{ n += 1 }}\nlet x = if true {{ 1 }} else {{ 2 }};\n"
        );
    }
    main += "print!(\"{n}\") }";
    prints(&statements.len().to_string(), &main, &[])
}

#[test]
fn a_local_statement_goes_whole_whatever_its_head() {
    let text = after_local_statements(&[
        "if unsafe { false } { n = 99; gone() }",
        "if 1 > if true { 100 } else { 200 } { n = 99; gone() }",
        "if { false } { n = 99 } else if !{ true } { n = 99 } else { gone() }",
        "if false {} else if match 1 { _ => false } { n = 99; gone() }",
        "if matches! { 1, 2 } && { true } { n = 99; gone() }",
        "if let P { x: 2..=3 } | P { x: 5 } = (P { x: 1 }) { n = 99; gone() }",
        "if let 2.. = 1 { n = 99; gone() }",
        "while let Some(P { x }) = { None } { n = 99; gone() }",
        "for P { x } in if true { vec![] } else { vec![] } { n = 99; gone() }",
        "'outer: for i in 0.. { gone(); break 'outer }",
        "match unsafe { 1 } { _ => gone() }",
        "match { 1 } { _ => gone() };",
        "'block: { gone() }",
        "unsafe { gone() }",
        "let sum = format! { \"\" } + \"gone()\";",
        "let Some(x) = Some(1) else { gone(); return };",
        "fn f() -> ! where u8: Copy, { panic!(\"gone()\") }",
        "fn g() -> std::array::IntoIter<u8, { 1 + 1 }> { panic!(\"gone()\") }",
    ]);
    assert!(!text.contains("gone()") && !text.contains("cfg"), "{text}");
}

#[test]
fn a_local_statement_of_doubtful_extent_stays() {
    let text = after_local_statements(&[
        "if 1 > { 2 } { n = 99 }",
        "match None as Option<u8> { _ => gone() }",
        "match 1u8 { x => x }.count_ones();",
    ]);
    assert_eq!(text.matches("#[cfg(local)]").count(), 3, "{text}");
}

#[test]
fn local_fields_arms_and_arguments_stay() {
    let main = r#"struct S { #[cfg(local)] calls: u8, n: u8 }
        fn f(#[cfg(local)] _: u8, s: S) -> u8 { match s.n { #[cfg(local)] 0 => { 9 } n => n } }
        fn main() { print!("{}", f(#[cfg(local)] if true { 1 } else { 2 }, S { #[cfg(local)] calls: 0, n: 3 })) }"#;
    prints("3", main, &[]);
}

#[test]
fn local_code_in_macros_stays() {
    let main = r#"macro_rules! debug {
            ($($x:expr),*) => { $( #[cfg(local)] eprintln!("{} = {:?}", stringify!($x), $x); )* };
        }
        macro_rules! locally { ($body:block) => { #[cfg(local)] $body print!("1"); } }
        macro_rules! count { ($($token:tt)*) => { [$(stringify!($token)),*].len() } }
        mod inner { pub fn f() { debug!(common::a::one()); } }
        fn main() { debug!(1, 2); inner::f(); locally!({}); print!("{}", count!(#[cfg(local)] x;)) }"#;
    prints("14", main, &[]);
}

#[test]
fn impls_for_other_modules_stay_though_nothing_names_them() {
    for extension in [
        "impl crate::a::Five { pub fn len(&self) -> usize { 6 } }",
        "use crate::a::Five; mod other { struct Five; } impl Five { pub fn len(&self) -> usize { 6 } }",
        "type Mine = crate::a::Five; impl Mine { pub fn len(&self) -> usize { 6 } }",
        "macro_rules! id { ($($t:tt)*) => { $($t)* } } id!(impl crate::a::Five { pub fn len(&self) -> usize { 6 } });",
        "struct Five; macro_rules! six { () => { impl Five { pub fn len(&self) -> usize { 6 } } } }
         mod inner { use crate::a::Five; six!(); }",
        "fn unnamed() { impl crate::a::Five { pub fn len(&self) -> usize { 6 } } }",
        "macro_rules! six { ($t:ty) => { impl $t { pub fn len(&self) -> usize { 6 } } } }
         macro_rules! relay { ($t:ty) => { six!($t); } } relay!(crate::a::Five);",
    ] {
        let extension = format!("#![allow(unknown_lints, non_local_definitions)]\n{extension}");
        prints("6", PRINT_LEN, &[("lib/a.rs", FIVE), ("lib/spare.rs", &extension)]);
    }
}

#[test]
fn a_blanket_impl_stays_beside_a_type_of_the_same_name() {
    let a = "pub struct Five; pub trait Len { fn len(&self) -> usize { 6 } }";
    let spare = "struct T; impl<T> crate::a::Len for T {}";
    let main = format!("use common::a::Len; {PRINT_LEN}");
    prints("6", &main, &[("lib/a.rs", a), ("lib/spare.rs", spare)]);
}

#[test]
fn impls_of_a_modules_own_items_go_with_it() {
    let spare = "pub struct S<F: Fn() -> u8>(F); pub trait Ext {}
        impl<F: Fn() -> u8> Drop for S<F> { fn drop(&mut self) {} }
        impl<T: Ext> Ext for Vec<T> {}
        impl From<S<fn() -> u8>> for u64 { fn from(_: S<fn() -> u8>) -> u64 { 0 } }
        macro_rules! extend { ($($t:ty),*) => { $(impl Ext for $t {})* } } extend!(u8, u16);
        pub fn all() -> impl Iterator<Item = u8> { 0..9 }";
    let text = prints("5", PRINT_LEN, &[("lib/a.rs", FIVE), ("lib/spare.rs", spare)]);
    assert!(!text.contains("mod spare"), "{text}");
}

#[test]
fn a_macro_use_module_stays() {
    let larger = "macro_rules! larger { ($a:expr, $b:expr) => { $a.max($b) } }";
    let a = ("lib/a.rs", "pub fn five() -> u8 { larger!(2u8, 5) }");
    let main = r#"fn main() { print!("{}", common::a::five()) }"#;
    prints("5", main, &[("lib/lib.rs", "#[macro_use] mod b; pub mod a;"), ("lib/b.rs", larger), a]);
    let inner = format!("#![macro_use]\n{larger}");
    prints("5", main, &[("lib/lib.rs", "mod b; pub mod a;"), ("lib/b.rs", &inner), a]);
}

#[test]
fn code_that_acts_on_the_whole_program_stays() {
    let spare = r#"#[export_name = "seven"] pub extern "C" fn unnamed() -> u8 { 7 }"#;
    let main = r#"extern "C" { fn seven() -> u8; }
        fn main() { print!("{}", unsafe { seven() } + common::a::one()) }"#;
    prints_in(BOTH_2021, "8", main, &[("lib/spare.rs", spare)]);
}

#[test]
fn what_is_private_to_the_library_stays_so() {
    for visibility in ["pub(crate)", "pub(in crate)", "pub(super)", "pub(in crate::a)"] {
        let a = format!("{FIVE} impl Five {{ {visibility} fn len(&self) -> usize {{ 6 }} }}");
        prints("5", PRINT_LEN, &[("lib/a.rs", &a)]);
    }
    let main = r#"use common::a::*; use std::cmp::*; fn main() { print!("{}", max(one(), 2)) }"#;
    let a = "pub fn one() -> u8 { max(1, 1) } pub(crate) fn max(a: u8, _: u8) -> u8 { a }";
    prints("2", main, &[("lib/a.rs", a)]);
}

#[test]
fn the_solutions_macros_do_not_reach_the_library() {
    let silent = "macro_rules! print { ($($token:tt)*) => {} }";
    let body = r#"fn main() { print!("no"); common::a::yes() }"#;
    let a = ("lib/a.rs", r#"pub fn yes() { print!("YES") }"#);
    let text =
        prints("YES", &format!("//! Top.\n#![allow(unused)]\n/// Mine.\n{silent}\n{body}"), &[a]);
    assert!(
        text.starts_with("//! Top.\n#![allow(unused)]\n\n#[allow(unused)]\nmod common"),
        "{text}"
    );
    prints("YES", &format!("#[macro_use] mod mine; {body}"), &[a, ("src/mine.rs", silent)]);
}

#[test]
fn names_in_disguise_keep_their_items() {
    let a = "#[derive(Debug)] pub struct Unit; pub fn r#one() -> u8 { 1 } pub fn two() -> u8 { 2 }";
    let main = r#"use common::r#a::*; fn main() { print!("{Unit:?}{}{}", one(), r#two()) }"#;
    prints("Unit12", main, &[("lib/a.rs", a)]);

    let main = r#"macro_rules! three { ($module:ident) => { common::$module::three() } }
        fn main() { print!("{}", three!(spare)) }"#;
    prints("3", main, &[]);

    let main = r#"use common::a::*; fn main() { print!("{}", spare::three()) }"#;
    prints("3", main, &[("lib/a.rs", "pub use crate::*;")]);
}

#[test]
fn a_module_named_common_elsewhere_is_not_the_library() {
    let main = r#"mod outer { pub mod common { pub fn one() -> u8 { 7 } } }
        mod inner {
            use crate::outer::{common::one};
            pub fn sum() -> u8 { one() + crate::outer::common::one() + common::a::one() }
        }
        fn main() { print!("{}", inner::sum()) }"#;
    prints("15", main, &[]);
}

#[test]
fn doc_comments_that_a_macro_reads_stay_whole() {
    let a = "macro_rules! count { ($(#[doc = $line:literal])*) => { [$($line),*].len() } }
        pub fn lines() -> usize { count! {\n/// a\n///\n/// b\n} }";
    prints("3", r#"fn main() { print!("{}", common::a::lines()) }"#, &[("lib/a.rs", a)]);
}

#[test]
fn write_macros_name_write_fmt() {
    let a = r#"pub struct Out; impl Out { pub fn write_fmt(&self, text: std::fmt::Arguments) { print!("{text}") } }"#;
    prints("42", r#"fn main() { write!(common::a::Out, "{}", 42) }"#, &[("lib/a.rs", a)]);
}

#[test]
fn a_library_may_start_with_an_import() {
    let root = "use crate::a::one; mod a; pub fn two() -> u8 { one() + 1 }";
    prints("2", r#"fn main() { print!("{}", common::two()) }"#, &[("lib/lib.rs", root)]);
}

#[test]
fn positions_and_type_names_may_word_a_message() {
    let main = r#"macro_rules! debug { ($($t:tt)*) => { #[cfg(local)] eprintln!($($t)*); } }
        macro_rules! show { ($rows:expr) => { #[cfg(local)] for _ in $rows { let _ = line!(); } } }
        fn main() {
            debug!("at {}", line!());
            show!(0..1);
            if cfg!(local) { let at = line!(); eprintln!("{at}") }
            print!("{}", "1".parse::<u8>().expect(std::any::type_name::<u8>()))
        }"#;
    prints("1", main, &[]);
}

#[test]
fn the_solutions_macros_do_not_reach_the_library_under_another_name() {
    let main = r#"macro_rules! print { ($text:expr) => { std::print!("own") } }
        fn main() { common::a::yes(); print!("") }"#;
    for a in [
        r#"macro_rules! call { ($name:ident) => { $name!("YES") } } pub fn yes() { call!(print) }"#,
        r#"use print as say; pub fn yes() { say!("YES") }"#,
    ] {
        prints("YESown", main, &[("lib/a.rs", a)]);
    }
}

#[test]
fn a_function_or_variable_named_union_is_no_type() {
    let spare = "fn union<T>(a: T) -> T { let union = a; union }
        impl<T> crate::a::Len for Vec<T> { fn six(&self) -> u8 { union(6) } }";
    let main = r#"use common::a::Len; fn main() { print!("{}", vec![0].six()) }"#;
    let a = "pub trait Len { fn six(&self) -> u8; }";
    prints("6", main, &[("lib/a.rs", a), ("lib/spare.rs", spare)]);
}

#[test]
fn the_library_may_use_alloc() {
    let root = ("lib/lib.rs", "extern crate alloc; pub mod a; pub mod spare;");
    let a = ("lib/a.rs", "pub fn one() -> u8 { *alloc::rc::Rc::new(1) }");
    for own in ["", "extern crate alloc;", "#[allow(dead_code)] fn alloc() {}"] {
        prints(
            "1",
            &format!(r#"{own} fn main() {{ print!("{{}}", common::a::one()) }}"#),
            &[root, a],
        );
    }
    let main = r#"use std::alloc;
        fn main() { print!("{}", alloc::Layout::new::<u8>().size() as u8 + common::spare::three()) }"#;
    prints("4", main, &[root, a]);
}

#[test]
fn a_trait_in_scope_needs_no_name() {
    let a = "pub trait Twice { fn twice(self) -> u8; } impl Twice for u8 { fn twice(self) -> u8 { 2 * self } }
        pub fn four() -> u8 { 2.twice() }";
    for (prelude, value) in [
        ("pub use crate::a::Twice;", "2u8.twice()"),
        ("pub use crate::a::Twice as _;", "2u8.twice()"),
        ("pub use crate::a::*;", "2u8.twice()"),
        ("pub use std::ops::Add;", "2u8.add(2)"),
        ("pub use std::ops::*;", "2u8.add(2)"),
        ("pub use crate::a::four;", "four()"),
    ] {
        let main = format!(r#"use common::spare::*; fn main() {{ print!("{{}}", {value}) }}"#);
        prints("4", &main, &[("lib/a.rs", a), ("lib/spare.rs", prelude)]);
    }
}

#[test]
fn a_format_string_names_its_width() {
    let main = r#"use common::a::*; fn main() { print!("{:0WIDTH$}", 7) }"#;
    prints("007", main, &[("lib/a.rs", "pub const WIDTH: usize = 3;")]);
}

#[test]
fn a_type_argument_may_be_inferred_from_its_impl() {
    let tree = "pub struct Tree<T>(pub T);";
    let sum = "#[derive(Debug)] pub struct Sum;";
    let inherent =
        format!("{sum} impl crate::a::Tree<Sum> {{ pub fn default() -> Self {{ Self(Sum) }} }}");
    let by_trait = format!(
        "{tree} {sum} impl Default for Tree<Sum> {{ fn default() -> Self {{ Self(Sum) }} }}"
    );
    let main = r#"fn main() { print!("{:?}", common::a::Tree::default().0) }"#;
    prints("Sum", main, &[("lib/a.rs", tree), ("lib/spare.rs", &inherent)]);
    prints("Sum", main, &[("lib/a.rs", &by_trait)]);
}

#[test]
fn a_glob_passes_on_names_that_are_hard_to_list() {
    for a in [
        "macro_rules! make { ($name:ident) => { pub const $name: u8 = 3; } } make!(THREE);",
        "macro_rules! pass { () => { pub use self::inner::*; } } pass!(); mod inner { pub const THREE: u8 = 3; }",
        "use self::inner as renamed; pub use renamed::*; mod inner { pub const THREE: u8 = 3; }",
        "#[derive(Clone, Copy)] pub enum Count { THREE = 3 } pub use Count::*;",
    ] {
        let files = [("lib/lib.rs", "mod a; pub use a::*;"), ("lib/a.rs", a)];
        prints("3", r#"fn main() { print!("{}", common::THREE as u16) }"#, &files);
    }
}

#[test]
fn a_type_of_std_may_have_the_name_of_an_unused_one() {
    let a = "pub struct Range; pub trait Size { fn size(&self) -> u8; }";
    let main = r#"use common::a::Size; fn main() { print!("{}", (1..4).size()) }"#;
    for (import, path) in [
        ("use std::ops::Range;", ""),
        ("use std::ops::*;", ""),
        ("use std::ops; use ops::Range;", ""),
        ("mod prelude { pub use std::ops::*; } use prelude::Range;", ""),
        ("pub use std::ops::*;", "crate::spare::"),
    ] {
        let body = "{ fn size(&self) -> u8 { self.end - self.start } }";
        let spare = format!("{import} impl crate::a::Size for {path}Range<u8> {body}");
        prints("3", main, &[("lib/a.rs", a), ("lib/spare.rs", &spare)]);
    }
}

#[test]
fn a_glob_from_std_may_supply_a_name_that_the_library_has_too() {
    let main = r#"fn main() { print!("{}", common::a::four()) }"#;
    let spare = ("lib/spare.rs", "pub trait Add { fn join(); } pub mod ops {}");
    for imports in
        ["mod prelude { pub use std::ops::*; } use prelude::Add;", "use std::*; use ops::*;"]
    {
        let a = format!("{imports} pub fn four() -> u8 {{ 2u8.add(2) }}");
        prints("4", main, &[("lib/a.rs", &a), spare]);
    }
}

#[test]
fn a_trait_may_add_a_function_to_a_path_in_std() {
    let a = "pub trait Six { fn six() -> u8 { 6 } } impl Six for String {}";
    let main = r#"use common::a::*; fn main() { print!("{}", std::string::String::six()) }"#;
    prints("6", main, &[("lib/a.rs", a)]);
}

#[test]
fn a_glob_passes_on_foreign_functions() {
    let a = r#"mod c { extern "C" { pub fn abs(n: i32) -> i32; } } pub use c::*;"#;
    let main = r#"fn main() { print!("{}", unsafe { common::a::abs(-3) }) }"#;
    prints_in(BOTH_2021, "3", main, &[("lib/a.rs", a)]);
}

#[test]
fn a_module_of_std_may_be_reached_through_an_import() {
    let main = r#"fn main() { print!("{}", !common::a::Own) }"#;
    let spare = ("lib/spare.rs", "pub struct Not; pub mod ops { pub struct Not; }");
    for (outside, inside) in [
        ("use std::ops;", "use super::ops::Not;"),
        ("use std::ops; pub fn ops() {}", "use super::{ops::Not};"),
        ("pub use std::ops as first;", "use crate::a::first as second; use second::Not;"),
        ("use std::*;", "use super::ops::Not;"),
        ("use std::ops;", "mod all { pub use crate::a::ops::*; } use all::Not;"),
        ("extern crate core as other;", "use super::other::ops::Not;"),
    ] {
        let block = "impl Not for super::Own { type Output = u8; fn not(self) -> u8 { 3 } }";
        let a = format!("pub struct Own; {outside} mod inner {{ {inside} {block} }}");
        prints("3", main, &[("lib/a.rs", &a), spare]);
    }
}

#[test]
fn an_escape_in_a_format_string_hides_no_name() {
    let a = r#"pub const WIDTH: usize = 1; pub mod wide {
        use super::*; const WIDTH: usize = 3; const PAD: u8 = 0;
        pub fn title() -> String { format!("{:\u{2D}^WIDTH$}\u{7B}PAD}", 7) }
    }"#;
    let main = r#"fn main() { print!("{}{}", common::a::wide::title(), common::a::WIDTH) }"#;
    prints("-7-01", main, &[("lib/a.rs", a)]);
}

#[test]
fn a_macros_argument_may_be_the_star_of_a_glob() {
    let main = r#"macro_rules! import { ($what:tt) => { use common::a::$what; } } import!(*);
        fn main() { match 2 { WALL => print!("wall"), _ => print!("other") } }"#;
    prints("other", main, &[("lib/a.rs", "pub const WALL: u8 = 1;")]);
}

#[test]
fn a_macro_may_take_a_function_out_of_an_impl() {
    let a = r#"macro_rules! free { (impl $name:ident { $($item:item)* }) => { $($item)* } }
        free! { impl Math { pub fn drop(_: u8) { print!("mine") } } }"#;
    prints("mine", "use common::a::*; fn main() { drop(1) }", &[("lib/a.rs", a)]);
}

#[test]
fn a_constant_may_have_the_name_of_a_trait_of_the_prelude() {
    let block = r#"pub struct Loud; impl Drop for Loud { fn drop(&mut self) { print!("drop") } }"#;
    let constant = "#[allow(non_upper_case_globals)] pub const Drop: u8 = 0;";
    for beside in [constant, &format!("mod other {{ {constant} }} use other::Drop;")] {
        let files = [("lib/a.rs", &*format!("{block} {beside}")), ("lib/b.rs", "pub struct Drop;")];
        prints("drop", "fn main() { let _loud = common::a::Loud; }", &files);
    }
}

#[test]
fn an_arrow_does_not_end_an_impls_parameters() {
    let a = "pub trait Run<F> { fn run(&self, f: F) -> u8 { 2 } }";
    let spare = "struct T; impl<F: Fn() -> u8, T> crate::a::Run<F> for T {}";
    let main = r#"use common::a::Run; fn main() { print!("{}", 1u8.run(|| 0)) }"#;
    prints("2", main, &[("lib/a.rs", a), ("lib/spare.rs", spare)]);
}

#[test]
fn a_macro_that_the_library_defines_for_the_solution_does_not_reach_the_library() {
    let root = r#"#[macro_export] macro_rules! hush { () => { macro_rules! print { ($t:expr) => {} } } }
        pub fn yes() { print!("YES") }"#;
    prints("YES", "common::hush! {} fn main() { common::yes() }", &[("lib/lib.rs", root)]);
}

#[test]
fn an_unsafe_impl_stays() {
    let a = "pub struct Shared(pub std::cell::Cell<u8>); unsafe impl Sync for Shared {}";
    let main = r#"static N: common::a::Shared = common::a::Shared(std::cell::Cell::new(4));
        fn main() { print!("{}", N.0.get()) }"#;
    prints("4", main, &[("lib/a.rs", a)]);
}

#[test]
fn an_impl_stays_whatever_its_where_clause_names() {
    let a = "pub struct Own<T>(pub T);";
    let spare = "pub trait Small {} impl Small for u8 {}
        impl<T> std::ops::Not for crate::a::Own<T> where T: Small { type Output = u8; fn not(self) -> u8 { 3 } }";
    let main = r#"fn main() { print!("{}", !common::a::Own(0u8)) }"#;
    prints("3", main, &[("lib/a.rs", a), ("lib/spare.rs", spare)]);
}
