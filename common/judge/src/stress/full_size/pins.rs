//! The values to which a call site of the generator is pinned, and their descriptions.

use common::random::{CallSite, PinRule, RangePoint};

/// A range of at most this many numbers may choose the kind of input, so each of them is tried.
const MAX_SHORT_RANGE_LENGTH: usize = 12;
/// A size this far above its minimum is no special case, and a brute force can still answer it.
const SMALL_OFFSET: usize = 10;

#[derive(Clone)]
pub struct PinnedValue {
    pub rule: PinRule,
    pub is_largest: bool,
    /// For example, "the number at stress1000.rs:7 at its lowest".
    pub description: String,
}

/// The pinned values to try at `site`, which is one of an input's `sites`.
pub fn list_pins(site: &CallSite, sites: &[CallSite]) -> Vec<PinnedValue> {
    let mut points = vec![RangePoint::AboveMin(0)];
    if site.width < MAX_SHORT_RANGE_LENGTH {
        points.extend((1..site.width).map(RangePoint::AboveMin));
    } else if !site.is_chance {
        points.extend([RangePoint::AboveMin(SMALL_OFFSET), RangePoint::Middle]);
    }
    // A single draw has been at its largest already.
    if site.draw_count > 1 || site.is_chance {
        points.push(RangePoint::Max);
    }
    let location = format_location(site, sites);
    let create_pin = |point| PinnedValue {
        rule: create_rule(site, point),
        is_largest: point == site.get_largest_point(),
        description: describe_pin(&location, site.is_chance, point),
    };
    points.into_iter().map(create_pin).collect()
}

/// The rule lasts for twice the draws that `site` made, because pinning can make an input longer.
pub fn create_rule(site: &CallSite, point: RangePoint) -> PinRule {
    PinRule { location: site.location.clone(), point, draw_count: 2 * site.draw_count }
}

/// Without directories, and without the column unless another call site is on the same line.
fn format_location(site: &CallSite, sites: &[CallSite]) -> String {
    let line = strip_column(site);
    let is_unique = sites.iter().filter(|other| strip_column(other) == line).count() == 1;
    let location = if is_unique { line } else { &site.location };
    location.rsplit(['/', '\\']).next().unwrap_or(location).into()
}

fn strip_column(site: &CallSite) -> &str {
    site.location.rsplit_once(':').unwrap_or_default().0
}

fn describe_pin(location: &str, is_chance: bool, point: RangePoint) -> String {
    match point {
        _ if is_chance => format!("the chance at {location} always {}", point != RangePoint::Max),
        RangePoint::AboveMin(0) => format!("the number at {location} at its lowest"),
        RangePoint::AboveMin(offset) => {
            format!("the number at {location} at its lowest plus {offset}")
        }
        RangePoint::Middle => format!("the number at {location} in the middle of its range"),
        RangePoint::Max => format!("the number at {location} at its highest"),
    }
}
