//! The workspace does not interfere with a user's own code.

use crate::{sandbox::Sandbox, support::Output};

const LIBRARY: &str = "
pub mod added_by_a_test {
    pub fn first(numbers: &[u8]) -> u8 { unsafe { *numbers.get_unchecked(0) } }
    #[macro_export]
    macro_rules! first_in_a_test { ($($n:expr),*) => { $crate::added_by_a_test::first(&[$($n),*]) } }
}";

#[test]
fn unsafe_and_undocumented_code_gets_no_warning() {
    let sandbox = Sandbox::with_problem();
    sandbox.append("common/src/lib.rs", LIBRARY);
    sandbox.set_solution(
        r#"static mut N: u8 = 4;
        fn main() {
            let grid = common::grid::Grid::from_fn((1, 1), |_| common::first_in_a_test!(7, 8) == 7);
            print!("{}", grid.draw([char::from(b'1' + unsafe { N }), '.']));
        }"#,
    );
    sandbox.run_recipe("test 1000").expect(0, &["1 passed", "!warning"]);
    Output::of(&mut sandbox.prepare_cargo("run -p boj1000")).expect(0, &["5\n", "!warning"]);
}

#[test]
fn code_that_cannot_be_pasted_stops_only_the_recipes() {
    let sandbox = Sandbox::with_generator();
    sandbox.set_solution(r#"fn main() { print!("{}", env!("CARGO_PKG_NAME").len()) }"#);
    let error = "main.rs:1: Baekjoon has neither";
    Output::of(&mut sandbox.prepare_cargo("run -p boj1000")).expect(0, &["warning", error]);
    for args in ["bundle 1000", "copy 1000", "stress 1000 -- cat"] {
        sandbox.run_recipe(args).expect(1, &[error, "!compile_error"]);
    }
}

#[test]
fn only_an_enabled_cfg_gets_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.run_recipe("new 1001").expect(0, &[]);
    let main = r#"fn main() {
        let _ = (cfg!(feature = "off"), cfg!(unscripted), cfg!(local), cfg!(unix));
        let _ = cfg!(feature = "on");
        let _ = cfg!(scripted);
        let _ = (cfg!(feature = "local"), cfg!(feature = "scripted"), cfg!(on));
    }"#;
    sandbox.write("boj1001/src/main.rs", main);
    let script =
        r#"fn main() { inline::write_submission(); println!("cargo:rustc-cfg=scripted") }"#;
    sandbox.write("boj1001/build.rs", script);
    let manifest = sandbox.read("boj1001/Cargo.toml");
    let manifest = manifest.replace("edition = \"2024\"", "edition = \"2018\"");
    let features = "[features]\ndefault = [\"on\"]\non = []\noff = []\n";
    sandbox.write("boj1001/Cargo.toml", &(manifest + features));
    let warnings = [
        "Cargo.toml:6: this crate's edition is neither 2021 nor 2024, but the pasted file is \
         compiled as Rust 2021\n",
        "main.rs:3: `feature=\"on\"` is on",
        "main.rs:4: `scripted` is on",
    ];
    let stderr = sandbox.run_recipe("bundle 1001").expect(0, &warnings).stderr;
    assert_eq!(stderr.lines().count(), warnings.len(), "{stderr}");
}

#[test]
fn a_cfg_from_rustflags_gets_a_warning() {
    let sandbox = Sandbox::with_problem();
    sandbox.set_solution("fn main() { let _ = cfg!(flagged); }");
    // Other flags would make Cargo rebuild what the tests share.
    let mut bundle = sandbox.prepare_recipe("bundle 1000");
    bundle.env("CARGO_TARGET_DIR", "../built/flagged").env("RUSTFLAGS", "--cfg flagged");
    Output::of(&mut bundle).expect(0, &["main.rs:1: `flagged` is on"]);
}

#[test]
fn a_second_binary_is_not_mistaken_for_the_solution() {
    let sandbox = Sandbox::with_generator();
    // As in a crate that an earlier `just new` wrote.
    sandbox.write(
        "boj1000/Cargo.toml",
        &sandbox.read("boj1000/Cargo.toml").replace("default-run", "#"),
    );
    sandbox.write("boj1000/src/bin/brute.rs", "fn main() { half_written() }");
    sandbox.write("boj1000/src/explain.rs", "");
    sandbox.run_recipe("test 1000").expect(0, &["1 passed"]);
    sandbox.run_recipe("stress 1000 -- echo 0").expect(1, &["Why:", "Search again:", "!error"]);
}

#[test]
#[cfg(target_os = "linux")]
fn at_end_does_not_copy_a_long_line() {
    let sandbox = Sandbox::with_problem();
    sandbox.set_solution(
        r#"fn main() { common::console::run(|input, output| writeln!(output, "{}", input.at_end()?)) }"#,
    );
    sandbox.write("samples/boj1000/example.in", &"1 ".repeat(15_000_000));
    sandbox.write("samples/boj1000/example.out", "false");
    // An unoptimised build would read the line too slowly.
    let mut command = sandbox.prepare_recipe("test 1000 --memory-limit 45");
    Output::of(command.env_remove("BOJ_RUSTC")).expect(0, &["1 passed"]);
}
