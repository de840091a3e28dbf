//! A program's standard streams, child processes and signals.

use crate::{prepare_script, support::Output};
use std::{fs, process::Command};

#[test]
fn unread_input_does_not_block() {
    let mut command = prepare_script("echo 1; echo 2");
    fs::write(command.get_current_dir().unwrap().join("a.in"), "1\n".repeat(1 << 20)).unwrap();
    Output::of(&mut command).expect(0, &["AC "]);
}

#[test]
#[cfg(target_os = "linux")]
fn no_child_process_outlives_the_run() {
    let forks = "sleep 60 & echo $! >> pids; setsid sleep 60 & echo $! >> pids; sleep 0.1";
    for (last_command, code) in
        [("cat", 0), ("kill -9 $$", 1), ("kill -INT $PPID; wait", 130), ("kill $PPID; wait", 130)]
    {
        let mut command = prepare_script(&format!("{forks}; {last_command}"));
        Output::of(&mut command).expect(code, &[]);
        let pids = fs::read_to_string(command.get_current_dir().unwrap().join("pids")).unwrap();
        let is_running = pids.lines().map(|pid| std::path::Path::new("/proc").join(pid).exists());
        assert_eq!(Vec::from_iter(is_running), [false; 2], "{last_command}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn stdout_is_not_in_append_mode() {
    let has_no_append_flag =
        "test $((0$(awk '/^flags/ { print $2 }' /proc/$$/fdinfo/1) & 02000)) = 0";
    Output::of(&mut prepare_script(&format!("{has_no_append_flag} && cat"))).expect(0, &["AC "]);
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let command = prepare_script("kill -HUP $PPID; cat");
    let mut nohup = Command::new("sh");
    nohup.args(["-c", r#"trap "" HUP; exec "$@""#, "sh"]).arg(command.get_program());
    nohup.args(command.get_args()).current_dir(command.get_current_dir().unwrap());
    Output::of(&mut nohup).expect(0, &["AC "]);
}
