//! The graphs to time: those of the two problems, and some that are hard for matchers.

use common::{grid::Grid, random::Rng};

type Edges = Vec<(usize, usize)>;

pub struct Graph {
    pub left: usize,
    pub right: usize,
    pub edges: Edges,
}

/// Usable seats in even columns against their neighbours in odd ones.
pub fn seats(rng: &mut Rng, side: usize, broken: usize) -> Graph {
    let mut counts = [0, 0];
    // A border of broken seats spares the bounds checks.
    let number = Grid::from_fn((side + 2, side + 2), |(r, c)| {
        let usable = r.min(c) > 0 && r.max(c) <= side && !rng.chance(broken);
        counts[c % 2] += usize::from(usable);
        usable.then(|| counts[c % 2] - 1)
    });
    let mut edges = Vec::new();
    for r in 1..=side {
        for c in (1..=side).step_by(2) {
            let near = (r - 1..=r + 1).flat_map(|r| [(r, c - 1), (r, c + 1)]);
            edges.extend(near.filter_map(|other| number.at((r, c)).zip(number.at(other))));
        }
    }
    Graph { left: counts[1], right: counts[0], edges }
}

/// Horizontal runs of holes against the vertical runs that cross them.
pub fn tapes(rng: &mut Rng, side: usize, intact: usize) -> Graph {
    let holes = Grid::from_fn((side, side), |_| !rng.chance(intact));
    let mut graph = Graph { left: 0, right: 0, edges: Vec::new() };
    let mut run_in_column = vec![0; side];
    for (r, c) in holes.marked() {
        if c == 0 || !holes.at((r, c - 1)) {
            graph.left += 1;
        }
        if r == 0 || !holes.at((r - 1, c)) {
            run_in_column[c] = graph.right;
            graph.right += 1;
        }
        graph.edges.push((graph.left - 1, run_in_column[c]));
    }
    graph
}

/// One path, whose last augmenting paths are very long.
pub fn path(rng: &mut Rng, n: usize) -> Graph {
    scrambled(rng, n, path_edges(n))
}

/// Pairs of vertices, each joined to itself and completely to the pair below. No leaves.
pub fn layers(rng: &mut Rng, n: usize) -> Graph {
    let mut edges = Vec::from_iter((0..n - 2).map(|u| (u, u)));
    for u in 2..n {
        let below = u / 2 * 2 - 2;
        edges.extend([(u, below), (u, below + 1)]);
    }
    scrambled(rng, n, edges)
}

/// A path with downward chords, so just one perfect matching.
/// Repeating its last edges hides the only leaf of one side.
pub fn triangular(rng: &mut Rng, n: usize, repeats: usize) -> Graph {
    let mut edges = triangular_edges(rng, n);
    edges.sort();
    edges.extend_from_within(edges.len() - repeats..);
    scrambled(rng, n, edges)
}

/// The triangular graph without its last diagonal edge, so that only the left side has a leaf
/// to start from. A separate star gives the right side more leaves, which lead nowhere.
pub fn decoy(rng: &mut Rng, n: usize) -> Graph {
    let mut edges = triangular_edges(rng, n);
    edges.retain(|&edge| edge != (n - 1, n - 1));
    edges.extend([(n, n), (n, n + 1), (n, n + 2)]);
    scrambled(rng, n + 3, edges)
}

/// Paths of lengths 1, 2, 3…, whose edges are doubled to hide their leaves. One more vertex, the
/// hub, has many edges to the start of each, and to a spare vertex. In this order, each path
/// takes its start from a hub that chooses the first of equal neighbours.
pub fn hub(n: usize) -> Graph {
    let mut edges = Edges::new();
    let mut starts = vec![0];
    let mut hub = 0;
    while hub < n {
        let length = starts.len();
        for u in hub..hub + length {
            edges.extend([(u, u), (u, u), (u, u + 1), (u, u + 1)]);
        }
        edges.extend([(hub + length, hub + length); 2]);
        hub += length + 1;
        starts.push(hub);
    }
    edges.extend(starts.iter().flat_map(|&start| vec![(hub, start); starts.len()]));
    Graph { left: hub + 1, right: hub + 1, edges }
}

fn triangular_edges(rng: &mut Rng, n: usize) -> Edges {
    let mut edges = path_edges(n);
    edges.extend((2..n).map(|u| (u, rng.within(0..=u - 2))));
    edges
}

fn path_edges(n: usize) -> Edges {
    (0..n).map(|u| (u, u)).chain((1..n).map(|u| (u, u - 1))).collect()
}

/// The same graph with its vertices and edges in random order.
fn scrambled(rng: &mut Rng, n: usize, edges: Edges) -> Graph {
    let left = shuffled(rng, Vec::from_iter(0..n));
    let right = shuffled(rng, Vec::from_iter(0..n));
    let edges = edges.into_iter().map(|(u, v)| (left[u], right[v])).collect();
    Graph { left: n, right: n, edges: shuffled(rng, edges) }
}

fn shuffled<T>(rng: &mut Rng, mut items: Vec<T>) -> Vec<T> {
    rng.shuffle(&mut items);
    items
}
