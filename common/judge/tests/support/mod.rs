//! Runs programs as a user would.

use std::path::{Path, PathBuf};
use std::{fs, process::Command, sync::Once};

/// Optimising takes longer than it saves here, except for the random numbers of generators.
/// No environment variable can override a package's profile.
const FAST_BUILD_CONFIG: &str = "
[profile.dev]
opt-level = 0
debug = false
codegen-units = 1
incremental = false
package.boj-inline.opt-level = 0
package.boj-common.opt-level = 1

[profile.checked]
incremental = false

[profile.release]
opt-level = 0
codegen-units = 1
package.boj-inline = { opt-level = 0, incremental = false }
";

pub struct Output {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }

    /// Asserts the exit `code`, and that each of `patterns` is a substring of stdout or stderr.
    /// A pattern that starts with `!` must be in neither.
    #[track_caller]
    pub fn expect(self, code: i32, patterns: &[&str]) -> Self {
        let text = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.code, Some(code), "{text}");
        for pattern in patterns {
            match pattern.strip_prefix('!') {
                Some(pattern) => {
                    assert!(!text.contains(pattern), "{pattern:?} in:\n{text}")
                }
                None => assert!(text.contains(pattern), "no {pattern:?} in:\n{text}"),
            }
        }
        self
    }
}

/// The local judge's command. Its first arguments are `args`, split at white space.
pub fn prepare_judge(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boj-judge"));
    command.args(args.split_whitespace());
    #[cfg(unix)]
    reset_sigint_handler(&mut command);
    command
}

/// Tests that were started in the background ignore SIGINT, and the local judge would inherit that.
#[cfg(unix)]
#[expect(unsafe_code)]
fn reset_sigint_handler(command: &mut Command) {
    use std::{ffi::c_int, os::unix::process::CommandExt};
    const SIGINT: c_int = 2;
    const SIG_DFL: usize = 0;
    unsafe extern "C" {
        fn signal(signal: c_int, handler: usize) -> usize;
    }
    // SAFETY: the hook makes one system call.
    unsafe {
        command.pre_exec(|| {
            signal(SIGINT, SIG_DFL);
            Ok(())
        });
    }
}

/// A path with a space and Korean letters. Cargo uses [`FAST_BUILD_CONFIG`] anywhere inside it.
pub fn get_test_root() -> PathBuf {
    static CONFIGURED: Once = Once::new();
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("연습 장");
    CONFIGURED.call_once(|| {
        fs::create_dir_all(directory.join(".cargo")).unwrap();
        fs::write(directory.join(".cargo/config.toml"), FAST_BUILD_CONFIG).unwrap();
    });
    directory
}

/// Creates the empty directory `name` in the test root.
pub fn create_test_dir(name: &str) -> PathBuf {
    let directory = get_test_root().join(name);
    let _ = fs::remove_dir_all(&directory);
    fs::create_dir_all(&directory).unwrap();
    directory
}
