//! Which compiler is used for the pasted file. `rustup` is a stub, so nothing is downloaded.

use crate::{sandbox::Sandbox, support::Output};

/// Each toolchain prints the version that its name starts with, and otherwise runs `compile`.
/// Any other use of rustup, or one that permits a download, creates the file `downloaded`.
fn install_rustup(sandbox: &Sandbox, toolchains: &str, compile: &str) {
    let script = format!(
        r#"test "$RUSTUP_AUTO_INSTALL" = 0 || touch "$0.downloaded"
        case $* in
            'toolchain list') printf '%s\n' 'stable-host (active, default)' {toolchains};;
            run*' rustc -V') echo "rustc ${{2%-*}}.0 ($2)";;
            run*) shift 3; {compile};;
            *) touch "$0.downloaded";;
        esac"#
    );
    sandbox.add_script("rustup", &script);
    sandbox.add_script("pbcopy", "cat > /dev/null");
}

const COMPILE: &str = r#"fast-rustc "$@""#;

fn run_without_rustc_variable(sandbox: &Sandbox, args: &str) -> Output {
    let output =
        Output::of(sandbox.prepare_recipe(args).env_remove("BOJ_RUSTC").env_remove("RUSTC"));
    assert!(!sandbox.root.join("bin/rustup.downloaded").exists());
    output
}

#[test]
fn the_edition_selects_an_installed_toolchain() {
    let sandbox = Sandbox::with_problem();
    install_rustup(&sandbox, "1.73.0-host 1.88-host 1.90-host", COMPILE);
    for (edition, expected) in [
        ("2024", ["(1.88-host).", "pick Rust 2024.", "!note"]),
        ("2021", ["(1.73.0-host).", "pick Rust 2021.", "!note"]),
        ("2018", ["(1.73.0-host).", "pick Rust 2021.", "warning: "]),
    ] {
        sandbox.set_edition(edition);
        run_without_rustc_variable(&sandbox, "copy 1000").expect(0, &expected);
    }
    sandbox.run_recipe("copy 1000").expect(0, &["!-host", "unset RUSTC"]);
}

#[test]
fn without_a_working_toolchain_the_default_is_used_with_a_note() {
    let sandbox = Sandbox::prebuilt();
    let advice = "compiler, run: rustup toolchain install 1.88 --profile minimal\n";
    let expected = ["may reject this file or answer differently", advice, "Copied", "!-host"];
    let no_std = "echo \"error[E0463]: can't find crate for std\" >&2; exit 1";
    for (toolchains, compile) in [("1.73-host 1.880-host", COMPILE), ("1.88-host", no_std)] {
        install_rustup(&sandbox, toolchains, compile);
        run_without_rustc_variable(&sandbox, "copy 1000").expect(0, &expected);
    }
    for rustup in ["exit 127", "test $1 = toolchain && echo 1.88-host"] {
        sandbox.add_script("rustup", rustup);
        run_without_rustc_variable(&sandbox, "copy 1000").expect(0, &expected);
    }
}

#[test]
fn code_that_only_baekjoons_version_rejects_is_a_compile_error_with_both_versions() {
    let sandbox = Sandbox::with_problem();
    let compile = format!("grep -q stdin Main.rs && echo 'error[E0599]' >&2 && exit 1; {COMPILE}");
    install_rustup(&sandbox, "1.73-host 1.88-host", &compile);
    let expected = ["CE ", "Cargo uses rustc 1.", "change the code", "!Local code", "!RUSTC"];
    let run_test = || run_without_rustc_variable(&sandbox, "test 1000").expect(1, &expected);
    run_test().expect(1, &["compiled with rustc 1.88.0", "!edition"]);
    sandbox.set_edition("2021");
    let advice = r#"set `edition = "2024"` and `rust-version = "1.88"` in boj1000/Cargo.toml"#;
    run_test().expect(1, &["compiled with rustc 1.73.0", advice]);
    // The toolchain worked in the run above, and breaks only now.
    install_rustup(&sandbox, "1.73-host", "exit 1");
    run_without_rustc_variable(&sandbox, "test 1000").expect(0, &["AC "]);
}

#[test]
fn a_wrong_answer_only_in_the_pasted_file_names_both_versions() {
    let sandbox = Sandbox::with_fault("wrong-if-pasted");
    sandbox.run_recipe("test 1000").expect(1, &["so the two differ", "!Cargo uses", "!edition"]);
    install_rustup(&sandbox, "1.88-host", COMPILE);
    let expected = ["WA ", "Cargo uses rustc 1.", "compiled with rustc 1.88.0", "change the code"];
    for args in ["test 1000", "stress 1000 --reference -- cat"] {
        run_without_rustc_variable(&sandbox, args).expect(1, &expected);
    }
}

#[test]
fn an_empty_rustc_variable_is_an_error() {
    let sandbox = Sandbox::prebuilt();
    for variable in ["RUSTC", "BOJ_RUSTC"] {
        let mut command = sandbox.prepare_recipe("test 1000");
        Output::of(command.env_remove("BOJ_RUSTC").env(variable, ""))
            .expect(1, &["error: RUSTC is empty", "!passed"]);
    }
}
