//! A checker for problem 2252, which accepts any order of N students in which A is before B for
//! each given pair. It belongs in `boj2252/examples/check2252.rs`.

use std::{env, fs, process::exit};

fn wrong(reason: &str) -> ! {
    eprintln!("{reason}");
    exit(1)
}

/// The numbers in the file that this argument names.
fn numbers(argument: usize) -> Vec<usize> {
    let text = fs::read_to_string(env::args_os().nth(argument).unwrap()).unwrap();
    let number = |word: &str| word.parse().unwrap_or_else(|_| wrong("expected only numbers"));
    text.split_whitespace().map(number).collect()
}

fn main() {
    let input = numbers(1);
    let order = numbers(2);
    let n = input[0];
    let mut sorted = order.clone();
    sorted.sort();
    if sorted != Vec::from_iter(1..=n) {
        wrong("expected each student once");
    }
    let mut place = vec![0; n + 1];
    for (index, &student) in order.iter().enumerate() {
        place[student] = index;
    }
    for pair in input[2..].chunks(2) {
        if place[pair[0]] > place[pair[1]] {
            wrong(&format!("{} must come before {}", pair[0], pair[1]));
        }
    }
}
