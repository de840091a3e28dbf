//! Rectangles of cells.

use super::input::Input;
use std::io::Result;

/// The most rows, and the most columns, that `read_with_size` takes.
pub const MAX_SIDE: usize = 2000;

/// One value per `(row, column)`, counted from 0. By default, whether that cell is marked.
///
/// It has at least one cell. Sizes are `(rows, columns)`.
#[derive(Clone)]
pub struct Grid<T = bool> {
    width: usize,
    cells: Vec<T>,
}

impl Grid {
    /// Reads the number of rows and of columns, then the rows.
    ///
    /// # Errors
    /// If a side is not from 1 to [`MAX_SIDE`], and as [`Grid::read_rows`].
    pub fn read_with_size(input: &mut Input, symbols: [char; 2]) -> Result<Self> {
        let height = input.number("the number of rows", 1..=MAX_SIDE)?;
        let width = input.number("the number of columns", 1..=MAX_SIDE)?;
        Self::read_rows(input, (height, width), symbols)
    }

    /// Reads a line per row. The first symbol is a marked cell, and the second an unmarked one.
    ///
    /// Neither side may be 0, and the symbols must be visible ASCII. A letter may be in either
    /// case, unless its case is all that tells the two apart. Time and memory are linear in the
    /// text read, so a mistyped size costs nothing.
    ///
    /// # Errors
    /// If a row is missing, has another length or holds another symbol.
    pub fn read_rows(
        input: &mut Input,
        (height, width): (usize, usize),
        [on, off]: [char; 2],
    ) -> Result<Self> {
        let mut cells = Vec::new();
        for row in 1..=height {
            input.skip_to(format_args!("row {row} of {height}"))?;
            for c in input.rest_of_line().chars() {
                if c == on || c == off {
                    cells.push(c == on);
                } else if c.eq_ignore_ascii_case(&on) || c.eq_ignore_ascii_case(&off) {
                    cells.push(c.eq_ignore_ascii_case(&on));
                } else if !c.is_whitespace() {
                    return Err(input.expected(format!("{on:?} or {off:?}"), format!("{c:?}")));
                }
            }
            let found = cells.len() - (row - 1) * width;
            if found != width {
                return Err(input.expected(format!("{width} cells"), found));
            }
        }
        Ok(Self { width, cells })
    }

    /// The marked cells in reading order.
    ///
    /// O(cells) in all.
    pub fn marked(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.rows().enumerate().flat_map(|(row, cells)| {
            let columns = (0..cells.len()).filter(|&column| cells[column]);
            columns.map(move |column| (row, column))
        })
    }

    /// Shows marked cells as `on` and the others as `off`.
    ///
    /// O(cells).
    pub fn draw(&self, [on, off]: [char; 2]) -> Grid<char> {
        Grid::from_fn(self.size(), |cell| if self.at(cell) { on } else { off })
    }
}

impl Grid<char> {
    /// Reads a line per row. Each character that is not white space is a cell.
    ///
    /// Linear in the text read.
    ///
    /// # Errors
    /// If a side is 0, or a row is missing or has another length.
    pub fn read_chars(input: &mut Input, (height, width): (usize, usize)) -> Result<Self> {
        if height == 0 || width == 0 {
            return Err(input.expected("a grid with cells", format!("the size {height}×{width}")));
        }
        let mut cells = Vec::new();
        for row in 1..=height {
            input.skip_to(format_args!("row {row} of {height}"))?;
            cells.extend(input.rest_of_line().chars().filter(|c| !c.is_whitespace()));
            let found = cells.len() - (row - 1) * width;
            if found != width {
                return Err(input.expected(format!("{width} cells"), found));
            }
        }
        Ok(Self { width, cells })
    }
}

impl<T: Copy> Grid<T> {
    /// A grid with `value` in every cell.
    ///
    /// Neither side may be 0. O(cells).
    pub fn filled((height, width): (usize, usize), value: T) -> Self {
        Self { width, cells: vec![value; height * width] }
    }

    /// Calls `value` for each cell in reading order.
    ///
    /// Neither side may be 0. O(cells).
    pub fn from_fn(
        (height, width): (usize, usize),
        mut value: impl FnMut((usize, usize)) -> T,
    ) -> Self {
        let cells = (0..height * width).map(|i| value((i / width, i % width))).collect();
        Self { width, cells }
    }

    /// The number of rows and of columns.
    pub fn size(&self) -> (usize, usize) {
        (self.cells.len() / self.width, self.width)
    }

    /// Each row from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width)
    }

    /// The value of a cell, which must exist.
    ///
    /// O(1).
    pub fn at(&self, cell: (usize, usize)) -> T {
        self.cells[self.index_of(cell)]
    }

    /// Changes a cell, which must exist.
    ///
    /// O(1).
    pub fn set(&mut self, cell: (usize, usize), value: T) {
        let index = self.index_of(cell);
        self.cells[index] = value;
    }

    fn index_of(&self, (row, column): (usize, usize)) -> usize {
        assert!(column < self.width, "no such column");
        row * self.width + column
    }
}

/// A line per row.
impl std::fmt::Display for Grid<char> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.cells.chunks(self.width).try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}
