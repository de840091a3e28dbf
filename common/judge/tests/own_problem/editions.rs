//! A problem's edition is the edition of its pasted file, whatever the library's is.

use crate::{sandbox::Sandbox, support::Output};

const LET_CHAIN: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    if let Some(token) = input.split_whitespace().next()
        && let Ok(number) = token.parse::<u32>()
    {
        println!("{number}");
    }
}"#;

#[test]
fn a_new_crate_may_use_a_let_chain_and_need_not_use_the_library() {
    let sandbox = Sandbox::with_prebuilt_generator();
    sandbox.add_script("pbcopy", "cat > /dev/null");
    sandbox.set_solution(LET_CHAIN);
    sandbox.run_recipe("copy 1000").expect(0, &["1 passed", "pick Rust 2024.", "!warning"]);
    sandbox.run_stress("--runs 2 --reference -- cat").expect(0, &["2 inputs passed", "!warning"]);
    Output::of(&mut sandbox.prepare_cargo("build -p boj1000"))
        .expect(0, &["!unused", "!Cargo.toml"]);
}

#[test]
fn the_file_is_compiled_with_baekjoons_command() {
    let sandbox = Sandbox::with_problem();
    let script = r#"test "$1" = -V && echo rustc 1.0.0 || { echo "got: $*." >&2; exit 1; }"#;
    sandbox.add_script("print-arguments", script);
    for (number, edition) in [("1000", 2024), ("1014", 2021)] {
        Output::of(
            sandbox.prepare_recipe("bundle").arg(number).env("BOJ_RUSTC", "print-arguments"),
        )
        .expect(1, &[&format!("got: --edition {edition} -O -o Main Main.rs.")]);
    }
}

#[test]
fn the_cached_binary_depends_on_the_edition() {
    let sandbox = Sandbox::with_problem();
    // In Rust 2024, `into_iter` on a boxed slice gives values. Before that, it gives references.
    sandbox.set_solution(
        r#"fn main() {
            let bytes = Box::<[u8]>::from([0]);
            let item = bytes.into_iter().next().unwrap();
            println!("{}", if std::mem::size_of_val(&item) == 1 { 5 } else { 6 });
        }"#,
    );
    sandbox.run_recipe("test 1000").expect(0, &["AC "]);
    sandbox.set_edition("2021");
    sandbox.run_recipe("test 1000").expect(1, &[r#"found "6""#]);
}

#[test]
fn both_editions_are_named_if_the_library_fails_only_in_the_pasted_file() {
    let sandbox = Sandbox::with_problem();
    let library = r#"pub mod added {
        pub fn get_answer() -> usize {
            let bytes = Box::<[u8]>::from([0]);
            let item = bytes.into_iter().next().unwrap();
            if std::mem::size_of_val(&item) == 1 { 6 } else { 5 }
        }
        pub fn get_first() -> u8 { [(0, &5)].iter().map(|(_, &x)| x).sum() }
    }"#;
    sandbox.append("common/src/lib.rs", library);
    let note = "library as Rust 2021, but the pasted file is compiled as Rust 2024";
    let advice = r#"`edition = "2021"` and `rust-version = "1.73"` in boj1000/Cargo.toml"#;
    let solutions = ["get_answer", "get_first"]
        .map(|name| format!(r#"fn main() {{ println!("{{}}", common::added::{name}()) }}"#));
    for (solution, verdict) in solutions.iter().zip(["WA ", "CE "]) {
        sandbox.set_solution(solution);
        sandbox
            .run_recipe("test 1000")
            .expect(1, &[verdict, note, advice, "!Cargo uses", "!Local code"]);
    }
    sandbox.set_solution("fn main() { common::random::Rng::new(1); common::added::get_answer(); }");
    sandbox.run_recipe("test 1000").expect(1, &["CE ", "Local code", &format!("!{note}")]);
    sandbox.set_edition("2021");
    for solution in &solutions {
        sandbox.set_solution(solution);
        sandbox.run_recipe("test 1000").expect(0, &["AC "]);
    }
}
