//! Reads the state of running processes from Linux's `/proc`. Elsewhere, all results are empty.

use std::path::{Path, PathBuf};
use std::{ffi::c_int, fs, time::Duration};

const CLOCK_TICK: Duration = Duration::from_millis(10);

pub fn list_children(pid: c_int) -> Vec<c_int> {
    let mut children = Vec::new();
    for thread in list_threads(pid) {
        let list = read_text(&thread.join("children"));
        children.extend(list.split_whitespace().flat_map(str::parse::<c_int>));
    }
    children
}

/// The process, then its descendants.
pub fn list_process_tree(pid: c_int) -> Vec<c_int> {
    let mut pids = vec![pid];
    pids.extend(list_children(pid).into_iter().flat_map(list_process_tree));
    pids
}

/// The value of a `key` such as `VmRSS:` in the process's status, in bytes.
pub fn read_memory_bytes(pid: c_int, key: &str) -> Option<u64> {
    let status = read_text(&get_directory(pid).join("status"));
    let (_, rest) = status.split_once(key)?;
    let kilobytes: u64 = rest.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * 1024)
}

/// The file name of the process's executable, with links resolved and without a version number.
pub fn read_executable_name(pid: c_int) -> Option<String> {
    let executable = fs::read_link(get_directory(pid).join("exe")).ok()?;
    Some(executable.file_name()?.to_str()?.trim_end_matches(|c: char| c.is_ascii_digit()).into())
}

/// The user and system time of the process, and of the children that it has waited for.
pub fn read_cpu_time(pid: c_int) -> Option<Duration> {
    let fields = read_stat_fields(&get_directory(pid));
    let ticks = fields.get(11..15)?.iter().flat_map(|field| field.parse::<u32>());
    Some(CLOCK_TICK * ticks.sum())
}

/// Whether a thread is running, ready to run, or waiting for the disk.
pub fn is_runnable(pid: c_int) -> bool {
    let mut stats = list_threads(pid).map(|thread| read_stat_fields(&thread));
    stats.any(|fields| fields.first().is_some_and(|state| "RD".contains(state)))
}

/// Linux truncates a program's name after 15 bytes, which may be inside a character.
fn read_text(file: &Path) -> String {
    String::from_utf8_lossy_owned(fs::read(file).unwrap_or_default())
}

fn get_directory(pid: c_int) -> PathBuf {
    Path::new("/proc").join(pid.to_string())
}

fn list_threads(pid: c_int) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(get_directory(pid).join("task")).into_iter().flatten();
    entries.flatten().map(|entry| entry.path())
}

/// The fields after the program's name, which may contain spaces. The first is the state.
fn read_stat_fields(directory: &Path) -> Vec<String> {
    let text = read_text(&directory.join("stat"));
    let (_, fields) = text.rsplit_once(')').unwrap_or_default();
    fields.split_whitespace().map(String::from).collect()
}
