//! Each verdict, and what its report shows.

use crate::{prepare_script, support::Output};
use std::fs;

#[test]
fn each_verdict_is_reported_with_its_reason() {
    for (script, code, expected) in [
        ("cat", 0, ["AC ", "1 passed, 0 failed"]),
        (r"printf '1 \r\n2\t\n\n'; echo debugging >&2", 0, ["AC ", " MB  a\n1 passed"]),
        ("echo 1 2", 0, ["AC ", "note: in case a, line 1 of the output has a space where"]),
        (r"printf '1\n2   \n'", 0, ["AC ", "!note"]),
        ("echo 1; echo 3; echo clue >&2", 1, ["line 2: expected \"2\", found \"3\"", "clue"]),
        ("echo ' 1'; echo 2", 1, ["WA ", "line 1: expected \"1\", found \" 1\""]),
        ("echo 1", 1, ["WA ", "found the end of the output"]),
        ("cat; echo 3", 1, ["WA ", "line 3: expected the end of the output"]),
        ("cat; echo oops >&2; exit 3", 1, ["RE ", "exit status: 3\n      stderr:\n        oops"]),
        (r"printf 'a\033[2J\tb' >&2; exit 1", 1, ["RE ", "a [2J\tb"]),
        ("seq 100 >&2; exit 1", 1, ["RE ", "stderr:\n        …\n        71\n"]),
        ("kill -SEGV $$", 1, ["RE ", "SIGSEGV"]),
        ("yes", 1, ["OLE", "over 64 MB"]),
        ("yes >&2", 1, ["OLE", "over 64 MB"]),
        ("exec dd if=/dev/zero of=/dev/null bs=150000k count=1", 1, ["MLE", "over 128 MB"]),
    ] {
        let output = Output::of(&mut prepare_script(script)).expect(code, &expected);
        assert!(!output.stdout.contains('\x1B'), "colour without a terminal");
    }
}

#[test]
fn each_kind_of_presentation_warning_passes_with_one_note() {
    let spaces_note = "the number of spaces at the end of line 1 is 2";
    let line_break_note = "line 1 of the output has a space where the answer has a line break";
    let kinds = [("1  \n2\n", spaces_note), ("1 2\n", line_break_note)];
    for [first, second] in [kinds, [kinds[1], kinds[0]]] {
        let mut command = prepare_script("cat");
        let directory = command.get_current_dir().unwrap();
        for (name, (output, _)) in [("b", first), ("c", first), ("d", second), ("e", second)] {
            fs::write(directory.join(format!("{name}.in")), output).unwrap();
            fs::write(directory.join(format!("{name}.out")), "1\n2\n").unwrap();
        }
        let expected =
            ["5 passed", &format!("case b, {}", first.1), &format!("case d, {}", second.1)];
        let report = Output::of(&mut command).expect(0, &expected).stdout;
        assert_eq!(report.matches("note:").count(), 2, "{report}");
    }
}

#[test]
fn a_wrong_answer_shows_short_input_and_output() {
    let excerpt = "      input:\n        1\n        2\n      output:\n        1\n        7\n";
    Output::of(&mut prepare_script("echo 1; echo 7")).expect(1, &[excerpt]);
    Output::of(&mut prepare_script("seq 1000")).expect(1, &["input:", "!output:\n"]);
}

#[test]
fn a_truncated_line_ends_with_an_ellipsis() {
    Output::of(&mut prepare_script("printf %0300d 0 >&2; exit 1")).expect(1, &["000…\n"]);
}
