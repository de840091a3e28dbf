//! The heuristics change no answer, so these tests count the work that they save.

use super::{karp_sipser, Bipartite, Search, NO_MATE};
use crate::random::Rng;

type Edges = Vec<(usize, usize)>;

/// A graph of `n` + `n` vertices, numbered at random so that no order helps a greedy pass.
fn scrambled(n: usize, edges: &Edges) -> Bipartite {
    let mut rng = Rng::new(1);
    let [left, right] = [(); 2].map(|()| {
        let mut numbers = Vec::from_iter(0..n);
        numbers.sort_by_cached_key(|_| rng.within(0..=usize::MAX));
        numbers
    });
    Bipartite::new(n, n, edges.iter().map(|&(u, v)| (left[u], right[v])))
}

/// Each `u` is joined to `u`, `u - 1` and one random lower vertex: just one perfect matching.
fn triangular(n: usize) -> Edges {
    let mut rng = Rng::new(2);
    let mut edges = vec![(0, 0)];
    for u in 1..n {
        edges.extend([(u, u), (u, u - 1), (u, rng.within(0..=u - 1))]);
    }
    edges
}

/// The number of pairs, and how many edges the pushes looked at.
fn pairs_and_work(graph: &Bipartite) -> (usize, usize) {
    let search = Search::run(graph, karp_sipser::mates(graph));
    (search.mates.iter().filter(|&&mate| mate != NO_MATE).count() / 2, search.scanned)
}

#[test]
fn karp_sipser_alone_solves_a_forest() {
    let mut rng = Rng::new(3);
    for _ in 0..2000 {
        // Each vertex hangs below an earlier one, or starts a tree.
        let n = rng.within(2..=60);
        let mut is_left = vec![true];
        let mut parents = vec![None];
        for vertex in 1..n {
            let parent = rng.within(vertex.saturating_sub(4)..=vertex - 1);
            is_left.push(!is_left[parent]);
            parents.push(rng.chance(95).then_some(parent));
        }
        // Matching children to parents from the bottom up is optimal.
        let mut is_matched = vec![false; n];
        let mut edges = Edges::new();
        for child in (0..n).rev() {
            let Some(parent) = parents[child] else { continue };
            edges.push(if is_left[child] { (child, parent) } else { (parent, child) });
            if !is_matched[child] && !is_matched[parent] {
                is_matched[child] = true;
                is_matched[parent] = true;
            }
        }
        let matched_vertices = is_matched.iter().filter(|&&is_matched| is_matched).count();
        let mates = karp_sipser::mates(&scrambled(n, &edges));
        let found = mates.iter().filter(|&&mate| mate != NO_MATE).count();
        assert_eq!(found, matched_vertices, "{edges:?}");
    }
}

#[test]
fn a_graph_with_leaves_on_either_side_needs_no_push() {
    let n = 30_000;
    // Each of these edges hides the only leaf of one side.
    for extra in [None, Some((0, 0)), Some((n - 1, n - 1)), Some((0, 1)), Some((n - 2, n - 1))] {
        let mut edges = triangular(n);
        edges.extend(extra);
        assert_eq!(pairs_and_work(&scrambled(n, &edges)), (n, 0), "{extra:?}");
    }
}

#[test]
fn a_decoy_with_more_leaves_on_the_wrong_side_costs_less_than_one_pass() {
    let n = 30_000;
    // Only the left side can be peeled, but a separate star gives the right side more leaves.
    let mut decoy = triangular(n);
    decoy.retain(|&edge| edge != (n - 1, n - 1));
    decoy.extend([(n, n), (n, n + 1), (n, n + 2)]);
    let mirrored = decoy.iter().map(|&(u, v)| (v, u)).collect();
    for edges in [decoy, mirrored] {
        let (pairs, work) = pairs_and_work(&scrambled(n + 3, &edges));
        assert_eq!(pairs, n);
        // The one spare searcher pushes until the first relabelling shows it that all is taken.
        assert!(work < edges.len(), "{work}");
    }
}

