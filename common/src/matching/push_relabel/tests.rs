//! The search alone, from random matchings. Karp-Sipser would leave it little to do.

use super::{distances, Bipartite, Mates, Search, NO_MATE};
use crate::random::Rng;

/// Tiny graphs in which edges repeat, some often enough to make a hub. Each has a random matching.
fn starts() -> impl Iterator<Item = (Bipartite, Mates)> {
    let mut rng = Rng::new(1);
    (0..10_000).map(move |_| {
        let (left, right) = (rng.within(1..=7), rng.within(1..=7));
        let mut edges = Vec::new();
        let mut mates = vec![NO_MATE; left + right];
        for _ in 0..rng.within(0..=3 * left) {
            let (u, v) = (rng.within(0..=left - 1), rng.within(0..=right - 1));
            let times = if rng.chance(10) { 70 } else { rng.within(1..=2) };
            edges.extend(vec![(u, v); times]);
            if mates[u] == NO_MATE && mates[left + v] == NO_MATE && rng.chance(50) {
                mates[u] = (left + v) as u32;
                mates[left + v] = u as u32;
            }
        }
        (Bipartite::new(left, right, edges), mates)
    })
}

/// The most pairs, by keeping every set of right vertices that a matching can cover.
fn most_pairs(graph: &Bipartite) -> usize {
    let mut sets = std::collections::BTreeSet::from([0u32]);
    for u in 0..graph.left {
        for set in sets.clone() {
            sets.extend(graph.neighbours(u).map(|v| set | 1 << v));
        }
    }
    sets.iter().map(|set| set.count_ones() as usize).max().unwrap()
}

#[track_caller]
fn assert_invariant(Search { graph, mates, labels, .. }: &Search) {
    for v in graph.candidates.clone() {
        if mates[v] == NO_MATE {
            assert_eq!(labels[v], 0);
            continue;
        }
        let mate = mates[v] as usize;
        assert!(mates[mate] as usize == v && graph.neighbours(mate).any(|other| other == v));
        for other in graph.neighbours(mate) {
            assert!(labels[v] <= labels[other].saturating_add(1), "{v} and {other} in {labels:?}");
        }
    }
    let distances = distances(graph, mates);
    assert!(graph.candidates.clone().all(|v| labels[v] <= distances[v]));
}

#[test]
fn any_matching_grows_into_a_maximum_one() {
    for (graph, mates) in starts() {
        let search = Search::run(&graph, mates);
        assert_invariant(&search);
        let pairs = graph.candidates.clone().filter(|&v| search.mates[v] != NO_MATE).count();
        assert_eq!(pairs, most_pairs(&graph));
    }
}

#[test]
fn every_push_keeps_the_invariant() {
    for (graph, mates) in starts() {
        let labels = distances(&graph, &mates);
        let waiting = graph.searchers.clone().filter(|&u| mates[u] == NO_MATE).collect();
        let mut search = Search { graph: &graph, mates, labels, waiting, scanned: 0 };
        assert_invariant(&search);
        while let Some(u) = search.waiting.pop_front() {
            search.push(u);
            assert_invariant(&search);
        }
    }
}
