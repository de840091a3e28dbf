//! What the local judge can know about a language.

use std::ffi::{OsStr, OsString};
use std::{iter::Rev, path::Path, str::Lines};

pub type Variables = Vec<(&'static str, String)>;

pub struct Language {
    pub name: &'static str,
    /// The executables and file extensions that select it, in lower case and without a version.
    pub commands: &'static [&'static str],
    pub allowance: Allowance,
    /// The extension of a source file, and the command that runs it.
    pub interpreter: Option<(&'static str, &'static str)>,
    /// Executables whose mapped files do not count as memory, without digits at the end.
    pub runtimes: &'static [&'static str],
    /// Adds Baekjoon's options to any command, because a script may start the language.
    pub add_options: fn(command: &mut Vec<OsString>) -> Variables,
    /// Whether a line of stderr comes from those options, and not from the program.
    pub is_notice: fn(line: &str) -> bool,
    /// Whether a command with these file names also compiles its program.
    pub compiles_source: fn(names: &[&str]) -> bool,
    /// Added to the memory limit of a reference.
    pub extra_reference_mb: u64,
    pub advise_on_crash: fn(command: &[OsString], stderr: &str) -> Option<String>,
    pub advise_on_memory: fn(has_allowance: bool, limit_mb: u64, problem_mb: u64) -> Option<String>,
    /// A trace does not prove a crash: a correct program may print one when its input ends.
    pub has_stack_trace: fn(stderr: &str) -> bool,
    /// If `line` is inside a stack trace, the index of its error among the `lines_above`.
    pub find_error_line: fn(line: &str, lines_above: Rev<Lines>) -> Option<usize>,
    /// Detects a crash that leaves the exit status 0.
    pub has_crashed_thread: fn(stderr: &str) -> bool,
    pub has_full_heap: fn(stderr: &str) -> bool,
    /// The option that makes the heap larger.
    pub heap_option: &'static str,
}

/// Baekjoon multiplies the time limit by `time_factor` and the memory limit by 2, and then adds.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub name: &'static str,
    pub time_factor: u32,
    pub extra_seconds: u64,
    pub extra_mb: u64,
}

impl Language {
    pub const DEFAULT: Self = Self {
        name: "",
        commands: &[],
        allowance: Allowance { name: "", time_factor: 1, extra_seconds: 0, extra_mb: 0 },
        interpreter: None,
        runtimes: &[],
        add_options: |_| Vec::new(),
        is_notice: |_| false,
        compiles_source: |_| false,
        extra_reference_mb: 0,
        advise_on_crash: |_, _| None,
        advise_on_memory: |_, _, _| None,
        has_stack_trace: |_| false,
        find_error_line: |_, _| None,
        has_crashed_thread: |_| false,
        has_full_heap: |_| false,
        heap_option: "",
    };

    pub fn is_selected_by(&self, executable: &OsStr) -> bool {
        let name = Path::new(executable).file_name().unwrap_or_default();
        let name = name.to_string_lossy().to_lowercase();
        let is_version = |c: char| c.is_ascii_digit() || c == '.' || c == '-';
        let unversioned = name.trim_end_matches(".exe").trim_end_matches(is_version);
        self.commands.contains(&unversioned.rsplit('.').next().unwrap_or_default())
    }
}

impl Allowance {
    pub fn add_to_memory(self, memory_mb: u64) -> u64 {
        memory_mb * 2 + self.extra_mb
    }
}

/// Whether `stderr` has a stack frame that starts with `prefix`. Indented debugging output has no
/// line number after a colon.
pub fn has_stack_frame(stderr: &str, prefix: &str) -> bool {
    let frames = stderr.lines().filter(|line| line.starts_with(prefix));
    frames.flat_map(|line| line.split(':').skip(1)).any(|rest| rest.starts_with(char::is_numeric))
}
