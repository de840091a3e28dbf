use super::{explain::explain, most_students};
use common::{grid::Grid, input::Input, random::Rng};

type Cell = (usize, usize);

fn can_copy(student: Cell, from: Cell) -> bool {
    student.1.abs_diff(from.1) == 1 && (from.0 == student.0 || from.0 + 1 == student.0)
}

/// Tries every way to fill each row, behind every way to fill the row in front.
fn brute_force(room: &Grid) -> usize {
    let mut best = vec![(0u32, 0)];
    for row in room.rows() {
        let usable = row.iter().fold(0, |bits, &seat| bits * 2 + u32::from(seat));
        let watched = |taken: u32| (taken << 1) | (taken >> 1);
        let ways = (0..=usable).filter(|&taken| taken & (!usable | watched(taken)) == 0);
        best = Vec::from_iter(ways.map(|taken| {
            let fronts = best.iter().filter(|(front, _)| front & watched(taken) == 0);
            (taken, taken.count_ones() + fronts.map(|&(_, count)| count).max().unwrap())
        }));
    }
    best.iter().map(|&(_, count)| count as usize).max().unwrap()
}

fn check(room: &Grid) {
    assert_eq!(most_students(room), brute_force(room), "\n{}", room.draw(['.', 'x']));
}

#[test]
fn agrees_with_brute_force_in_every_tiny_room() {
    for (rows, columns) in
        (1..=14).flat_map(|rows| (1..=10.min(14 / rows)).map(move |columns| (rows, columns)))
    {
        for seats in 0..1 << (rows * columns) {
            check(&Grid::from_fn((rows, columns), |(r, c)| (seats >> (r * columns + c)) & 1 == 1));
        }
    }
}

#[test]
fn agrees_with_brute_force_in_random_rooms() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let size = rng.size(10);
        check(&rng.grid(size));
    }
}

/// A valid picture is a proof, so this checks the answer in rooms beyond brute force.
#[test]
fn the_picture_lets_nobody_copy_and_proves_its_count() {
    let mut rng = Rng::new(2);
    for max_side in (1..=80).chain([10; 200]) {
        let size @ (rows, columns) = rng.size(max_side);
        let (room, mut output) = (rng.grid(size), Vec::new());
        let text = format!("1\n{rows} {columns}\n{}", room.draw(['.', 'x']));
        explain(&mut Input::new(text.as_bytes()), &mut output).unwrap();
        let output = String::from_utf8(output).unwrap();
        let picture =
            Vec::from_iter(output.lines().skip(1).map(|line| Vec::from_iter(line.chars())));
        let partner = |(r, c): Cell| {
            let arrow = "↖←↙↗→↘".chars().position(|arrow| arrow == picture[r][columns + 4 + c])?;
            Some((r + arrow % 3 - 1, c + arrow / 3 * 2 - 1))
        };

        let (mut students, mut paired) = (Vec::new(), 0);
        for seat @ (r, c) in (0..rows * columns).map(|i| (i / columns, i % columns)) {
            assert!(if room.at(seat) { "S." } else { "x" }.contains(picture[r][c]), "{output}");
            if picture[r][c] == 'S' {
                assert!(!students.iter().any(|&earlier| can_copy(seat, earlier)), "{output}");
                students.push(seat);
            }
            if let Some(other) = partner(seat) {
                assert!(room.at(seat) && partner(other) == Some(seat), "{output}");
                assert!(can_copy(seat, other) || can_copy(other, seat));
                paired += 1;
            }
        }
        let (seats, pairs, count) = (room.marked().count(), paired / 2, students.len());
        assert_eq!([seats - pairs, most_students(&room)], [count; 2], "{output}");
        assert!(output.starts_with(&format!(
            "Students in room 1: {count} (seats {seats} - pairs {pairs})\n"
        )));
    }
}