#[test]
fn a_guess_takes_the_least_wanted_neighbour() {
    // No leaves. Left 0 chooses between right 0, which four want, and right 1, which two want.
    let edges = [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 2), (2, 3), (3, 0), (3, 2), (3, 3)];
    assert_eq!(karp_sipser::mates(&Bipartite::new(4, 4, edges))[0], 4 + 1);
}

#[test]
fn the_smaller_side_searches() {
    let edges = Vec::from_iter((0..1000).flat_map(|many| (0..3).map(move |few| (many, few))));
    let mirrored = edges.iter().map(|&(u, v)| (v, u));
    assert_eq!(pairs_and_work(&Bipartite::new(3, 1000, mirrored)), (3, 0));
    assert_eq!(pairs_and_work(&Bipartite::new(1000, 3, edges)), (3, 0));
}

#[test]
fn relabelling_ends_a_hopeless_contest_early() {
    // 101 left vertices fight over 100 right ones. Pushes alone raise every label to 5,000.
    let edges = Vec::from_iter((0..=100).flat_map(|u| (0..100).map(move |v| (u, v))));
    let (_, work) = pairs_and_work(&scrambled(5000, &edges));
    assert!(work < 3 * edges.len(), "{work}");
}

#[test]
fn a_complete_graph_needs_no_push() {
    for n in [20, 200] {
        let complete = Vec::from_iter((0..n).flat_map(|u| (0..n).map(move |v| (u, v))));
        assert_eq!(pairs_and_work(&scrambled(n, &complete)), (n, 0));
    }
}

#[test]
fn pushes_follow_a_path_through_every_vertex() {
    for n in 1..=50 {
        // A path, matched so that only its two ends are free. Karp-Sipser would never leave that.
        let matched = (1..n).map(|v| (v - 1, v));
        let mut mates = vec![NO_MATE; 2 * n];
        for (u, v) in matched.clone() {
            mates[u] = (n + v) as u32;
            mates[n + v] = u as u32;
        }
        let graph = Bipartite::new(n, n, matched.chain((0..n).map(|u| (u, u))));
        assert!(!Search::run(&graph, mates).mates.contains(&NO_MATE), "{n}");
    }
}

#[test]
fn a_hub_is_not_evicted_by_each_path_in_turn() {
    let paths = 300;
    for (repeats, others) in [(paths, 0), (1, paths * paths)] {
        // Each path is matched so that only its ends are free. It needs its first right vertex.
        let mut matched = Edges::new();
        let mut firsts = Vec::new();
        let mut hub = 0;
        for length in 1..=paths {
            firsts.push(hub);
            matched.extend((hub..hub + length).map(|u| (u, u + 1)));
            hub += length + 1;
        }
        // The hub wants all of those too, and others that are taken. Only right `hub` is spare.
        let n = hub + 1 + others;
        matched.extend((hub + 1..n).map(|u| (u, u)));
        let mut mates = vec![NO_MATE; 2 * n];
        for &(u, v) in &matched {
            mates[u] = (n + v) as u32;
            mates[n + v] = u as u32;
        }
        // The paths arrive from the shortest on, which here is from both ends of the hub's list.
        let odd = firsts.iter().skip(1).step_by(2).rev();
        let from_both_ends = firsts.iter().step_by(2).chain([&hub]).chain(odd).copied().collect();
        for order in [[firsts, vec![hub]].concat(), from_both_ends] {
            let mut edges = [matched.clone(), (0..hub).map(|u| (u, u)).collect()].concat();
            edges.extend(order.repeat(repeats).into_iter().chain(hub + 1..n).map(|v| (hub, v)));
            let graph = Bipartite::new(n, n, edges.iter().copied());
            let search = Search::run(&graph, mates.clone());
            assert!(!search.mates.contains(&NO_MATE));
            assert!(search.scanned < 10 * edges.len(), "{} for {}", search.scanned, edges.len());
        }
    }
}
