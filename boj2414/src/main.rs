//! Baekjoon 2414: the fewest strips of tape that cover every hole and nothing else.

#[cfg(local)]
mod explain;
#[cfg(test)]
mod tests;

use common::{console, grid::Grid, matching::Bipartite};

const HOLE_INTACT: [char; 2] = ['*', '.'];

/// A row and a column.
type Cell = (usize, usize);

fn main() {
    #[cfg(local)]
    common::explain::handle_flags(explain::FORMAT, explain::EXAMPLE, explain::explain);
    console::run(|input, output| {
        let board = Grid::read_with_size(input, HOLE_INTACT)?;
        writeln!(output, "{}", fewest_strips(&board))
    });
}

/// Each hole is an edge between its horizontal and its vertical run, one of which needs tape.
/// So the strips are a vertex cover, and the smallest is as large as a maximum matching (Kőnig).
fn fewest_strips(board: &Grid) -> usize {
    let across = Runs::horizontal(board);
    let down = Runs::vertical(board);
    let holes = board.marked().map(|hole| (across.at(hole), down.at(hole)));
    Bipartite::new(across.count, down.count, holes).maximum_matching().len()
}

/// The lines of holes in one direction that cannot be extended, numbered from 0.
struct Runs {
    count: usize,
    /// How many runs have started when the walk leaves each cell.
    started: Grid<u32>,
}

impl Runs {
    fn horizontal(board: &Grid) -> Self {
        let (height, width) = board.size();
        let rows = (0..height).map(|row| (0..width).map(move |column| (row, column)));
        Self::along(board, rows)
    }

    fn vertical(board: &Grid) -> Self {
        let (height, width) = board.size();
        let columns = (0..width).map(|column| (0..height).map(move |row| (row, column)));
        Self::along(board, columns)
    }

    /// Walks each of the `lanes`. A run starts at every hole that does not follow another.
    fn along(board: &Grid, lanes: impl Iterator<Item = impl Iterator<Item = Cell>>) -> Self {
        let mut count = 0;
        let mut started = Grid::filled(board.size(), 0);
        for lane in lanes {
            let mut follows_hole = false;
            for cell in lane {
                let is_hole = board.at(cell);
                if is_hole && !follows_hole {
                    count += 1;
                }
                started.set(cell, count as u32);
                follows_hole = is_hole;
            }
        }
        Self { count, started }
    }

    /// The run that `hole` lies in, which is the latest to have started.
    fn at(&self, hole: Cell) -> usize {
        self.started.at(hole) as usize - 1
    }
}
