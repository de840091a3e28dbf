//! Two copies of the workspace. Tests lock them in turn, and so share Cargo's build cache.

use crate::prebuilt::GENERATOR;
use crate::support::{Output, create_test_dir, prepare_judge};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{env, ffi::OsString, fs, process::Command, thread, time::Duration};

/// Where a stress run saves a failing input, and that input before it was shrunk.
pub const SAVED_INPUT: &str = "built/stress/boj1000.in";
pub const ORIGINAL_INPUT: &str = "built/stress/boj1000.original.in";

static IS_IN_USE: [AtomicBool; 2] = [AtomicBool::new(false), AtomicBool::new(false)];

/// Prints the first token. Without the library's reader, it compiles several times faster.
const ECHO: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", input.split_whitespace().next().unwrap());
}"#;

/// The compiler for pasted files. It drops `-O`, but leaves overflow unchecked as `-O` does.
/// Cargo tells the programs where std is.
const FAST_RUSTC: &str = r#"for arg; do shift; test "$arg" = -O || set -- "$@" "$arg"; done
exec rustc -Cdebug-assertions=off -Ccodegen-units=1 -Cprefer-dynamic "$@""#;

pub struct Sandbox {
    pub root: PathBuf,
    /// Persists between tests. It contains the target directory and the files last written.
    cache: PathBuf,
    /// The index of the workspace copy that this sandbox has locked, if any.
    workspace_index: Option<usize>,
    variables: Vec<(&'static str, OsString)>,
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        if let Some(index) = self.workspace_index {
            IS_IN_USE[index].store(false, SeqCst);
        }
    }
}

impl Sandbox {
    /// Contains only `bin`, which is first in `PATH`.
    pub fn with_root(root: PathBuf, cache: PathBuf) -> Self {
        let sandbox = Self { root, cache, workspace_index: None, variables: Vec::new() };
        sandbox.add_script("fast-rustc", FAST_RUSTC);
        sandbox.add_script("allocate", "exec dd if=/dev/zero of=/dev/null bs=150000k count=1");
        sandbox.add_script("busy-loop", "while :; do :; done");
        sandbox
    }

