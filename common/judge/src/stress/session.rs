//! The two programs of a stress run, and the verdict on the tested program for one input.

use super::options::StressOptions;
use super::oracle::{Answer, Oracle};
use crate::error::Result;
use crate::judging::{Checker, Judgement, OverflowBuild, PresentationWarnings, Verdict};
use crate::runner::{Limits, Program, Run};
use crate::workspace::{Problem, Submission, Workspace};
use std::{cell::RefCell, path::PathBuf};

pub struct StressSession<'a> {
    pub problem: &'a Problem,
    pub options: &'a StressOptions,
    /// `None` if the user has named no command, and the problem has no brute force.
    pub oracle: Option<Oracle>,
    pub tested_program: Program,
    pub submission: Submission,
    pub checker: Checker,
    /// `None` if the tested program is not the pasted file.
    pub overflow_build: Option<OverflowBuild<'a>>,
    /// The file for an input that fails.
    pub input_path: PathBuf,
    pub presentation_warnings: RefCell<PresentationWarnings<AnsweredInput>>,
}

#[derive(Default)]
pub struct AnsweredInput {
    pub input: String,
    pub answer: String,
}

pub struct Counterexample {
    pub input: String,
    pub answer: Option<String>,
    /// If the oracle printed a stack trace for this input.
    pub trace_note: Option<String>,
    pub run: Run,
    pub judgement: Judgement,
}

pub enum Outcome {
    /// The tested program's run.
    Passed(Run),
    Failed(Box<Counterexample>),
    /// The checker failed, for this reason.
    Unjudged(String),
}

impl<'a> StressSession<'a> {
    pub fn new(
        workspace: &Workspace,
        problem: &'a Problem,
        options: &'a StressOptions,
    ) -> Result<Self> {
        let (name, command) = match &options.command[..] {
            [] if !problem.has_brute_force() => ("", None),
            [] => ("the brute force", Some(vec![problem.build_brute_force()?.into()])),
            command => ("the reference", Some(command.into())),
        };
        let base_limits = if options.tests_command() {
            Limits::for_problem(problem)
        } else {
            Limits::for_reference(problem)
        };
        let command = command.map(|argv| Program::from_command(&argv, base_limits, options.limits));
        let command = command.transpose()?;
        let submission = Submission::build(workspace, problem)?;
        let create_pasted = |limits| Program::from_submission(&submission, problem, limits);
        let (oracle, tested_program) = match command {
            Some(command) if options.tests_command() => {
                // A lower limit applies only to the tested program.
                let oracle_limits = options.limits.retain_above_limits(problem);
                (Some(Oracle::new(create_pasted(oracle_limits), &problem.name)), command)
            }
            Some(mut reference) => {
                reference.has_extra_memory = options.limits.memory_mb.is_none();
                (Some(Oracle::new(reference, name)), create_pasted(options.limits))
            }
            None => (None, create_pasted(options.limits)),
        };
        let overflow_build =
            tested_program.is_pasted.then(|| OverflowBuild::new(problem, tested_program.limits));
        let directory = workspace.target_directory.join("stress");
        Ok(Self {
            problem,
            options,
            oracle,
            tested_program,
            submission,
            checker: Checker::for_problem(problem)?,
            overflow_build,
            input_path: directory.join(format!("{}.in", problem.name)),
            presentation_warnings: RefCell::default(),
        })
    }

    /// Runs the tested program. Without an `answer`, any output passes.
    pub fn judge_input(&self, input: &str, answer: Option<&Answer>) -> Result<Outcome> {
        let outcome = self.judge_run(self.tested_program.run_with_retry(input)?, input, answer)?;
        if let (Outcome::Passed(run), Some(Answer { text, .. })) = (&outcome, answer) {
            let warnings = self.checker.find_presentation_warnings(&run.stdout, text);
            let create_case = || AnsweredInput { input: input.into(), answer: text.clone() };
            self.presentation_warnings.borrow_mut().add(warnings, create_case);
        }
        Ok(outcome)
    }

    pub fn judge_run(&self, run: Run, input: &str, answer: Option<&Answer>) -> Result<Outcome> {
        let trace_note = answer.and_then(|answer| answer.trace_note.clone());
        let answer = answer.map(|answer| answer.text.as_str());
        let judgement = Judgement::new(&run, input, answer, &self.checker)?;
        Ok(match judgement.verdict {
            Verdict::Correct => Outcome::Passed(run),
            Verdict::Unjudged => Outcome::Unjudged(match trace_note {
                Some(note) => format!("{}\n{note}", judgement.reason),
                None => judgement.reason,
            }),
            _ => {
                let input = input.into();
                let answer = answer.map(String::from);
                let failure = Counterexample { input, answer, trace_note, run, judgement };
                Outcome::Failed(Box::new(failure))
            }
        })
    }
}
