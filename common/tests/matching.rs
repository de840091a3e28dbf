//! Checks the matcher by certificate: a matching and a cover of equal size are both optimal.

use common::{matching::Bipartite, random::Rng};
use std::{collections::HashSet, panic, sync::Mutex};

/// The size of the matching, once it is proved maximum.
fn certified(left: usize, right: usize, edges: &[(usize, usize)]) -> usize {
    let graph = Bipartite::new(left, right, edges.iter().copied());
    let matching = graph.maximum_matching();
    let (pairs, known) = (matching.pairs(), HashSet::<_>::from_iter(edges));
    let (lefts, rights): (HashSet<_>, HashSet<_>) = pairs.iter().copied().unzip();
    assert!(pairs.iter().all(|pair| known.contains(pair)));
    assert_eq!([lefts.len(), rights.len(), matching.len()], [pairs.len(); 3]);
    assert_eq!(matching.is_empty(), pairs.is_empty());

    let cover = matching.minimum_vertex_cover();
    let has = |side: &[usize], vertex| side.binary_search(&vertex).is_ok();
    assert!(edges.iter().all(|&(u, v)| has(&cover.left, u) || has(&cover.right, v)));
    assert_eq!(cover.left.len() + cover.right.len(), pairs.len());

    let independent = matching.maximum_independent_set();
    assert_eq!(independent.left, Vec::from_iter((0..left).filter(|&u| !has(&cover.left, u))));
    assert_eq!(independent.right, Vec::from_iter((0..right).filter(|&v| !has(&cover.right, v))));
    pairs.len()
}

#[test]
fn every_graph_up_to_four_by_four() {
    for (left, right) in (0..25).map(|i| (i / 5, i % 5)) {
        for chosen in 0..1 << (left * right) {
            let edges = (0..left * right)
                .filter(|i| (chosen >> i) & 1 == 1)
                .map(|i| (i / right, i % right));
            certified(left, right, &Vec::from_iter(edges));
        }
    }
}

#[test]
fn random_graphs_small_and_large() {
    let mut rng = Rng::new(1);
    for max_side in [30; 2000].into_iter().chain([4000; 30]).chain([30_000; 30]) {
        let (left, right) = rng.size(max_side);
        let count = rng.within(0..=4 * left.max(right));
        let edges = (0..count).map(|_| (rng.within(0..=left - 1), rng.within(0..=right - 1)));
        certified(left, right, &Vec::from_iter(edges));
    }
}

/// Side by side, the small graphs meet in one queue of leaves and one set of labels.
#[test]
fn many_small_graphs_as_one() {
    let mut rng = Rng::new(2);
    for (left, right, size) in [(3, 3, 4), (4, 5, 9), (6, 5, 12), (9, 9, 20)] {
        let blocks = 20_000;
        let edges = (0..blocks * size).map(|i| i / size).map(|block| {
            (block * left + rng.within(0..=left - 1), block * right + rng.within(0..=right - 1))
        });
        certified(blocks * left, blocks * right, &Vec::from_iter(edges));
    }
}

#[test]
fn repeated_edges() {
    for times in [2, 3, 10_000] {
        assert_eq!(certified(3, 3, &[(0, 0), (0, 1), (1, 0), (2, 0)].repeat(times)), 2);
    }
}

/// Repeated edges hide the leaves from Karp-Sipser, and 70 of them make a hub.
#[test]
fn tiny_graphs_with_repeated_edges() {
    let edges = [(0, 1), (1, 0), (1, 2), (2, 1), (1, 2), (2, 0), (1, 2), (2, 0)];
    assert_eq!(certified(3, 3, &edges), 3);
    let mut rng = Rng::new(3);
    for _ in 0..30_000 {
        let side = rng.within(2..=7);
        let mut edges = Vec::new();
        for _ in 0..rng.within(side..=3 * side) {
            let edge = (rng.within(0..=side - 1), rng.within(0..=side - 1));
            let times = if rng.chance(10) { 70 } else { rng.within(1..=3) };
            edges.extend(vec![edge; times]);
        }
        certified(side, side, &edges);
    }
}

#[test]
fn a_path_of_200_000_vertices_on_a_small_stack() {
    let check = || {
        let n = 100_000;
        let path = Vec::from_iter((0..2 * n - 1).map(|i| (i / 2, i / 2 + i % 2)));
        let mirrored = Vec::from_iter(path.iter().map(|&(u, v)| (v, u)));
        let backwards = Vec::from_iter(path.iter().rev().copied());
        // Doubled edges hide the leaves, which leaves the work to push-relabel.
        for edges in [path.repeat(2), mirrored.repeat(2), backwards.repeat(2), path, mirrored] {
            assert_eq!(certified(n, n, &edges), n);
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_missing_vertex_is_named_at_the_callers_line() {
    static PLACE: Mutex<String> = Mutex::new(String::new());
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        *PLACE.lock().unwrap() = info.location().unwrap().file().into();
        usual_hook(info);
    }));
    for (u, v) in [(0, 5), (2, 0)] {
        let payload = panic::catch_unwind(|| Bipartite::new(2, 5, [(1, 4), (u, v)])).err().unwrap();
        let message = format!("no such vertex: the edge ({u}, {v}) is outside (0..2, 0..5)");
        assert_eq!(payload.downcast_ref(), Some(&message));
        assert_eq!(*PLACE.lock().unwrap(), file!());
    }
}
