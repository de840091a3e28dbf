# Arguments reach the local judge as "$@", so the shell never reads them.
set positional-arguments

# RUSTC chooses the compiler for the pasted file. Cargo must not see it, as it may be too old.
rename_rustc := 'unset BOJ_RUSTC; test -z "${RUSTC+set}" || export BOJ_RUSTC="$RUSTC"; unset RUSTC'
judge := rename_rustc + "; exec cargo run --quiet --manifest-path " + quote(justfile_directory() / "common/judge/Cargo.toml") + " --"

[private]
default:
    @{{ quote(just_executable()) }} --justfile {{ quote(justfile()) }} --list --unsorted

# [PROBLEM]: write the file to paste to target/submissions/
[no-cd, no-exit-message]
bundle *args:
    @{{ judge }} bundle "$@"

# [PROBLEM] [OPTION…] [-- COMMAND…]: judge that file, or your program
[no-cd, no-exit-message]
test *args:
    @{{ judge }} test "$@"

# PROBLEM: test the file, then put it on the clipboard
[no-cd, no-exit-message]
copy *args:
    @{{ judge }} copy "$@"

# PROBLEM [OPTION…] [-- COMMAND…]: find a small input that the crate, or your program, fails
[no-cd, no-exit-message]
stress *args:
    @{{ judge }} stress "$@"

# NUMBER: start another problem
[no-cd, no-exit-message]
new *args:
    @{{ judge }} new "$@"

# Time the matcher beside Kuhn's algorithm and Hopcroft-Karp
bench:
    @cargo bench --quiet -p boj-common --bench matchers

# Run rustfmt, clippy, cargo test and just test
check: && test
    cargo fmt --all --check
    cargo clippy --workspace --all-targets -- -D warnings
    cargo test
