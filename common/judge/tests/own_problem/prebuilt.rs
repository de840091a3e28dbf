//! Sandboxes for tests of what happens after building. Cargo builds their programs once, and a
//! stub of Cargo then prints their paths, without checking or building anything.

use crate::sandbox::Sandbox;
use crate::support::{Output, create_test_dir};
use std::path::{Path, PathBuf};
use std::{fs, os::unix::fs::symlink, process::Command, sync::OnceLock, thread};

pub const SOLUTION: &str = include_str!("programs/solution.rs");
pub const GENERATOR: &str = include_str!("programs/generator.rs");
pub const CHECKER: &str = include_str!("programs/checker.rs");

const CARGO_STUB: &str = r#"root=${0%/bin/*}
print_executable() { echo "{\"executable\":\"$root/prebuilt/$1\"}"; }
case $* in
    metadata*) echo "{\"workspace_root\":\"$root\",\"target_directory\":\"$root/built\"}";;
    check*) echo "{\"out_dir\":\"$root/prebuilt\",\"name\":\"boj1000\",\"edition\":\"2024\"}";;
    *'--example stress1000'*) print_executable stress1000;;
    *'--example check1000'*) print_executable check1000;;
    *opt-level=0*) echo >> "$root/unoptimised-builds"; print_executable checked;;
    *'--profile checked --bin boj1000'*) print_executable checked;;
    *'--bin boj1000'*) print_executable boj1000;;
    *) echo "not prebuilt: $*" >&2; exit 1;;
esac"#;

/// Each file in the target directory, and its name in the directory of prebuilt programs.
const ARTIFACTS: [(&str, &str); 7] = [
    ("debug/examples/stress1000", "stress1000"),
    ("debug/examples/check1000", "check1000"),
    ("debug/boj1000", "boj1000"),
    ("checked/boj1000", "checked"),
    ("submissions/boj1000.rs", "Main.rs"),
    ("judge/boj1000/Main", "Main"),
    ("judge/boj1000/stamp", "stamp"),
];

/// Builds the programs once, and returns their directory. Call this before locking a workspace
/// copy, because the build locks a copy too.
fn build_programs() -> &'static Path {
    static DIRECTORY: OnceLock<PathBuf> = OnceLock::new();
    DIRECTORY.get_or_init(|| {
        let sandbox = Sandbox::with_generator();
        sandbox.set_solution(SOLUTION);
        sandbox.write("boj1000/examples/check1000.rs", CHECKER);
        sandbox
            .run_recipe("stress 1000 --runs 1 --reference -- cat")
            .expect(0, &["Overflow:    none"]);
        Output::of(&mut sandbox.prepare_cargo("build -p boj1000")).expect(0, &[]);
        let directory = create_test_dir("prebuilt");
        for (artifact, name) in ARTIFACTS {
            fs::hard_link(sandbox.root.join("built").join(artifact), directory.join(name)).unwrap();
        }
        directory
    })
}

/// Returns `.rs:LINE`, as in a report, for the first line of `source` that contains `text`.
pub fn locate_line(source: &str, text: &str) -> String {
    format!(".rs:{}", 1 + source.lines().position(|line| line.contains(text)).unwrap())
}

impl Sandbox {
    /// Contains only problem 1000, with [`SOLUTION`], [`GENERATOR`] and the default sample.
    /// An example `check1000` stands for [`CHECKER`]. Editing the code changes nothing.
    pub fn prebuilt() -> Self {
        let root = create_test_dir(&thread::current().name().unwrap().replace("::", "-"));
        symlink(build_programs(), root.join("prebuilt")).unwrap();
        let pasted_directory = root.join("built/judge/boj1000");
        fs::create_dir_all(&pasted_directory).unwrap();
        for name in ["Main", "stamp"] {
            fs::hard_link(build_programs().join(name), pasted_directory.join(name)).unwrap();
        }
        fs::create_dir(root.join("common")).unwrap();
        let mut sandbox = Self::with_root(root.clone(), root.join("cache"));
        sandbox.add_script("cargo-stub", CARGO_STUB);
        sandbox.set_env("CARGO", root.join("bin/cargo-stub"));
        sandbox.add_problem();
        sandbox.write("boj1000/examples/stress1000.rs", GENERATOR);
        sandbox
    }

    /// [`Sandbox::prebuilt`], with `fault` enabled in [`SOLUTION`].
    pub fn with_fault(fault: &str) -> Self {
        let mut sandbox = Self::prebuilt();
        sandbox.set_env("SOLUTION", fault);
        sandbox
    }

    /// Selects the `kind` of input that [`GENERATOR`] returns.
    pub fn with_inputs(mut self, kind: &str) -> Self {
        self.set_env("GENERATOR", kind);
        self
    }

    /// As [`Sandbox::with_problem`], for [`Sandbox::run_stress`].
    pub fn with_prebuilt_generator() -> Self {
        build_programs();
        Self::with_problem()
    }

    /// Runs `just stress 1000`, with Cargo for all but the generator, whose rebuilds take longest.
    pub fn run_stress(&self, options: &str) -> Output {
        let mut generator = Command::new(build_programs().join("stress1000"));
        generator.args(["stress", "1000"]).args(options.split_whitespace());
        Output::of(&mut self.configure_command(generator))
    }
}
