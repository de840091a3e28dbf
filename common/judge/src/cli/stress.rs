//! `just stress`: passes the command line to the problem's generator.

use super::args::Args;
use crate::error::{Result, with_path};
use crate::os::{MAX_STACK_MB, replace_current_process, set_stack_limit};
use crate::stress::describe_missing_brute_force;
use crate::text::indent_lines;
use crate::workspace::{Problem, Workspace};
use std::{env, process::Command};

pub fn start_generator(workspace: &Workspace, args: &Args) -> Result<bool> {
    let problem = workspace.load_problem(args.get_problem_name())?;
    if !problem.has_example("stress") {
        let mut message = describe_missing_generator(&problem);
        if args.options.command.is_empty() && !problem.has_brute_force() {
            message += &format!("\n\n{}", describe_missing_brute_force(&problem));
        }
        return Err(message);
    }
    let generator = problem.build_example("stress")?;
    let mut command = Command::new(&generator);
    command.args(env::args_os().skip(1));
    command.env("CARGO_MANIFEST_DIR", &problem.directory);
    // The same stack limit as for a full-size input, which must be generated again for shrinking.
    let status = replace_current_process(set_stack_limit(&mut command, MAX_STACK_MB));
    Ok(status.map_err(with_path(&generator))?.success())
}

fn describe_missing_generator(problem: &Problem) -> String {
    let Problem { name, number, .. } = problem;
    let file = problem.get_example_path("stress");
    let template = include_str!("../../template/stress.rs").replace("NUMBER", &number.to_string());
    let template = indent_lines(&template, 4);
    format!("{name} has no generator. Add {name}/{file}, along these lines:\n\n{template}")
}
