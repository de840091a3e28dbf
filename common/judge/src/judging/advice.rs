//! Advice on a verdict that may not be the program's fault.

use super::verdict::Verdict;
use super::wrong_answer::advise_on_wrong_answer;
use crate::language::LANGUAGES;
use crate::runner::{Program, Run};
use crate::workspace::Problem;
use std::ffi::OsString;

/// Tools whose subcommand `run` compiles first.
const BUILD_TOOLS: [&str; 4] = ["cargo", "go", "dotnet", "zig"];
const COMPILERS: [&str; 5] = ["gcc", "g++", "clang", "clang++", "rustc"];

/// What may have caused the `verdict` on a `run` of `program`, besides a fault in its algorithm.
/// `has_panicked` is about the Cargo build.
pub fn advise_on_failure(
    verdict: Verdict,
    run: &Run,
    answer: Option<&str>,
    program: &Program,
    problem: &Problem,
    has_panicked: bool,
) -> Option<String> {
    match verdict {
        Verdict::WrongAnswer => {
            advise_on_wrong_answer(&run.stdout, answer?, program, problem, has_panicked)
        }
        Verdict::TimeLimit => advise_on_compiling(&program.command).map(String::from),
        Verdict::MemoryLimit => {
            let advice = advise_on_compiling(&program.command).map(String::from);
            advice.or(advise_on_memory(run, program, problem))
        }
        _ => None,
    }
}

fn advise_on_memory(run: &Run, program: &Program, problem: &Problem) -> Option<String> {
    run.languages.iter().find_map(|language| {
        let has_allowance = language.is_selected_by(&program.command[0]);
        (language.advise_on_memory)(has_allowance, run.limits.memory_mb, problem.memory_limit_mb)
    })
}

/// For a `command` that exceeded its time or memory limit, if it compiles its program.
pub fn advise_on_compiling(command: &[OsString]) -> Option<&'static str> {
    // A tool can also come after `env` or `time`, or inside the argument of `sh -c`.
    let line = command.join(" ".as_ref());
    let line = line.to_string_lossy();
    let names = line.split_whitespace().filter_map(|token| token.rsplit(['/', '\\']).next());
    let names = Vec::from_iter(names.map(|name| name.trim_end_matches(".exe")));
    let has_any = |candidates: &[&str]| names.iter().any(|name| candidates.contains(name));
    let builds_and_runs = has_any(&BUILD_TOOLS) && has_any(&["run", "r"]);
    let compiles_source = LANGUAGES.iter().any(|language| (language.compiles_source)(&names));
    let advice = "compiling is counted too, so build first and name the built program after --";
    (builds_and_runs || compiles_source || has_any(&COMPILERS)).then_some(advice)
}

#[cfg(test)]
mod tests {
    use super::advise_on_compiling;

    #[test]
    fn only_a_command_that_compiles_gets_advice_to_build_first() {
        for (command, compiles) in [
            (&["cargo", "+stable", "run", "-q"][..], true),
            (&["/usr/local/go/bin/go", "run", "main.go"], true),
            (&["java.exe", "-Xss512m", "src/Main.java"], true),
            (&["sh", "-c", "g++ a.cc && ./a.out"], true),
            (&["java", "-cp", "java", "Main"], false),
            (&["python3", "go.py", "run"], false),
            (&["cargo/target/release/run"], false),
            (&["./go"], false),
        ] {
            let arguments = Vec::from_iter(command.iter().map(Into::into));
            assert_eq!(advise_on_compiling(&arguments).is_some(), compiles, "{command:?}");
        }
    }
}
