use super::InputSchedule;
use crate::stress::exceeded_limits::ExceededLimits;
use crate::stress::options::StressOptions;
use crate::stress::scale::Scale;

/// For each input of a run whose inputs all have `kilobytes` KB, the bound `scale.of(1000)`.
fn collect_bounds(run_count: u32, kilobytes: usize) -> Vec<usize> {
    let input = "1".repeat(kilobytes << 10);
    let mut schedule = InputSchedule::new(run_count);
    let mut bounds = Vec::new();
    while !schedule.is_finished(0) {
        bounds.push(schedule.get_scale().of(1000));
        assert!(schedule.admit_input(&input, schedule.get_scale()));
        schedule.add_passed(&input, true);
    }
    bounds
}

#[test]
fn a_long_input_counts_as_several_runs_and_the_scale_still_reaches_its_maximum() {
    for (run_count, kilobytes, input_count) in [
        (1000, 0, 1000),
        (1000, 399, 1000),
        (1000, 400, 500),
        (1000, 1000, 200),
        (1000, 9000, 100),
        (100, 9000, 100),
        (5, 9000, 5),
    ] {
        let bounds = collect_bounds(run_count, kilobytes);
        assert_eq!(bounds.len(), input_count, "{run_count} runs of {kilobytes} KB");
        assert_eq!([bounds[0], bounds[input_count - 1]], [1, 1000]);
    }
}

#[test]
fn an_input_of_over_64_mb_is_not_run_and_later_ones_are_smaller() {
    let mut schedule = InputSchedule::new(2);
    assert!(schedule.admit_input(&"1".repeat(64 << 20), Scale::FULL));
    assert!(!schedule.admit_input(&"1".repeat((64 << 20) + 1), Scale::FULL));
    assert!(schedule.get_scale().of(1000) < 500);
    let exceeded = ExceededLimits::default();
    let summary = schedule.stats.format_summary(&StressOptions::default(), "", &exceeded);
    assert!(summary.unwrap_err().contains("nothing was compared"));
    let notes = schedule.stats.format_notes(None, false);
    assert_eq!(notes[0], "1 input had over 64 MB, and did not run.");
}

#[test]
fn long_listed_cases_are_not_in_the_note_on_the_runs_after_them() {
    let mut schedule = InputSchedule::new(1000);
    schedule.add_passed(&"1".repeat(400 << 10), true);
    let notes = schedule.stats.format_notes(None, false);
    assert_eq!(notes, ["1 long input counted as several runs."]);
    schedule.end_list(1);
    assert!(schedule.stats.format_notes(None, false).is_empty());
}
