use super::{explain::explain, presses};
use common::{grid::Grid, input::Input, random::Rng};

// Boards and sets of presses are 100 bits here, in reading order.

fn flipped_by(presses: u128) -> u128 {
    let near = |a: usize, b: usize| (a / 10).abs_diff(b / 10) + (a % 10).abs_diff(b % 10) <= 1;
    let pressed = (0..100).filter(|switch| (presses >> switch) & 1 == 1);
    pressed
        .flat_map(|switch| (0..100).filter(move |&bulb| near(switch, bulb)))
        .fold(0, |board, bulb| board ^ (1 << bulb))
}

fn bits(grid: &Grid) -> u128 {
    grid.marked().map(|(row, column)| 1 << (row * 10 + column)).sum()
}

fn solve(board: u128) -> u128 {
    let grid = Grid::from_fn((10, 10), |(row, column)| (board >> (row * 10 + column)) & 1 == 1);
    presses(&grid).iter().enumerate().map(|(row, &bits)| (bits as u128) << (row * 10)).sum()
}

/// So every board has exactly one solution, and -1 is never the answer.
#[test]
fn the_switches_have_full_rank() {
    let mut rows = Vec::from_iter((0..100).map(|switch| flipped_by(1 << switch)));
    for bulb in 0..100 {
        let has_bulb = |row: u128| (row >> bulb) & 1 == 1;
        let pivot = rows.swap_remove(rows.iter().position(|&row| has_bulb(row)).expect("a pivot"));
        rows.iter_mut().filter(|row| has_bulb(**row)).for_each(|row| *row ^= pivot);
    }
}

/// Whatever is pressed below the first row, that row alone picks the table's entry.
#[test]
fn recovers_the_presses_for_every_first_row() {
    let mut rng = Rng::new(1);
    for first_row in 0..1024 {
        let pressed = bits(&rng.grid((10, 10))) & !1023 | first_row;
        assert_eq!(solve(flipped_by(pressed)), pressed);
    }
}

#[test]
fn agrees_with_trying_every_first_row() {
    let flips = Vec::from_iter((0..100).map(|switch| flipped_by(1 << switch)));
    let attempt = |mut board: u128, first_row: u128| {
        let mut count = 0;
        for (switch, flip) in flips.iter().enumerate() {
            if 1 & if switch < 10 { first_row >> switch } else { board >> (switch - 10) } == 1 {
                (board, count) = (board ^ flip, count + 1);
            }
        }
        (board == 0).then_some(count)
    };
    let mut rng = Rng::new(2);
    for board in (0..100).map(|bulb| 1 << bulb).chain((0..200).map(|_| bits(&rng.grid((10, 10))))) {
        let fewest = (0..1024).filter_map(|first_row| attempt(board, first_row)).min();
        assert_eq!(Some(solve(board).count_ones()), fewest, "{board:#x}");
    }
}

#[test]
fn the_pictured_presses_clear_the_board() {
    let mut rng = Rng::new(3);
    for _ in 0..200 {
        let (board, mut output) = (rng.grid((10, 10)), Vec::new());
        let text = board.draw(['O', '#']).to_string();
        explain(&mut Input::new(text.as_bytes()), &mut output).unwrap();
        let output = String::from_utf8(output).unwrap();
        let lines = Vec::from_iter(output.lines());
        let pressed =
            bits(&Grid::from_fn((10, 10), |(r, c)| lines[r + 1].as_bytes()[c + 14] == b'P'));
        assert!(lines[1..].iter().zip(text.lines()).all(|(line, row)| line.starts_with(row)));
        assert_eq!(flipped_by(pressed), bits(&board), "{output}");
        assert_eq!(lines[0], format!("Presses: {}", pressed.count_ones()));
    }
}
