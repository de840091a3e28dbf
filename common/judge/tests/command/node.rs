//! `just test` on a real Node.js. Without one, these tests are skipped, so `.ci/run` installs it.

use crate::create_case;
use crate::support::{Output, prepare_judge};
use std::{fs, process::Command};

/// It needs more than Node's default stack, and prints the case's answer.
const DEEP_RECURSION: &str = "const f = (n) => n && f(n - 1) + 1; console.log(f(3e5) / 3e5, 2)";
const ENDLESS_RECURSION: &str = "const f = () => f() + 1; f()";

/// Judges `command` in a directory whose `main.js` is `source`. `None` if there is no Node.js.
fn prepare_node(args: &str, source: &str) -> Option<Command> {
    if Command::new("node").arg("--version").output().is_err() {
        eprintln!("skipped, because there is no node");
        return None;
    }
    let directory = create_case();
    fs::write(directory.join("main.js"), source).unwrap();
    fs::write(directory.join("run.sh"), "node main.js").unwrap();
    let mut command = prepare_judge(&format!("test 2414 --time-limit 60000 --cases . {args}"));
    command.current_dir(directory).env_remove("NODE_OPTIONS");
    Some(command)
}

/// A lower hard limit, as on macOS, gets other advice.
#[test]
#[cfg(target_os = "linux")]
fn the_stack_is_baekjoons_and_the_option_is_advised_only_where_it_is_not() {
    let advice = "--stack-size=65536";
    for (args, source, code, expected) in [
        ("-- node main.js", DEEP_RECURSION, 0, ["AC ", "!stack"]),
        ("-- node main.js", ENDLESS_RECURSION, 1, ["RangeError", "!--stack-size"]),
        ("-- node --stack-size=900 main.js", DEEP_RECURSION, 1, ["RangeError", advice]),
        ("-- sh run.sh", DEEP_RECURSION, 1, ["RangeError", advice]),
    ] {
        let Some(mut command) = prepare_node(args, source) else { return };
        Output::of(&mut command).expect(code, &expected);
    }
}

#[test]
fn an_endless_recursion_under_a_low_hard_limit_is_a_range_error() {
    let Some(judge) = prepare_node("-- node main.js", ENDLESS_RECURSION) else { return };
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -s 8192; exec "$@""#, "sh"]).arg(judge.get_program());
    shell.args(judge.get_args()).current_dir(judge.get_current_dir().unwrap());
    Output::of(&mut shell).expect(1, &["RangeError", "allows only 7680 KB", "!SIGSEGV"]);
}

#[test]
fn the_semi_space_is_16_mb_unless_the_user_sets_it() {
    let source = r#"const options = [process.env.NODE_OPTIONS, ...process.execArgv].join(" ");
        console.log("size", options.match(/semi.space.size=(\d+)/g).pop().split("=")[1])"#;
    for (args, variable, expected) in [
        ("-- node main.js", "", "size 16\n"),
        ("-- node --max-semi-space-size=4 main.js", "", "size 4\n"),
        ("-- node main.js", "--max_semi_space_size=8", "size 8\n"),
    ] {
        let Some(mut command) = prepare_node(args, source) else { return };
        Output::of(command.env("NODE_OPTIONS", variable)).expect(1, &[expected]);
    }
}

#[test]
fn both_relative_paths_of_stdin_give_the_input_and_other_files_stay_local() {
    for read in [
        r#"process.stdout.write(fs.readFileSync("dev/stdin"))"#,
        r#"console.log(fs.readFileSync("./dev/stdin", "utf8"))"#,
        r#"fs.createReadStream("./dev/stdin").pipe(process.stdout)"#,
        r#"fs.promises.readFile("dev/stdin", "utf8").then(console.log)"#,
        r#"if (fs.existsSync("./dev/stdin")) console.log(1, 2)"#,
        r#"console.log(fs.readFileSync("dev/answer", "utf8"))"#,
    ] {
        for args in ["-- node main.js", "-- sh run.sh"] {
            let source = format!(r#"const fs = require("fs"); {read}"#);
            let Some(mut command) = prepare_node(args, &source) else { return };
            let directory = command.get_current_dir().unwrap().join("dev");
            fs::create_dir(&directory).unwrap();
            if !read.contains("existsSync") {
                fs::write(directory.join("stdin"), "another input").unwrap();
            }
            fs::write(directory.join("answer"), "1\n2\n").unwrap();
            Output::of(&mut command).expect(0, &["AC "]);
        }
    }
}

#[test]
fn force_color_is_not_inherited() {
    let Some(mut command) = prepare_node("-- node main.js", "console.log(1, 2)") else { return };
    Output::of(command.env("FORCE_COLOR", "1")).expect(0, &["AC "]);
}

#[test]
#[cfg(target_os = "linux")]
fn mapped_files_do_not_count_as_memory() {
    for (megabytes, code, verdict) in [(1, 0, "AC "), (30, 1, "MLE")] {
        let source = format!("const a = Buffer.alloc({megabytes} << 20, 1); console.log(1, 2)");
        let args = "--memory-limit 24 -- node main.js";
        let Some(mut command) = prepare_node(args, &source) else { return };
        Output::of(&mut command).expect(code, &[verdict, "!Java"]);
    }
}
