//! Library Checker's "Matching on Bipartite Graph": reads `L R M` and M lines `left right`
//! (from 0), and prints the size of a maximum matching, then its pairs.
//!
//! `--time` also writes to stderr the seconds spent building the graph and matching it.

use common::{console, matching::Bipartite};
use std::{env, process, time::Instant};

/// Far above Library Checker's limits, but a mistyped size cannot exhaust memory.
const MAX_COUNT: usize = 100_000_000;

fn main() {
    let timed = match &Vec::from_iter(env::args_os().skip(1))[..] {
        [] => false,
        [flag] if flag == "--time" => true,
        _ => {
            eprintln!("usage: bipartite_matching [--time] < GRAPH");
            process::exit(2);
        }
    };
    console::run(|input, output| {
        let left = input.number("the number of left vertices", 0..=MAX_COUNT)?;
        let right = input.number("the number of right vertices", 0..=MAX_COUNT)?;
        let most_edges = if left.min(right) == 0 { 0 } else { MAX_COUNT };
        let mut edges = Vec::new();
        for _ in 0..input.number("the number of edges", 0..=most_edges)? {
            let u = input.number("a left vertex", 0..=left - 1)?;
            edges.push((u, input.number("a right vertex", 0..=right - 1)?));
        }

        let start = Instant::now();
        let graph = Bipartite::new(left, right, edges.iter().copied());
        let matching = graph.maximum_matching();
        if timed {
            eprintln!("{:.6}", start.elapsed().as_secs_f64());
        }

        writeln!(output, "{}", matching.len())?;
        matching.pairs().into_iter().try_for_each(|(u, v)| writeln!(output, "{u} {v}"))
    });
}
