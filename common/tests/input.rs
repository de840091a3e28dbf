//! The input rules, on a grid of `.` and `x` with its size.

use common::{grid::Grid, input::Input, random::Rng};
use std::io::{repeat, Read};

const CLEAN: &str = "2 3\n.x.\nxx.\n";

/// The grid as it would be written cleanly, or the error.
fn read(source: impl Read) -> Result<String, String> {
    let grid =
        Grid::read_with_size(&mut Input::new(source), ['.', 'x']).map_err(|e| e.to_string())?;
    Ok(format!("{} {}\n{}", grid.size().0, grid.size().1, grid.draw(['.', 'x'])))
}

/// As `read`, and the same wherever a pipe may split the bytes.
fn read_in_pieces(bytes: &[u8]) -> Result<String, String> {
    for split in 0..bytes.len() {
        assert_eq!(
            read(bytes[..split].chain(&bytes[split..])),
            read(bytes),
            "{bytes:?} at {split}"
        );
    }
    read(bytes)
}

#[test]
fn untidy_input_reads_like_clean_input() {
    for text in [
        CLEAN,
        "2 3\r\n.x.\r\nxx.\r\n",
        "2 3\r.x.\rxx.\r",
        "2 3\r.x.\nxx.\r\n",
        "2 3\n.x.\nxx.",
        "\n \n2\n\n3\n\n.x.\n\t\r\nxx.\n\n",
        "  2\t3 \n\t.x.  \n   xx.\t\n",
        "2\u{A0}3\n\u{A0}.x.\u{A0}\nx\u{A0}x\u{3000}.\n",
        "2 3\n. x .\nx x .\n",
        "\u{FEFF}2 3\n.x.\nxx.\n",
        "\u{FEFF}\r\n2 3\n.x.\nxx.\n",
        "2 3\n.x.\nxx.\x1A",
        "2 3\n.x.\nxx.\r\n\x1A",
        "2 3\n.X.\nXx.\n",
        "2 3\x1A\r.x.\x1A\rxx.\r",
        "2 3\n\u{FEFF}.x.\nxx.\n",
    ] {
        assert_eq!(read_in_pieces(text.as_bytes()).as_deref(), Ok(CLEAN), "{text:?}");
    }
}

