//! `just bundle`: writes the files to paste.

use super::args::Args;
use crate::error::Result;
use crate::text::{print_line, print_to_stderr};
use crate::workspace::{Submission, Workspace};

pub fn write_submissions(workspace: &Workspace, args: &Args) -> Result<bool> {
    let mut all_built = true;
    for problem in workspace.load_problems(args.problem.as_deref())? {
        match problem.and_then(|problem| Ok(Submission::build(workspace, &problem)?)) {
            Ok(submission) => {
                print_line!("{} ({} bytes)", submission.path.display(), submission.source.len());
                submission.warn_if_too_long();
            }
            Err(message) => {
                print_to_stderr("error", &message);
                all_built = false;
            }
        }
    }
    Ok(all_built)
}
