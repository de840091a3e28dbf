//! What a solution writes through `console::run`.

use crate::{sandbox::Sandbox, support::Output};

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn output_is_written_in_order_although_the_solution_exits() {
    let sandbox = Sandbox::with_problem();
    sandbox.set_solution(
        r#"use common::console::run;
        fn solve() {
            run(|_, output| writeln!(output, "1"));
            println!("2");
            run(|_, output| { write!(output, "3")?; std::process::exit(0) });
        }
        fn main() {
            if std::env::var("THREAD").unwrap() == "main" { solve() }
            std::thread::Builder::new().stack_size(64 << 20).spawn(solve).unwrap().join().unwrap();
        }"#,
    );
    sandbox.write("samples/boj1000/example.out", "1\n2\n3\n");
    for thread in ["main", "large"] {
        // Optimised, as at Baekjoon.
        let mut command = sandbox.prepare_recipe("test 1000");
        Output::of(command.env_remove("BOJ_RUSTC").env("THREAD", thread)).expect(0, &["1 passed"]);
        let output = Output::of(sandbox.prepare_cargo("run -q -p boj1000").env("THREAD", thread));
        assert_eq!(output.expect(0, &[]).stdout, "1\n2\n3");
    }
}

#[test]
fn stdin_can_be_read_inside_console_run() {
    let sandbox = Sandbox::with_problem();
    sandbox.set_solution(
        r#"fn main() {
            common::console::run(|_, out| write!(out, "{}", std::io::read_to_string(std::io::stdin())?))
        }"#,
    );
    sandbox.run_recipe("test 1000").expect(0, &["1 passed"]);
}

#[test]
fn mixing_console_run_with_println_gets_a_note() {
    let sandbox = Sandbox::with_problem();
    sandbox.set_solution(
        r#"fn main() { common::console::run(|_, out| { writeln!(out, "1")?; Ok(println!("2")) }) }"#,
    );
    sandbox.write("samples/boj1000/example.out", "1\n2\n");
    sandbox.run_recipe("test 1000").expect(1, &["WA ", "use only one of them", "check1000.rs"]);
}
