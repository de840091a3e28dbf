//! The command line, and a file per recipe.

mod args;
mod bundle;
mod copy;
mod new;
mod stress;
mod test;

use crate::error::Result;
use crate::os;
use crate::stress::{Scale, Shrink, WORKER_ARGUMENT, run_generator_worker, run_stress_test};
use crate::text::print_to_stderr;
use crate::workspace::Workspace;
use args::{Args, Recipe};
use common::random::Rng;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{env, process::ExitCode};

/// Runs the recipe that the program's arguments name.
pub fn run_recipe() -> ExitCode {
    run_with_args(|workspace, args| match args.recipe {
        Recipe::Bundle => bundle::write_submissions(workspace, args),
        Recipe::Test => test::test_problems(workspace, args),
        Recipe::Copy => copy::copy_submission(workspace, args),
        Recipe::Stress => stress::start_generator(workspace, args),
        Recipe::New => new::create_problem(workspace, args).map(|()| true),
    })
}

/// The `main` of a problem's `examples/stress<NUMBER>.rs`, which `just stress` runs.
///
/// `generate` must return inputs that are valid within the problem's limits.
pub fn stress<T: Shrink>(generate: impl FnMut(&mut Rng, Scale) -> T) -> ExitCode {
    if env::args_os().nth(1).is_some_and(|argument| argument == WORKER_ARGUMENT) {
        run_generator_worker(generate);
    }
    run_with_args(|workspace, args| {
        let problem = workspace.load_problem(args.get_problem_name())?;
        let run_session = || run_stress_test(workspace, &problem, &args.options, generate);
        // A panic of the generator has printed its message, and is a failure like any other.
        catch_unwind(AssertUnwindSafe(run_session)).unwrap_or(Ok(false))
    })
}

/// Calls `recipe`, which returns whether it succeeded, with the program's arguments.
fn run_with_args(recipe: impl FnOnce(&Workspace, &Args) -> Result<bool>) -> ExitCode {
    os::exit_on_interrupt();
    let workspace = Workspace::find();
    let current_problem = workspace.as_ref().ok().and_then(Workspace::find_current_problem);
    let args = match Args::parse(env::args_os().skip(1).collect(), current_problem) {
        Ok(args) => args,
        Err(status) => return status,
    };
    match workspace.and_then(|workspace| recipe(&workspace, &args)) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(message) => {
            print_to_stderr("error", &message);
            ExitCode::FAILURE
        }
    }
}
