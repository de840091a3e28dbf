//! Draws each room's students beside the conflicting pairs that cap their number.

use super::{conflicts, USABLE_BROKEN};
use common::grid::Grid;
use common::{explain::side_by_side, input::Input};
use std::io::{Result, Write};

pub const FORMAT: &str = "\
Input: the number of rooms. Then, for each, `N M` and N lines of M seats,
`.` for usable and `x` for broken.";
pub const EXAMPLE: &str = "1\n3 5\n..x..\nx...x\n..xx.\n";

pub fn explain(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    for number in 1..=input.number("the number of rooms", 0..=u64::MAX)? {
        let room = Grid::read_with_size(input, USABLE_BROKEN)?;
        let graph = conflicts(&room);
        let matching = graph.maximum_matching();
        let taken = matching.maximum_independent_set();
        let (even, odd): (Vec<_>, Vec<_>) = room.marked().partition(|seat| seat.1 % 2 == 0);

        let mut students = room.draw(USABLE_BROKEN);
        for left in taken.left {
            students.set(even[left], 'S');
        }
        for right in taken.right {
            students.set(odd[right], 'S');
        }
        let mut arrows = room.draw(USABLE_BROKEN);
        for (left, right) in matching.pairs() {
            arrows.set(even[left], arrow(even[left], odd[right]));
            arrows.set(odd[right], arrow(odd[right], even[left]));
        }
        let seats = even.len() + odd.len();
        let pairs = matching.len();
        writeln!(
            output,
            "Students in room {number}: {} (seats {seats} - pairs {pairs})",
            seats - pairs
        )?;
        side_by_side(output, &students, &arrows)?;
    }
    writeln!(
        output,
        "Left: S is a student, . is empty, x is broken. Right: paired seats point at each other."
    )?;
    writeln!(output, "No more fit: the seats of a pair conflict, so one in each pair stays empty.")
}

fn arrow(from: (usize, usize), to: (usize, usize)) -> char {
    let arrows = if to.1 < from.1 { ['↖', '←', '↙'] } else { ['↗', '→', '↘'] };
    arrows[to.0 + 1 - from.0]
}
