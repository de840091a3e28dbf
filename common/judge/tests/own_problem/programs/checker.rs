//! Accepts any multiple of the input, and reads only the first token of each.
//! An output such as `exit=3` chooses the exit status.

use std::{env, fs, process::exit};

fn main() {
    let read_file = |index| fs::read_to_string(env::args_os().nth(index).unwrap()).unwrap();
    let [input, output, answer] = [1, 2, 3].map(|index| read_file(index).trim().to_owned());
    assert_eq!(input, answer);
    if let Some(code) = output.strip_prefix("exit=") {
        exit(code.parse().unwrap());
    }
    let parse_first = |text: &str| text.split_whitespace().next().unwrap().parse::<u32>().unwrap();
    if parse_first(&output) % parse_first(&input) != 0 {
        eprintln!("{output} is no multiple of {input}");
        exit(1);
    }
}
