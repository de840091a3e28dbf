//! Random numbers cover their range, and grids include the shapes that plain noise misses.

use common::random::{GridSeries, Rng};
use std::collections::HashMap;

#[test]
fn a_series_holds_every_clean_pattern_at_full_size_with_any_seed() {
    let rules: [fn(usize, usize, usize) -> bool; 5] = [
        |_, _, _| true,
        |row, column, period| (row + column) % period == 0,
        |row, _, period| row % period == 0,
        |_, column, period| column % period == 0,
        |row, column, _| row == 5 || column == 5,
    ];
    for seed in 0..50 {
        let mut rng = Rng::new(seed);
        let mut series = GridSeries::new(10);
        assert!((0..100).all(|_| series.next_up_to(&mut rng, 9).size().0 <= 9));
        // A default run has at least this many inputs at full scale.
        let grids = Vec::from_iter((0..250).map(|_| series.next_up_to(&mut rng, 10)));
        let marks = Vec::from_iter(grids.iter().filter(|grid| grid.size() == (10, 10)));
        let marks = Vec::from_iter(marks.iter().map(|grid| Vec::from_iter(grid.marked())));
        for (rule, period) in rules.iter().flat_map(|rule| [2, 3, 4].map(|period| (rule, period))) {
            let cells = (0..100).map(|i| (i / 10, i % 10));
            let (pattern, inverse) = cells.partition(|&(row, column)| rule(row, column, period));
            assert!(marks.contains(&pattern) && marks.contains(&inverse), "seed {seed}");
        }
    }
}

#[test]
fn a_shuffle_gives_every_order_equally_often() {
    let mut rng = Rng::new(1);
    let mut counts = HashMap::new();
    for _ in 0..24_000 {
        let mut items = [1, 2, 3, 4];
        rng.shuffle(&mut items);
        *counts.entry(items).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 24);
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
}

#[test]
fn a_shuffle_shrinks_to_the_order_that_it_was_given() {
    for items in [vec![], vec![7], vec![3, 1, 2]] {
        let mut shuffled = items.clone();
        Rng::replay(Vec::new(), |rng| rng.shuffle(&mut shuffled)).unwrap();
        assert_eq!(shuffled, items);
    }
}

#[test]
fn some_large_grids_differ_only_in_a_corner() {
    let mut rng = Rng::new(1);
    let grids = Vec::from_iter((0..2000).map(|_| rng.grid_up_to(50)));
    for (corner, is_marked) in
        [((0, 0), true), ((49, 49), true), ((0, 0), false), ((49, 49), false)]
    {
        let marks = if is_marked { 1 } else { 50 * 50 - 1 };
        let mut largest = grids.iter().filter(|grid| grid.size() == (50, 50));
        assert!(largest.any(|grid| grid.at(corner) == is_marked && grid.marked().count() == marks));
    }
}

#[test]
fn signed_numbers_are_spread_evenly_over_their_range() {
    let mut rng = Rng::new(1);
    for low in [i64::MIN, -9, -3, -2, -1, 0, 5, i64::MAX - 3] {
        let mut counts = [0; 4];
        for _ in 0..4000 {
            counts[(rng.signed(low..=low + 3) - low) as usize] += 1;
        }
        assert!(counts.iter().all(|count| (850..1150).contains(count)), "{low}: {counts:?}");
        assert_eq!(rng.signed(low..=low), low);
    }
}

#[test]
fn signed_numbers_reach_both_ends_of_i64() {
    let whole = |script| Rng::replay(script, |rng| rng.signed(i64::MIN..=i64::MAX)).unwrap().0;
    assert_eq!(whole(vec![0, 0]), 0);
    assert_eq!(whole(vec![0, usize::MAX]), i64::MAX);
    assert_eq!(whole(vec![usize::MAX, usize::MAX]), i64::MIN);
}
