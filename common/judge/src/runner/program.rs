//! Runs a program on one input, within its limits.

use super::limits::{LimitOverrides, Limits, OUTPUT_LIMIT_MB};
use super::run::{Run, Termination};
use super::start_errors::{advise_on_source, advise_on_start};
use super::wall_time_limit::{ProcessSample, WallTimeLimit};
use crate::error::Result;
use crate::files::create_temp_file;
use crate::language::{LANGUAGES, Language, Variables};
use crate::os::{DEFAULT_STACK_MB, MAX_STACK_MB, Process};
use crate::workspace::{Problem, Submission};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{collections::BTreeSet, ffi::OsString, thread};

/// Enough for an error's message and its stack trace, which can have 1,024 lines.
const MAX_STDERR_BYTES: u64 = 256 << 10;
const MIN_POLL_INTERVAL: Duration = Duration::from_micros(100);
const MAX_POLL_INTERVAL: Duration = Duration::from_millis(5);

#[derive(Clone)]
pub struct Program {
    /// The executable, then its arguments.
    pub command: Vec<OsString>,
    pub variables: Variables,
    pub limits: Limits,
    /// Whether each language that it uses adds its `extra_reference_mb` to the memory limit.
    pub has_extra_memory: bool,
    pub is_pasted: bool,
    /// Whether a Rust program that panics writes a backtrace, whatever the user has set. All of
    /// stderr is then kept, because a deep recursion puts the panic's message far from the end.
    pub needs_backtrace: bool,
}

impl Program {
    pub fn new(command: Vec<OsString>, limits: Limits) -> Self {
        Self {
            command,
            variables: Vec::new(),
            limits,
            has_extra_memory: false,
            is_pasted: false,
            needs_backtrace: false,
        }
    }

    pub fn from_submission(
        submission: &Submission,
        problem: &Problem,
        overrides: LimitOverrides,
    ) -> Self {
        let limits = Limits::for_problem(problem).with_overrides(overrides);
        Self { is_pasted: true, ..Self::new(vec![submission.binary.clone().into()], limits) }
    }

    /// A user's program, whose stderr is debugging output. `command` must not be empty.
    /// Its language's allowance is added to `base_limits`.
    pub fn from_command(
        command: &[OsString],
        base_limits: Limits,
        overrides: LimitOverrides,
    ) -> Result<Self> {
        let file = Path::new(&command[0]);
        if let Some(advice) = advise_on_source(file) {
            // If it is marked executable, the system would hand it to a shell.
            if fs::read(file).is_ok_and(|bytes| !bytes.starts_with(b"#!")) {
                return Err(format!("cannot run {file:?}: it is source code; {advice}"));
            }
        }
        let limits = base_limits.with_language_allowance(&command[0]).with_overrides(overrides);
        let mut program = Self::new(command.into(), limits);
        for language in LANGUAGES {
            program.variables.extend((language.add_options)(&mut program.command));
        }
        Ok(program)
    }

    /// The program's limits, given the `runtimes` that it has started so far.
    pub fn get_effective_limits(&self, runtimes: &BTreeSet<String>) -> Limits {
        let mut limits = self.limits;
        if self.has_extra_memory {
            for language in self.find_languages(runtimes) {
                limits.memory_mb += language.extra_reference_mb;
            }
        }
        limits
    }

