//! What an oracle knows about the inputs on which it has exceeded its time or memory limit.

use crate::language::Language;
use crate::runner::{Run, Termination};

/// Each such input takes the whole time limit, so the oracle is not run after this many.
pub const MAX_EXCEEDED_COUNT: usize = 10;
/// The same for listed cases that are longer than such an input. They have their own count, so
/// that a generator with its own randomness does not lose its shorter inputs to them.
const MAX_UNANSWERED_LONGER_COUNT: usize = 5;

#[derive(Default)]
pub struct ExceededLimits {
    /// Of the shortest such input.
    min_byte_count: Option<usize>,
    min_token_count: Option<usize>,
    /// In the first round, without the longer cases.
    pub input_count: usize,
    pub unanswered_longer_count: usize,
    /// How the oracle last exceeded a limit, and the option that raises that limit.
    pub last_excess: String,
    pub limit_option: String,
    /// On the last input that filled a heap, which is the one that stays saved.
    pub full_heap_note: Option<String>,
}

impl ExceededLimits {
    pub fn record_size(&mut self, input: &str) {
        let update_min = |min: Option<usize>, count: usize| Some(min.unwrap_or(count).min(count));
        self.min_byte_count = update_min(self.min_byte_count, input.len());
        self.min_token_count = update_min(self.min_token_count, count_tokens(input));
    }

    pub fn add_run(&mut self, run: &Run) {
        let (excess, option) = describe_excess(run);
        self.last_excess = excess;
        self.limit_option = option.into();
        self.input_count += 1;
    }

    pub fn add_full_heap(&mut self, Language { name, heap_option, .. }: &Language, note: String) {
        self.last_excess = format!("filled {name}'s heap");
        self.limit_option = format!("{name}'s option {heap_option}");
        self.full_heap_note = Some(note);
        self.input_count += 1;
    }

    /// A listed case predicts nothing about the random inputs.
    pub fn clear_listed_cases(&mut self) {
        self.min_byte_count = None;
        self.min_token_count = None;
        self.input_count = 0;
    }

    pub fn is_empty(&self) -> bool {
        self.min_byte_count.is_none()
    }

    /// Whether a shorter input has exceeded the limits.
    pub fn is_longer(&self, byte_count: usize) -> bool {
        self.min_byte_count.is_some_and(|min| byte_count > min)
    }

    /// For the first round. A generator may ignore the scale, so inputs are also skipped by their
    /// length. But a listed case may be long and still quick to answer.
    pub fn should_skip(&self, byte_count: usize, is_listed: bool) -> bool {
        let may_be_longer = is_listed && self.unanswered_longer_count < MAX_UNANSWERED_LONGER_COUNT;
        self.input_count >= MAX_EXCEEDED_COUNT || (self.is_longer(byte_count) && !may_be_longer)
    }

    /// Whether `input` is at most half as long as the shortest. Tokens count too, because a few
    /// large numbers have as many bytes as many small ones.
    pub fn is_likely_to_answer(&self, input: &str) -> bool {
        !self.is_longer(2 * input.len()) || Some(2 * count_tokens(input)) <= self.min_token_count
    }
}

fn count_tokens(input: &str) -> usize {
    input.split_ascii_whitespace().count()
}

/// Which limit `run` exceeded, its usage, and the option that raises it.
fn describe_excess(run: &Run) -> (String, &'static str) {
    let (usage, limit, unit, option) = if run.termination == Termination::MemoryLimitExceeded {
        let peak_mb = run.usage.peak_bytes.unwrap_or_default().div_ceil(1 << 20);
        (peak_mb.into(), run.limits.memory_mb.into(), "MB", "--memory-limit MB")
    } else {
        let is_timeout = run.termination == Termination::TimeLimitExceeded;
        let time = if is_timeout { run.get_time() } else { run.wall_time };
        (time.as_millis(), run.limits.time.as_millis(), "ms", "--time-limit MS")
    };
    (format!("needed at least {usage} {unit}, but the limit is {limit} {unit}"), option)
}

#[cfg(test)]
mod tests {
    use super::ExceededLimits;
    use crate::language::Language;

    #[test]
    fn only_a_listed_case_is_tried_after_a_shorter_input_exceeded_the_limits() {
        let mut exceeded = ExceededLimits::default();
        exceeded.record_size("1");
        assert!(!exceeded.should_skip(2, true));
        assert!(exceeded.should_skip(2, false));
    }

    #[test]
    fn only_the_last_full_heap_keeps_its_note() {
        let mut exceeded = ExceededLimits::default();
        exceeded.add_full_heap(&Language::DEFAULT, "first".into());
        exceeded.add_full_heap(&Language::DEFAULT, "last".into());
        assert_eq!(exceeded.full_heap_note.as_deref(), Some("last"));
    }
}
