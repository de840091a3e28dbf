//! Without `javac`, the tests on a real JVM are skipped, so `.ci/run` installs one.

use crate::support::Output;
use std::process::{self, Command};
use std::{env, fs, path::PathBuf};

/// A user's own options would change the test results.
pub const JAVA_VARIABLES: [&str; 4] =
    ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "JAVA_OPTS"];

/// Compiles `source` to the class `Main` in a new directory, and returns that directory.
pub fn compile_java(name: &str, source: &str) -> Option<PathBuf> {
    if !Command::new("javac").arg("-version").output().is_ok_and(|output| output.status.success()) {
        eprintln!("skipped, because there is no javac");
        return None;
    }
    // Without a UTF-8 locale, Java finds no class in a directory with a Korean name.
    let directory = env::temp_dir().join(format!("boj-judge-java-{name}-{}", process::id()));
    fs::create_dir(&directory).unwrap();
    fs::write(directory.join("Main.java"), source).unwrap();
    let mut javac = Command::new("javac");
    Output::of(javac.args(["-encoding", "UTF-8", "Main.java"]).current_dir(&directory))
        .expect(0, &[]);
    Some(directory)
}
