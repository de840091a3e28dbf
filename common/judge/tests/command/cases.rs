//! How case files are found, ordered and read.

use crate::support::{Output, prepare_judge};
use crate::{create_case, prepare_script};
use std::fs;

#[test]
fn cases_run_in_numeric_order() {
    let mut command = prepare_script("cat");
    let names = ["1", "2", "10", "test2-9", "test2-10", "test10-1"];
    for name in names {
        fs::write(command.get_current_dir().unwrap().join(format!("{name}.in")), "7\n").unwrap();
    }
    let report = Output::of(&mut command).stdout;
    let split_lines = report.lines().filter_map(|line| line.rsplit_once("  "));
    let order = split_lines.map(|(_, name)| name).filter(|name| names.contains(name));
    assert_eq!(Vec::from_iter(order), names);
}

#[test]
fn common_case_names_are_found_and_other_files_get_a_note() {
    let mut command = prepare_script("cat");
    let directory = command.get_current_dir().unwrap().to_owned();
    fs::create_dir_all(directory.join("secret/group1")).unwrap();
    fs::create_dir(directory.join("pictures")).unwrap();
    let names = "2.IN 2.Out 3.in 3.ans ._1.in .hidden.out 4.in.txt 4.out input5.txt \
        secret/group1/6.in.txt pictures/1.png notes.txt";
    for name in names.split(' ') {
        fs::write(directory.join(name), "7\n").unwrap();
    }
    let notes = ["./4.in.txt was not run", "./4.out was", "./input5.txt was", "./secret was"];
    let output = Output::of(&mut command).expect(0, &notes).expect(0, &["3 passed, 0 failed"]);
    assert_eq!(output.stdout.matches("note: ").count(), notes.len(), "{}", output.stdout);
}

#[test]
fn an_out_file_takes_precedence_over_an_ans_file() {
    let mut command = prepare_script("cat");
    fs::write(command.get_current_dir().unwrap().join("a.ans"), "another answer\n").unwrap();
    Output::of(&mut command).expect(0, &["1 passed, 0 failed", "a.ans was not run"]);
}

#[test]
fn the_cases_option_accepts_a_single_file() {
    let directory = create_case();
    fs::write(directory.join("b.in"), "7\n").unwrap();
    for case in ["a.in", "./a.in"] {
        let mut command = prepare_judge(&format!("test 1014 --cases {case} -- cat"));
        Output::of(command.current_dir(&directory)).expect(0, &["1 passed, 0 failed"]);
    }
}

#[test]
fn an_input_without_an_answer_is_run_but_does_not_pass() {
    for (script, expected) in [
        ("echo 42", ["-- ", " MB  a\n", "output:\n        42"]),
        ("exit 3", ["RE ", " MB  a\n", "status: 3"]),
    ] {
        let mut command = prepare_script(script);
        fs::remove_file(command.get_current_dir().unwrap().join("a.out")).unwrap();
        Output::of(&mut command)
            .expect(1, &expected)
            .expect(1, &["a.out, so the output is not checked", "0 passed, 1 failed"]);
    }
}

#[test]
fn a_missing_final_newline_is_added() {
    let mut command = prepare_script("while read line; do echo $line; done");
    fs::write(command.get_current_dir().unwrap().join("a.in"), "1\n2").unwrap();
    Output::of(&mut command).expect(0, &["AC "]);
}

#[test]
fn incomplete_cases_fail() {
    let directory = create_case();
    let run_test =
        || Output::of(prepare_judge("test 1014 --cases . -- cat").current_dir(&directory));
    fs::write(directory.join("a.out"), b"\xFF\xFE1\0").unwrap();
    run_test().expect(1, &["a.out: line 1 is not UTF-8; save the file as UTF-8"]);
    fs::write(directory.join("a.out"), b"1\r\n2\r\xB0\xA1\n").unwrap();
    run_test().expect(1, &["a.out: line 3 is not UTF-8"]);
    fs::write(directory.join("a.out"), "\n").unwrap();
    run_test()
        .expect(1, &["a.out is empty: fill it in. If the right output is empty, remove this case"]);
    fs::remove_file(directory.join("a.out")).unwrap();
    run_test().expect(1, &["there is no ./a.out"]);
    fs::remove_file(directory.join("a.in")).unwrap();
    run_test().expect(1, &["no cases"]);
}
