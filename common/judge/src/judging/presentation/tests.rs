use super::PresentationWarning::{self, LineBreak, TrailingSpaces};

#[test]
fn white_space_that_baekjoon_always_accepts_gives_no_warning() {
    for (left, right) in [
        ("1\n2 \n3  \n4", "1 \r\n2\n3   \n4\n  \n"),
        ("1 2", "1 2    "),
        ("1\n2\n", "1\n2    \n\n"),
        ("", "   \n"),
    ] {
        assert_eq!(PresentationWarning::find(left, right), [], "{left:?} and {right:?}");
        assert_eq!(PresentationWarning::find(right, left), [], "{right:?} and {left:?}");
    }
}

#[test]
fn first_warning_of_each_kind_is_reported() {
    let spaces = |line, expected, actual| TrailingSpaces { line, expected, actual };
    let line_break = |line, ends_early| LineBreak { line, ends_early };
    for (answer, output, expected) in [
        ("*\n*\n*\n*", "* \n*  \n*   \n*", vec![spaces(2, 0, 2)]),
        ("*   \n*", "* \n*", vec![spaces(1, 3, 1)]),
        ("1\n2 3\n4 5", "1\n2\n3\n4\n5", vec![line_break(2, true)]),
        ("가\n나\n", "가 나", vec![line_break(1, false)]),
        ("1 2\n3", "1  \n2 3", vec![line_break(1, true)]),
        ("1\n1\n2  \n3", "1 1\n2  \n3", vec![line_break(1, false)]),
        ("1\n2\n3", "1  \n2 3", vec![spaces(1, 0, 2), line_break(2, false)]),
    ] {
        let actual = PresentationWarning::find(answer, output);
        assert_eq!(actual, expected, "{answer:?} and {output:?}");
    }
}

#[test]
fn a_note_names_only_causes_that_can_apply() {
    let brute = Some("the brute force");
    for (answer, output, oracle, cause, suffix) in [
        ("1\n2", "1  \n2", None, "too many", "removed when the answer file was copied or saved"),
        ("1  \n2", "1\n2", None, "too few", "added when the answer file was copied or saved"),
        ("1\n2", "1  \n2", brute, "too many", "), or the layout of the brute force is wrong"),
        ("1 2", "1\n2", None, "a line break where the answer has a space", "the problem says"),
        ("1\n2", "1 2", brute, "a space where the answer has a line", "the brute force is wrong"),
    ] {
        let note = PresentationWarning::find(answer, output)[0].format_note(oracle);
        assert!(note.contains(cause) && note.ends_with(suffix), "{note}");
        assert!(note.contains("line 1 ") && note.contains("출력 형식이 잘못되었습니다"), "{note}");
    }
}