    fn find_languages(&self, runtimes: &BTreeSet<String>) -> Vec<&'static Language> {
        let has_run = |it: &Language| it.runtimes.iter().any(|&name| runtimes.contains(name));
        LANGUAGES.iter().filter(|it| it.is_selected_by(&self.command[0]) || has_run(it)).collect()
    }

    /// Fails only if the program cannot be run at all. Exits after Ctrl-C.
    pub fn run(&self, input: impl AsRef<str>) -> Result<Run> {
        // Files, unlike pipes, never block: not on unread input, nor on a forked writer.
        let stdin = create_temp_file(input.as_ref())?;
        drop(input); // The judge's memory could hide the program's peak.
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).envs(self.variables.clone());
        // Otherwise the output could have colour codes, although it is not a terminal.
        command.env_remove("FORCE_COLOR");
        if self.needs_backtrace {
            command.env("RUST_BACKTRACE", "1");
        }
        let files = [&stdin, &create_temp_file("")?, &create_temp_file("")?];
        self.run_and_monitor(command, files).map_err(|error| {
            let file = Path::new(&self.command[0]);
            let advice = advise_on_start(file).map(|advice| format!("; {advice}"));
            format!("cannot run {file:?}: {error}{}", advice.unwrap_or_default())
        })
    }

    /// Among a thousand runs the machine may stall once, so a slow run is repeated.
    pub fn run_with_retry(&self, input: &str) -> Result<Run> {
        let run = self.run(input)?;
        if run.exceeds_time_limit() { self.run(input) } else { Ok(run) }
    }

    fn run_and_monitor(&self, mut command: Command, files: [&File; 3]) -> io::Result<Run> {
        let [stdin, stdout, stderr] = files;
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let stack_mb = self.limits.memory_mb.clamp(DEFAULT_STACK_MB, MAX_STACK_MB);
        let is_runtime = |name: &str| LANGUAGES.iter().any(|it| it.runtimes.contains(&name));
        let mut process = Process::spawn(&mut command, stack_mb, is_runtime)?;
        let start = Instant::now();
        let mut wall_time_limit = WallTimeLimit::new(self.limits.get_wall_time_limit());
        let mut violation = None;
        let status = loop {
            let status = process.poll()?;
            let output_bytes = stdout.metadata()?.len().max(stderr.metadata()?.len());
            violation = violation.or(self.find_violation(&process, output_bytes));
            if let Some(status) = status {
                break status;
            }
            let take_sample = || ProcessSample::new(&process);
            if violation.is_none() && wall_time_limit.is_exceeded(start.elapsed(), take_sample) {
                violation = Some(Termination::WallTimeLimitExceeded);
            }
            if violation.is_some() {
                process.kill();
            }
            thread::sleep((start.elapsed() / 8).clamp(MIN_POLL_INTERVAL, MAX_POLL_INTERVAL));
        };
        let wall_time = start.elapsed();
        let usage = process.usage;
        let runtimes = process.runtimes.clone();
        drop(process);

        let max_stdout_bytes = if violation.is_none() { OUTPUT_LIMIT_MB << 20 } else { 0 };
        let max_stderr_bytes = if self.needs_backtrace { u64::MAX } else { MAX_STDERR_BYTES };
        let stderr = remove_notices(&read_tail(stderr, max_stderr_bytes)?);
        let advise = |language: &Language| (language.advise_on_crash)(&self.command, &stderr);
        let mut run = Run {
            termination: Termination::Normal,
            status,
            limits: self.get_effective_limits(&runtimes),
            languages: self.find_languages(&runtimes),
            usage,
            wall_time,
            stdout: read_tail(stdout, max_stdout_bytes)?,
            crash_advice: LANGUAGES.iter().find_map(advise),
            stderr,
        };
        run.termination = match violation {
            None | Some(Termination::WallTimeLimitExceeded)
                if run.get_time() > self.limits.time =>
            {
                Termination::TimeLimitExceeded
            }
            Some(termination) => termination,
            None if !status.success() => Termination::Crash,
            // Baekjoon may treat output on stderr as a runtime error.
            None if self.is_pasted && !run.stderr.is_empty() => Termination::WroteStderr,
            None => Termination::Normal,
        };
        Ok(run)
    }

    fn find_violation(&self, process: &Process, output_bytes: u64) -> Option<Termination> {
        let Process { usage, runtimes, .. } = process;
        if usage.peak_bytes > Some(self.get_effective_limits(runtimes).memory_mb << 20) {
            Some(Termination::MemoryLimitExceeded)
        } else if output_bytes > OUTPUT_LIMIT_MB << 20 {
            Some(Termination::OutputLimitExceeded)
        } else if usage.cpu_time > Some(self.limits.time) {
            Some(Termination::TimeLimitExceeded)
        } else {
            None
        }
    }
}

fn read_tail(mut file: &File, max_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(max_bytes)))?;
    file.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy_owned(bytes))
}

fn remove_notices(stderr: &str) -> String {
    let is_notice = |line: &str| LANGUAGES.iter().any(|language| (language.is_notice)(line));
    stderr.split_inclusive('\n').filter(|line| !is_notice(line)).collect()
}
