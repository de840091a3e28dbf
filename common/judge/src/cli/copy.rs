//! `just copy`: tests a submission and puts it on the clipboard.

use super::args::Args;
use super::test::{TestSummary, judge_directory};
use crate::error::Result;
use crate::runner::{LimitOverrides, Program};
use crate::text::print_line;
use crate::workspace::{Submission, Workspace};
use std::io::Write;
use std::process::{Command, Stdio};

const CLIPBOARD_TOOLS: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy", "--type", "text/plain;charset=utf-8"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

pub fn copy_submission(workspace: &Workspace, args: &Args) -> Result<bool> {
    let problem = workspace.load_problem(args.get_problem_name())?;
    let submission = Submission::build(workspace, &problem)?;
    let program = Program::from_submission(&submission, &problem, LimitOverrides::default());
    let mut summary = TestSummary::default();
    let samples = workspace.get_samples_directory(&problem.name);
    judge_directory(&problem, &program, Some(&submission), &samples, &mut summary)?;
    let has_passed = summary.print_counts();
    print_line!("Tested with {}.", submission.compiler.version);
    let path = submission.path.display();
    if !has_passed {
        return Err(format!("nothing was copied, because the tests failed. The file is {path}"));
    }
    if !submission.compiler.is_baekjoon_version() {
        warn_about_compiler_version(&submission);
    }
    let try_tool = |tool: &[&str]| write_to_clipboard(tool, &submission.source) == Some(true);
    let tool_names = CLIPBOARD_TOOLS.map(|tool| tool[0]).join(", ");
    match CLIPBOARD_TOOLS.into_iter().find(|tool| try_tool(tool)) {
        Some(tool) => print_line!("Copied {path} with {}.", tool[0]),
        None => print_line!("No clipboard (tried {tool_names}). Copy this file: {path}"),
    }
    submission.warn_if_too_long();
    let language = submission.compiler.language;
    print_line!(
        "Paste it at https://www.acmicpc.net/submit/{} and pick {language}.",
        problem.number
    );
    Ok(true)
}

fn warn_about_compiler_version(submission: &Submission) {
    let language = submission.compiler.language;
    let version = language.version;
    match submission.find_newer_std_uses() {
        Some(uses) if uses.is_empty() => {}
        Some(uses) => {
            print_line!("warning: Baekjoon's Rust may be {version}, which lacks:\n{uses}")
        }
        None => {
            print_line!("note: no recent clippy, so nothing checked that Rust {version} will do")
        }
    }
    print_line!(
        "note: Baekjoon's {language} is probably rustc {version}, so it may reject this file or \
         answer differently. To test with that compiler, {}",
        submission.compiler.describe_installation()
    );
}

/// Whether `tool` accepted `text`. `None` if it could not be run.
fn write_to_clipboard(tool: &[&str], text: &str) -> Option<bool> {
    let mut command = Command::new(tool[0]);
    let mut bytes = text.as_bytes().to_vec();
    // By default, these two tools read `text` in the system's legacy encoding.
    if tool[0] == "pbcopy" {
        command.env("LC_ALL", "en_US.UTF-8");
    } else if tool[0] == "clip.exe" {
        // No byte-order mark, because clip.exe would copy that too.
        bytes = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    // Some tools keep running to serve the clipboard, and must not hold the judge's output open.
    command.args(&tool[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().ok()?;
    let write_result = child.stdin.take()?.write_all(&bytes);
    Some(child.wait().ok()?.success() && write_result.is_ok())
}
