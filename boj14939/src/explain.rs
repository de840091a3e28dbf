//! Draws the board beside the switches to press.

use super::{presses, ON_OFF, SIDE};
use common::{explain::side_by_side, grid::Grid, input::Input};
use std::io::{Result, Write};

pub const FORMAT: &str = "Input: ten lines of ten bulbs, `O` (the letter) for on and `#` for off.";
pub const EXAMPLE: &str = "\
OO########
O#########
##########
####OO####
###O##O###
####OO####
##########
##########
#########O
########OO
";

pub fn explain(input: &mut Input, output: &mut dyn Write) -> Result<()> {
    let board = Grid::read_rows(input, (SIDE, SIDE), ON_OFF)?;
    let rows = presses(&board);
    let pressed = Grid::from_fn(board.size(), |(row, column)| (rows[row] >> column) & 1 == 1);
    writeln!(output, "Presses: {}", pressed.marked().count())?;
    side_by_side(output, &board.draw(ON_OFF), &pressed.draw(['P', '.']))?;
    writeln!(output, "Left: O is on, # is off. Right: press each P once, in any order.")?;
    writeln!(
        output,
        "No fewer will do: a 10×10 board has exactly one set of presses that clears it."
    )
}
