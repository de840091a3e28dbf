//! Node.js.

use super::definition::{Allowance, Language, Variables, has_stack_frame};
use crate::os::read_max_stack_kb;
use std::{env, ffi::OsString, path::Path};

const BAEKJOON_STACK_KB: usize = 65536;
/// The default of Baekjoon's Node.js 16. Newer versions keep more garbage.
const SEMI_SPACE_OPTION: &str = "--max-semi-space-size=16";
const STDIN_SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/language/node/stdin.cjs");

pub const NODE: Language = Language {
    name: "Node.js",
    commands: &["node", "nodejs", "js"],
    allowance: Allowance { name: "Node.js", time_factor: 3, extra_seconds: 2, extra_mb: 0 },
    interpreter: Some(("js", "node")),
    // Some systems add the version, as in `node-22`.
    runtimes: &["node", "node-", "nodejs"],
    add_options,
    advise_on_crash,
    has_stack_trace: |stderr| has_stack_frame(stderr, "    at "),
    ..Language::DEFAULT
};

/// The user's options come later, so they win. Only `--require` also reaches a Node.js that a
/// script starts, because Node.js 16 refuses the other two options in `NODE_OPTIONS`.
fn add_options(command: &mut Vec<OsString>) -> Variables {
    let user_options = env::var("NODE_OPTIONS").unwrap_or_default();
    let is_script =
        Path::new(&command[0]).extension().is_some_and(|it| it.eq_ignore_ascii_case("js"));
    if NODE.is_selected_by(&command[0]) && !is_script {
        command.insert(1, format!("--stack-size={}", compute_stack_kb()).into());
        if !user_options.replace('_', "-").contains("--max-semi-space-size") {
            command.insert(1, SEMI_SPACE_OPTION.into());
        }
    }
    let script = STDIN_SCRIPT.replace('\\', r"\\").replace('"', r#"\""#);
    vec![("NODE_OPTIONS", format!(r#"--require "{script}" {user_options}"#))]
}

/// Native code needs some stack too. Without that margin, an endless recursion would end in SIGSEGV
/// and not in a `RangeError`.
fn compute_stack_kb() -> usize {
    let max_kb = read_max_stack_kb();
    BAEKJOON_STACK_KB.min(max_kb - max_kb / 16)
}

fn advise_on_crash(command: &[OsString], stderr: &str) -> Option<String> {
    if !stderr.contains("Maximum call stack size exceeded") {
        return None;
    }
    let line = command.join(" ".as_ref()).to_string_lossy().replace('_', "-");
    let value = line.rsplit_once("--stack-size=").and_then(|(_, rest)| rest.split(' ').next());
    if value.and_then(|value| value.parse().ok()) >= Some(BAEKJOON_STACK_KB) {
        return None;
    }
    let advice = match compute_stack_kb() {
        BAEKJOON_STACK_KB => {
            format!("make sure that it starts as node --stack-size={BAEKJOON_STACK_KB}")
        }
        stack_kb => format!("this system's hard stack limit allows only {stack_kb} KB"),
    };
    Some(format!("Baekjoon gives Node.js a 64 MB stack; {advice}"))
}
