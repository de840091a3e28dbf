//! Adds the options of Baekjoon's Java command, except where the user has chosen others.
//! They are set in environment variables, so they also reach a JVM that a script starts.

use crate::language::definition::Variables;
use std::{env, ffi::OsString, fs, iter::zip, path::Path};

/// In the order in which Java reads them. Its arguments come before the last, and later ones win.
/// Only the second sets the main thread's stack, and Java 8 does not read that one.
const VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
const PROPERTIES: &str = "-DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 -Dstdin.encoding=UTF-8 \
    -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8";
/// Baekjoon's, whatever the memory limit. It decides how much garbage Java keeps.
pub const STARTING_HEAP_MB: u64 = 1024;
const SERIAL_COLLECTOR: &str = "-XX:-UseG1GC -XX:-UseParallelGC -XX:+UseSerialGC";
/// Substrings of the options that choose a collector, or need a certain one.
const GC_PATTERNS: &str = "UseSerialGC UseG1GC UseParallel UseZGC UseShenandoahGC UseEpsilonGC \
    UseConcMarkSweepGC UseParNewGC -Xincgc -Xconcgc AggressiveHeap UseStringDeduplication";
/// Substrings of the options, besides `-Xmx`, that size the heap.
const HEAP_PATTERNS: &str =
    "-Xms -Xmn HeapSize= NewSize= OldSize= RAMPercentage= RAMFraction= AggressiveHeap";
/// A script's options that are overridden. Java 8 would reject turning off any other collector.
const OVERRIDDEN_OPTIONS: [&str; 4] = ["-Xms", "-Xmx", "UseG1GC", "UseParallelGC"];

/// Adds to `command`, and returns the variables to set. `get_variable` returns the user's value.
pub fn add_options(
    command: &mut Vec<OsString>,
    get_variable: impl Fn(&str) -> String,
) -> Variables {
    let mut tokens = Vec::from_iter(command.iter().map(|token| token.to_string_lossy().into()));
    let variables = VARIABLES.map(&get_variable).join(" ");
    tokens.extend(variables.split_whitespace().map(String::from));
    let stack = variables.split_whitespace().rfind(|token| token.starts_with("-Xss"));
    let stack = stack.unwrap_or("-Xss512m");
    let program = Path::new(&command[0]);
    let is_java = program.ends_with("java") || program.ends_with("java.exe");
    if is_java {
        command.insert(1, stack.into());
    } else {
        // Scripts such as `kotlin` pass it on to Java.
        tokens.push(get_variable("JAVA_OPTS"));
        if program.parent() == Some("".as_ref()) {
            let path = get_variable("PATH");
            let script = env::split_paths(&path).map(|it| it.join(program)).find(|it| it.is_file());
            tokens.extend(script.map(|script| script.display().to_string()));
        }
    }
    let expand_token = |token: &String| format!("{token} {} ", read_options(token));
    let user_options = String::from_iter(tokens.iter().map(expand_token));
    let options = [PROPERTIES, stack, &select_gc_options(&user_options, is_java)];
    let join_values = |(name, added)| (name, format!("{added} {}", get_variable(name)));
    zip(VARIABLES, options).map(join_values).collect()
}

/// The text of the file of options, or of the script, that `token` may name.
fn read_options(token: &str) -> String {
    let prefixes = ["@", "-XX:VMOptionsFile=", "-XX:Flags="];
    let options_file = prefixes.iter().find_map(|prefix| token.strip_prefix(prefix));
    let file = Some(Path::new(options_file.unwrap_or(token))).filter(|path| path.is_file());
    let text = file.and_then(|file| fs::read_to_string(file).ok()).unwrap_or_default();
    match options_file {
        Some(_) => text,
        None => OVERRIDDEN_OPTIONS.iter().fold(text, |script, option| script.replace(option, "")),
    }
}

/// Baekjoon's heap and collector options, except those that conflict with `user_options`.
fn select_gc_options(user_options: &str, is_java: bool) -> String {
    let has_any = |patterns: &str| patterns.split(' ').any(|it| user_options.contains(it));
    let max_heap_mb = user_options.split("-Xmx").skip(1).map(parse_megabytes).min();
    let heap = match max_heap_mb {
        _ if has_any(HEAP_PATTERNS) => String::new(),
        // Java rejects a starting heap above the maximum, and a script may set that even lower.
        Some(max_heap_mb) if max_heap_mb < STARTING_HEAP_MB || !is_java => String::new(),
        Some(_) => format!("-Xms{STARTING_HEAP_MB}m"),
        None => format!("-Xms{STARTING_HEAP_MB}m -Xmx1920m"),
    };
    let collector = if has_any(GC_PATTERNS) { "" } else { SERIAL_COLLECTOR };
    format!("{collector} {heap}")
}

/// Parses a size such as `512m` or `2G` at the start of `text`. Any other format counts as 0.
fn parse_megabytes(text: &str) -> u64 {
    let size = text.split_whitespace().next().unwrap_or_default().to_lowercase();
    let parse_count = |unit| size.strip_suffix(unit)?.parse::<u32>().ok().map(u64::from);
    parse_count('m').or(parse_count('g').map(|gb| gb * 1024)).unwrap_or(0)
}

/// Java prints the variables on stderr, and those lines are not the program's.
pub fn is_notice(line: &str) -> bool {
    VARIABLES.iter().any(|name| line.contains(&format!("Picked up {name}")))
}

#[cfg(test)]
mod tests;
