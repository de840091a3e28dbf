//! `just test`: judges a program on a directory of `NAME.in` and `NAME.out`.

use super::args::Args;
use crate::error::Result;
use crate::judging::Verdict;
use crate::judging::cases::{Case, CaseDirectory};
use crate::judging::excerpt::{fits_screen, format_section};
use crate::judging::{Checker, PresentationWarnings, advise_on_failure, print_header};
use crate::judging::{Judgement, NO_VERDICT, OverflowBuild, OverflowCheck, rerun_cargo_build};
use crate::runner::{Limits, Program, Run};
use crate::stress::StressOptions;
use crate::text::{format_label, format_megabytes, indent_lines, print_line};
use crate::workspace::{Problem, Submission, ToolError, Workspace};
use std::path::Path;

const DETAIL_INDENT: usize = 6;

#[derive(Default)]
pub struct TestSummary {
    passed_count: usize,
    failed_count: usize,
}

impl TestSummary {
    /// Prints the counts, and returns whether there were cases and all of them passed.
    pub fn print_counts(self) -> bool {
        print_line!("{} passed, {} failed", self.passed_count, self.failed_count);
        self.failed_count == 0 && self.passed_count > 0
    }

    fn record_failure(&mut self, code: &str, message: &str) {
        self.failed_count += 1;
        let message = indent_lines(message, DETAIL_INDENT);
        print_line!("  {} {}", format_label(code), message.trim_start());
    }
}

pub fn test_problems(workspace: &Workspace, args: &Args) -> Result<bool> {
    let StressOptions { command, limits, .. } = &args.options;
    let mut summary = TestSummary::default();
    for problem in workspace.load_problems(args.problem.as_deref())? {
        let problem = match problem {
            Ok(problem) => problem,
            Err(message) => {
                summary.record_failure(NO_VERDICT, &message);
                continue;
            }
        };
        let directory = match &args.cases {
            Some(directory) if args.problem.is_some() => directory.clone(),
            Some(directory) => directory.join(&problem.name),
            None => workspace.get_samples_directory(&problem.name),
        };
        if !command.is_empty() {
            let program = Program::from_command(command, Limits::for_problem(&problem), *limits)?;
            judge_directory(&problem, &program, None, &directory, &mut summary)?;
            continue;
        }
        match Submission::build(workspace, &problem) {
            Ok(submission) => {
                let program = Program::from_submission(&submission, &problem, *limits);
                judge_directory(&problem, &program, Some(&submission), &directory, &mut summary)?;
            }
            Err(ToolError::System(message)) => return Err(message),
            Err(ToolError::Compile(message)) => summary.record_failure("CE", &message),
        }
    }
    Ok(summary.print_counts())
}

/// `submission` is the source of `program`, if that is the pasted file.
pub fn judge_directory(
    problem: &Problem,
    program: &Program,
    mut submission: Option<&Submission>,
    directory: &Path,
    summary: &mut TestSummary,
) -> Result<()> {
    print_header(problem, program.limits);
    let checker = match Checker::for_problem(problem) {
        Ok(checker) => checker,
        Err(message) => {
            summary.record_failure(NO_VERDICT, &message);
            return Ok(());
        }
    };
    let CaseDirectory { cases, mut notes } = CaseDirectory::read(directory)?;
    if cases.is_empty() {
        let message = format!("no cases: found no NAME.in in {}", directory.display());
        summary.record_failure(NO_VERDICT, &message);
    }
    let overflow_build = OverflowBuild::new(problem, program.limits);
    let mut presentation_warnings = PresentationWarnings::default();
    let mut has_panicked = false;
    for case in cases {
        // Neither file is in the judge's memory during the run, where it could hide the peak.
        let run = match case.read_input() {
            Ok(input) => program.run(input)?,
            Err(message) => {
                summary.record_failure(NO_VERDICT, &message);
                continue;
            }
        };
        let (input, answer) = (case.read_input()?, case.read_answer());
        let known_answer = answer.as_deref().ok();
        let judgement = Judgement::new(&run, &input, known_answer, &checker)?;
        let verdict = judgement.verdict;
        if let (Verdict::Correct, Ok(answer)) = (verdict, &answer) {
            summary.passed_count += 1;
            print_run(&judgement.format_label(), &run, &case);
            let warnings = checker.find_presentation_warnings(&run.stdout, answer);
            presentation_warnings.add(warnings, || case.get_name());
            continue;
        }
        summary.failed_count += 1;
        print_failure(&judgement, &run, &case, &input, &answer);
        // Without an answer, an overflow would go unnoticed.
        if verdict == Verdict::Correct && program.is_pasted {
            print_details(&check_overflow(&overflow_build, &input)?);
        }
        // The Cargo build runs only for the first such failure.
        if let Some(submission) = submission.take_if(|_| verdict.is_wrong_or_crashed()) {
            let build = &overflow_build;
            let report =
                rerun_cargo_build(build, submission, &checker, &run, &input, known_answer)?;
            print_details(&report.text);
            has_panicked = report.has_panicked;
        }
        let advice = advise_on_failure(verdict, &run, known_answer, program, problem, has_panicked);
        notes.extend(advice.filter(|advice| !notes.contains(advice)));
    }
    for (warning, name) in presentation_warnings.iter() {
        notes.push(format!("in case {name}, {}", warning.format_note(None)));
    }
    for note in notes {
        print_line!("  note: {note}");
    }
    Ok(())
}

/// Reports a `case` that has failed, or has no `answer`.
fn print_failure(
    judgement: &Judgement,
    run: &Run,
    case: &Case,
    input: &str,
    answer: &Result<String>,
) {
    if let (Verdict::Correct, Err(reason)) = (judgement.verdict, answer) {
        print_run(&format_label(NO_VERDICT), run, case);
        print_details(&format!("{reason}{}", format_section("output", &run.stdout)));
        return;
    }
    print_run(&judgement.format_label(), run, case);
    let mut details = judgement.reason.clone();
    if let Err(reason) = answer {
        details += &format!("\n{reason}");
    }
    for (title, text) in [("input", input), ("output", &run.stdout)] {
        if judgement.verdict == Verdict::WrongAnswer && fits_screen(text) {
            details += &format_section(title, text);
        }
    }
    print_details(&details);
}

fn check_overflow(build: &OverflowBuild, input: &str) -> Result<String> {
    Ok(match build.check(input)? {
        OverflowCheck::NoOverflow => "No overflow.".into(),
        OverflowCheck::Detected(it) => format!("warning: {}", build.describe_overflow(&it, input)?),
        OverflowCheck::Unknown(reason) => format!("Not checked for overflow: {reason}"),
    })
}

fn print_run(label: &str, run: &Run, case: &Case) {
    let memory = run.usage.peak_bytes.map_or("memory n/a".into(), format_megabytes);
    print_line!("  {label} {:5} ms {memory:>10}  {}", run.get_time().as_millis(), case.get_name());
}

fn print_details(text: &str) {
    print_line!("{}", indent_lines(text, DETAIL_INDENT));
}
