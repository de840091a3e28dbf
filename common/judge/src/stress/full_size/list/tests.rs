use super::{Input, InputList, WorkerResult};
use common::random::Rng;
use std::collections::HashSet;
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

const LIMIT: usize = 300;

/// Each input with its value, as a worker would generate them. Those that panic are omitted.
fn collect_inputs<T: Debug>(seed: u64, generate: impl Fn(&mut Rng) -> T) -> Vec<(T, Input)> {
    let mut list = InputList::new();
    let mut inputs = Vec::new();
    let run_generator = |rules: &[_]| {
        let mut rng = Rng::with_pins(seed, rules.to_vec());
        let result = catch_unwind(AssertUnwindSafe(|| rng.limit_draws(100 * LIMIT, &generate)));
        let text = result.map(|value| format!("{:?}", value.expect("the generator is stuck")));
        let text = text.map_err(|_| "panic".into());
        Ok(WorkerResult { text, call_sites: rng.get_call_sites() })
    };
    while let Some(input) = list.next_input(run_generator).unwrap() {
        if input.text.is_ok() {
            inputs.push((generate(&mut Rng::with_pins(seed, input.rules.clone())), input));
        }
    }
    inputs
}

fn collect_values<T: Debug>(seed: u64, generate: impl Fn(&mut Rng) -> T) -> Vec<T> {
    collect_inputs(seed, generate).into_iter().map(|(value, _)| value).collect()
}

/// With every seed, each of the `expected` inputs must be in the list.
#[track_caller]
fn assert_reaches<T: Debug>(generate: impl Fn(&mut Rng) -> T, expected: &[&dyn Fn(&T) -> bool]) {
    for seed in 0..20 {
        let inputs = collect_inputs(seed, &generate);
        for (index, is_expected) in expected.iter().enumerate() {
            assert!(inputs.iter().any(|(value, _)| is_expected(value)), "{index}, seed {seed}");
        }
    }
}

fn draw_list(rng: &mut Rng, max_length: usize) -> Vec<usize> {
    let length = rng.within(1..=max_length);
    (0..length).map(|_| rng.within(1..=30_000)).collect()
}

fn is_varied(items: &[usize]) -> bool {
    HashSet::<&usize>::from_iter(items).len() > items.len() * 9 / 10
}

#[test]
fn the_first_input_has_its_sizes_at_their_limits_and_random_items() {
    let generate = |rng: &mut Rng| (draw_list(rng, LIMIT), rng.within(100_000..=999_999));
    let ((items, late_size), _) = &collect_inputs(1, generate)[0];
    assert!(items.len() == LIMIT && is_varied(items) && *late_size == 999_999);
}

#[test]
fn every_value_at_its_largest_and_at_its_lowest() {
    let generate = |rng: &mut Rng| draw_list(rng, LIMIT);
    assert_reaches(generate, &[&|it| *it == [30_000; LIMIT], &|it| *it == [1; LIMIT]]);
}

#[test]
fn signed_values_at_both_ends_with_a_signed_size_at_its_limit() {
    for (low, high) in [(-100, 100), (-100, -20), (20, 100), (-1, 0), (i64::MIN, i64::MAX)] {
        let generate = |rng: &mut Rng| {
            let length = rng.signed(1..=LIMIT as i64);
            Vec::from_iter((0..length).map(|_| rng.signed(low..=high)))
        };
        assert_reaches(generate, &[&|it| *it == [low; LIMIT], &|it| *it == [high; LIMIT]]);
    }
}

#[test]
fn the_largest_size_with_the_smallest_other_number() {
    let generate = |rng: &mut Rng| (rng.within(2..=1000), draw_list(rng, LIMIT));
    assert_reaches(generate, &[&|(m, items)| *m == 2 && items.len() == LIMIT && is_varied(items)]);
}

