//! The CPU time limit and the wall-clock guard.

use crate::{prepare_script, prepare_script_with, support::Output};

#[test]
fn time_is_cpu_time_with_a_wall_clock_guard() {
    let busy_loop = "(while :; do :; done); cat";
    Output::of(&mut prepare_script_with("--time-limit 200", busy_loop))
        .expect(1, &["TLE", "ran for over 200 ms of CPU time"]);
    let stopped = Output::of(&mut prepare_script_with("--time-limit 600", "sleep 600"));
    let report = stopped.expect(1, &["TLE", "wall-clock guard after "]).stdout;
    let elapsed_ms = report.split("guard after ").nth(1).unwrap().split(' ').next().unwrap();
    // The guard is 1,200 ms, and stopping the program takes a little longer.
    assert!(elapsed_ms.parse::<u32>().unwrap() > 1200, "{report}");
    // The reported time is the CPU time that is judged, so it excludes the second of sleep.
    let report = Output::of(&mut prepare_script("sleep 1; cat")).expect(0, &["AC "]).stdout;
    let cpu_time_ms = report.lines().nth(1).unwrap().split_whitespace().nth(1).unwrap();
    assert!(cpu_time_ms.parse::<u32>().unwrap() < 1000, "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_still_uses_cpu_time_gets_a_longer_guard() {
    // The script outlasts the guard, and mostly sleeps. Each iteration uses 3 ticks of 10 ms.
    let script =
        "read_ticks() { read -r stat < /proc/$$/stat; set -- $stat; used=$((${14} + ${15})); }
        for i in $(seq 14); do
            read_ticks; while test $used -lt $((3 * i)); do read_ticks; done; sleep 0.12
        done; cat";
    Output::of(&mut prepare_script_with("--time-limit 800", script)).expect(0, &["AC "]);
}

#[test]
fn a_mostly_idle_program_is_stopped_by_the_guard() {
    // With the longer guard of a busy program, the script would exit in time.
    let script = "for i in $(seq 16); do sleep 0.4; done; cat";
    Output::of(&mut prepare_script_with("--time-limit 500", script))
        .expect(1, &["wall-clock guard"]);
}
