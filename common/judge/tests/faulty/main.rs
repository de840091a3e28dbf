//! Textbook solutions with faults that can be switched on: `faulty PROBLEM FAULT [LOG]`.
//!
//! The tests compile this alone, like a user's program. With the fault `none` it is correct.
//! It appends its input to the file LOG.

use std::io::{self, Write};
use std::{env, fs::File};

type Rows = Vec<Vec<bool>>;

fn main() {
    let [_, problem, fault, log @ ..] = &Vec::from_iter(env::args())[..] else { panic!("usage") };
    let text = io::read_to_string(io::stdin()).unwrap();
    if let [log] = log {
        let mut log = File::options().create(true).append(true).open(log).unwrap();
        log.write_all(text.as_bytes()).unwrap();
    }
    let tokens = &mut text.split_whitespace();
    match problem.as_str() {
        "14939" => println!("{}", count_presses(&read_rows(tokens, 10, 'O'), fault)),
        "2414" => {
            let (n, m) = (read_number(tokens), read_number(tokens));
            let mut board = read_rows(tokens, n, '*');
            if fault == "swapped-sizes" {
                board = board.concat().chunks(n).take(m).map(Vec::from).collect();
            }
            println!("{}", count_strips(&board, fault));
        }
        _ => {
            let mut best = 0;
            for _ in 0..read_number(tokens) {
                let (n, _) = (read_number(tokens), read_number(tokens));
                let previous_best = if fault == "best-not-reset" { best } else { 0 };
                best = count_students(&read_rows(tokens, n, '.'), fault).max(previous_best);
                println!("{best}");
            }
        }
    }
}

fn read_number<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> usize {
    tokens.next().unwrap().parse().unwrap()
}

fn read_rows<'a>(tokens: &mut impl Iterator<Item = &'a str>, count: usize, mark: char) -> Rows {
    tokens.take(count).map(|row| row.chars().map(|c| c == mark).collect()).collect()
}

fn count_presses(board: &Rows, fault: &str) -> i32 {
    let (greedy, wraps) = (fault == "greedy", fault == "wraps");
    let try_first_row = |first_row: usize| {
        let (mut lit, mut presses) = (board.concat(), 0);
        for i in 0..100usize {
            let is_chosen = i < 10 && ((first_row >> i) & 1 == 1 || greedy && lit[i]);
            if is_chosen || i >= 10 && lit[i - 10] {
                presses += 1;
                for j in [i.wrapping_sub(10), i.wrapping_sub(1), i, i + 1, i + 10] {
                    if j < 100 && (j / 10 == i / 10 || j % 10 == i % 10 || wraps) {
                        lit[j] ^= true;
                    }
                }
            }
        }
        (!lit.contains(&true) && (presses < 100 || fault != "100-means-none")).then_some(presses)
    };
    let first_rows = match fault {
        "never-presses-first-row" | "greedy" => 0..1,
        "skips-empty-first-row" => 1..1024,
        _ => 0..1024,
    };
    first_rows.filter_map(try_first_row).min().unwrap_or(-1)
}

fn count_strips(board: &Rows, fault: &str) -> usize {
    if fault == "a-run-number-per-gap" {
        // Each intact cell and each row's end uses up a number, and the table has 2,500.
        let cells = board.concat();
        let last = cells.iter().rposition(|&is_hole| is_hole).unwrap_or(0);
        let gap_count = cells[..last].iter().filter(|&&is_hole| !is_hole).count();
        assert!(gap_count + last / board[0].len() < 2500);
    }
    let capacity = match fault {
        "capacity-50-runs" => 50,
        "capacity-1200-runs" => 1200,
        _ => 1250,
    };
    let (mut edges, mut across, mut down, mut run_down) = (vec![vec![]; capacity], 0, 0, [0; 50]);
    for (r, row) in board.iter().enumerate() {
        for c in (0..row.len()).filter(|&c| row[c]) {
            across += usize::from(c == 0 || !row[c - 1]);
            if r == 0 || !board[r - 1][c] {
                (run_down[c], down) = (down, down + 1);
            }
            let (u, v) = if fault == "whole-lines" { (r, c) } else { (across - 1, run_down[c]) };
            edges[u].push(v);
        }
    }
    let (mut mates, mut seen) = (vec![None; capacity], vec![false; capacity]);
    let cleared_count = if fault == "marks-partly-cleared" { board[0].len() } else { capacity };
    let matched = (0..capacity).filter(|&u| {
        seen[..cleared_count].fill(false);
        augment(u, &edges, &mut mates, &mut seen)
    });
    matched.count()
}

fn augment(u: usize, edges: &[Vec<usize>], mates: &mut [Option<usize>], seen: &mut [bool]) -> bool {
    edges[u].iter().any(|&v| {
        let is_new = !std::mem::replace(&mut seen[v], true);
        let is_matched = is_new && mates[v].is_none_or(|mate| augment(mate, edges, mates, seen));
        mates[v] = if is_matched { Some(u) } else { mates[v] };
        is_matched
    })
}

fn count_students(room: &Rows, fault: &str) -> usize {
    let seats = Vec::from_iter((0..room.len() * 10).map(|i| (i / 10, i % 10)));
    let seats = Vec::from_iter(seats.into_iter().filter(|&(r, c)| room[r].get(c) == Some(&true)));
    let conflicts = |a: (usize, usize), b: (usize, usize)| {
        a.1.abs_diff(b.1) == 1
            && a.0.abs_diff(b.0) <= 1
            && (fault != "four-directions" || b.0 <= a.0)
    };
    let seat_greedily = |skipped_in_first_row: usize| {
        let mut occupied = Vec::new();
        for &seat in &seats {
            let is_skipped = seat.0 == 0 && (skipped_in_first_row >> seat.1) & 1 == 1;
            if !is_skipped && !occupied.iter().any(|&other| conflicts(seat, other)) {
                occupied.push(seat);
            }
        }
        occupied.len()
    };
    let even = Vec::from_iter(seats.iter().filter(|seat| seat.1 % 2 == 0));
    match fault {
        "even-or-odd-columns" => even.len().max(seats.len() - even.len()),
        "greedy" => seat_greedily(0),
        "first-row-then-greedy" => (0..1 << room[0].len()).map(seat_greedily).max().unwrap(),
        _ => {
            let find_neighbours =
                |a| Vec::from_iter((0..seats.len()).filter(|&i| conflicts(a, seats[i])));
            let edges = Vec::from_iter(even.iter().map(|&&a| find_neighbours(a)));
            let mut mates = [None; 100];
            seats.len()
                - (0..even.len())
                    .filter(|&u| augment(u, &edges, &mut mates, &mut [false; 100]))
                    .count()
        }
    }
}
