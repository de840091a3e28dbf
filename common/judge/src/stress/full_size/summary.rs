//! The summary of the full-size inputs and the listed cases, if none failed.

use crate::error::Result;
use crate::judging::{OverflowCheck, Panic};
use crate::os::Usage;
use crate::runner::Limits;
use crate::stress::report::{format_reproduce_line, save_input};
use crate::stress::session::StressSession;
use crate::text::{format_count, format_megabytes, indent_lines, print_line, print_to_stderr};
use std::time::Duration;

pub const VALIDITY_ADVICE: &str =
    "If the problem forbids this input, the generator must rule it out.";
const MANUAL_HINT: &str = "See \"Full-size inputs\" in common/judge/README.md";

#[derive(Default)]
pub struct FullSizeSummary {
    pub passed_count: usize,
    answered_count: usize,
    max_input_bytes: usize,
    max_time: Duration,
    max_peak_bytes: Option<u64>,
    pub generator_failures: WarningList,
    pub oracle_failures: WarningList,
    overflow_free_count: usize,
    unchecked_overflows: WarningList,
    overflow: Option<OverflowingInput>,
}

struct OverflowingInput {
    overflow: Panic,
    description: String,
    text: String,
}

/// Inputs with one kind of error that is not known to be the tested program's fault.
#[derive(Default)]
pub struct WarningList {
    count: usize,
    /// The description and error of the first of them.
    example: String,
}

impl WarningList {
    pub fn add(&mut self, description: &str, reason: &str) {
        if self.count == 0 {
            self.example = format!("Example, which {description}:\n{}", indent_lines(reason, 4));
        }
        self.count += 1;
    }
}

impl FullSizeSummary {
    pub fn add_passed(&mut self, text: &str, time: Duration, usage: Usage, is_answered: bool) {
        self.passed_count += 1;
        self.answered_count += usize::from(is_answered);
        self.max_input_bytes = self.max_input_bytes.max(text.len());
        self.add_usage(time, usage);
    }

    pub fn add_usage(&mut self, time: Duration, usage: Usage) {
        self.max_time = self.max_time.max(time);
        self.max_peak_bytes = self.max_peak_bytes.max(usage.peak_bytes);
    }

    /// Only the first overflow is reported, so later inputs are not checked.
    pub fn check_overflow(
        &mut self,
        session: &StressSession,
        description: &str,
        text: &str,
    ) -> Result<()> {
        if let (Some(build), None) = (&session.overflow_build, &self.overflow) {
            self.add_overflow_check(build.check(text)?, description, text);
        }
        Ok(())
    }

    fn add_overflow_check(&mut self, check: OverflowCheck, description: &str, text: &str) {
        match check {
            OverflowCheck::NoOverflow => self.overflow_free_count += 1,
            OverflowCheck::Unknown(reason) => self.unchecked_overflows.add(description, &reason),
            OverflowCheck::Detected(overflow) => {
                let description = description.into();
                self.overflow = Some(OverflowingInput { overflow, description, text: text.into() });
            }
        }
    }

    /// An input that overflows is saved.
    pub fn print_report(
        &self,
        session: &StressSession,
        uses_rng: bool,
        max_compared_bytes: usize,
    ) -> Result<()> {
        if self.passed_count > 0 {
            print_line!("{}", self.format_sizes(uses_rng, max_compared_bytes));
            print_line!("Answers:     {}", self.format_answers(session));
            print_line!("{}", self.format_usage(session.tested_program.limits));
            if session.tested_program.is_pasted {
                print_line!("Overflow:    {}", self.format_overflow());
            }
        }
        let own_limits = Limits::for_problem(session.problem)
            .with_language_allowance(&session.tested_program.command[0]);
        for warning in self.collect_warnings(own_limits) {
            print_to_stderr("warning", &warning);
        }
        if let Some(OverflowingInput { overflow, description, text }) = &self.overflow
            && let Some(build) = &session.overflow_build
        {
            save_input(&session.input_path, text, None)?;
            let overflow = build.describe_overflow(overflow, text)?;
            let input = format!("The input {description}.\n{VALIDITY_ADVICE}");
            let command = format_reproduce_line(session, &session.input_path);
            print_to_stderr("warning", &format!("{overflow}\n{input}\n{command}"));
        }
        Ok(())
    }

    fn format_sizes(&self, uses_rng: bool, max_compared_bytes: usize) -> String {
        let Self { passed_count, max_input_bytes, .. } = self;
        let bytes = format_count(*max_input_bytes, "byte");
        if !uses_rng {
            return format!(
                "1 input at full scale ran without a failure. It had {bytes}.\nIt is the \
                 longest of the generator's first inputs, which took no number from `rng`. {MANUAL_HINT}"
            );
        }
        let inputs = format_count(*passed_count, "full-size input");
        let mut lines = format!("{inputs} ran without a failure. The longest had {bytes}.");
        if 2 * max_input_bytes < max_compared_bytes && self.generator_failures.count == 0 {
            lines += &format!(
                "\nThey may not have the full size, because a compared input had \
                 {max_compared_bytes} bytes. {MANUAL_HINT}"
            );
        }
        lines
    }

    fn format_answers(&self, session: &StressSession) -> String {
        let checked = format!("{} of {} checked", self.answered_count, self.passed_count);
        let exceeded_count = self.passed_count - self.answered_count - self.oracle_failures.count;
        match &session.oracle {
            Some(oracle) if exceeded_count > 0 => {
                format!("{checked}, because {} has run out of time or memory", oracle.name)
            }
            _ => checked,
        }
    }

    fn format_usage(&self, limits: Limits) -> String {
        format!(
            "Most time:   {} ms (limit {} ms)\nMost memory: {} (limit {} MB)",
            self.max_time.as_millis(),
            limits.time.as_millis(),
            self.max_peak_bytes.map_or("n/a".into(), format_megabytes),
            limits.memory_mb
        )
    }

    fn format_overflow(&self) -> String {
        let WarningList { count: unchecked_count, example } = &self.unchecked_overflows;
        let inputs = format_count(self.overflow_free_count, "input");
        match self.overflow_free_count {
            _ if self.overflow.is_some() => "found".into(),
            1 if *unchecked_count == 0 => format!("none in {inputs}"),
            _ if *unchecked_count == 0 => format!("none in all {inputs}"),
            0 => format!("not checked in any input. {example}"),
            _ => format!("none in {inputs}, but not checked in {unchecked_count} more. {example}"),
        }
    }

    fn collect_warnings(&self, own_limits: Limits) -> Vec<String> {
        let mut warnings = Vec::new();
        let limit_bytes = own_limits.memory_mb << 20;
        // Users raise the limits for a slow reference, which must not hide a slow solution.
        if self.max_time > own_limits.time || self.max_peak_bytes > Some(limit_bytes) {
            warnings.push(format!("that is over the problem's own limits {own_limits}"));
        }
        let WarningList { count, example } = &self.oracle_failures;
        if *count > 0 {
            warnings
                .push(format!("the trusted program failed on {count} of these inputs. {example}"));
        }
        let WarningList { count, example } = &self.generator_failures;
        if *count > 0 && self.passed_count > 0 {
            let inputs = format_count(*count, "more input");
            warnings.push(format!("the generator could not make {inputs}. {example}"));
        } else if *count > 0 {
            warnings.push(format!("the generator could not make a full-size input. {example}"));
        }
        warnings
    }
}

#[cfg(test)]
mod tests;
