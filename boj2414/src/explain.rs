//! Draws the strips beside as many holes of which no two can share a strip.

use super::{Runs, HOLE_INTACT};
use common::{explain::side_by_side, grid::Grid, input::Input, matching::Bipartite};
use std::collections::HashSet;
use std::io::{Result, Write};

pub const FORMAT: &str =
    "Input: `N M`, then N lines of M cells, `*` for a hole and `.` for intact.";
pub const EXAMPLE: &str = "3 5\n.*..*\n***.*\n.*.**\n";

pub fn explain(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let board = Grid::read_with_size(input, HOLE_INTACT)?;
    let across = Runs::horizontal(&board);
    let down = Runs::vertical(&board);
    let runs_of = |hole| (across.at(hole), down.at(hole));
    let graph = Bipartite::new(across.count, down.count, board.marked().map(runs_of));
    let matching = graph.maximum_matching();
    let taped = matching.minimum_vertex_cover();
    let pairs: HashSet<_> = matching.pairs().into_iter().collect();

    let mut strips = board.draw(HOLE_INTACT);
    let mut witnesses = board.draw(HOLE_INTACT);
    for hole in board.marked() {
        let (across, down) = runs_of(hole);
        let tape = match (taped.left.binary_search(&across), taped.right.binary_search(&down)) {
            (Ok(_), Ok(_)) => '┼',
            (Ok(_), Err(_)) => '─',
            (Err(_), _) => '│',
        };
        strips.set(hole, tape);
        if pairs.contains(&(across, down)) {
            witnesses.set(hole, '@');
        }
    }
    writeln!(output, "Strips: {}", matching.len())?;
    side_by_side(output, &strips, &witnesses)?;
    writeln!(output, "Left: ─ and │ are tape, crossing at ┼. Right: * and @ are holes.")?;
    writeln!(output, "No fewer will do: there are as many @ as strips, and no strip can cover two.")
}
