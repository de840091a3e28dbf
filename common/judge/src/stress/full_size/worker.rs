//! Generates each full-size input in a worker process, within limits. A generator written for
//! small inputs may need hours, or all the computer's memory.
//!
//! The worker is this executable. It reads a seed, the number of listed cases, and rules, one on
//! each line. It writes [`RESPONSE_MARKER`], a line per call site, an empty line, and the input.

use super::list::WorkerResult;
use crate::error::Result;
use crate::judging::Judgement;
use crate::runner::{Limits, OUTPUT_LIMIT_MB, Program, Termination};
use crate::stress::draw_limit::{MAX_DRAW_COUNT, advise_on_draw_limit};
use crate::stress::repeats::RepeatCounter;
use crate::stress::scale::Scale;
use crate::stress::shrink::replay::generate_without_draws;
use common::random::{CallSite, PinRule, RangePoint, Rng};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe, catch_unwind};
use std::{env, fmt::Display, process, time::Duration};

/// The only argument of the worker.
pub const WORKER_ARGUMENT: &str = "make-a-full-size-input";

const WORKER_LIMITS: Limits = Limits::new(Duration::from_secs(10), 1024);
/// Limits the generator's calls after its known listed cases. It is the default of `--runs`, so
/// a generator that counts its calls gets no further here than in the first round.
const MAX_CALL_COUNT: usize = 1000;
/// A generator that takes its size only from `scale` repeats one text, and each call may be slow.
const MAX_REPEAT_COUNT: usize = 5;
/// Anything before this is the generator's own debugging output.
const RESPONSE_MARKER: &str = "\nThe places and the input:\n";
/// The worker's exit status if it has no input. Its stderr has the reason.
const EXIT_NO_INPUT: i32 = 3;
/// The same, if the generator has an infinite loop.
const EXIT_INFINITE_LOOP: i32 = 4;

/// Fails if the generator has an infinite loop, which is a fault at any size.
pub fn request_input(seed: u64, listed_count: usize, rules: &[PinRule]) -> Result<WorkerResult> {
    // After a rebuild, only this link still points to the running program.
    let executable = if cfg!(target_os = "linux") {
        "/proc/self/exe".into()
    } else {
        env::current_exe().map_err(|error| error.to_string())?
    };
    let worker = Program::new(vec![executable.into(), WORKER_ARGUMENT.into()], WORKER_LIMITS);
    let rules = String::from_iter(rules.iter().map(format_rule));
    let run = worker.run(format!("{seed}\n{listed_count}\n{rules}"))?;
    let (_, response) = run.stdout.split_once(RESPONSE_MARKER).unwrap_or_default();
    let call_sites = Vec::from_iter(response.lines().map_while(parse_call_site));
    let error_message = run.stderr.rsplit(RESPONSE_MARKER).next().unwrap_or_default().trim().into();
    let text = match (run.termination, run.status.code(), Judgement::from_termination(&run)) {
        (Termination::Crash, Some(EXIT_INFINITE_LOOP), _) => return Err(error_message),
        (Termination::Crash, Some(EXIT_NO_INPUT), _) => Err(error_message),
        (.., Some(Judgement { reason, .. })) => Err(format!("the generator was stopped: {reason}")),
        _ => match response.splitn(call_sites.len() + 2, '\n').nth(call_sites.len() + 1) {
            Some(text) => Ok(text.into()),
            None => Err("the generator ended the program".into()),
        },
    };
    Ok(WorkerResult { text, call_sites })
}

/// The worker's entry point.
pub fn run_generator_worker<T: Display>(mut generate: impl FnMut(&mut Rng, Scale) -> T) -> ! {
    let request = io::read_to_string(io::stdin()).unwrap_or_default();
    let mut lines = request.lines();
    let seed = lines.next().and_then(|line| line.parse().ok()).unwrap_or_default();
    let listed_count: usize = lines.next().and_then(|line| line.parse().ok()).unwrap_or_default();
    for _ in 0..listed_count {
        // They are not used, and the smallest scale is the quickest.
        generate_without_draws(|rng| generate(rng, Scale::MIN));
    }
    let mut rng = Rng::with_pins(seed, lines.filter_map(parse_rule).collect());
    panic::set_hook(Box::new(|panic| eprintln!("{RESPONSE_MARKER}the generator {panic}")));
    let generate_text = |rng: &mut Rng| generate_full_size(rng, generate).to_string();
    let result = catch_unwind(AssertUnwindSafe(|| rng.limit_draws(MAX_DRAW_COUNT, generate_text)));
    let (text, status) = match result {
        Ok(Ok(text)) => (text, 0),
        // The call sites up to the panic are still useful: pinned lower, they may not panic.
        Err(_) => (String::new(), EXIT_NO_INPUT),
        Ok(Err(error)) => {
            eprintln!("{RESPONSE_MARKER}{}", advise_on_draw_limit(&error));
            process::exit(if error.is_single_value { EXIT_INFINITE_LOOP } else { EXIT_NO_INPUT })
        }
    };
    let call_sites = String::from_iter(rng.get_call_sites().iter().map(format_call_site));
    let write_result = write!(io::stdout(), "{RESPONSE_MARKER}{call_sites}\n{text}");
    process::exit(if write_result.is_ok() { status } else { 1 })
}

