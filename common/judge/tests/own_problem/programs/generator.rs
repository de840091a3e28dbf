//! The generator of problem 1000 in a sandbox. It is one program, so that it is built only once.
//! `GENERATOR` chooses its inputs. Without that, they are numbers from 1 to 1,000.

use common::random::Rng;
use std::{env, fmt, hint::black_box, panic, process::Command, process::ExitCode};

fn main() -> ExitCode {
    let kind = env::var("GENERATOR").unwrap_or_default();
    if kind == "halves-and-panics" {
        return judge::stress(|_, _| Halving(1000));
    }
    let mut call_count = 0;
    judge::stress(|rng, scale| {
        call_count += 1;
        match kind.as_str() {
            "mostly-2" => return format!("{}\n", rng.within(0..=1_000_000).min(2)),
            "irregular" => return format!("\u{FEFF}1\u{A0}\r\n{}", rng.within(7..=99)),
            "1000-lines" => return "1\n".repeat(1000),
            "list-first" if call_count <= 3 => return format!("{call_count}\n"),
            "1000-first" if call_count == 1 => return "1000\n".into(),
            "12-from-600-first" if call_count <= 12 => return format!("{}\n", 599 + call_count),
            "5-equal-first" if call_count <= 15 => return format!("{}\n", (call_count + 4) / 5),
            "1100-first" if call_count <= 1100 => return format!("{}\n", call_count / 40),
            "longer-after-600" if call_count == 1 => return "600\n".into(),
            "longer-after-600" if call_count == 2 => return "50 and more\n".into(),
            "longer-after-600" if call_count <= 10 => {
                return format!("{} and more\n", 600 + call_count);
            }
            "ignores-scale" => return format!("{}\n", rng.within(1..=1000)),
            "counts" => return format!("{call_count}\n"),
            "scale-only" => return format!("{}\n", scale.of(1000)),
            "needs-large-scale" => return format!("{}\n", rng.within(2..=scale.of(1000))),
            "never-random" => return format!("{}\n", if call_count == 2 { 999 } else { 5 }),
            "sizes-from-a-list" if call_count == 1 => return format!("{}\n", rng.within(1..=2)),
            _ => {}
        }
        let n = rng.within(1..=scale.of(1000));
        match kind.as_str() {
            "ctrl-c" if call_count == 2 => {
                Command::new("sh").args(["-c", "kill -INT $PPID"]).status().unwrap();
                println!("survived");
            }
            "two-more" => return format!("{n} {:?}\n", [(); 2].map(|()| rng.within(1..=999_999))),
            "needs-2-gb" if n == 1000 => drop(black_box(vec![1u8; 2 << 30])),
            "panics" if n == 1000 => panic!("too large"),
            "65-mb" if n == 1000 => return "1".repeat(65 << 20),
            "endless-loop" => while rng.within(1..=n) == n {},
            "loops-at-1000" if n == 1000 => exceed_rng_limit(rng, 1),
            "huge-at-1000" if n == 1000 => exceed_rng_limit(rng, 2),
            "recursive" => _ = consume_stack(4 * n),
            "changes" if call_count > 1 => _ = rng.chance(50),
            "numbered" => return format!("{n} {}\n", call_count % 10),
            "exits-after-1st-call" if call_count > 1 => std::process::exit(9),
            "panics-after-1st-call" => assert_eq!(call_count, 1),
            "400-kb" => return format!("{n}{}\n", " ".repeat(400 << 10)),
            "counts-after-rng" => return format!("{call_count}\n"),
            "sizes-from-a-list" => return format!("{n} and some more words\n"),
            "values-grow-too" => {
                let mut next_value = || rng.within(1..=scale.of(1000).pow(5)).to_string();
                let values = Vec::from_iter((0..n).map(|_| next_value()));
                return format!("{n} {}\n", values.join(" "));
            }
            _ => {}
        }
        format!("{n}\n")
    })
}

struct Halving(usize);

impl fmt::Display for Halving {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}", self.0)
    }
}

impl judge::Shrink for Halving {
    fn smaller(&self, _: usize) -> Option<Self> {
        assert!(self.0 > 250, "too small to halve");
        Some(Self(self.0 / 2))
    }
}

/// Unwinds as at the local judge's limit on random numbers, which would take seconds to reach.
fn exceed_rng_limit(rng: &mut Rng, max: usize) {
    let result = rng.limit_draws(10, |rng| while rng.within(1..=max) > 0 {});
    panic::resume_unwind(Box::new(result.unwrap_err()))
}

/// At a depth of 4,000 it needs 20 MB of stack, which exceeds a shell's default limit.
fn consume_stack(depth: usize) -> u8 {
    let frame = black_box([0; 5000]);
    if depth > 0 {
        consume_stack(depth - 1);
    }
    black_box(&frame)[0]
}
