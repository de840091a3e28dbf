//! Saves and shows an input on which something failed, or may fail at Baekjoon.

use super::session::{AnsweredInput, Counterexample, StressSession};
use crate::error::Result;
use crate::files::{save_file, to_relative_path};
use crate::judging::excerpt::{fits_screen, format_first_lines, format_last_lines, format_section};
use crate::judging::{Judgement, Verdict, advise_on_failure, rerun_cargo_build};
use crate::language::Language;
use crate::runner::{HELPER_LIMITS, Program, Run};
use crate::text::{indent_lines, print_line, quote_argument};
use crate::workspace::{BuildMode, Problem};
use std::{ffi::OsString, fs, path::Path};

/// Ctrl-C, or a generator that ends the process when it is called again, must not lose a failure.
pub fn save_before_shrinking(failure: &Counterexample, session: &StressSession) -> Result<()> {
    save_input(&session.input_path, &failure.input, failure.answer.as_deref())?;
    print_line!("Trying to shrink {}", to_relative_path(&session.input_path).display());
    Ok(())
}

/// Prints the `shrunk` failure, or else the `original`, and saves its input and outputs.
pub fn report_failure(
    original: &Counterexample,
    shrunk: Option<Counterexample>,
    session: &StressSession,
) -> Result<()> {
    let StressSession { problem, options, tested_program, input_path, .. } = session;
    let failure = shrunk.as_ref().unwrap_or(original);
    let Counterexample { input, answer, trace_note, run, judgement } = failure;
    print_line!("{} {}", judgement.format_label(), indent_lines(&judgement.reason, 4).trim_start());
    // No other verdict depends on the answer.
    let trace_note = trace_note.as_ref().filter(|_| judgement.verdict == Verdict::WrongAnswer);
    if let Some(note) = trace_note {
        print_line!("{}", indent_lines(note, 4));
    }
    let answer = answer.as_deref();
    save_input(input_path, input, answer)?;
    let is_shrunk = *input != original.input;
    let original_path = is_shrunk.then(|| input_path.with_extension("original.in"));
    if let Some(path) = &original_path {
        save_input(path, &original.input, original.answer.as_deref())?;
    }
    let StressSession { submission, checker, overflow_build, .. } = session;
    let verdict = judgement.verdict;
    let build = overflow_build.as_ref().filter(|_| verdict.is_wrong_or_crashed());
    let rerun = |build| rerun_cargo_build(build, submission, checker, run, input, answer);
    let cargo_report = build.map(rerun).transpose()?;
    let has_panicked = cargo_report.as_ref().is_some_and(|report| report.has_panicked);
    let advice = advise_on_failure(verdict, run, answer, tested_program, problem, has_panicked);
    if let Some(advice) = advice {
        print_line!("    note: {advice}");
    }
    print_line!("\nInput:\n{}", format_excerpt(input_path, input));
    if let Some(answer) = answer {
        let heading = match (&session.oracle, trace_note) {
            (Some(oracle), Some(_)) => format!("Answer of {}", oracle.name),
            _ => "Right answer".into(),
        };
        print_line!("\n{heading}:\n{}", format_excerpt(&input_path.with_extension("out"), answer));
    }
    let output = save_output(&input_path.with_extension("yours"), &run.stdout)?;
    print_line!("\nYour answer:\n{output}");
    if let Some(report) = cargo_report {
        print_line!("\n{}", report.text);
    }
    let explain_path = problem.directory.join("src/explain.rs");
    if !tested_program.is_pasted && answer.is_some() && explain_path.exists() {
        let why_path = input_path.with_extension("why");
        match run_explain(problem, input) {
            Ok(text) => print_line!("\nWhy:\n{}", save_output(&why_path, &text)?),
            Err(reason) => print_line!("\n{} --explain failed: {reason}", problem.name),
        }
    }
    if let Some(path) = original_path {
        print_line!("\nThe input before shrinking is {}", to_relative_path(&path).display());
        print_line!("If the problem forbids the shrunk input, the generator must rule it out.");
    }
    let name = &problem.name;
    let oracle = if answer.is_none() {
        "nothing. This failure needs no right answer.".into()
    } else if options.tests_command() {
        format!("{name}. To trust your command and test {name}, add --reference.")
    } else if options.command.is_empty() {
        problem.get_brute_force_path()
    } else {
        format!("{}. To trust {name} instead, drop --reference.", format_command(&options.command))
    };
    let reproduce_line = format_reproduce_line(session, input_path);
    print_line!("\nTrusted:      {oracle}\n{reproduce_line}\n{}", format_search_line(session));
    Ok(())
}

