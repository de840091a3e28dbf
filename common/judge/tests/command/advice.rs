//! The advice after common mistakes in a command.

use crate::support::{Output, prepare_judge};
use crate::{create_case, prepare_script};
use std::fs;

#[test]
fn source_code_marked_executable_never_reaches_a_shell() {
    use std::os::unix::fs::PermissionsExt;
    let directory = create_case();
    fs::write(directory.join("mine.py"), "cat\n").unwrap();
    fs::set_permissions(directory.join("mine.py"), PermissionsExt::from_mode(0o755)).unwrap();
    let run_test =
        || Output::of(prepare_judge("test 1014 --cases . -- ./mine.py").current_dir(&directory));
    run_test().expect(1, &["name its interpreter", "!AC "]);
    fs::write(directory.join("mine.py"), "#!/bin/sh\ncat\n").unwrap();
    run_test().expect(0, &["AC "]);
}

#[test]
fn a_command_that_compiles_gets_a_single_note_after_tle_or_mle() {
    let allocate = "exec dd if=/dev/zero of=/dev/null bs=150000k count=1";
    for (script, args, note_count) in
        [(allocate, "cargo run", 1), (allocate, "program", 0), ("false", "cargo run", 0)]
    {
        let mut command = prepare_script(script);
        fs::write(command.get_current_dir().unwrap().join("b.in"), "1\n").unwrap();
        let report = Output::of(command.args(args.split(' '))).expect(1, &["2 failed"]).stdout;
        assert_eq!(report.matches("compiling is counted too").count(), note_count, "{report}");
    }
}

#[test]
fn a_quoted_command_is_distinguished_from_a_file_name_with_a_space() {
    let directory = create_case();
    fs::write(directory.join("my try.py"), "").unwrap();
    fs::write(directory.join("my try"), "").unwrap();
    for (program, advice) in [
        ("python3 x.py", "remove the quotes: -- python3 x.py\n"),
        ("java Main", "remove the quotes: -- java Main\n"),
        ("my try.py", "name its interpreter: -- python3 'my try.py'\n"),
        ("my try", "write './my try'\n"),
    ] {
        let mut command = prepare_judge("test 1014 --cases . --");
        Output::of(command.arg(program).current_dir(&directory)).expect(1, &[advice]);
    }
}
