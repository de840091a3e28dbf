//! The program that computes the expected answers.

use super::exceeded_limits::ExceededLimits;
use crate::error::Result;
use crate::judging::Judgement;
use crate::judging::excerpt::format_section;
use crate::language::{LANGUAGES, Language};
use crate::runner::{Program, Run, Termination};
use std::cell::RefCell;

pub struct Oracle {
    pub program: Program,
    /// Its name in messages.
    pub name: String,
    pub exceeded: RefCell<ExceededLimits>,
}

pub struct Answer {
    pub text: String,
    /// Warns that the answer may be wrong, if the oracle's run printed a stack trace.
    pub trace_note: Option<String>,
}

pub enum OracleResult {
    Answer(Answer),
    /// It ran out of time or memory, as a brute force may.
    ExceedsLimits(Run),
    /// It filled this language's heap. The caller decides whether that counts as exceeding limits.
    FullHeap(Run, &'static Language),
    /// It failed in another way.
    Failure(Run),
}

impl Oracle {
    pub fn new(program: Program, name: &str) -> Self {
        Self { program, name: name.into(), exceeded: RefCell::default() }
    }

    pub fn compute_answer(&self, input: &str) -> Result<OracleResult> {
        // Once it is known to be slow, a retry would only double the run time.
        let may_retry = self.exceeded.borrow().is_empty();
        let program = &self.program;
        let run = if may_retry { program.run_with_retry(input)? } else { program.run(input)? };
        let has_crashed_thread = LANGUAGES.iter().any(|it| (it.has_crashed_thread)(&run.stderr));
        if run.exceeds_limits() {
            self.exceeded.borrow_mut().record_size(input);
            Ok(OracleResult::ExceedsLimits(run))
        } else if let Some(language) = LANGUAGES.iter().find(|it| (it.has_full_heap)(&run.stderr)) {
            Ok(OracleResult::FullHeap(run, language))
        } else if run.termination != Termination::Normal || has_crashed_thread {
            Ok(OracleResult::Failure(run))
        } else {
            let has_stack_trace = LANGUAGES.iter().any(|it| (it.has_stack_trace)(&run.stderr));
            let trace_note = has_stack_trace.then(|| self.format_trace_note(&run));
            Ok(OracleResult::Answer(Answer { text: run.stdout, trace_note }))
        }
    }

    fn format_trace_note(&self, run: &Run) -> String {
        let name = &self.name;
        let stderr = format_section(&format!("stderr of {name}"), &run.stderr);
        format!("note: {name} printed a stack trace, so its answer may be the wrong one.{stderr}")
    }

    /// The message for a `run` of this program that gave no answer.
    pub fn describe_failure(&self, run: &Run) -> String {
        let reason = match Judgement::from_termination(run) {
            Some(judgement) => judgement.reason,
            None => format!("an exception ended a thread{}", format_section("stderr", &run.stderr)),
        };
        format!("{} itself fails on a generated input: {reason}", self.name)
    }
}
