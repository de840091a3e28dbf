//! Writes the file to paste into Baekjoon.

fn main() {
    inline::write_submission();
}
