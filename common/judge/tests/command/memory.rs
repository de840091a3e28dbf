//! How memory is measured while a program runs.
#![cfg(target_os = "linux")]

use crate::support::{Output, prepare_judge};
use crate::{create_case, prepare_script, prepare_script_with};
use std::fs;

#[test]
fn only_the_programs_own_memory_counts() {
    let uses_10_mb = "dd if=/dev/zero bs=10M count=1 | sleep 600";
    for (script, code, verdict) in [("echo 1; echo 2", 0, "AC "), (uses_10_mb, 1, "MLE")] {
        let mut command = prepare_script_with("--time-limit 60000 --memory-limit 8", script);
        let input = command.get_current_dir().unwrap().join("a.in");
        fs::write(input, "1000000000 ".repeat(1_000_000)).unwrap();
        Output::of(&mut command).expect(code, &[verdict]);
    }
}

#[test]
fn a_large_input_does_not_hide_a_short_peak() {
    // Linux would count the local judge's memory into the program's peak.
    let check_judge_rss = "awk '/VmRSS/ { exit $2 > 20000 }' /proc/$PPID/status";
    let peak = "exec dd if=/dev/zero of=/dev/null bs=10M count=1";
    let script = format!("{check_judge_rss} && {peak}");
    let mut command = prepare_script_with("--time-limit 60000 --memory-limit 8", &script);
    let input = command.get_current_dir().unwrap().join("a.in");
    fs::write(input, "1000000000 ".repeat(5_000_000)).unwrap();
    Output::of(&mut command).expect(1, &["MLE"]);
}

#[test]
#[cfg(target_env = "gnu")]
fn an_earlier_long_output_does_not_hide_a_short_peak() {
    // The peak is certain to be measured only if the local judge's RSS is below it.
    let check_judge_rss = "awk '/VmRSS/ { exit $2 > 7000 }' /proc/$PPID/status";
    let peak = "exec dd if=/dev/zero of=/dev/null bs=8M count=1";
    let long_output = "yes '123456 ' | head -n 1000000";
    let script =
        format!("if grep -q long; then {long_output}; else {check_judge_rss} && {peak}; fi");
    let mut command = prepare_script_with("--time-limit 60000 --memory-limit 8", &script);
    let directory = command.get_current_dir().unwrap();
    for name in ["1", "2"] {
        fs::write(directory.join(format!("{name}.in")), "long\n").unwrap();
        fs::write(directory.join(format!("{name}.out")), "123456\n".repeat(1_000_000)).unwrap();
    }
    Output::of(&mut command).expect(1, &["MLE", "2 passed, 1 failed"]);
}

#[test]
fn a_program_with_a_long_korean_name_is_measured_while_it_runs() {
    // Linux keeps 15 bytes of the name, which end inside a character.
    let name = "./2414_게시판구멍막기";
    // The loop uses 30 ticks of 10 ms.
    let busy_loop = "until test $((${14:-0} + ${15:-0})) -ge 30; do
        read -r stat < /proc/$$/stat; set -- $stat
    done";
    for (options, script, verdict) in [
        ("--time-limit 60000 --memory-limit 8", "a=$(seq 2000000); sleep 9", "MLE"),
        ("--time-limit 100", busy_loop, "TLE"),
    ] {
        let directory = create_case();
        std::os::unix::fs::symlink("/bin/sh", directory.join(name)).unwrap();
        let mut command = prepare_judge(&format!("test 2414 {options} --cases . -- {name} -c"));
        command.arg(format!("{script}; touch not-stopped")).current_dir(&directory);
        Output::of(&mut command).expect(1, &[verdict, "!wall-clock guard"]);
        assert!(!directory.join("not-stopped").exists(), "{verdict}");
    }
}

#[test]
fn a_program_gets_no_huge_pages() {
    Output::of(&mut prepare_script("! grep 'THP_enabled:.1' /proc/$$/status && cat"))
        .expect(0, &["AC "]);
}