    /// Contains problem 1014 and no samples. `built` is its target directory.
    pub fn new() -> Self {
        let index = loop {
            match IS_IN_USE.iter().position(|is_in_use| !is_in_use.swap(true, SeqCst)) {
                Some(index) => break index,
                None => thread::sleep(Duration::from_millis(10)),
            }
        };
        let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("own-problem-{index}"));
        let mut sandbox = Self::with_root(create_test_dir(&format!("workspace-{index}")), cache);
        sandbox.workspace_index = Some(index);
        let mut copy = Command::new("cp");
        copy.args(["-Rp", "Cargo.toml", "common", "boj1014"]).arg(&sandbox.root);
        Output::of(copy.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))).expect(0, &[]);
        let target = sandbox.cache.join("target");
        for name in ["submissions", "stress"] {
            let _ = fs::remove_dir_all(target.join(name));
        }
        // One test replaces this directory with a file.
        let _ = fs::remove_file(target.join("judge"));
        fs::create_dir_all(&target).unwrap();
        std::os::unix::fs::symlink(target, sandbox.root.join("built")).unwrap();
        sandbox
    }

    /// [`Sandbox::new`], followed by [`Sandbox::add_problem`].
    pub fn with_problem() -> Self {
        let sandbox = Self::new();
        sandbox.add_problem();
        sandbox
    }

    /// [`Sandbox::with_problem`], with [`GENERATOR`] as the problem's generator.
    pub fn with_generator() -> Self {
        let sandbox = Self::with_problem();
        sandbox.write("boj1000/examples/stress1000.rs", GENERATOR);
        sandbox
    }

    /// Adds problem 1000, solved by [`ECHO`], and a sample whose input and answer are 5.
    pub fn add_problem(&self) {
        self.run_recipe("new 1000").expect(0, &["Created"]);
        for name in ["boj1000/Cargo.toml", "boj1000/build.rs"] {
            self.write(name, &self.read(name));
        }
        self.set_solution(ECHO);
        self.write("samples/boj1000/example.in", "5\n");
        self.write("samples/boj1000/example.out", "5\n");
    }

    /// Sets an environment variable for all later commands.
    pub fn set_env(&mut self, variable: &'static str, value: impl Into<OsString>) {
        self.variables.push((variable, value.into()));
    }

    pub fn set_memory_limit(&self, megabytes: u32) {
        let manifest = self.read("boj1000/Cargo.toml");
        let old = manifest.lines().find(|line| line.starts_with("memory-limit-mb")).unwrap();
        let new = format!("memory-limit-mb = {megabytes}");
        self.write("boj1000/Cargo.toml", &manifest.replace(old, &new));
    }

    /// Changes only the `edition` of problem 1000, and leaves its `rust-version`.
    pub fn set_edition(&self, edition: &str) {
        let manifest = self.read("boj1000/Cargo.toml");
        let old = manifest.lines().find(|line| line.starts_with("edition")).unwrap();
        self.write("boj1000/Cargo.toml", &manifest.replace(old, &format!("edition = {edition:?}")));
    }

    pub fn set_solution(&self, source: &str) {
        self.write("boj1000/src/main.rs", source);
    }

    /// A file of problem 1000 keeps its mtime if `text` equals the cached copy, so Cargo reuses it.
    pub fn write(&self, name: &str, text: &str) {
        let [cached, path] = [&self.cache, &self.root].map(|directory| directory.join(name));
        for file in [&cached, &path] {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
        }
        if !name.starts_with("boj1000/")
            || !fs::read_to_string(&cached).is_ok_and(|old| old == text)
        {
            fs::write(&cached, text).unwrap();
        }
        let _ = fs::remove_file(&path);
        fs::hard_link(cached, path).unwrap();
    }

    /// Sets an old mtime, as restoring a backup does. Cargo compares mtimes, so it misses the edit.
    pub fn backdate_file(&self, name: &str) {
        let mut touch = Command::new("touch");
        Output::of(touch.args(["-t", "200001010000"]).arg(self.root.join(name))).expect(0, &[]);
    }

    pub fn append(&self, name: &str, text: &str) {
        self.write(name, &(self.read(name) + text));
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.root.join(name)).unwrap()
    }

    /// Adds the shell `script` to `PATH` as `name`.
    pub fn add_script(&self, name: &str, script: &str) {
        let file = format!("bin/{name}");
        self.write(&file, &format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(self.root.join(file), PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// The local judge's command. Its arguments are `args`, split at white space.
    pub fn prepare_recipe(&self, args: &str) -> Command {
        self.configure_command(prepare_judge(args))
    }

    pub fn prepare_cargo(&self, args: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(args.split(' '));
        self.configure_command(cargo)
    }

    /// Makes `command` start in a subdirectory, so that nothing can rely on starting in the root.
    pub fn configure_command(&self, mut command: Command) -> Command {
        // Tools start sooner from Cargo's own directory than through rustup.
        let toolchain = Path::new(env!("CARGO")).parent().unwrap();
        let mut directories = vec![self.root.join("bin"), toolchain.into()];
        directories.extend(env::split_paths(&env::var_os("PATH").unwrap()));
        command.env("PATH", env::join_paths(directories).unwrap());
        command.env("BOJ_RUSTC", "fast-rustc").envs(self.variables.clone());
        command.env("CARGO_MANIFEST_DIR", self.root.join("common/judge"));
        command.env("CARGO_TARGET_DIR", "../built").current_dir(self.root.join("common"));
        command
    }

    pub fn run_recipe(&self, args: &str) -> Output {
        Output::of(&mut self.prepare_recipe(args))
    }

    /// Runs the Reproduce line of `report` in a shell, as the user would.
    pub fn reproduce_case(&self, report: &Output) -> Output {
        let combined = format!("{}{}", report.stdout, report.stderr);
        let (_, rest) = combined.split_once("Reproduce:").unwrap();
        let mut shell = self.configure_command(Command::new("sh"));
        self.add_script("just", r#"exec "$JUDGE" "$@""#);
        shell.env("JUDGE", prepare_judge("").get_program());
        Output::of(shell.args(["-c", rest.lines().next().unwrap()]))
    }
}
