//! The pasted files, compiled alone, and the crates that they come from.

use crate::support::{Output, create_test_dir};
use crate::{TARGET_DIR, prepare_judge, share_build};
use std::path::{Path, PathBuf};
use std::{env::consts::EXE_SUFFIX, fs, process::Command, sync::OnceLock};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const PROBLEMS: [&str; 3] = ["boj14939", "boj2414", "boj1014"];

/// Returns a directory with the `Main.rs` of `problem`, and the `Main` that the local judge built.
fn compile_problem(problem: &str) -> &'static Path {
    static CACHE: [OnceLock<PathBuf>; 3] = [OnceLock::new(), OnceLock::new(), OnceLock::new()];
    let index = PROBLEMS.iter().position(|&name| name == problem).unwrap();
    CACHE[index].get_or_init(|| {
        let stdout =
            Output::of(prepare_judge("bundle").arg(problem)).expect(0, &[" bytes)"]).stdout;
        let directory = create_test_dir(problem);
        fs::copy(stdout.rsplit_once(" (").unwrap().0, directory.join("Main.rs")).unwrap();
        for edition in ["2021", "2024"] {
            let flags = "-D warnings -F unsafe_code --emit=metadata Main.rs --edition".split(' ');
            let mut rustc = Command::new("rustc");
            Output::of(rustc.args(flags).arg(edition).current_dir(&directory)).expect(0, &[]);
        }
        let main = format!("Main{EXE_SUFFIX}");
        fs::hard_link(format!("{TARGET_DIR}/judge/{problem}/{main}"), directory.join(main))
            .unwrap();
        directory
    })
}

fn run_with_input(command: &mut Command, input: &str) -> Output {
    let file = create_test_dir(std::thread::current().name().unwrap()).join("input");
    fs::write(&file, input).unwrap();
    Output::of(command.stdin(fs::File::open(file).unwrap()))
}

fn run_pasted(problem: &str, input: &str) -> Output {
    run_with_input(&mut Command::new(compile_problem(problem).join("Main")), input)
}

fn run_with_cargo(problem: &str, flags: &[&str], input: &str) -> Output {
    let mut cargo = share_build(Command::new(env!("CARGO")));
    cargo.args(["run", "--quiet", "--manifest-path", &format!("{ROOT}/{problem}/Cargo.toml")]);
    run_with_input(cargo.arg("--").args(flags), input)
}

fn read_example(problem: &str) -> [String; 2] {
    ["in", "out"].map(|extension| {
        fs::read_to_string(format!("{ROOT}/samples/{problem}/example.{extension}")).unwrap()
    })
}

#[test]
fn every_sample_passes() {
    for problem in PROBLEMS {
        Output::of(prepare_judge("test").arg(problem))
            .expect(0, &[problem, "AC ", " passed, 0 failed"]);
    }
}

#[test]
fn pasted_files_contain_no_local_or_unused_code() {
    for problem in PROBLEMS {
        let source = fs::read_to_string(compile_problem(problem).join("Main.rs")).unwrap();
        assert!(source.starts_with("//! Baekjoon"));
        for unused in [
            "fn read<",
            "fn line(",
            "read_array",
            "read_vec",
            "read_chars",
            "fn at_end(",
            "fn until(",
            "fn pairs(",
            "fn is_empty(",
        ] {
            assert!(!source.contains(unused), "{problem} has {unused}");
        }
        assert!(!["cfg(", "explain", "```", "warning"].iter().any(|text| source.contains(text)));
        assert_eq!(source.contains("Bipartite"), problem != "boj14939");
    }
}

#[test]
fn irregular_input_gets_the_same_answer_without_a_warning() {
    for problem in PROBLEMS {
        let [input, answer] = read_example(problem);
        let irregular = input.replace('\n', " \r\n\r\n").replace('O', "o").replace('x', "X");
        let irregular = format!("\u{FEFF}{irregular}\x1A");
        for output in [run_pasted(problem, &irregular), run_with_cargo(problem, &[], &irregular)] {
            assert_eq!((output.code, &*output.stdout, &*output.stderr), (Some(0), &*answer, ""));
        }
    }
}

#[test]
fn invalid_input_gets_a_one_line_error_after_the_earlier_answers() {
    for (problem, input, answers, message) in [
        ("boj14939", "0#########", "", "line 1: expected 'O' or '#', found '0'\n"),
        ("boj2414", "", "", "line 1: expected the number of rows, found the end of the input\n"),
        ("boj1014", "2\n1 1\n.\n1 2\n.\n", "1\n", "line 5: expected 2 cells, found 1\n"),
    ] {
        let output = run_pasted(problem, input);
        assert_eq!((output.code, &*output.stdout, &*output.stderr), (Some(1), answers, message));
    }
}

#[test]
fn unread_input_gets_a_warning_only_under_cargo() {
    let input = "1\n1 1\n.\n\n1 1\nx\n";
    let pasted = run_pasted("boj1014", input);
    let local = run_with_cargo("boj1014", &[], input);
    assert_eq!((pasted.code, &*pasted.stdout, &*pasted.stderr), (Some(0), "1\n", ""));
    assert_eq!(local.expect(0, &["warning: unread input from line 5"]).stdout, "1\n");
}

#[test]
fn explain_and_help_are_accepted_and_an_unknown_flag_is_rejected() {
    for problem in PROBLEMS {
        run_with_cargo(problem, &["--explain"], &read_example(problem)[0])
            .expect(0, &["Left: ", "\nNo "]);
        run_with_cargo(problem, &["--explain"], "").expect(1, &["line 1: expected"]);
        run_with_cargo(problem, &["--help"], "").expect(0, &["Input: ", "Example:", "Left: "]);
        run_with_cargo(problem, &["--explian"], "").expect(2, &["unknown argument \"--explian\""]);
    }
}

#[cfg(target_os = "linux")]
fn run_in_shell(problem: &str, script: &str, input: &str) -> Output {
    let directory = compile_problem(problem);
    run_with_input(Command::new("sh").args(["-c", script]).current_dir(directory), input)
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_grids_fit_512_mb_and_a_256_kb_stack() {
    let fill_grid = |cell: &str| format!("2000 2000\n{}", (cell.repeat(2000) + "\n").repeat(2000));
    let script = "ulimit -v 524288 && ulimit -s 256 && ./Main";
    assert_eq!(run_in_shell("boj2414", script, &fill_grid("*")).expect(0, &[]).stdout, "2000\n");
    assert_eq!(
        run_in_shell("boj1014", script, &format!("1\n{}", fill_grid("."))).expect(0, &[]).stdout,
        "2000000\n"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn endless_input_ends_without_an_error_when_stdout_is_closed() {
    let script = "(echo 999999999999; yes '1 1\n.') 2>/dev/null | (ulimit -v 16384; ./Main; echo $? >&2) | head -1000000 | uniq";
    let output = run_in_shell("boj1014", script, "");
    assert_eq!((&*output.stdout, &*output.stderr), ("1\n", "0\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn an_answer_that_cannot_be_written_is_an_error() {
    run_in_shell("boj2414", "./Main > /dev/full", "1 1\n*\n").expect(1, &["No space left"]);
}
