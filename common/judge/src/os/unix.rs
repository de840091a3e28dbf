//! Starts, measures and kills a group of processes.
#![expect(unsafe_code)]

use super::proc::{self, read_memory_bytes};
use super::signals::Deferral;
use super::usage::Usage;
use std::ffi::{c_int, c_long, c_ulong};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::{Duration, SystemTime};
use std::{collections::BTreeSet, io, path::Path, ptr::null_mut};

const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const MAX_RSS_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
/// An upper bound on the memory that a child touches between fork and exec.
const FORK_MARGIN_BYTES: u64 = 1 << 20;
/// Any process uses about this much, so it does not matter whether a lower peak was inherited.
const NEGLIGIBLE_BYTES: u64 = 3 << 20;

#[repr(C)]
#[derive(Default)]
struct TimeVal {
    seconds: c_long,
    microseconds: c_long,
}

#[repr(C)]
#[derive(Default)]
struct RUsage {
    user: TimeVal,
    system: TimeVal,
    max_rss: c_long,
    other_counts: [c_long; 13],
}

#[repr(C)]
#[derive(Default)]
struct RLimit {
    soft: c_ulong,
    hard: c_ulong,
}

unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut RUsage) -> c_int;
    fn getrlimit(resource: c_int, limit: *mut RLimit) -> c_int;
    fn setrlimit(resource: c_int, limit: *const RLimit) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    safe fn malloc_trim(pad_bytes: usize) -> c_int;
}

/// When the contents, the name or the metadata of `path` last changed. No program can set it.
pub fn read_change_time(path: &Path) -> Option<SystemTime> {
    let metadata = path.metadata().ok()?;
    let nanoseconds = metadata.ctime_nsec().try_into().ok()?;
    Some(SystemTime::UNIX_EPOCH + Duration::new(metadata.ctime().try_into().ok()?, nanoseconds))
}

/// The hard limit, above which no child's stack can grow.
pub fn read_max_stack_kb() -> usize {
    let mut limit = RLimit { soft: 0, hard: c_ulong::MAX };
    // SAFETY: the pointer is to a live value of the right layout.
    unsafe { getrlimit(RLIMIT_STACK, &mut limit) };
    (limit.hard >> 10) as usize
}

/// Lets the command's stack reach `megabytes`, or as much as the system allows.
pub fn set_stack_limit(command: &mut Command, megabytes: u64) -> &mut Command {
    // SAFETY: the hook makes only system calls, and allocates nothing. Both of its pointers are to
    // a live value of the right layout.
    unsafe {
        command.pre_exec(move || {
            let mut limit = RLimit::default();
            if getrlimit(RLIMIT_STACK, &mut limit) == 0 {
                limit.soft = limit.hard.min((megabytes << 20) as c_ulong);
                setrlimit(RLIMIT_STACK, &limit);
            }
            Ok(())
        })
    }
}

/// Returns only if the command cannot start.
pub fn replace_current_process(command: &mut Command) -> io::Result<ExitStatus> {
    Err(command.exec())
}

/// A process group. Dropping it kills all its descendants, then exits if an interrupt is pending.
pub struct Process {
    pub usage: Usage,
    /// The names of those of its executables for which `is_runtime` holds.
    pub runtimes: BTreeSet<String>,
    is_runtime: fn(&str) -> bool,
    pid: c_int,
    /// The judge's other children.
    sibling_pids: Vec<c_int>,
    /// Linux counts the judge's memory at the fork into the child's peak. This is its upper bound.
    inherited_bytes: u64,
    /// The peak resident size of a runtime's mapped files.
    mapped_bytes: u64,
    deferral: Deferral,
}

impl Process {
    pub fn spawn(
        command: &mut Command,
        stack_mb: u64,
        is_runtime: fn(&str) -> bool,
    ) -> io::Result<Self> {
        let deferral = Deferral::start();
        let sibling_pids = proc::list_children(get_judge_pid());
        // The child would inherit the freed memory that glibc keeps, which could hide its peak.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        malloc_trim(0);
        let resident_bytes = read_memory_bytes(get_judge_pid(), "VmRSS:");
        set_subreaper(true);
        #[cfg(target_os = "linux")]
        disable_huge_pages(command);
        let pid = set_stack_limit(command, stack_mb).process_group(0).spawn()?.id() as c_int;
        Ok(Self {
            usage: Usage::default(),
            runtimes: BTreeSet::new(),
            is_runtime,
            pid,
            sibling_pids,
            inherited_bytes: resident_bytes.map_or(0, |bytes| bytes + FORK_MARGIN_BYTES),
            mapped_bytes: 0,
            deferral,
        })
    }

