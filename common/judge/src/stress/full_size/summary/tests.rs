use super::FullSizeSummary;
use crate::judging::OverflowCheck;
use crate::os::Usage;
use crate::runner::Limits;
use std::time::Duration;

const LIMITS: Limits = Limits::new(Duration::from_secs(1), 128);

/// The summary of one run for each pair of milliseconds and megabytes.
fn summarize_runs(runs: &[(u64, u64)]) -> FullSizeSummary {
    let mut summary = FullSizeSummary::default();
    for &(ms, mb) in runs {
        let usage = Usage { peak_bytes: Some(mb << 20), ..Usage::default() };
        summary.add_passed("1\n", Duration::from_millis(ms), usage, true);
    }
    summary
}

#[test]
fn time_and_memory_are_the_maximum_over_all_runs() {
    let expected = "Most time:   70 ms (limit 1000 ms)\nMost memory: 9.0 MB (limit 128 MB)";
    assert_eq!(summarize_runs(&[(5, 9), (70, 2), (6, 3)]).format_usage(LIMITS), expected);
}

#[test]
fn exceeding_one_of_the_problems_own_limits_gets_a_warning() {
    let warning = "that is over the problem's own limits (1000 ms, 128 MB)";
    assert_eq!(summarize_runs(&[(1001, 1)]).collect_warnings(LIMITS), [warning]);
    assert_eq!(summarize_runs(&[(1, 129)]).collect_warnings(LIMITS), [warning]);
    assert!(summarize_runs(&[(1000, 128)]).collect_warnings(LIMITS).is_empty());
}

#[test]
fn no_overflow_is_reported_only_for_runs_that_ended_normally() {
    let mut summary = FullSizeSummary::default();
    summary.add_overflow_check(OverflowCheck::NoOverflow, "has A", "");
    assert_eq!(summary.format_overflow(), "none in 1 input");
    summary.add_overflow_check(OverflowCheck::NoOverflow, "has B", "");
    assert_eq!(summary.format_overflow(), "none in all 2 inputs");
    summary.add_overflow_check(OverflowCheck::Unknown("it crashed".into()), "has C", "");
    let expected =
        "none in 2 inputs, but not checked in 1 more. Example, which has C:\n    it crashed";
    assert_eq!(summary.format_overflow(), expected);
}
