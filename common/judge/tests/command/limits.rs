//! The limits that a program gets: its language's allowance and its stack size.

use crate::support::{Output, prepare_judge};
use crate::{create_case, prepare_script_with};

#[test]
fn slow_languages_get_baekjoons_allowance() {
    let directory = create_case();
    for (name, options, limits) in [
        ("python3", "", "(5000 ms, 288 MB) with the allowance for Python"),
        ("python3.12", "", "(5000 ms, 288 MB)"),
        ("Python.exe", "", "(5000 ms, 288 MB)"),
        ("mine.py", "", "(5000 ms, 288 MB)"),
        ("pypy3", "", "(5000 ms, 384 MB)"),
        ("java", "", "(3000 ms, 272 MB)"),
        ("kotlin", "", "(3000 ms, 272 MB)"),
        ("node", "", "(5000 ms, 256 MB)"),
        ("node_count", "", "(1000 ms, 128 MB)\n"),
        ("python3", "--time-limit 7000", "(7000 ms, 288 MB)"),
        ("python3", "--time-limit 7000 --memory-limit 9", "(7000 ms, 9 MB)\n"),
    ] {
        // The directory `none` has no cases, so the command is not run.
        let mut command =
            prepare_judge(&format!("test 14939 {options} --cases none -- /usr/bin/{name}"));
        Output::of(command.current_dir(&directory)).expect(1, &[&format!("boj14939 {limits}")]);
    }
    std::os::unix::fs::symlink("/bin/sh", directory.join("python3")).unwrap();
    let mut command = prepare_judge("test 14939 --time-limit 60000 --cases . -- ./python3 -c");
    command.arg("dd if=/dev/zero of=/dev/null bs=150000k count=1; cat");
    Output::of(command.current_dir(&directory)).expect(0, &["AC "]);
}

#[test]
fn the_stack_is_at_most_1_gb() {
    let options = "--time-limit 60000 --memory-limit 4000000";
    Output::of(&mut prepare_script_with(options, "test $(ulimit -s) -le 1048576 && cat"))
        .expect(0, &["AC "]);
}