#[test]
fn one_case_with_the_whole_sum() {
    let generate = |rng: &mut Rng| {
        let case_count = rng.within(1..=LIMIT);
        let draw_case = |_| {
            let items = draw_list(rng, LIMIT / case_count);
            (rng.within(1..=items.len()), items)
        };
        Vec::from_iter((0..case_count).map(draw_case))
    };
    assert_reaches(generate, &[&|cases| cases[0].1.len() == LIMIT && is_varied(&cases[0].1)]);
    assert_reaches(generate, &[&|cases| cases[0].1 == [30_000; LIMIT]]);
    assert_reaches(generate, &[&|cases| cases[0].0 == LIMIT / 2 && cases[0].1.len() == LIMIT]);
}

#[test]
fn two_lengths_from_one_helper_at_their_limits() {
    let generate = |rng: &mut Rng| [draw_list(rng, LIMIT), draw_list(rng, LIMIT)];
    assert_reaches(generate, &[&|lists| lists.iter().all(|it| it.len() == LIMIT && is_varied(it))]);
}

#[test]
fn a_grid_whose_sides_come_from_one_call_site_is_full_of_the_largest_value() {
    let generate = |rng: &mut Rng| {
        let [row_count, column_count] = [(); 2].map(|()| rng.within(1..=20));
        Vec::from_iter((0..row_count * column_count).map(|_| rng.within(0..=999)))
    };
    assert_reaches(generate, &[&|cells| *cells == [999; 400], &|cells| *cells == [0; 400]]);
}

#[test]
fn each_kind_of_input_and_both_results_of_a_chance() {
    let generate = |rng: &mut Rng| (rng.within(0..=3), rng.chance(3), draw_list(rng, LIMIT).len());
    for kind in 0..=3 {
        assert_reaches(generate, &[&|it| *it == (kind, false, LIMIT)]);
    }
    assert_reaches(generate, &[&|&(_, is_rare, length)| is_rare && length == LIMIT]);
}