/// The generator's first input that draws a number from the pinned `rng`, because listed cases
/// may come first. If none does within the limits, the longest listed case.
pub fn generate_full_size<T: Display>(
    rng: &mut Rng,
    mut generate: impl FnMut(&mut Rng, Scale) -> T,
) -> T {
    let mut listed_cases = Vec::new();
    let mut byte_count = 0;
    let mut repeats = RepeatCounter::default();
    while listed_cases.len() < MAX_CALL_COUNT
        && byte_count < OUTPUT_LIMIT_MB << 20
        && repeats.get_count() < MAX_REPEAT_COUNT
    {
        let input = generate(rng, Scale::FULL);
        if rng.has_drawn() {
            return input;
        }
        let text = input.to_string();
        byte_count += text.len() as u64;
        listed_cases.push((text.len(), input));
        repeats.add(&text);
    }
    listed_cases.into_iter().max_by_key(|&(length, _)| length).expect("the loop has run").1
}

fn format_rule(PinRule { location, point, draw_count }: &PinRule) -> String {
    match point {
        RangePoint::AboveMin(offset) => format!("{offset} {draw_count} {location}\n"),
        RangePoint::Middle => format!("middle {draw_count} {location}\n"),
        RangePoint::Max => format!("highest {draw_count} {location}\n"),
    }
}

fn parse_rule(line: &str) -> Option<PinRule> {
    let mut tokens = line.splitn(3, ' ');
    let point = match tokens.next()? {
        "middle" => RangePoint::Middle,
        "highest" => RangePoint::Max,
        offset => RangePoint::AboveMin(offset.parse().ok()?),
    };
    let draw_count = tokens.next()?.parse().ok()?;
    Some(PinRule { point, draw_count, location: tokens.next()?.into() })
}

fn format_call_site(CallSite { location, is_chance, draw_count, width }: &CallSite) -> String {
    format!("{is_chance} {draw_count} {width} {location}\n")
}

fn parse_call_site(line: &str) -> Option<CallSite> {
    let mut tokens = line.splitn(4, ' ');
    Some(CallSite {
        is_chance: tokens.next()?.parse().ok()?,
        draw_count: tokens.next()?.parse().ok()?,
        width: tokens.next()?.parse().ok()?,
        location: tokens.next()?.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts the calls of a generator that draws nothing, and whose inputs come from `get_text`.
    fn count_calls(get_text: impl Fn(usize) -> String) -> usize {
        let mut call_count = 0;
        generate_full_size(&mut Rng::with_pins(1, Vec::new()), |_, _| {
            call_count += 1;
            get_text(call_count)
        });
        call_count
    }

    #[test]
    fn a_list_is_read_for_1000_calls_or_64_mb_or_until_it_repeats_itself() {
        assert_eq!(count_calls(|call| call.to_string()), 1000);
        assert_eq!(count_calls(|call| (call / 4).to_string()), 1000);
        assert_eq!(count_calls(|call| call.min(3).to_string()), 7);
        assert_eq!(count_calls(|call| (call % 2).to_string().repeat(1 << 20)), 64);
    }

    #[test]
    fn rules_and_call_sites_round_trip() {
        let location = String::from("my problems/stress1000.rs:7:21");
        for point in [RangePoint::AboveMin(3), RangePoint::Middle, RangePoint::Max] {
            let rule = PinRule { location: location.clone(), point, draw_count: 8 };
            assert_eq!(parse_rule(format_rule(&rule).trim_end()), Some(rule));
        }
        let site = CallSite { location, is_chance: true, draw_count: 4, width: usize::MAX };
        assert_eq!(parse_call_site(format_call_site(&site).trim_end()), Some(site));
    }
}
