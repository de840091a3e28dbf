//! Writes the file to paste into the judge.

fn main() {
    inline::write_submission();
}
