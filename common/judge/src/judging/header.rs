//! Prints how a problem is judged, so that no setting is silently used or ignored.

use crate::files::{list_visible_entries, to_relative_path};
use crate::runner::Limits;
use crate::text::print_line;
use crate::workspace::Problem;

pub fn print_header(problem: &Problem, limits: Limits) {
    let checker = problem.get_example_path("check");
    let has_checker = problem.has_example("check");
    let tolerance = problem.tolerance.filter(|_| !has_checker);
    match tolerance {
        Some(tolerance) => print_line!("{} {limits}, tolerance {tolerance:e}", problem.name),
        None if has_checker => print_line!("{} {limits}, checker {checker}", problem.name),
        None => print_line!("{} {limits}", problem.name),
    }
    // Crates that users have stored may contain any of these settings, so none is an error.
    if tolerance >= Some(1.0) {
        print_line!(
            "  warning: a tolerance of 1 or more accepts 0 for any number; write it like 1e-6"
        );
    }
    let known_keys = Problem::KEYS.join(", ");
    for key in &problem.unknown_keys {
        print_line!("  note: `{key}` in Cargo.toml is ignored; the keys are {known_keys}");
    }
    for directory in [".", "examples", "src/bin"].iter().filter(|_| !has_checker) {
        for path in list_visible_entries(&problem.directory.join(directory)).unwrap_or_default() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.to_lowercase().contains("check") {
                let path = to_relative_path(&path);
                print_line!("  note: {} is not used; a checker is {checker}", path.display());
            }
        }
    }
}
