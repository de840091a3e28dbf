//! Baekjoon 1014 and 11014: the most students of whom none can copy.

#[cfg(local)]
mod explain;
#[cfg(test)]
mod tests;

use common::{console, grid::Grid, matching::Bipartite};

const USABLE_BROKEN: [char; 2] = ['.', 'x'];

/// The steps down and right to the seats that a student can copy from, or be copied from.
const DIRECTIONS: [(isize, isize); 6] = [(-1, -1), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 1)];

fn main() {
    #[cfg(local)]
    common::explain::handle_flags(explain::FORMAT, explain::EXAMPLE, explain::explain);
    console::run(|input, output| {
        let rooms = input.number("the number of rooms", 0..=u64::MAX)?;
        for _ in 0..rooms {
            let room = Grid::read_with_size(input, USABLE_BROKEN)?;
            writeln!(output, "{}", most_students(&room))?;
        }
        Ok(())
    });
}

/// Pair up as many conflicting seats as possible. One seat of each pair must stay empty,
/// and because the conflicts are bipartite, no other seat has to (Kőnig).
fn most_students(room: &Grid) -> usize {
    let seats = room.marked().count();
    let empty_seats = conflicts(room).maximum_matching().len();
    seats - empty_seats
}

/// Every conflict joins a seat in an even column to one in an odd column,
/// so those are the two sides of the graph.
fn conflicts(room: &Grid) -> Bipartite {
    let (height, width) = room.size();
    let is_usable = |(row, column)| row < height && column < width && room.at((row, column));
    let seats = Seats::number(room);
    let mut edges = Vec::with_capacity(DIRECTIONS.len() * seats.in_even_columns);
    for (row, column) in room.marked().filter(|(_, column)| column % 2 == 0) {
        let seat = seats.numbers.at((row, column));
        for (down, right) in DIRECTIONS {
            // A step before row or column 0 wraps round to far outside the room.
            let other = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if is_usable(other) {
                edges.push((seat, seats.numbers.at(other)));
            }
        }
    }
    Bipartite::new(seats.in_even_columns, seats.in_odd_columns, edges)
}

/// The usable seats. Those of each side are numbered from 0, in reading order.
struct Seats {
    in_even_columns: usize,
    in_odd_columns: usize,
    numbers: Grid<usize>,
}

impl Seats {
    fn number(room: &Grid) -> Self {
        let mut counts = [0, 0];
        let mut numbers = Grid::filled(room.size(), 0);
        for (row, column) in room.marked() {
            let side = column % 2;
            numbers.set((row, column), counts[side]);
            counts[side] += 1;
        }
        Self { in_even_columns: counts[0], in_odd_columns: counts[1], numbers }
    }
}
