//! `just test` on a real JVM.
#![cfg(unix)]

#[path = "../support/javac.rs"]
mod javac;
#[path = "../support/mod.rs"]
#[expect(dead_code)]
mod support;

use javac::{JAVA_VARIABLES, compile_java};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};
use support::{Output, prepare_judge};

/// Creates a directory with the compiled `Main`, a script that starts it, and an empty input.
fn compile_main(name: &str) -> Option<PathBuf> {
    let directory = compile_java(name, include_str!("Main.java"))?;
    fs::write(directory.join("a.in"), "").unwrap();
    let script = "java -Xss512m -Xms8m -Xmx1g -XX:+UseG1GC -XX:MaxRAM=256g Main $1; exit";
    fs::write(directory.join("run.sh"), script).unwrap();
    Some(directory)
}

/// Judges `command` on one case with this `answer`.
fn prepare_test(directory: &Path, memory_mb: u64, command: &str, answer: &str) -> Command {
    fs::write(directory.join("a.out"), answer).unwrap();
    let limits = format!("--time-limit 60000 --memory-limit {memory_mb}");
    let mut judge_command = prepare_judge(&format!("test 2414 {limits} --cases . -- {command}"));
    for variable in JAVA_VARIABLES {
        judge_command.env_remove(variable);
    }
    judge_command.current_dir(directory).env("CLASSPATH", ".").env("LC_ALL", "C");
    judge_command
}

/// 24, 272 and 528 MB are Java's limits on problems with 4, 128 and 256 MB.
#[test]
#[cfg(target_os = "linux")]
fn memory_is_counted_as_at_baekjoon() {
    let Some(directory) = compile_main("memory") else { return };
    for command in ["java Main", "java -XX:MaxRAM=256g -Xmx2g Main", "sh run.sh"] {
        let run_task = |memory_mb, task, answer| {
            let command = format!("{command} {task}");
            Output::of(&mut prepare_test(&directory, memory_mb, &command, answer))
        };
        // If its mapped files counted, the JVM alone would exceed this limit.
        run_task(24, "has-small-heap", "false").expect(0, &["AC "]);
        // A smaller starting heap would copy the table, and would collect the garbage sooner.
        run_task(272, "table", "7500").expect(0, &["AC "]);
        run_task(272, "garbage", "500")
            .expect(1, &["MLE ", "garbage counts", "하단 참고", "!script"]);
        run_task(528, "garbage", "500").expect(0, &["AC ", "!garbage counts"]);
    }
    for (command, advice) in
        [("sh run.sh garbage", "add --memory-limit 272."), ("java Main garbage", "!script")]
    {
        Output::of(&mut prepare_test(&directory, 128, command, "500"))
            .expect(1, &[advice, "garbage counts"]);
    }
    let mut from_source = prepare_test(&directory, 8, "java Main.java garbage", "500");
    Output::of(&mut from_source).expect(1, &["compiling is counted", "!garbage counts"]);
    fs::remove_dir_all(directory).unwrap();
}

#[test]
fn correct_programs_pass_with_default_or_user_options() {
    let Some(directory) = compile_main("options") else { return };
    let sum = &(1_000_000_u64 * 1_000_001 / 2 % 999_983).to_string();
    for (command, answer) in [
        ("java Main recursion", &**sum),
        ("sh run.sh recursion", sum),
        ("java -Xms64m -Xmx64m Main garbage", "500"),
        ("java Main properties", "온라인 11"),
        ("java -Xmx8m Main has-small-heap", "true"),
        ("java -XX:+UseG1GC -XX:MaxHeapSize=64m Main has-small-heap", "true"),
    ] {
        Output::of(&mut prepare_test(&directory, 272, command, answer)).expect(0, &["AC "]);
    }
    for (command, option, cause) in [
        ("java -XX:+UseSerialGCC Main garbage", "", "Unrecognized VM option"),
        ("java -Xss1m Main recursion", "", "StackOverflowError"),
        ("java Main recursion", "-Xss1m", "StackOverflowError"),
    ] {
        let mut judge_command = prepare_test(&directory, 272, command, sum);
        // Otherwise the stack trace is so long that the report omits the error's name.
        judge_command.env("JAVA_TOOL_OPTIONS", format!("-XX:MaxJavaStackTraceDepth=1 {option}"));
        Output::of(&mut judge_command).expect(1, &["RE ", cause, "!Picked up"]);
    }
    // This task would pass on a second run.
    let mut first_run = prepare_test(&directory, 272, "java Main fail-once", "again");
    Output::of(&mut first_run).expect(1, &["RE ", "the first run"]);
    fs::remove_dir_all(directory).unwrap();
}
