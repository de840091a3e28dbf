use super::add_options;
use std::{env, ffi::OsString, fs, process};

const SERIAL: &str = "-XX:-UseG1GC -XX:-UseParallelGC -XX:+UseSerialGC";
const HEAP: &str = "-Xms1024m -Xmx1920m";
const DEFAULTS: &str = "-XX:-UseG1GC -XX:-UseParallelGC -XX:+UseSerialGC -Xms1024m -Xmx1920m";

/// The command and the variables' values, given one `variable` of the user's as `NAME=VALUE`.
fn apply_options(arguments: &[&str], variable: &str) -> (Vec<OsString>, Vec<String>) {
    let (name, value) = variable.split_once('=').unwrap_or_default();
    let get_variable = |key: &str| if key == name { value.into() } else { String::new() };
    let mut command = Vec::from_iter(arguments.iter().map(Into::into));
    let variables = add_options(&mut command, get_variable);
    (command, variables.iter().map(|(_, value)| value.trim().into()).collect())
}

fn get_gc_options(arguments: &[&str], variable: &str) -> String {
    apply_options(arguments, variable).1.remove(2)
}

#[test]
fn user_heap_or_collector_option_overrides_the_default() {
    let only_starting_heap = &format!("{SERIAL} -Xms1024m");
    for (option, expected) in [
        ("-XX:MaxRAM=256g", DEFAULTS),
        ("-Xmixed", DEFAULTS),
        ("-Xmx8m", SERIAL),
        ("-Xmx65536k", SERIAL),
        ("-Xmx2g -Xmx1023M", SERIAL),
        ("-Xmx1024m", only_starting_heap),
        ("-Xmx2G", only_starting_heap),
        ("-Xms64m", SERIAL),
        ("-Xms64m -Xmx2g", SERIAL),
        ("-Xmn512m", SERIAL),
        ("-XX:MaxHeapSize=64m", SERIAL),
        ("-XX:MaxRAMPercentage=1", SERIAL),
        ("-XX:+UseG1GC", HEAP),
        ("-XX:+UseZGC", HEAP),
        ("-XX:+UseG1GC -Xmx64m", ""),
        ("-XX:+AggressiveHeap", ""),
    ] {
        assert_eq!(get_gc_options(&["java", option, "Main"], ""), expected, "{option}");
        for name in ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"] {
            let variable = format!("{name}={option}");
            assert_eq!(get_gc_options(&["java"], &variable), expected, "{variable}");
        }
    }
    assert_eq!(get_gc_options(&["java"], "JAVA_OPTS=-Xmx8m"), DEFAULTS);
    assert_eq!(get_gc_options(&["kotlin"], "JAVA_OPTS=-Xmx2g"), SERIAL);
    let actual = get_gc_options(&["java"], "_JAVA_OPTIONS=-XX:+UseZGC");
    assert_eq!(actual, format!("{HEAP} -XX:+UseZGC"));
}

#[test]
fn script_keeps_only_options_that_cannot_be_overridden_and_options_file_keeps_all() {
    let file = env::temp_dir().join(format!("boj-judge-java-options-{}", process::id()));
    for (program, prefix, text, expected) in [
        ("sh", "", "java -Xms32M -Xmx256M -XX:+UseG1GC Main", DEFAULTS),
        ("sh", "", "java -Xmx256M -XX:+UseShenandoahGC Main", HEAP),
        ("sh", "", "java -XX:+UseParallelGC -Xmn512m Main", SERIAL),
        ("java", "@", "-XX:+UseG1GC\n-Xmx64m\n", ""),
        ("java", "@", "-Xmx2g\n", &format!("{SERIAL} -Xms1024m")),
        ("java", "-XX:VMOptionsFile=", "-Xmx64m", SERIAL),
    ] {
        fs::write(&file, text).unwrap();
        let argument = format!("{prefix}{}", file.display());
        assert_eq!(get_gc_options(&[program, &argument], ""), expected, "{text}");
    }
    fs::write(&file, "java -XX:+UseZGC Main").unwrap();
    let path = format!("PATH={}", env::temp_dir().display());
    assert_eq!(get_gc_options(&[file.file_name().unwrap().to_str().unwrap()], &path), HEAP);
    fs::remove_file(file).unwrap();
}

#[test]
fn only_java_gets_the_stack_size_as_an_argument_and_a_variable_can_set_it() {
    for (program, variable, arguments, stack) in [
        ("/jdk/bin/java", "", &["-Xss512m", "Main"][..], "-Xss512m"),
        ("java.exe", "JAVA_TOOL_OPTIONS=-Xss1m -Xss2m -ea", &["-Xss2m", "Main"], "-Xss2m"),
        ("kotlin", "_JAVA_OPTIONS=-Xss1g", &["Main"], "-Xss1g"),
        ("java/run.sh", "", &["Main"], "-Xss512m"),
    ] {
        let (command, values) = apply_options(&[program, "Main"], variable);
        assert_eq!(command[1..], *arguments);
        assert_eq!(values[1], stack);
    }
}
