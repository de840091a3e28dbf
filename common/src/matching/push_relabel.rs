//! Grows any matching into a maximum one. A free searcher takes the candidate that looks
//! easiest to free, and that candidate's old mate looks for another.

use super::{Bipartite, Mates, NO_MATE};
use std::collections::VecDeque;

/// The distance of a candidate that cannot be freed.
pub const UNREACHABLE: u32 = u32::MAX;

/// The labels are made exact each time that pushes have scanned this share of the graph.
/// Sooner spends the time on relabelling, and later on pushes that stale labels mislead.
const RELABEL_SHARE: f64 = 0.4;

/// A searcher with more edges is a hub, which is slow to push again and again.
const HUB_DEGREE: usize = 64;

/// A matching on its way to being maximum.
pub struct Search<'a> {
    graph: &'a Bipartite,
    pub mates: Mates,
    /// The distance of a candidate is how many searchers must change mates to free it.
    /// Invariant: a free candidate has label 0, and a matched one at most 1 more than any other
    /// neighbour of its mate. So no label exceeds its candidate's distance.
    labels: Vec<u32>,
    /// The free searchers that have not given up.
    waiting: VecDeque<usize>,
    /// How many edges the pushes have looked at.
    pub scanned: usize,
}

impl<'a> Search<'a> {
    /// Starts from `mates`, and pushes until every searcher is matched or has given up.
    /// Then no augmenting path is left, so the matching is maximum (Berge).
    pub fn run(graph: &'a Bipartite, mates: Mates) -> Self {
        let labels = mates.iter().map(|&mate| u32::from(mate != NO_MATE)).collect();
        let waiting = graph.searchers.clone().filter(|&u| mates[u] == NO_MATE).collect();
        let mut search = Self { graph, mates, labels, waiting, scanned: 0 };

        let size = graph.targets.len() / 2 + graph.candidates.len();
        let period = (size as f64 * RELABEL_SHARE) as usize;
        let mut next_relabel = period;
        while let Some(u) = search.waiting.pop_front() {
            if search.scanned > next_relabel {
                search.labels = distances(graph, &search.mates);
                next_relabel = search.scanned + period;
            }
            search.push(u);
        }
        search
    }

    /// Matches `u` to its neighbour with the lowest label, and evicts that one's mate.
    fn push(&mut self, u: usize) {
        let neighbours = self.graph.neighbours(u);
        let degree = neighbours.len();
        self.scanned += degree;
        let mut best = 0;
        let mut lowest = UNREACHABLE;
        let mut second_lowest = UNREACHABLE;
        for v in neighbours {
            let label = self.labels[v];
            second_lowest = second_lowest.min(label.max(lowest));
            if label < lowest {
                lowest = label;
                best = v;
            }
        }
        // No path has more candidates than the graph has, so `u` can give up for good.
        if lowest as usize >= self.graph.candidates.len() {
            return;
        }
        // In a fixed order, a hub could lose each of its equal choices in turn. So a hash chooses.
        if degree > HUB_DEGREE {
            let hash = (self.scanned as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
            let equals = self.graph.neighbours(u).filter(|&v| self.labels[v] == lowest);
            best = equals.min_by_key(|&v| v as u64 ^ hash).unwrap_or(best);
        }
        // To free `best` again, `u` would have to move on to its second choice.
        self.labels[best] = second_lowest.saturating_add(1);
        let evicted = self.mates[best];
        self.mates[best] = u as u32;
        self.mates[u] = best as u32;
        if evicted != NO_MATE {
            self.mates[evicted as usize] = NO_MATE;
            self.waiting.push_back(evicted as usize);
        }
    }
}

/// The exact distance of each candidate, by breadth-first search from the free ones.
pub fn distances(graph: &Bipartite, mates: &Mates) -> Vec<u32> {
    let mut distances = vec![UNREACHABLE; graph.vertices];
    let mut unvisited_mates = mates.clone();
    let free = graph.candidates.clone().filter(|&v| mates[v] == NO_MATE);
    let mut queue = VecDeque::from_iter(free.map(|v| (v, 0)));
    while let Some((v, distance)) = queue.pop_front() {
        distances[v] = distance;
        for u in graph.neighbours(v) {
            // By moving to `v`, `u` would free its own mate.
            if unvisited_mates[u] != NO_MATE {
                queue.push_back((unvisited_mates[u] as usize, distance + 1));
                unvisited_mates[u] = NO_MATE;
            }
        }
    }
    distances
}

#[cfg(test)]
mod tests;
