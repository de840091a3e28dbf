//! Baekjoon 14939: the fewest presses that turn off a 10×10 Lights Out board.

#[cfg(local)]
mod explain;
#[cfg(test)]
mod tests;

use common::{console, grid::Grid};

const SIDE: usize = 10;
const ON_OFF: [char; 2] = ['O', '#'];

/// The bulbs or the switches of one row, a bit per column.
type Row = usize;
const POSSIBLE_ROWS: usize = 1 << SIDE;
const WHOLE_ROW: Row = POSSIBLE_ROWS - 1;

fn main() {
    #[cfg(local)]
    common::explain::handle_flags(explain::FORMAT, explain::EXAMPLE, explain::explain);
    console::run(|input, output| {
        let board = Grid::read_rows(input, (SIDE, SIDE), ON_OFF)?;
        let count: u32 = presses(&board).iter().map(|row| row.count_ones()).sum();
        writeln!(output, "{count}")
    });
}

/// The only presses that clear the board, and so the fewest.
///
/// A chase only XORs, so what it leaves lit is what the board alone would leave, XOR what
/// the first row's presses alone would leave. The board ends dark when the two are equal.
fn presses(board: &Grid) -> [Row; SIDE] {
    let lit = lit_rows(board);
    let left_lit = chase(lit, 0).left_lit;
    let first_row = FIRST_ROW_LEAVING[left_lit];
    chase(lit, first_row).presses
}

/// The bulbs that are on.
fn lit_rows(board: &Grid) -> [Row; SIDE] {
    let mut lit = [0; SIDE];
    for (row, bits) in lit.iter_mut().enumerate() {
        for column in 0..SIDE {
            if board.at((row, column)) {
                *bits |= 1 << column;
            }
        }
    }
    lit
}

struct Chase {
    presses: [Row; SIDE],
    /// The bulbs of the last row that are still on. All the others are off.
    left_lit: Row,
}

/// Presses `first_row`, then in each later row the switches below the bulbs still on.
const fn chase(mut lit: [Row; SIDE], first_row: Row) -> Chase {
    let mut presses = [0; SIDE];
    // The compiler runs this too, and there `for` is not allowed.
    let mut row = 0;
    while row < SIDE {
        let pressed = if row == 0 { first_row } else { lit[row - 1] };
        presses[row] = pressed;
        lit[row] ^= (pressed ^ (pressed << 1) ^ (pressed >> 1)) & WHOLE_ROW;
        if row + 1 < SIDE {
            lit[row + 1] ^= pressed;
        }
        row += 1;
    }
    Chase { presses, left_lit: lit[SIDE - 1] }
}

/// For each pattern, the first row whose chase leaves it lit on a dark board.
/// On 10×10 every pattern has exactly one, so the answer is never -1.
static FIRST_ROW_LEAVING: [Row; POSSIBLE_ROWS] = {
    let mut table = [0; POSSIBLE_ROWS];
    let mut first_row = 0;
    while first_row < POSSIBLE_ROWS {
        let left_lit = chase([0; SIDE], first_row).left_lit;
        table[left_lit] = first_row;
        first_row += 1;
    }
    table
};
