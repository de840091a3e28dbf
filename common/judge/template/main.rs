//! Baekjoon NUMBER.

use common::console;

fn main() {
    console::run(|input, output| {
        // Replace these two lines with the solution.
        let n: usize = input.read()?;
        writeln!(output, "{n}")
    });
}
