//! A greedy matching in O(V + E). A leaf has just one edge to a free vertex. Taking that edge
//! loses nothing, and may make new leaves. Only when there is no leaf do we guess.

use super::{Bipartite, Mates, NO_MATE};
use std::collections::VecDeque;

/// The count of a matched vertex. It is so high that every free vertex is preferred.
/// That stays true when it is lowered once for each edge, because there are under 2³¹ edges.
const TAKEN: u32 = u32::MAX;

pub fn mates(graph: &Bipartite) -> Mates {
    let mut mates = vec![NO_MATE; graph.vertices];
    // How many edges to free vertices each vertex has.
    let mut counts = Vec::from_iter(graph.starts.windows(2).map(|slots| slots[1] - slots[0]));
    let mut leaves = VecDeque::from_iter((0..graph.vertices).filter(|&u| counts[u] == 1));
    let mut searchers = graph.searchers.clone();
    while let Some(u) = leaves.pop_front().or_else(|| searchers.next()) {
        if counts[u] == 0 || mates[u] != NO_MATE {
            continue;
        }
        let is_leaf = counts[u] == 1;
        let choice = if is_leaf {
            graph.neighbours(u).find(|&v| mates[v] == NO_MATE)
        } else {
            // The best guess is the neighbour with the lowest count.
            graph.neighbours(u).min_by_key(|&v| counts[v])
        };
        let v = choice.expect("the count is not 0");
        for (end, mate) in [(u, v), (v, u)] {
            mates[end] = mate as u32;
            counts[end] = TAKEN;
        }
        let mut lower_counts_around = |end| {
            for neighbour in graph.neighbours(end) {
                counts[neighbour] -= 1;
                if counts[neighbour] == 1 {
                    leaves.push_back(neighbour);
                }
            }
        };
        lower_counts_around(v);
        // A leaf's neighbours are all matched now, so their counts no longer matter.
        if !is_leaf {
            lower_counts_around(u);
        }
    }
    mates
}