#[test]
fn broken_input_is_refused_with_its_line() {
    let rows = "line 1: expected the number of rows (1 to 2000), found";
    let not_utf8 = "expected UTF-8, found other bytes; save the file as UTF-8";
    let cases: &[(&[u8], &str)] = &[
        (b"", "line 1: expected the number of rows, found the end of the input"),
        (b"2", "line 1: expected the number of columns, found the end of the input"),
        (b"2 3\n.x.\n", "line 3: expected row 2 of 2, found the end of the input"),
        (b"2 3\n.x.\nxx\n.\n", "line 3: expected 3 cells, found 2"),
        (b"2 3\r\n\r\n.x.\r\nxx..\r\n", "line 4: expected 3 cells, found 4"),
        (b"2 3\r.x.\n\nxx\n", "line 4: expected 3 cells, found 2"),
        (b"3 2\n.x.\nxx.\n", "line 2: expected 2 cells, found 3"),
        (b"2 3 7\n.x.\nxx.\n", "line 1: expected '.' or 'x', found '7'"),
        ("1 3\n…\n".as_bytes(), "line 2: expected '.' or 'x', found '…'"),
        (b"1 2\n.\x1A.\n", r"line 2: expected '.' or 'x', found '\u{1a}'"),
        (b"-2 3\n", &format!(r#"{rows} "-2""#)),
        (b"0 3\n", &format!(r#"{rows} "0""#)),
        (b"2.0 3\n", &format!(r#"{rows} "2.0""#)),
        (b"2001 3\n", &format!(r#"{rows} "2001""#)),
        (b"18446744073709551618 3\n", &format!(r#"{rows} "18446744073709551618""#)),
        (&[b'9'; 99], &format!(r#"{rows} "{}""#, "9".repeat(40))),
        ("예제 입력 1\n2 3\n".as_bytes(), &format!(r#"{rows} "예제""#)),
        (b"2 3\n.x.\nx\xA0x.\n", &format!("line 3: {not_utf8}")),
        (b"2 3\r.x.\r\r\nx\xA0x.\r", &format!("line 4: {not_utf8}")),
        (b"2 3\r\r\r.x.\r", "line 5: expected row 2 of 2, found the end of the input"),
        (b"\x89PNG\r\n", &format!("line 1: {not_utf8}")),
        (b"\xFF\xFE2\0 \x003\0\n\0", &format!("line 1: {not_utf8}")),
        (b"\xFE\xFF\x002\0 \x003\0\n", &format!("line 1: {not_utf8}")),
    ];
    for (bytes, message) in cases {
        assert_eq!(read_in_pieces(bytes), Err(message.to_string()));
    }
}

#[test]
fn bytes_after_the_last_row_need_not_be_text() {
    for bytes in [b"2 3\n.x.\nxx.\n\xFF\n", b"2 3\r.x.\rxx.\r\xFF\r"] {
        assert_eq!(read_in_pieces(bytes).as_deref(), Ok(CLEAN));
    }
}

#[test]
fn read_chars_takes_any_symbols_and_counts_them() {
    let read = |text: &str, size| {
        let grid = Grid::read_chars(&mut Input::new(text.as_bytes()), size);
        grid.map(|grid| grid.to_string()).unwrap_or_else(|error| error.to_string())
    };
    assert_eq!(read("\n S . 가\r\n\r\n#\te9", (2, 3)), "S.가\n#e9\n");
    assert_eq!(read("ab\nc\nd", (2, 2)), "line 2: expected 2 cells, found 1");
    assert_eq!(read("abc\nd", (2, 2)), "line 1: expected 2 cells, found 3");
    assert_eq!(read("ab\n", (2, 2)), "line 2: expected row 2 of 2, found the end of the input");
    assert!(read("ab\n", (usize::MAX, usize::MAX)).ends_with("cells, found 2"));
    assert!(read("ab\n", (0, 2)).ends_with("expected a grid with cells, found the size 0×2"));
}

#[test]
fn a_mistyped_size_gets_the_error_for_a_short_row() {
    for side in [99_999, 9_999_999, usize::MAX] {
        let read = Grid::read_rows(&mut Input::new(&b"*.\n"[..]), (side, side), ['*', '.']);
        let error = read.err().unwrap().to_string();
        assert_eq!(error, format!("line 1: expected {side} cells, found 2"));
    }
}

#[test]
fn an_endless_line_is_refused() {
    for byte in *b"\0.0 " {
        let message = "line 2: expected a line end, found over 256 MiB";
        assert_eq!(read(b"1 1\n".chain(repeat(byte))), Err(message.into()));
    }
}

#[test]
fn a_line_of_exactly_256_mib_is_read() {
    let line = |length| Input::new(repeat(b'x').take(length).chain(&b"\n"[..])).line();
    assert_eq!(line(256 << 20).unwrap().unwrap().len(), 256 << 20);
    assert!(line((256 << 20) + 1).unwrap_err().to_string().ends_with("over 256 MiB"));
}

#[test]
fn symbols_that_differ_only_in_case_are_told_apart() {
    for text in ["Oo\noo\n", "Oo\r\noo\r\n"] {
        let grid = Grid::read_rows(&mut Input::new(text.as_bytes()), (2, 2), ['O', 'o']).unwrap();
        assert_eq!(Vec::from_iter(grid.marked()), [(0, 0)]);
    }
}

#[test]
fn nothing_is_read_past_the_last_row() {
    struct Forbidden;
    impl Read for Forbidden {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("someone typing would be kept waiting")
        }
    }
    for end in ["\n", "\r\n", " \n"] {
        assert_eq!(
            read(CLEAN.replace('\n', end).as_bytes().chain(Forbidden)).as_deref(),
            Ok(CLEAN)
        );
    }
}

#[test]
fn mutated_input_is_read_faithfully_or_refused() {
    let pieces = [".", "x", "X", " ", "\n", "\r", "0", "1", "-", "\x1A", "\u{FEFF}", "…", "\0"];
    let (mut rng, mut answered) = (Rng::new(1), 0);
    for _ in 0..20_000 {
        let size = rng.size(4);
        let mut bytes =
            format!("{} {}\n{}", size.0, size.1, rng.grid(size).draw(['.', 'x'])).into_bytes();
        for _ in 0..rng.within(1..=3) {
            let at = rng.within(0..=bytes.len());
            let end = bytes.len().min(at + rng.within(0..=1));
            let piece = pieces.get(rng.within(0..=15)).map(|piece| piece.as_bytes().to_vec());
            bytes.splice(
                at..end,
                piece.unwrap_or_else(|| vec![rng.within(0..=255) as u8; rng.within(0..=1)]),
            );
        }
        match read(&bytes[..]) {
            Ok(grid) => {
                let cells = |line: &[u8]| {
                    Vec::from_iter(
                        line.to_ascii_lowercase().into_iter().filter(|b| b".x".contains(b)),
                    )
                };
                let lines =
                    bytes.split(|b| b"\r\n".contains(b)).map(cells).filter(|row| !row.is_empty());
                let rows = Vec::from_iter(grid.lines().skip(1).map(Vec::from));
                assert!(Vec::from_iter(lines).starts_with(&rows), "{bytes:?}");
                answered += 1;
            }
            Err(message) => assert!(
                message.starts_with("line ") && !message.contains(['\r', '\n']),
                "{message}"
            ),
        }
    }
    assert!((1000..19_000).contains(&answered), "both outcomes must be exercised");
}
