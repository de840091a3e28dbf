//! Times the matcher beside Kuhn's algorithm and Hopcroft-Karp, each building its own graph.

mod shapes;
mod textbook;

use common::{matching::Bipartite, random::Rng};
use shapes::Graph;
use std::time::{Duration, Instant};

/// A quick matcher is run again for this long, and its best time counts.
const REPEAT_FOR: Duration = Duration::from_millis(400);
/// The number of vertices on each side of a hard shape.
const HARD_SIDE: usize = 66_000;

type Matcher = fn(&Graph) -> usize;

struct Rival {
    name: &'static str,
    matcher: Matcher,
    /// On graphs with more edges it would take too long.
    max_edges: usize,
}

const RIVALS: [Rival; 3] = [
    Rival { name: "Kuhn", matcher: |graph| textbook::kuhn(graph, false), max_edges: 20_000 },
    Rival {
        name: "Kuhn, look-ahead",
        matcher: |graph| textbook::kuhn(graph, true),
        max_edges: 190_000,
    },
    Rival { name: "Hopcroft-Karp", matcher: textbook::hopcroft_karp, max_edges: usize::MAX },
];

fn main() {
    // The textbook searches recurse as deep as their paths are long.
    std::thread::Builder::new().stack_size(1 << 30).spawn(table).unwrap().join().unwrap();
}

fn table() {
    print!("{:20}{:>8}", "graphs", "ours ms");
    for rival in RIVALS {
        print!("{:>20}", rival.name);
    }
    println!();

    let rng = &mut Rng::new(1);
    grid_rows("seats", 10, |side, flaws| shapes::seats(rng, side, flaws));
    grid_rows("tapes", 50, |side, flaws| shapes::tapes(rng, side, flaws));
    row("long path", &[shapes::path(rng, HARD_SIDE)]);
    row("2×2 layers", &[shapes::layers(rng, HARD_SIDE)]);
    row("one perfect matching", &[shapes::triangular(rng, HARD_SIDE, 0)]);
    row("the same, 10 repeats", &[shapes::triangular(rng, HARD_SIDE, 10)]);
    row("the same, a decoy", &[shapes::decoy(rng, HARD_SIDE)]);
    row("a hub", &[shapes::hub(HARD_SIDE)]);
}

/// `shape` takes the side of a square grid, and the percentage of flawed cells.
fn grid_rows(name: &str, largest_legal_side: usize, mut shape: impl FnMut(usize, usize) -> Graph) {
    for (count, side) in [(20, largest_legal_side), (20, 80), (2, 253), (1, 800)] {
        // The flaws are spread evenly from 0 to 20%.
        let graphs = Vec::from_iter((0..count).map(|i| shape(side, (20 * i + 10) / count)));
        row(&format!("{count:2} {name} {side}×{side}"), &graphs);
    }
}

fn row(name: &str, graphs: &[Graph]) {
    let (our_time, our_sizes) = time(graphs, ours);
    print!("{name:20}{our_time:8.2}");
    for rival in RIVALS {
        if graphs.iter().any(|graph| graph.edges.len() > rival.max_edges) {
            print!("{:>20}", "not run");
            continue;
        }
        let (their_time, their_sizes) = time(graphs, rival.matcher);
        assert_eq!(our_sizes, their_sizes, "the matchers disagree");
        print!("{their_time:12.2}{:7.1}×", their_time / our_time);
    }
    println!();
}

fn ours(graph: &Graph) -> usize {
    Bipartite::new(graph.left, graph.right, graph.edges.iter().copied()).maximum_matching().len()
}

/// The best time for all the graphs in milliseconds, and the size of each matching.
fn time(graphs: &[Graph], matcher: Matcher) -> (f64, Vec<usize>) {
    let first_start = Instant::now();
    let mut best = Duration::MAX;
    loop {
        let start = Instant::now();
        let sizes = graphs.iter().map(matcher).collect();
        best = best.min(start.elapsed());
        if first_start.elapsed() > REPEAT_FOR {
            return (best.as_secs_f64() * 1e3, sizes);
        }
    }
}
