//! Detects that a generator repeats itself, without keeping its inputs in memory.

use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;

#[derive(Default)]
pub struct RepeatCounter {
    last_hash: u64,
    count: usize,
}

impl RepeatCounter {
    pub fn add(&mut self, text: &str) {
        let hash = hash_text(text);
        self.count = if hash == self.last_hash { self.count + 1 } else { 1 };
        self.last_hash = hash;
    }

    /// The number of consecutive occurrences of the last text.
    pub fn get_count(&self) -> usize {
        self.count
    }
}

pub fn hash_text(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.as_bytes());
    hasher.finish()
}
