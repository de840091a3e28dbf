//! The list of full-size inputs. The seed and the generator alone decide it.
//!
//! It is unknown which random numbers are sizes, so all call sites are treated equally.

use super::pins::{PinnedValue, create_rule, list_pins};
use crate::error::Result;
use crate::judging::cases::clean_input;
use crate::stress::repeats::hash_text;
use common::random::{CallSite, PinRule};
use std::collections::{BTreeMap, HashSet, VecDeque};

/// The description of an input that the generator has listed.
pub const LISTED_DESCRIPTION: &str = "is a listed case";
/// A call site is pinned again in an input that makes its range this many times as wide.
const REPIN_WIDTH_FACTOR: usize = 10;

/// The generator's result for one set of rules.
pub struct WorkerResult {
    /// The input, or the reason why there is none.
    pub text: Result<String>,
    pub call_sites: Vec<CallSite>,
}

pub struct Input {
    /// The input, or the reason why the generator failed.
    pub text: Result<String>,
    /// For example, "has every number at its largest".
    pub description: String,
    pub rules: Vec<PinRule>,
    pub call_sites: Vec<CallSite>,
}

/// What the call sites that are not pinned draw.
#[derive(Clone, Copy, PartialEq)]
enum UnpinnedMode {
    FirstLargest,
    AllLargest,
}

struct Entry {
    /// The last is the entry's own. Those before it lead the generator to its call site.
    pins: Vec<PinnedValue>,
    mode: UnpinnedMode,
}

pub struct InputList {
    /// These come first, because they show how many numbers each call site needs.
    first_largest: VecDeque<Entry>,
    all_largest: VecDeque<Entry>,
    /// By source location, each with its maximum draw count, and its width when it was last pinned.
    call_sites: BTreeMap<String, CallSite>,
    text_hashes: HashSet<u64>,
}

impl InputList {
    pub fn new() -> Self {
        Self {
            first_largest: [Entry { pins: Vec::new(), mode: UnpinnedMode::FirstLargest }].into(),
            all_largest: VecDeque::new(),
            call_sites: BTreeMap::new(),
            text_hashes: HashSet::new(),
        }
    }

    /// An estimate, because some inputs may be duplicates, and some may reach new call sites.
    pub fn estimate_remaining(&self) -> usize {
        let variant_count = self.first_largest.iter().filter(|entry| entry.has_variant()).count();
        self.first_largest.len() + variant_count + self.all_largest.len()
    }

    /// Whether the generator has drawn any random number.
    pub fn has_call_sites(&self) -> bool {
        !self.call_sites.is_empty()
    }

    /// The next input that differs from all earlier ones.
    pub fn next_input(
        &mut self,
        mut generate: impl FnMut(&[PinRule]) -> Result<WorkerResult>,
    ) -> Result<Option<Input>> {
        while let Some(entry) = self.pop_entry() {
            let rules = self.build_rules(&entry);
            let WorkerResult { text, call_sites } = generate(&rules)?;
            self.add_call_sites(&entry, &call_sites);
            let text = text.map(|text| clean_input(&text));
            let is_listed = text.is_ok() && call_sites.is_empty();
            let description = if is_listed { LISTED_DESCRIPTION.into() } else { entry.describe() };
            if text.is_ok() && !is_listed && entry.has_variant() {
                self.push_entry(Entry { mode: UnpinnedMode::AllLargest, ..entry });
            }
            if text.as_ref().ok().is_none_or(|text| self.text_hashes.insert(hash_text(text))) {
                return Ok(Some(Input { text, description, rules, call_sites }));
            }
        }
        Ok(None)
    }

    fn build_rules(&self, entry: &Entry) -> Vec<PinRule> {
        // A call site that is pinned again follows its latest pin.
        let pinned = entry.pins.iter().rev().map(|pin| pin.rule.clone());
        if entry.mode == UnpinnedMode::FirstLargest {
            return pinned.collect();
        }
        let sites = &self.call_sites;
        let pinned = pinned.map(|rule| create_rule(&sites[&rule.location], rule.point));
        let unpinned = sites.values().map(|site| create_rule(site, site.get_largest_point()));
        pinned.chain(unpinned).collect()
    }

    /// Adds entries for each of the `call_sites` that is new in the input of `entry`.
    fn add_call_sites(&mut self, entry: &Entry, call_sites: &[CallSite]) {
        for site in call_sites {
            let location = &site.location;
            let known = self.call_sites.get(location);
            let is_new = known.is_none_or(|known| site.width / REPIN_WIDTH_FACTOR > known.width);
            let known = self.call_sites.entry(location.clone()).or_insert(site.clone());
            // A loop that rejects repeats consumes every pinned draw, so the count would diverge.
            if entry.mode == UnpinnedMode::FirstLargest {
                known.draw_count = known.draw_count.max(site.draw_count);
            }
            if is_new {
                known.width = site.width;
                for pin in list_pins(site, call_sites) {
                    let pins = [&entry.pins[..], &[pin]].concat();
                    self.push_entry(Entry { pins, mode: entry.mode });
                }
            }
        }
    }

    fn pop_entry(&mut self) -> Option<Entry> {
        self.first_largest.pop_front().or_else(|| self.all_largest.pop_front())
    }

    fn push_entry(&mut self, entry: Entry) {
        match entry.mode {
            UnpinnedMode::FirstLargest => self.first_largest.push_back(entry),
            UnpinnedMode::AllLargest => self.all_largest.push_back(entry),
        }
    }
}

impl Entry {
    /// Whether the same pins give a further input with every other number at its largest.
    fn has_variant(&self) -> bool {
        let is_pinned_to_largest = self.pins.last().is_some_and(|pin| pin.is_largest);
        self.mode == UnpinnedMode::FirstLargest && !is_pinned_to_largest
    }

    fn describe(&self) -> String {
        let mut parts = Vec::from_iter(self.pins.iter().map(|pin| pin.description.as_str()));
        match (self.mode, self.pins.is_empty()) {
            (UnpinnedMode::FirstLargest, true) => {
                parts.push("the first number from each call at its largest")
            }
            (UnpinnedMode::FirstLargest, false) => {}
            (UnpinnedMode::AllLargest, true) => parts.push("every number at its largest"),
            (UnpinnedMode::AllLargest, false) => parts.push("every other number at its largest"),
        }
        format!("has {}", parts.join(", and "))
    }
}

#[cfg(test)]
mod tests;