#[test]
fn a_range_of_up_to_12_numbers_is_pinned_to_each_of_them() {
    let draw_up_to = |max| collect_values(1, |rng| rng.within(1..=max));
    assert_eq!(draw_up_to(12), [12, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    assert_eq!(draw_up_to(13), [13, 1, 11, 7]);
}

#[test]
fn a_pin_lasts_for_twice_the_draw_count_of_its_call_site() {
    // The first number is the largest, so the first input takes two.
    let count_low_numbers = |rng: &mut Rng| {
        let mut draw_number = || rng.within(0..=1_000_000);
        draw_number();
        (0..).take_while(|_| draw_number() == 0).count()
    };
    assert_reaches(count_low_numbers, &[&|&count| count == 3]);
}

#[test]
fn a_chance_that_is_certain_stays_certain() {
    let inputs = collect_inputs(1, |rng| (rng.chance(0), rng.chance(100)));
    assert!(matches!(inputs[..], [((false, true), _)]));
}

#[test]
fn a_call_site_that_only_one_kind_of_input_reaches_is_pinned_too() {
    let generate = |rng: &mut Rng| match rng.within(0..=2) {
        1 => draw_list(rng, LIMIT),
        _ => Vec::new(),
    };
    assert_reaches(generate, &[&|it| *it == [1; LIMIT], &|it| *it == [30_000; LIMIT]]);
}

#[test]
fn a_path_a_star_and_a_sorted_permutation() {
    let generate = |rng: &mut Rng| {
        let vertex_count = rng.within(2..=LIMIT);
        let mut labels = Vec::from_iter(0..vertex_count);
        rng.shuffle(&mut labels);
        (Vec::from_iter((1..vertex_count).map(|vertex| rng.within(0..=vertex - 1))), labels)
    };
    assert_reaches(generate, &[&|(parents, _)| *parents == Vec::from_iter(0..LIMIT - 1)]);
    assert_reaches(generate, &[&|(parents, _)| *parents == [0; LIMIT - 1]]);
    assert_reaches(generate, &[&|(_, labels)| *labels == Vec::from_iter(0..LIMIT)]);
}

#[test]
fn a_window_half_as_long_as_its_list() {
    let generate = |rng: &mut Rng| {
        let length = rng.within(1..=LIMIT);
        (length, rng.within(1..=length))
    };
    assert_reaches(generate, &[&|it| *it == (LIMIT, LIMIT / 2)]);
}

#[test]
fn a_size_and_large_weights_after_a_loop_that_rejects_repeats() {
    let generate = |rng: &mut Rng| {
        let count = rng.within(1..=LIMIT);
        let mut values = std::collections::BTreeSet::new();
        while values.len() < count {
            values.insert(rng.within(1..=1000) + rng.within(0..=1000));
        }
        (values.len(), draw_list(rng, LIMIT))
    };
    assert_reaches(generate, &[&|(size, weights)| *size == LIMIT && *weights == [30_000; LIMIT]]);
    let rules = collect_inputs(1, generate).into_iter().flat_map(|(_, input)| input.rules);
    assert!(rules.map(|rule| rule.draw_count).max() < Some(20 * LIMIT));
}

#[test]
fn a_generator_that_panics_at_a_limit_still_gives_other_inputs() {
    let generate = |rng: &mut Rng| {
        let low = rng.within(1..=1000);
        if low == 1000 {
            resume_unwind(Box::new("there is no higher number"));
        }
        (low, rng.within(low + 1..=1000))
    };
    assert_reaches(generate, &[&|it| *it == (1, 1000)]);
}

#[test]
fn the_seed_alone_chooses_the_inputs_and_none_is_repeated() {
    let draw_lists = |seed| collect_values(seed, |rng| draw_list(rng, LIMIT));
    assert_eq!(draw_lists(2), draw_lists(2));
    assert_ne!(draw_lists(2), draw_lists(3));
    assert_eq!(HashSet::<Vec<usize>>::from_iter(draw_lists(2)).len(), draw_lists(2).len());
}

#[test]
fn an_input_is_cleaned_as_a_sample_is() {
    let text = "\u{FEFF}1\u{A0}\r\n2";
    let generate = |_: &[_]| Ok(WorkerResult { text: Ok(text.into()), call_sites: Vec::new() });
    let input = InputList::new().next_input(generate).unwrap().unwrap();
    assert_eq!(input.text, Ok("1 \n2\n".into()));
}

#[test]
fn shrinking_can_replay_every_input() {
    let generate = |rng: &mut Rng| (draw_list(rng, 9), rng.signed(-50..=70), rng.chance(3));
    for (value, input) in collect_inputs(1, generate) {
        let (_, draws) = Rng::with_pins(1, input.rules).record(generate);
        assert_eq!(Rng::replay(draws, generate).unwrap().0, value);
    }
}

#[test]
fn each_input_describes_its_pins() {
    let line = line!() + 2;
    let generate = |rng: &mut Rng| {
        let size = rng.within(1..=99);
        (size, rng.chance(3), rng.within(5..=7))
    };
    let inputs = collect_inputs(1, generate);
    let actual = inputs.into_iter().map(|(value, input)| (value, input.description));
    let next = line + 1;
    let expected = [
        ((99, false, 7), "has the first number from each call at its largest".into()),
        ((1, false, 7), format!("has the number at tests.rs:{line} at its lowest")),
        ((11, false, 7), format!("has the number at tests.rs:{line} at its lowest plus 10")),
        ((50, false, 7), format!("has the number at tests.rs:{line} in the middle of its range")),
        ((99, true, 7), format!("has the chance at tests.rs:{next}:20 always true")),
        ((99, false, 5), format!("has the number at tests.rs:{next}:35 at its lowest")),
        ((99, false, 6), format!("has the number at tests.rs:{next}:35 at its lowest plus 1")),
    ];
    assert_eq!(Vec::from_iter(actual), expected);
}
