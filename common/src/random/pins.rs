//! Pins some random numbers to fixed values, for the full-size inputs of `just stress`.

use std::panic::Location;

/// One call of `within`, `signed`, `chance` or `shuffle` in the source code, and what it drew.
#[derive(Clone, Debug, PartialEq)]
pub struct CallSite {
    /// `FILE:LINE:COLUMN`.
    pub location: String,
    /// Whether it calls `chance`, whose lowest number means true and whose highest means false.
    pub is_chance: bool,
    /// How many numbers it drew.
    pub draw_count: usize,
    /// The largest distance between the two ends of any of its ranges.
    pub width: usize,
}

/// A position in a range, independent of its bounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RangePoint {
    /// This offset from the lower bound, clamped to the range.
    AboveMin(usize),
    /// Half-way between the bounds.
    Middle,
    /// The upper bound.
    Max,
}

/// Pins the first `draw_count` numbers that one call site draws.
#[derive(Clone, Debug, PartialEq)]
pub struct PinRule {
    /// A [`CallSite::location`].
    pub location: String,
    /// The point of its range that each of those numbers has.
    pub point: RangePoint,
    /// Later numbers are random, so that a loop which waits for a different one ends.
    pub draw_count: usize,
}

impl CallSite {
    /// The point that makes an input large. A `chance` has none, so it gets its likelier result.
    pub fn get_largest_point(&self) -> RangePoint {
        if self.is_chance {
            RangePoint::Middle
        } else {
            RangePoint::Max
        }
    }
}

#[derive(Clone)]
pub(super) struct PinState {
    rules: Vec<PinRule>,
    visited: Vec<VisitedSite>,
}

#[derive(Clone)]
struct VisitedSite {
    caller: &'static Location<'static>,
    site: CallSite,
    rule: PinRule,
}

impl PinState {
    pub fn new(rules: Vec<PinRule>) -> Self {
        Self { rules, visited: Vec::new() }
    }

    pub fn get_call_sites(&self) -> Vec<CallSite> {
        self.visited.iter().map(|visited| visited.site.clone()).collect()
    }

    /// The next number from 0 to `width` for the caller's call site. `None` if it is not pinned.
    #[track_caller]
    pub fn next_pinned_number(&mut self, width: usize, is_chance: bool) -> Option<usize> {
        let caller = Location::caller();
        let known_index = self.visited.iter().position(|visited| visited.caller == caller);
        let index = known_index.unwrap_or_else(|| self.add_site(caller, is_chance));
        let VisitedSite { site, rule, .. } = &mut self.visited[index];
        site.draw_count += 1;
        site.width = site.width.max(width);
        if site.draw_count > rule.draw_count {
            return None;
        }
        Some(match rule.point {
            RangePoint::AboveMin(offset) => offset.min(width),
            RangePoint::Middle => width / 2,
            RangePoint::Max => width,
        })
    }

    /// Returns the index of the new call site.
    fn add_site(&mut self, caller: &'static Location<'static>, is_chance: bool) -> usize {
        let location = caller.to_string();
        let matching_rule = self.rules.iter().find(|rule| rule.location == location);
        let site = CallSite { location: location.clone(), is_chance, draw_count: 0, width: 0 };
        let default_rule = PinRule { location, point: site.get_largest_point(), draw_count: 1 };
        let rule = matching_rule.cloned().unwrap_or(default_rule);
        self.visited.push(VisitedSite { caller, site, rule });
        self.visited.len() - 1
    }
}
