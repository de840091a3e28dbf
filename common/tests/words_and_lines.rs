//! `read`, `read_array`, `read_vec`, `line`, `at_end` and `until`, alone and mixed.

use common::{input::Input, random::Rng};
use std::io::{repeat, Read};

fn input(text: &str) -> Input<'_> {
    Input::new(text.as_bytes())
}

fn remaining_lines(input: &mut Input) -> Vec<String> {
    std::iter::from_fn(|| input.line().unwrap()).collect()
}

#[test]
fn read_gives_any_type() {
    let mut input = input(" -7\t2.5e3\r\n\n안녕\u{A0}x\u{3000}true");
    assert_eq!(input.read::<i64>().unwrap(), -7);
    assert_eq!(input.read::<f64>().unwrap(), 2500.0);
    assert_eq!(input.read::<String>().unwrap(), "안녕");
    assert_eq!(input.read::<char>().unwrap(), 'x');
    assert!(input.read::<bool>().unwrap());
}

#[test]
fn read_names_the_line_and_the_word() {
    let mut input = input("\r\r256\n");
    let mut error = || input.read::<u8>().unwrap_err().to_string();
    assert_eq!(error(), r#"line 3: expected u8, found "256""#);
    assert_eq!(error(), "line 4: expected a word, found the end of the input");
}

#[test]
fn arrays_and_vectors_take_just_their_words_and_stop_at_a_bad_one() {
    let mut input = input("2 3\n4\n5 6\n7 x 8\ny 9");
    let [n, m] = input.read_array().unwrap();
    assert_eq!((n, m), (2, 3));
    assert_eq!(input.read_vec::<u8>(m).unwrap(), [4, 5, 6]);
    let error = input.read_array::<u8, 3>().unwrap_err();
    assert_eq!(error.to_string(), r#"line 4: expected u8, found "x""#);
    let error = input.read_vec::<u8>(usize::MAX).unwrap_err();
    assert_eq!(error.to_string(), r#"line 5: expected u8, found "y""#);
    assert_eq!(input.read_vec::<u8>(1).unwrap(), [9]);
}

#[test]
fn lines_are_counted_through_many_buffers() {
    for end in ["\n", "\r\n", "\r", " \n"] {
        let text = String::from_iter((0..20_000).map(|n| n.to_string() + end)) + "x";
        let mut input = input(&text);
        assert_eq!(input.read_vec::<u32>(20_000).unwrap(), Vec::from_iter(0..20_000));
        assert!(input.read::<u32>().unwrap_err().to_string().starts_with("line 20001: "));
    }
}

#[test]
fn at_end_names_the_line_that_is_not_text() {
    let error = Input::new(b"\n \n".chain(&b"\n\xFF"[..])).at_end().unwrap_err();
    assert!(error.to_string().starts_with("line 4: expected UTF-8"), "{error}");
}

/// A scan of the white space at each call would take many minutes.
#[test]
fn at_end_looks_at_white_space_once() {
    let count = 1_000_000;
    let text = "1 ".repeat(count) + &" ".repeat(count);
    let mut words = input(&text);
    for _ in 0..count {
        assert!(!words.at_end().unwrap());
        words.read::<u8>().unwrap();
    }
    assert!(words.at_end().unwrap());

    let text = "\n".repeat(count) + "1";
    let mut lines = input(&text);
    for _ in 0..=count {
        assert!(!lines.at_end().unwrap());
        lines.line().unwrap();
    }
    assert!(lines.at_end().unwrap());
}

#[test]
fn lines_are_as_written() {
    let cases: [(&str, &[&str]); 7] = [
        ("", &[]),
        ("\u{FEFF}\x1A", &[]),
        ("\n", &[""]),
        ("a", &["a"]),
        ("a\n\n", &["a", ""]),
        ("\u{FEFF}  a b \r\n\r\n \t\rc\n\x1A", &["  a b ", "", " \t", "c"]),
        ("a\n ", &["a", " "]),
    ];
    for (text, lines) in cases {
        assert_eq!(remaining_lines(&mut input(text)), lines, "{text:?}");
    }
}

#[test]
fn after_a_word_comes_the_rest_of_its_line_unless_that_is_blank() {
    let cases: [(&str, &[&str]); 4] =
        [("1 a b\nc", &[" a b", "c"]), ("1 \r\n b", &[" b"]), ("1\n\nb", &["", "b"]), ("1 ", &[])];
    for (text, lines) in cases {
        let mut input = input(text);
        assert_eq!(input.read::<u8>().unwrap(), 1);
        assert_eq!(remaining_lines(&mut input), lines, "{text:?}");
    }
}

#[test]
fn at_end_leaves_blank_lines_and_indentation_unread() {
    let mut input = input("\n \n  a\n\t\n");
    let mut lines = Vec::new();
    while !input.at_end().unwrap() {
        lines.push(input.line().unwrap().unwrap());
    }
    assert_eq!(lines, ["", " ", "  a"]);
    assert_eq!(input.expected("b", "a").to_string(), "line 3: expected b, found a");
    assert_eq!(remaining_lines(&mut input), ["\t"]);
}

#[test]
fn at_end_holds_a_bounded_amount() {
    let error = Input::new(repeat(b'\n')).at_end().unwrap_err();
    assert!(error.to_string().ends_with("over 256 MiB of white space"));
}

#[test]
fn until_leaves_the_stop_character() {
    let mut input = input(" 12:30\n");
    assert_eq!(input.until("hours", |c| c == ':').unwrap(), "12");
    assert_eq!(input.until("the rest", |_| false).unwrap(), ":30");
}

#[test]
fn words_and_lines_agree_with_std_whatever_is_asked_between() {
    let pieces = ["a", "12", "é", "\0", "\x7F", " ", " ", "\t", "\u{A0}", "\n", "\r\n", "\r"];
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
        let length = rng.within(0..=12);
        let text: String = (0..length).map(|_| pieces[rng.within(0..=pieces.len() - 1)]).collect();

        let mut words = input(&text);
        for word in text.split_whitespace() {
            assert!(rng.chance(50) || !words.at_end().unwrap(), "{text:?}");
            assert_eq!(words.read::<String>().unwrap(), word, "{text:?}");
        }
        assert!(words.at_end().unwrap(), "{text:?}");

        let mut lines = input(&text);
        for line in text.replace("\r\n", "\n").replace('\r', "\n").lines() {
            if rng.chance(50) {
                lines.at_end().unwrap();
            }
            assert_eq!(lines.line().unwrap().as_deref(), Some(line), "{text:?}");
        }
        assert_eq!(lines.line().unwrap(), None, "{text:?}");
    }
}
