//! The command line: the program's arguments, help and usage errors.

use crate::prepare_script;
use crate::support::{Output, prepare_judge};

#[test]
fn the_program_gets_the_users_arguments_and_directory() {
    let mut command =
        prepare_script(r#"test "$0|$1|$2" = '$(a b);*||--cases' && test -f a.in && cat"#);
    Output::of(command.args(["$(a b);*", "", "--cases"])).expect(0, &["AC "]);
}

#[test]
fn each_recipe_has_help() {
    for recipe in ["bundle", "test", "copy", "stress", "new"] {
        Output::of(prepare_judge(recipe).arg("--help"))
            .expect(0, &[&format!("usage: just {recipe} ")]);
    }
    Output::of(&mut prepare_judge("test 1014 -h")).expect(0, &["--cases DIR", "--time-limit MS"]);
    for args in ["--help", "bundle -h", "test -h", "copy -h", "stress -h"] {
        Output::of(&mut prepare_judge(args)).expect(0, &["PROBLEM is a number", "`.` means"]);
    }
    Output::of(prepare_script("cat").arg("--help")).expect(0, &["AC ", "!usage"]);
}

#[test]
fn invalid_arguments_get_a_specific_message() {
    for (args, code, pattern) in [
        ("test 7", 1, "boj1014, "),
        ("test 1014 -- ./absent", 1, "cannot run \"./absent\""),
        ("test 1014 --case x", 2, "unexpected argument \"--case\""),
        ("test 1014 --cases", 2, "needs a folder"),
        ("test 1014 --cases Cargo.toml", 2, "cannot use Cargo.toml: --cases needs a folder, or"),
        (
            "test --cases ../../samples/boj1014/example.in",
            2,
            "a PROBLEM and one file named NAME.in",
        ),
        ("test -- cat", 2, "the problem is missing: you are not inside a problem's folder"),
        ("bundle .", 2, "you are not inside a problem's folder"),
        ("test 1014 --", 2, "your program is missing"),
        ("copy", 2, "usage: just copy PROBLEM"),
        ("test 1014 --time-limit 1s", 2, "--time-limit needs a number"),
        ("stress 1014 --memory-limit 0 -- cat", 2, "--memory-limit needs a number"),
        ("test 1014 -- a.cpp", 1, "compile it"),
        ("test 1014 -- mine.py", 1, "name its interpreter: -- python3 mine.py"),
        ("stress 1014 --", 2, "your program is missing"),
        ("stress 1014 --runs 0 -- cat", 2, "--runs needs"),
        ("stress 1014 --seed x -- cat", 2, "--seed needs"),
    ] {
        Output::of(&mut prepare_judge(args)).expect(code, &[pattern]);
    }
}
