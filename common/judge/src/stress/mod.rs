//! What runs inside a generator's process: the search for a failing input, and its shrinking.

mod draw_limit;
mod exceeded_limits;
mod first_round;
mod full_size;
mod options;
mod oracle;
mod repeats;
mod report;
mod scale;
mod session;
mod shrink;

pub use full_size::{WORKER_ARGUMENT, run_generator_worker};
pub use options::StressOptions;
pub use scale::Scale;
pub use shrink::{Grids, Layout, Shrink};

use crate::error::Result;
use crate::judging::print_header;
use crate::text::print_line;
use crate::workspace::{Problem, Workspace};
use common::random::Rng;
use session::StressSession;
use std::collections::BTreeSet;

/// Returns whether every input passed.
pub fn run_stress_test<T: Shrink>(
    workspace: &Workspace,
    problem: &Problem,
    options: &StressOptions,
    mut generate: impl FnMut(&mut Rng, Scale) -> T,
) -> Result<bool> {
    let session = StressSession::new(workspace, problem, options)?;
    print_header(problem, session.tested_program.limits);
    if let Some(oracle) = session.oracle.as_ref().filter(|_| session.tested_program.is_pasted) {
        print_line!("reference {}", oracle.program.get_effective_limits(&BTreeSet::new()));
    }
    let mut summary = full_size::FullSizeSummary::default();
    let Some(schedule) = first_round::run_round(&session, &mut summary, &mut generate)? else {
        return Ok(false);
    };
    let stats = &schedule.stats;
    let oracle = session.oracle.as_ref();
    // An error if no answer was checked. It is deferred, because full-size inputs need no answers.
    let comparison_result = oracle
        .ok_or_else(|| describe_missing_brute_force(problem))
        .and_then(|it| stats.format_summary(options, &it.name, &it.exceeded.borrow()))
        .map(|text| print_line!("{text}"));
    let full_heap_note = oracle.and_then(|it| it.exceeded.borrow().full_heap_note.clone());
    for note in stats.format_notes(full_heap_note, schedule.has_list_used_all_runs()) {
        print_line!("{note}");
    }
    let listed_count = schedule.get_listed_case_count();
    let has_passed =
        full_size::run_round(&session, summary, listed_count, stats.max_passed_bytes, generate)?;
    if has_passed {
        report::report_presentation_warnings(&session)?;
    }
    comparison_result.map(|()| has_passed)
}

pub fn describe_missing_brute_force(problem: &Problem) -> String {
    let Problem { name, number, .. } = problem;
    format!(
        "{name} has no brute force, so no answer was checked. Add {}, or name another program:\n  \
         just stress {number} -- COMMAND               tests COMMAND\n  \
         just stress {number} --reference -- COMMAND   trusts COMMAND, and tests {name}",
        problem.get_brute_force_path()
    )
}
