//! Maximum bipartite matching: a greedy start by Karp-Sipser, then push-relabel.
//! O(V + E) memory, and O(V²·D) time for largest degree D.
//!
//! ```
//! use common::matching::Bipartite;
//!
//! let graph = Bipartite::new(3, 2, [(0, 0), (1, 0), (2, 0), (2, 1)]);
//! let matching = graph.maximum_matching();
//! assert_eq!(matching.len(), 2);
//! assert!(matching.pairs().contains(&(2, 1)));
//! assert_eq!(matching.minimum_vertex_cover().right, [0]);
//! ```

use push_relabel::Search;
use std::ops::Range;

/// For each vertex, the vertex that it is matched to. An `Option` would take twice the cache.
type Mates = Vec<u32>;
const NO_MATE: u32 = u32::MAX;

/// A graph whose edges each join a left vertex to a right vertex.
/// Inside, there is one numbering: the left vertices, then the right ones.
pub struct Bipartite {
    left: usize,
    vertices: usize,
    /// The side that searches for mates. It is the smaller one, which wastes fewer pushes.
    searchers: Range<usize>,
    /// The other side.
    candidates: Range<usize>,
    /// The neighbours of `u` are `targets[starts[u]..starts[u + 1]]`.
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Bipartite {
    /// Takes the size of each side, and `(left, right)` edges numbered from 0.
    ///
    /// Edges may repeat. O(V + E).
    ///
    /// # Panics
    /// If an edge names a vertex that does not exist, or V or 2·E reaches 2³² − 1.
    #[track_caller]
    pub fn new(left: usize, right: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let vertices = left.saturating_add(right);
        let edges = edges.into_iter();
        let mut ends = Vec::with_capacity(edges.size_hint().0);
        for (u, v) in edges {
            assert!(
                u < left && v < right,
                "no such vertex: the edge ({u}, {v}) is outside (0..{left}, 0..{right})"
            );
            ends.push((u as u32, (left + v) as u32));
        }
        assert!(vertices.max(2 * ends.len()) < u32::MAX as usize, "the graph is too large");

        // Count each vertex's edges, sum the counts, and fill each list from its end.
        let mut starts = vec![0; vertices + 1];
        for &(u, v) in &ends {
            starts[u as usize] += 1;
            starts[v as usize] += 1;
        }
        for u in 0..vertices {
            starts[u + 1] += starts[u];
        }
        let mut targets = vec![0; 2 * ends.len()];
        for &(u, v) in ends.iter().rev() {
            for (from, to) in [(u, v), (v, u)] {
                let slot = &mut starts[from as usize];
                *slot -= 1;
                targets[*slot as usize] = to;
            }
        }
        let (searchers, candidates) =
            if left <= right { (0..left, left..vertices) } else { (left..vertices, 0..left) };
        Self { left, vertices, searchers, candidates, starts, targets }
    }

    /// Finds as many edges as possible of which no two share a vertex.
    ///
    /// O(V²·D) time at worst, where D is the largest degree, repeats included: each push scans
    /// one vertex's edges and raises one of at most V labels towards V, and each global
    /// relabelling is paid for by the pushes before it. O(V + E) memory.
    pub fn maximum_matching(&self) -> Matching<'_> {
        let search = Search::run(self, karp_sipser::mates(self));
        Matching { graph: self, mates: search.mates }
    }

    /// The neighbours of `u`, one per edge.
    fn neighbours(&self, u: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        let slots = self.starts[u] as usize..self.starts[u + 1] as usize;
        self.targets[slots].iter().map(|&v| v as usize)
    }
}

/// A maximum matching.
pub struct Matching<'a> {
    graph: &'a Bipartite,
    mates: Mates,
}

/// A set of vertices, each side in increasing order.
#[derive(Debug, PartialEq, Eq)]
pub struct Vertices {
    /// Those on the left.
    pub left: Vec<usize>,
    /// Those on the right.
    pub right: Vec<usize>,
}

impl Matching<'_> {
    /// The number of pairs.
    ///
    /// O(V).
    pub fn len(&self) -> usize {
        self.mates[..self.graph.left].iter().filter(|&&mate| mate != NO_MATE).count()
    }

    /// Whether there is no pair, and so no edge.
    ///
    /// O(1).
    pub fn is_empty(&self) -> bool {
        self.graph.targets.is_empty()
    }

    /// The matched `(left, right)` edges, in no promised order.
    ///
    /// O(V).
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        let left = self.graph.left;
        let matched = (0..left).filter(|&u| self.mates[u] != NO_MATE);
        matched.map(|u| (u, self.mates[u] as usize - left)).collect()
    }

    /// The fewest vertices that touch every edge: one end of each pair (Kőnig).
    ///
    /// O(V + E).
    pub fn minimum_vertex_cover(&self) -> Vertices {
        self.vertices_where(|is_in_cover| is_in_cover)
    }

    /// The most vertices with no edge among them: all but the cover.
    ///
    /// O(V + E).
    pub fn maximum_independent_set(&self) -> Vertices {
        self.vertices_where(|is_in_cover| !is_in_cover)
    }

    /// Picks vertices by whether they are in the cover. That has the searcher of each pair
    /// whose candidate could be freed, and the candidate of every other pair.
    fn vertices_where(&self, is_wanted: fn(bool) -> bool) -> Vertices {
        let Bipartite { left, vertices, .. } = *self.graph;
        let distances = push_relabel::distances(self.graph, &self.mates);
        let mut is_in_cover = vec![false; vertices];
        for v in self.graph.candidates.clone().filter(|&v| self.mates[v] != NO_MATE) {
            let can_be_freed = distances[v] != push_relabel::UNREACHABLE;
            let end = if can_be_freed { self.mates[v] as usize } else { v };
            is_in_cover[end] = true;
        }
        Vertices {
            left: (0..left).filter(|&u| is_wanted(is_in_cover[u])).collect(),
            right: (0..vertices - left).filter(|&v| is_wanted(is_in_cover[left + v])).collect(),
        }
    }
}

mod karp_sipser;

mod push_relabel;

#[cfg(test)]
mod tests;
