//! `just stress` and the samples, against the faults in `faulty`.

use crate::support::{Output, create_test_dir};
use crate::{TARGET_DIR, prepare_judge};
use std::path::{Path, PathBuf};
use std::{fs, process::Command, sync::OnceLock};

fn compile_faulty() -> &'static Path {
    static BINARY: OnceLock<PathBuf> = OnceLock::new();
    BINARY.get_or_init(|| {
        let binary = create_test_dir("faulty").join("faulty");
        let mut rustc = Command::new("rustc");
        Output::of(
            rustc.args(["--edition", "2024", "-O", "tests/faulty/main.rs", "-o"]).arg(&binary),
        )
        .expect(0, &[]);
        binary
    })
}

fn run_fault(args: &str, problem: &str, fault: &str) -> Output {
    let mut command = prepare_judge(args);
    command.args([problem, "--"]).arg(compile_faulty()).args([problem, fault]);
    Output::of(command.env("RUST_BACKTRACE", "0"))
}

/// Each fault must fail the samples and the default run, and shrink to at most
/// `max_count` characters from `cells`.
fn check_faults(problem: &str, cells: &str, faults: &[(&str, usize)]) {
    for &(fault, max_count) in faults {
        run_fault("test", problem, fault).expect(1, &[" passed, "]);
        let report = run_fault("stress", problem, fault)
            .expect(1, &["Your answer:", "Why:", "Reproduce:"])
            .stdout;
        let read_saved = |extension| {
            fs::read_to_string(format!("{TARGET_DIR}/stress/boj{problem}.{extension}")).unwrap()
        };
        assert!(report.contains(&format!(
            "Input:\n{}\nRight answer:\n{}",
            read_saved("in"),
            read_saved("out")
        )));
        let cell_count = read_saved("in").matches(|c| cells.contains(c)).count();
        assert!(cell_count <= max_count, "{fault}: {report}");
    }
}

#[test]
fn each_lights_out_fault_is_found_and_shrunk() {
    let faults = [
        ("never-presses-first-row", 1),
        ("skips-empty-first-row", 12),
        ("wraps", 1),
        ("greedy", 1),
        ("100-means-none", 68),
    ];
    check_faults("14939", "O", &faults);
}

#[test]
fn each_hole_taping_fault_is_found_and_shrunk() {
    check_faults(
        "2414",
        "*.",
        &[
            ("whole-lines", 3),
            ("swapped-sizes", 12),
            ("marks-partly-cleared", 12),
            ("capacity-50-runs", 400),
        ],
    );
    run_fault("test", "2414", "capacity-1200-runs").expect(1, &["RE "]);
    run_fault("test", "2414", "a-run-number-per-gap").expect(1, &["RE ", ", 1 failed"]);
    run_fault("stress --runs 200", "2414", "a-run-number-per-gap")
        .expect(1, &["RE ", "boj2414.in\n"]);
}

#[test]
fn each_exam_seating_fault_is_found_and_shrunk() {
    check_faults(
        "1014",
        ".x",
        &[
            ("even-or-odd-columns", 12),
            ("four-directions", 4),
            ("greedy", 12),
            ("first-row-then-greedy", 12),
            ("best-not-reset", 2),
        ],
    );
}

/// Asserts that the correct program passes, and returns all the inputs that it received.
fn collect_inputs(problem: &str) -> String {
    run_fault("test", problem, "none").expect(0, &[]);
    let log = create_test_dir(&format!("inputs-{problem}")).join("log");
    let mut stress = prepare_judge(&format!("stress {problem} --runs 200 --"));
    stress.arg(compile_faulty()).args([problem, "none"]).arg(&log);
    Output::of(&mut stress).expect(0, &["200 inputs passed", "full-size inputs ran"]);
    fs::read_to_string(log).unwrap()
}

#[test]
fn a_correct_program_passes_and_gets_both_checkerboards_at_full_size() {
    collect_inputs("14939");
    for (problem, side, [on, off]) in [("2414", 50, ['*', '.']), ("1014", 10, ['.', 'x'])] {
        let inputs = collect_inputs(problem);
        let format_row = |first: char, second: char| format!("{first}{second}").repeat(side / 2);
        for (first, second) in [(on, off), (off, on)] {
            let two_rows =
                format!("{}\n{}\n", format_row(first, second), format_row(second, first));
            assert!(inputs.contains(&two_rows.repeat(side / 2)), "{problem}");
        }
    }
}
