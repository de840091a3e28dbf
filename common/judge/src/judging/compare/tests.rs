use super::{find_difference, find_token_difference};

#[test]
fn line_break_equals_space_between_tokens_and_other_white_space_matters() {
    for (left, right, matches) in [
        ("1 4 2\n", "1\n4\n2", true),
        ("1 4 2\n", "1 \r\n4  \n2\n\n", true),
        ("가 나\n\n다\n라", "가\n나\n\n다 라", true),
        ("1 4 2", "1\n42", false),
        ("1 4 2", "1\n4", false),
        ("1 2", "\n1 2", false),
        ("1 2", "1  2", false),
        ("1 2", "1\t2", false),
        ("1\n2", "1\n\n2", false),
        ("1\n2", "1\n 2", false),
        (" *", "\n*", false),
        ("*\n *", "*\n\n*", false),
    ] {
        assert_eq!(find_difference(left, right).is_none(), matches, "{left:?} and {right:?}");
        assert_eq!(find_difference(right, left).is_none(), matches, "{right:?} and {left:?}");
    }
}

#[test]
fn message_shows_the_first_significant_difference() {
    for (expected, actual, message) in [
        ("1\n2 3\n4", "1\n2 5\n4", r#"line 2: expected "2 3", found "2 5""#),
        ("1 4 2", "1\n4\n3", r#"line 1: expected "1 4 2", found "1\n4\n3""#),
        ("1 4\n2", "1\n4\n3", r#"line 3: expected "2", found "3""#),
        ("1 4\n2", "1\n4", r#"line 3: expected "2", found the end of the output"#),
        ("1 4 2", "1\n4", r#"line 1: expected "1 4 2", found "1\n4""#),
        ("답 가", "답 각", r#"line 1: expected "답 가", found "답 각""#),
        ("1", "", r#"line 1: expected "1", found the end of the output"#),
    ] {
        assert_eq!(find_difference(expected, actual).unwrap(), message);
    }
    let create_line = |separator, end| format!("{}{end}", format!("10{separator}").repeat(100));
    let message = find_difference(&create_line(" ", 1), &create_line(" ", 2)).unwrap();
    assert!(message.starts_with(r#"line 1 from column 271: expected "10 10 "#), "{message}");
    let message = find_difference(&create_line(" ", 1), &create_line("\n", 2)).unwrap();
    assert!(message.starts_with("line 91: ") && message.ends_with(r#"10\n2""#), "{message}");
}

#[test]
fn numbers_match_within_the_tolerance_and_other_tokens_exactly() {
    for (tolerance, expected, actual, matches) in [
        (1e-9, "0.333333333333", "0.3333333333", true),
        (1e-9, "0.333333333333", "0.33333333", false),
        (1e-9, "0", "-1e-10", true),
        (1e-9, "1000000000000", "1000000000999", true),
        (1e-9, "1000000000000", "1000000001001", false),
        (0.0, "1000000000000000000", "1000000000000000500", false),
        (0.0, "1000000000000000000", "1000000000000000001", false),
        (0.0, "1000000000000000000 0.50 0", "1e18 .5 -0.0", true),
        (0.0, "50", "0.5", false),
        (0.1, "1.0", "1.1", true),
        (0.1, "Case 1\n2", "Case  1.0 2\n", true),
        (0.1, "Case 1", "case 1", false),
        (0.1, "1 2", "1", false),
        (0.1, "1", "1 2", false),
        (0.1, "1", "nan", false),
        (0.1, "inf", "1", false),
        (0.1, "INF", "inf", false),
        (0.1, "NaN", "NaN", true),
    ] {
        let difference = find_token_difference(tolerance, expected, actual);
        assert_eq!(difference.is_none(), matches, "{expected:?} and {actual:?}");
    }
}
