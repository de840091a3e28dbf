use super::{explain::explain, fewest_strips};
use common::{grid::Grid, input::Input, random::Rng};

type Cell = (usize, usize);

/// Whether one straight strip can cover both cells.
fn share_a_strip(board: &Grid, a: Cell, b: Cell) -> bool {
    let (from, to) = (a.min(b), a.max(b));
    a.0 == b.0 && (from.1..=to.1).all(|column| board.at((a.0, column)))
        || a.1 == b.1 && (from.0..=to.0).all(|row| board.at((row, a.1)))
}

/// Tapes the first open hole in each direction, as far as the strip goes.
fn brute_force(board: &Grid, open: &[Cell]) -> usize {
    let Some(&first) = open.first() else { return 0 };
    let after = |in_line: &dyn Fn(Cell) -> bool| {
        let rest = open
            .iter()
            .copied()
            .filter(|&hole| !(in_line(hole) && share_a_strip(board, first, hole)));
        brute_force(board, &Vec::from_iter(rest))
    };
    1 + after(&|hole| hole.0 == first.0).min(after(&|hole| hole.1 == first.1))
}

fn check(board: &Grid) {
    let fewest = brute_force(board, &Vec::from_iter(board.marked()));
    assert_eq!(fewest_strips(board), fewest, "\n{}", board.draw(['*', '.']));
}

#[test]
fn agrees_with_brute_force_on_every_tiny_board() {
    for (rows, columns) in
        (1..=14).flat_map(|rows| (1..=14 / rows).map(move |columns| (rows, columns)))
    {
        for holes in 0..1 << (rows * columns) {
            check(&Grid::from_fn((rows, columns), |(r, c)| (holes >> (r * columns + c)) & 1 == 1));
        }
    }
}

#[test]
fn agrees_with_brute_force_on_random_boards() {
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let size = rng.size(6);
        check(&rng.grid(size));
    }
}

/// A valid picture is a proof, so this checks the answer on boards beyond brute force.
#[test]
fn the_picture_covers_the_holes_and_proves_its_count() {
    let mut rng = Rng::new(2);
    for max_side in (1..=100).chain([50; 100]) {
        let size @ (rows, columns) = rng.size(max_side);
        let (board, mut output) = (rng.grid(size), Vec::new());
        let text = format!("{rows} {columns}\n{}", board.draw(['*', '.']));
        explain(&mut Input::new(text.as_bytes()), &mut output).unwrap();
        let output = String::from_utf8(output).unwrap();
        let picture =
            Vec::from_iter(output.lines().skip(1).map(|line| Vec::from_iter(line.chars())));

        let (mut strips, mut witnesses) = (0, Vec::new());
        for (r, c) in (0..rows * columns).map(|i| (i / columns, i % columns)) {
            let (tape, mark) = (picture[r][c], picture[r][columns + 4 + c]);
            let (tapes, marks) = if board.at((r, c)) { ("─│┼", "*@") } else { (".", ".") };
            assert!(tapes.contains(tape) && marks.contains(mark), "{output}");
            strips +=
                usize::from("─┼".contains(tape) && (c == 0 || !"─┼".contains(picture[r][c - 1])));
            strips +=
                usize::from("│┼".contains(tape) && (r == 0 || !"│┼".contains(picture[r - 1][c])));
            if mark == '@' {
                assert!(
                    !witnesses.iter().any(|&other| share_a_strip(&board, other, (r, c))),
                    "{output}"
                );
                witnesses.push((r, c));
            }
        }
        assert_eq!([witnesses.len(), fewest_strips(&board)], [strips; 2], "{output}");
        assert!(output.starts_with(&format!("Strips: {strips}\n")));
    }
}
