//! With std alone: no CPU time or memory figures, and only the process itself is killed.

use super::usage::Usage;
use std::process::{Child, Command, ExitStatus};
use std::{collections::BTreeSet, io, path::Path, time::SystemTime};

/// The console already terminates the judge and its child on Ctrl-C.
pub fn exit_on_interrupt() {}

pub fn read_change_time(_path: &Path) -> Option<SystemTime> {
    None
}

/// Each executable fixes its own stack size, and no system call tells it.
pub fn read_max_stack_kb() -> usize {
    8 << 10
}

pub fn set_stack_limit(command: &mut Command, _megabytes: u64) -> &mut Command {
    command
}

pub fn replace_current_process(command: &mut Command) -> io::Result<ExitStatus> {
    command.status()
}

pub struct Process {
    child: Child,
    pub usage: Usage,
    pub runtimes: BTreeSet<String>,
}

impl Process {
    pub fn spawn(command: &mut Command, _stack_mb: u64, _: fn(&str) -> bool) -> io::Result<Self> {
        Ok(Self { child: command.spawn()?, usage: Usage::default(), runtimes: BTreeSet::new() })
    }

    pub fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    pub fn is_runnable(&self) -> bool {
        false
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
    }
}