    /// Updates `usage`, and returns the exit status if the process has terminated.
    pub fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        if self.deferral.is_interrupted() {
            self.kill();
        }
        let mut status = 0;
        let mut usage = RUsage::default();
        // SAFETY: both pointers are to live values of the right layout.
        match unsafe { wait4(self.pid, &mut status, WNOHANG, &mut usage) } {
            -1 => Err(io::Error::last_os_error()),
            0 => {
                self.sample_usage();
                Ok(None)
            }
            _ => {
                self.record_final_usage(&usage);
                Ok(Some(ExitStatus::from_raw(status)))
            }
        }
    }

    /// Whether it is known to be running, or delayed only by system load.
    pub fn is_runnable(&self) -> bool {
        proc::list_process_tree(self.pid).into_iter().any(proc::is_runnable)
    }

    pub fn kill(&mut self) {
        kill(-self.pid, SIGKILL);
        // The leader may have left its group.
        kill(self.pid, SIGKILL);
    }

    fn sample_usage(&mut self) {
        let pids = proc::list_process_tree(self.pid);
        let times = pids.iter().filter_map(|&pid| proc::read_cpu_time(pid));
        let peak = pids.iter().filter_map(|&pid| self.read_peak_bytes(pid)).max();
        self.record_usage(times.reduce(|a, b| a + b), peak);
    }

    fn read_peak_bytes(&mut self, pid: c_int) -> Option<u64> {
        // Read first: if a runtime exits between the reads, its peak must not include its files.
        let runtime = proc::read_executable_name(pid).filter(|name| (self.is_runtime)(name));
        let Some(runtime) = runtime else { return read_memory_bytes(pid, "VmHWM:") };
        self.runtimes.insert(runtime);
        let peak = read_memory_bytes(pid, "VmHWM:")?;
        self.mapped_bytes = self.mapped_bytes.max(read_memory_bytes(pid, "RssFile:").unwrap_or(0));
        Some(peak.saturating_sub(self.mapped_bytes))
    }

    fn record_final_usage(&mut self, usage: &RUsage) {
        let peak = usage.max_rss as u64 * MAX_RSS_UNIT;
        // If `peak` may be the judge's memory, only the samples taken during the run count.
        let may_be_inherited = (NEGLIGIBLE_BYTES..=self.inherited_bytes).contains(&peak);
        let cpu_time = usage.user.to_duration() + usage.system.to_duration();
        let peak = peak.saturating_sub(self.mapped_bytes);
        self.record_usage(Some(cpu_time), (peak > 0 && !may_be_inherited).then_some(peak));
    }

    fn record_usage(&mut self, cpu_time: Option<Duration>, peak_bytes: Option<u64>) {
        self.usage.cpu_time = self.usage.cpu_time.max(cpu_time);
        self.usage.peak_bytes = self.usage.peak_bytes.max(peak_bytes);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill(-self.pid, SIGKILL);
        // Processes that left the group are reparented to the judge, a generation at a time.
        let is_orphan = |pid: &c_int| !self.sibling_pids.contains(pid);
        while let Some(orphan) = proc::list_children(get_judge_pid()).into_iter().find(is_orphan) {
            kill(orphan, SIGKILL);
            // SAFETY: `wait4` accepts null pointers.
            unsafe { wait4(orphan, null_mut(), 0, null_mut()) };
        }
        set_subreaper(false);
    }
}

impl TimeVal {
    fn to_duration(&self) -> Duration {
        // On macOS the field has 32 bits, and padding after it.
        let microseconds = u64::from(self.microseconds as u32);
        Duration::from_secs(self.seconds as u64) + Duration::from_micros(microseconds)
    }
}

fn get_judge_pid() -> c_int {
    std::process::id() as c_int
}

/// Some kernels give every program pages of 2 MB. One touched byte would then count as 2 MB.
#[cfg(target_os = "linux")]
fn disable_huge_pages(command: &mut Command) {
    const PR_SET_THP_DISABLE: c_int = 41;
    const ON: c_ulong = 1;
    const UNUSED: c_ulong = 0;
    // SAFETY: the hook makes one system call, which takes four integers.
    unsafe {
        command.pre_exec(|| {
            prctl(PR_SET_THP_DISABLE, ON, UNUSED, UNUSED, UNUSED);
            Ok(())
        });
    }
}

#[cfg(target_os = "linux")]
fn set_subreaper(is_enabled: bool) {
    const PR_SET_CHILD_SUBREAPER: c_int = 36;
    // SAFETY: this option takes one integer.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, c_long::from(is_enabled)) };
}

#[cfg(not(target_os = "linux"))]
fn set_subreaper(_: bool) {}