fn run_explain(problem: &Problem, input: &str) -> Result<String> {
    let binary =
        problem.build(BuildMode::Dev).map_err(|error| error.add_context("the Cargo build"))?;
    let run = Program::new(vec![binary.into(), "--explain".into()], HELPER_LIMITS).run(input)?;
    match Judgement::from_termination(&run) {
        Some(Judgement { reason, .. }) => Err(reason),
        None => Ok(run.stdout),
    }
}

/// The command that runs the tested program on `input_path`. A shell would give it another stack
/// size, and would not show that it exceeds a limit.
pub fn format_reproduce_line(session: &StressSession, input_path: &Path) -> String {
    let StressSession { problem, options, .. } = session;
    let input = quote_argument(to_relative_path(input_path).as_os_str());
    let flags = options.format_limit_options();
    let mut line = format!("Reproduce:    just test {} --cases {input}{flags}", problem.number);
    if options.tests_command() {
        line += &format!(" -- {}", format_command(&options.command));
    }
    line
}

fn format_search_line(StressSession { problem, options, .. }: &StressSession) -> String {
    let limit_flags = options.format_limit_options();
    let flags = format!("--seed {} --runs {}{limit_flags}", options.seed, options.run_count);
    let mut line = format!("Search again: just stress {} {flags}", problem.number);
    if options.is_reference {
        line += " --reference";
    }
    if !options.command.is_empty() {
        line += &format!(" -- {}", format_command(&options.command));
    }
    line
}

fn format_command(command: &[OsString]) -> String {
    Vec::from_iter(command.iter().map(|argument| quote_argument(argument))).join(" ")
}

/// Saves an `input` on which the oracle or the checker failed, and returns the error message.
pub fn report_unjudged(reason: &str, input: &str, session: &StressSession) -> Result<String> {
    let input_path = &session.input_path;
    save_input(input_path, input, None)?;
    let path = to_relative_path(input_path);
    let excerpt = format_excerpt(input_path, input);
    Ok(format!("{reason}\nThe input is saved as {}.\ninput:\n{excerpt}", path.display()))
}

/// Saves an `input` that filled the heap of `language`, and returns the note on the oracle's `run`.
pub fn save_full_heap(
    run: &Run,
    language: &Language,
    input: &str,
    session: &StressSession,
) -> Result<String> {
    let path = session.input_path.with_extension("full-heap.in");
    save_file(&path, input)?;
    Ok(format!(
        "An input that filled {}'s heap is saved as {}.\nIt counted as too hard, but the cause \
         may also be an endless loop in the reference.{}",
        language.name,
        to_relative_path(&path).display(),
        format_section("stderr", &run.stderr)
    ))
}

/// Each kind of warning has its own files, so that no other kind and no overflow replaces them.
pub fn report_presentation_warnings(session: &StressSession) -> Result<()> {
    let oracle_name = session.oracle.as_ref().map(|oracle| oracle.name.as_str());
    let warnings = session.presentation_warnings.borrow();
    for (warning, AnsweredInput { input, answer }) in warnings.iter() {
        let path = session.input_path.with_extension(format!("{}.in", warning.get_kind()));
        save_input(&path, input, Some(answer))?;
        let note = warning.format_note(oracle_name);
        print_line!("note: in {}, {note}.", to_relative_path(&path).display());
        print_line!("{}", format_reproduce_line(session, &path));
    }
    Ok(())
}

/// Also removes the files that an earlier run saved, because they belong to another input.
pub fn save_input(input_path: &Path, input: &str, answer: Option<&str>) -> Result<()> {
    for extension in ["out", "yours", "why", "original.in", "original.out"] {
        let _ = fs::remove_file(input_path.with_extension(extension));
    }
    save_file(input_path, input)?;
    answer.map_or(Ok(()), |answer| save_file(&input_path.with_extension("out"), answer))
}

/// Saves `text`, and returns its excerpt.
fn save_output(path: &Path, text: &str) -> Result<String> {
    save_file(path, text)?;
    Ok(format_excerpt(path, text))
}

/// All of `text` if it is short, or else its start and the `path` of the whole text.
fn format_excerpt(path: &Path, text: &str) -> String {
    if fits_screen(text) {
        return format_last_lines(text);
    }
    let first_lines = format_first_lines(text);
    format!("{first_lines}\n… all {} bytes are in {}", text.len(), to_relative_path(path).display())
}
