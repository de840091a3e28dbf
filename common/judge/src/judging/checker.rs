//! Decides whether an output is correct, by the method that its problem specifies.

use super::compare::{find_difference, find_token_difference};
use super::excerpt::format_last_lines;
use super::presentation::PresentationWarning;
use crate::error::Result;
use crate::files::save_file;
use crate::runner::{HELPER_LIMITS, Program, Run, Termination};
use crate::workspace::Problem;
use std::path::{Path, PathBuf};
use std::{fs, process};

pub enum Checker {
    Exact,
    Tolerance(f64),
    /// The problem's `examples/check<NUMBER>.rs`, compiled.
    Program(PathBuf),
}

pub enum CheckResult {
    Accepted,
    Rejected(String),
    /// The checker's own run, which gave no verdict.
    Failed(Run),
}

impl Checker {
    pub fn for_problem(problem: &Problem) -> Result<Self> {
        if problem.has_example("check") {
            return Ok(Self::Program(problem.build_example("check")?));
        }
        Ok(problem.tolerance.map_or(Self::Exact, Self::Tolerance))
    }

    pub fn check(&self, input: &str, output: &str, answer: &str) -> Result<CheckResult> {
        let difference = match self {
            Self::Exact => find_difference(answer, output),
            Self::Tolerance(tolerance) => find_token_difference(*tolerance, answer, output),
            Self::Program(binary) => return run_checker(binary, [input, output, answer]),
        };
        Ok(difference.map_or(CheckResult::Accepted, CheckResult::Rejected))
    }

    /// Why Baekjoon may reject an `output` that is accepted here.
    pub fn find_presentation_warnings(
        &self,
        output: &str,
        answer: &str,
    ) -> Vec<PresentationWarning> {
        match self {
            Self::Exact => PresentationWarning::find(answer, output),
            Self::Tolerance(_) | Self::Program(_) => Vec::new(),
        }
    }
}

/// Runs the checker with testlib's conventions for arguments and exit status.
fn run_checker(binary: &Path, texts: [&str; 3]) -> Result<CheckResult> {
    let directory = binary.with_extension(format!("files-{}", process::id()));
    let mut command = vec![binary.into()];
    for (name, text) in ["input", "output", "answer"].into_iter().zip(texts) {
        save_file(&directory.join(name), text)?;
        command.push(directory.join(name).into());
    }
    let run = Program::new(command, HELPER_LIMITS).run("");
    let _ = fs::remove_dir_all(directory);
    let run = run?;
    Ok(match (run.termination, run.status.code()) {
        (Termination::Normal, _) => CheckResult::Accepted,
        (Termination::Crash, Some(1 | 2)) if run.stderr.trim().is_empty() => {
            CheckResult::Rejected("the checker gave no reason".into())
        }
        (Termination::Crash, Some(1 | 2)) => CheckResult::Rejected(format_last_lines(&run.stderr)),
        _ => CheckResult::Failed(run),
    })
}
