//! Java, and Kotlin on its virtual machine.

mod options;
mod stderr;

use super::definition::{Allowance, Language};
use std::env;

pub const JAVA: Language = Language {
    name: "Java",
    commands: &["java", "kotlin"],
    allowance: Allowance { name: "the JVM", time_factor: 2, extra_seconds: 1, extra_mb: 16 },
    interpreter: Some(("java", "java")),
    runtimes: &["java"],
    add_options: |command| options::add_options(command, |name| env::var(name).unwrap_or_default()),
    is_notice: options::is_notice,
    compiles_source,
    // A reference is never submitted, so its garbage may fill the starting heap.
    extra_reference_mb: options::STARTING_HEAP_MB,
    advise_on_memory,
    has_stack_trace: stderr::has_stack_trace,
    find_error_line: stderr::find_error_line,
    has_crashed_thread: stderr::has_crashed_thread,
    has_full_heap: stderr::has_full_heap,
    heap_option: "-Xmx",
    ..Language::DEFAULT
};

fn compiles_source(names: &[&str]) -> bool {
    let runs_source = names.contains(&"java") && names.iter().any(|name| name.ends_with(".java"));
    runs_source || names.contains(&"javac") || names.contains(&"kotlinc")
}

fn advise_on_memory(has_allowance: bool, limit_mb: u64, problem_mb: u64) -> Option<String> {
    let gc_advice = "Java's garbage counts too, as at Baekjoon. If the problem's page gives Java \
        its own limit (하단 참고), pass that with --memory-limit";
    let java_mb = JAVA.allowance.add_to_memory(problem_mb);
    if has_allowance || limit_mb >= java_mb {
        return Some(gc_advice.into());
    }
    Some(format!(
        "a script that starts Java gets no allowance here. For Baekjoon's usual one, add \
         --memory-limit {java_mb}. {gc_advice}"
    ))
}
