use super::{Recording, shrink_draws};
use crate::stress::scale::Scale;
use common::{matching::Bipartite, random::Rng};
use std::time::{Duration, Instant};
use std::{num::ParseIntError, str::FromStr};

/// The first input from `seed` that fails, shrunk, and how many runs that took.
fn find_and_shrink<T: FromStr<Err = ParseIntError>>(
    seed: u64,
    generate: impl Fn(&mut Rng, Scale) -> String,
    fails: impl Fn(&[T]) -> bool,
) -> (Vec<T>, usize) {
    let parse = |text: &str| Vec::from_iter(text.split_whitespace().map(|it| it.parse().unwrap()));
    let generate = |rng: &mut Rng| generate(rng, Scale::FULL);
    let mut rng = Rng::new(seed);
    let mut inputs = (0..10_000).map(|_| rng.record(generate));
    let (text, draws) = inputs.find(|(text, _)| fails(&parse(text))).unwrap();
    let mut input = Recording { text, draws };
    let mut run_count = 0;
    let still_fails = |text: String| {
        run_count += 1;
        Ok(fails(&parse(&text)))
    };
    let deadline = Instant::now() + Duration::from_secs(3600);
    shrink_draws(&mut input, deadline, generate, still_fails).unwrap();
    assert!(fails(&parse(&input.text)));
    (parse(&input.text), run_count)
}

/// `N M`, then for each worker a count and the jobs that `choose` returns out of M.
fn generate_workers(rng: &mut Rng, choose: fn(&mut Rng, usize) -> Vec<usize>) -> String {
    let (worker_count, job_count) = (rng.within(1..=30), rng.within(1..=30));
    let mut text = format!("{worker_count} {job_count}\n");
    for _ in 0..worker_count {
        let chosen = choose(rng, job_count);
        text += &chosen.len().to_string();
        text.extend(chosen.iter().map(|job| format!(" {job}")));
        text += "\n";
    }
    text
}

/// Whether giving each worker their first free job is worse than a maximum matching.
fn beats_greedy(numbers: &[usize]) -> bool {
    let mut rest = &numbers[2..];
    let mut edges = Vec::new();
    let mut assigned = Vec::new();
    for worker in 0..numbers[0] {
        let (jobs, tail) = rest[1..].split_at(rest[0]);
        edges.extend(jobs.iter().map(|job| (worker, job - 1)));
        assigned.extend(jobs.iter().find(|job| !assigned.contains(job)));
        rest = tail;
    }
    assert!(rest.is_empty());
    Bipartite::new(numbers[0], numbers[1], edges).maximum_matching().len() > assigned.len()
}

#[test]
fn a_wrong_greedy_shrinks_to_a_few_numbers_however_the_jobs_are_drawn() {
    let choosers: [fn(&mut Rng, usize) -> Vec<usize>; 4] = [
        |rng, jobs| (1..=jobs).filter(|_| rng.chance(15)).collect(),
        |rng, jobs| (1..=jobs).filter(|_| rng.chance(50)).collect(),
        |rng, jobs| {
            let mut chosen = Vec::from_iter((0..rng.within(0..=4)).map(|_| rng.within(1..=jobs)));
            chosen.sort();
            chosen.dedup();
            chosen
        },
        // Rejects repeats, so it would loop for ever on the zeros after a script's end.
        |rng, jobs| {
            let count = rng.within(0..=jobs.min(5));
            let mut chosen = Vec::new();
            while chosen.len() < count {
                let job = rng.within(1..=jobs);
                if !chosen.contains(&job) {
                    chosen.push(job);
                }
            }
            chosen
        },
    ];
    for choose in choosers {
        let generate = |rng: &mut Rng, _| generate_workers(rng, choose);
        let results = (1..=11).map(|seed| find_and_shrink(seed, generate, beats_greedy));
        let results = results.map(|(input, run_count)| (input.len(), run_count));
        let (mut sizes, mut run_counts): (Vec<_>, Vec<_>) = results.unzip();
        sizes.sort();
        run_counts.sort();
        assert!(sizes[5] <= 14 && run_counts[5] <= 350, "{sizes:?} in {run_counts:?} runs");
    }
}

#[test]
fn one_failing_number_in_a_long_list_is_all_that_remains() {
    let generate = |rng: &mut Rng, _| {
        let length = rng.within(1..=1000);
        let items = (0..length).map(|_| format!(" {}", rng.within(0..=1_000_000)));
        format!("{length}{}", String::from_iter(items))
    };
    for seed in 1..=5 {
        let fails = |numbers: &[usize]| numbers[1..].iter().any(|&n| n >= 999_000);
        let (input, run_count) = find_and_shrink(seed, generate, fails);
        assert_eq!(input, [1, 999_000]);
        assert!(run_count <= 2000, "{run_count} runs");
    }
}

#[test]
fn a_signed_number_shrinks_towards_zero() {
    for (range, failing, smallest) in [
        (-100..=100, -100..=100, 0),
        (-100..=100, -100..=-7, -7),
        (-100..=100, 7..=100, 7),
        (-100..=-20, -100..=-20, -20),
        (20..=100, 20..=100, 20),
        (i64::MIN..=i64::MAX, i64::MIN..=-12345, -12345),
    ] {
        for seed in 1..=5 {
            let generate = |rng: &mut Rng, _| rng.signed(range.clone()).to_string();
            let fails = |numbers: &[i64]| failing.contains(&numbers[0]);
            assert_eq!(find_and_shrink(seed, generate, fails).0, [smallest]);
        }
    }
}

#[test]
fn draws_on_which_the_generator_panics_are_skipped() {
    let generate = |rng: &mut Rng, _| {
        let n = rng.within(0..=1_000_000);
        assert!(n >= 7);
        n.to_string()
    };
    assert_eq!(find_and_shrink::<usize>(1, generate, |_| true).0, [7]);
}

#[test]
fn recording_changes_no_draw() {
    let draw = |rng: &mut Rng| [rng.within(0..=usize::MAX) as u64, rng.within(5..=9) as u64];
    let (recorded, draws) = Rng::new(0).record(draw);
    assert_eq!(recorded, draw(&mut Rng::new(0)));
    assert_eq!(Rng::replay(draws.clone(), draw), Some((recorded, draws)));
    // SplitMix64's well-known first output for seed 0.
    #[cfg(target_pointer_width = "64")]
    assert_eq!(recorded[0], 0xE220_A839_7B1D_CDAF);
}
