//! The command line.

use crate::error::Result;
use crate::judging::cases::is_input_file;
use crate::stress::StressOptions;
use crate::text::{print_line, print_to_stderr};
use std::{ffi::OsString, path::PathBuf, process::ExitCode, str::FromStr};

const USAGE_ERROR_STATUS: u8 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Recipe {
    Bundle,
    Test,
    Copy,
    Stress,
    New,
}

/// Each recipe with its name and the synopsis of its arguments.
const RECIPES: [(Recipe, &str, &str); 5] = [
    (Recipe::Bundle, "bundle", "[PROBLEM]"),
    (Recipe::Test, "test", "[PROBLEM] [OPTION…], or PROBLEM [OPTION…] -- COMMAND [ARG…]"),
    (Recipe::Copy, "copy", "PROBLEM"),
    (Recipe::Stress, "stress", "PROBLEM [OPTION…] [-- COMMAND [ARG…]]"),
    (Recipe::New, "new", "NUMBER"),
];

const CASES_USAGE: &str = "--cases needs a folder, or a PROBLEM and one file named NAME.in";

const LIMITS_HELP: &str = "
  --time-limit MS    Replaces the problem's time limit, and any allowance for the language
  --memory-limit MB  Likewise for memory";

const PROBLEM_HELP: &str = "

PROBLEM is a number such as 1014, or a folder's name such as boj1014. Inside a problem's folder,
`.` means that problem, and so does leaving PROBLEM out where one is needed.";

fn format_help(recipe: Recipe) -> String {
    let text = match recipe {
        Recipe::Bundle => {
            "Writes the file to paste to target/submissions/, for one problem or for all."
        }
        Recipe::Test => {
            "Judges the file to paste, or COMMAND, on the samples.
  --cases DIR        Takes NAME.in and NAME.out from DIR instead. DIR may also be one NAME.in"
        }
        Recipe::Copy => {
            "Tests the file to paste and puts it on the clipboard. RUSTC chooses the compiler."
        }
        Recipe::Stress => {
            "Looks for a small input that COMMAND fails, trusting the file to paste.
Without COMMAND, trusts the problem's src/bin/brute<NUMBER>.rs and tests the file to paste.
Then the tested program gets full-size inputs, to check its time and memory too.
  --reference        Trusts COMMAND, such as a brute force, and tests the file to paste
  --seed N           Chooses the inputs (default 1)
  --runs N           How many answers to compare (default 1000). A long input counts as several"
        }
        Recipe::New => "Starts another problem: a crate, and empty samples to fill in.",
    };
    let has_limits = matches!(recipe, Recipe::Test | Recipe::Stress);
    let limits = if has_limits { LIMITS_HELP } else { "" };
    let problem = if recipe == Recipe::New { "" } else { PROBLEM_HELP };
    format!("{text}{limits}{problem}")
}

pub struct Args {
    pub recipe: Recipe,
    /// Present, except where a recipe may run on all problems.
    pub problem: Option<String>,
    pub cases: Option<PathBuf>,
    pub options: StressOptions,
}

impl Args {
    /// For `--help` or a usage error, prints the message and returns the exit status as the error.
    pub fn parse(tokens: Vec<OsString>, current_problem: Option<String>) -> Result<Self, ExitCode> {
        let mut own_tokens = tokens.iter().take_while(|&token| token != "--");
        let has_help_flag = own_tokens.any(|token| token == "--help" || token == "-h");
        let format_usage = |(_, name, arguments)| format!("usage: just {name} {arguments}");
        let entry = RECIPES.into_iter().find(|&(_, name, _)| tokens.first() == Some(&name.into()));
        if has_help_flag {
            match entry {
                Some(entry) => print_line!("{}\n\n{}", format_usage(entry), format_help(entry.0)),
                None => print_line!("{}{PROBLEM_HELP}", RECIPES.map(format_usage).join("\n")),
            }
            return Err(ExitCode::SUCCESS);
        }
        let args = match entry {
            Some(entry @ (recipe, ..)) => Self::parse_options(recipe, tokens.into_iter().skip(1))
                .and_then(|args| args.resolve_problem(current_problem))
                .and_then(Self::validate_cases)
                .map_err(|message| format!("{message}\n{}", format_usage(entry))),
            None => Err("expected bundle, test, copy, stress or new".into()),
        };
        args.map_err(|message| {
            print_to_stderr("error", &message);
            USAGE_ERROR_STATUS.into()
        })
    }

    /// The problem of a recipe that needs one.
    pub fn get_problem_name(&self) -> &str {
        self.problem.as_deref().unwrap_or_default()
    }

    fn parse_options(recipe: Recipe, mut tokens: impl Iterator<Item = OsString>) -> Result<Self> {
        use Recipe::{Stress, Test};
        let options = StressOptions { seed: 1, run_count: 1000, ..StressOptions::default() };
        let mut args = Self { recipe, problem: None, cases: None, options };
        while let Some(token) = tokens.next() {
            let token = &*token.to_string_lossy();
            let options = &mut args.options;
            let limits = &mut options.limits;
            let mut parse_positive = || {
                let value = parse_number(tokens.next()).filter(|&value| value > 0);
                value.ok_or(format!("{token} needs a number from 1 to {}", u32::MAX))
            };
            match (recipe, token) {
                (Test | Stress, "--time-limit") => limits.time_ms = Some(parse_positive()?),
                (Test | Stress, "--memory-limit") => limits.memory_mb = Some(parse_positive()?),
                (Stress, "--reference") => options.is_reference = true,
                (Stress, "--runs") => options.run_count = parse_positive()?,
                (Stress, "--seed") => {
                    let seed = parse_number(tokens.next());
                    options.seed = seed.ok_or("--seed needs a whole number")?;
                }
                (Test, "--cases") => args.cases = Some(tokens.next().ok_or(CASES_USAGE)?.into()),
                (Test | Stress, "--") => {
                    options.command.extend(&mut tokens);
                    if options.command.is_empty() {
                        return Err("your program is missing after --".into());
                    }
                }
                _ if args.problem.is_none() && !token.starts_with('-') => {
                    args.problem = Some(token.into());
                }
                _ => return Err(format!("unexpected argument {token:?}")),
            }
        }
        Ok(args)
    }

    /// Uses `current_problem` for `.`, and where a problem is required but not named.
    fn resolve_problem(mut self, current_problem: Option<String>) -> Result<Self> {
        let allows_all =
            matches!(self.recipe, Recipe::Bundle | Recipe::Test) && self.options.command.is_empty();
        let message = match (self.recipe, self.problem.as_deref()) {
            (Recipe::New, None) => return Err("the problem is missing".into()),
            (Recipe::New, _) => return Ok(self),
            (_, Some("." | "./")) => "`.` names no problem",
            (_, None) if !allows_all => "the problem is missing",
            _ => return Ok(self),
        };
        let error = format!("{message}: you are not inside a problem's folder");
        self.problem = Some(current_problem.ok_or(error)?);
        Ok(self)
    }

    fn validate_cases(self) -> Result<Self> {
        let is_one_case = |path| self.problem.is_some() && is_input_file(path);
        match self.cases.as_deref() {
            Some(path) if path.exists() && !path.is_dir() && !is_one_case(path) => {
                Err(format!("cannot use {}: {CASES_USAGE}", path.display()))
            }
            _ => Ok(self),
        }
    }
}

fn parse_number<T: FromStr>(token: Option<OsString>) -> Option<T> {
    token?.to_str()?.parse().ok()
}
