//! The program behind the `just` recipes.

fn main() -> std::process::ExitCode {
    judge::run_recipe()
}
