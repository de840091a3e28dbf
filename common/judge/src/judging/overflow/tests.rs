use super::{Panic, is_overflow};

const IN_STD: &str = "/rustc/0/library/core/src/num/mod.rs:394:5";

/// The warning for a panic at the first of `locations`, with the others as its backtrace.
fn format_warning(operation: &str, locations: &[&str]) -> String {
    let mut stderr = format!("thread 'main' panicked at {}:\n", locations[0]);
    stderr += &format!("attempt to {operation} with overflow\nstack backtrace:\n");
    for location in &locations[1..] {
        stderr += &format!("   0: function\n             at {location}\n");
    }
    super::format_warning(&Panic::find(&stderr, is_overflow).unwrap(), None)
}

#[test]
fn source_location_is_in_user_code_or_absent() {
    let (solution, console) = ("./boj1000/src/main.rs:6:19", "./common/src/console.rs:28:50");
    for (locations, expected_prefix) in [
        (&[solution, console][..], "boj1000/src/main.rs:6:19: attempt to add with overflow\n"),
        (&[IN_STD, IN_STD, solution, console], "boj1000/src/main.rs:6:19: attempt"),
        (&[IN_STD, "./common/src/fenwick.rs:9:5", solution], "common/src/fenwick.rs:9:5: attempt"),
        (&[IN_STD, console, solution], "attempt to add with overflow, inside a function of std"),
        (&[IN_STD], "attempt to add with overflow, inside a function of std"),
    ] {
        let warning = format_warning("add", locations);
        assert!(warning.starts_with(expected_prefix), "{warning}");
    }
}

#[test]
fn only_a_line_from_an_optimised_backtrace_is_marked_as_uncertain() {
    let is_uncertain = |locations| format_warning("add", locations).contains("on another line");
    assert!(is_uncertain(&[IN_STD, "main.rs:1:1"]));
    assert!(!is_uncertain(&["main.rs:1:1"]));
}

#[test]
fn suggestion_matches_the_operation() {
    let find_suggestions = |operation| {
        let warning = format_warning(operation, &["main.rs:1:1"]);
        ["wider type", "signed type", "wrapping_sub"].map(|text| warning.contains(text))
    };
    assert_eq!(find_suggestions("multiply"), [true, false, false]);
    assert_eq!(find_suggestions("subtract"), [false, true, true]);
}
