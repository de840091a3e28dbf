//! Code that can be pasted, but that Cargo may have been told to build in another way.

use crate::syntax::Source;
use crate::syntax::cfg::{LEFT_OUT, holds, live_tokens};
use std::{env, fs, path::Path};

/// A line `PACKAGE<tab>SETTING<tab>MESSAGE` for each thing that may differ at Baekjoon.
///
/// A build script cannot see which `cfg`s it turns on. So the recipes show MESSAGE only if Cargo
/// says that the `cfg` SETTING is on for PACKAGE, or if SETTING is empty.
pub fn warnings(source: &Source, package: &str, manifest: &Path) -> String {
    let mut lines = String::new();
    let mut add = |setting: &str, message: &str| {
        lines += &format!("{package}\t{setting}\t{message}\n");
    };
    if let Some(message) = other_edition(manifest) {
        let edition =
            if package == "boj-common" { "in the problem's edition" } else { "as Rust 2021" };
        add("", &format!("{message}, but the pasted file is compiled {edition}"));
    }
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let mut seen = Vec::new();
    for i in live_tokens(source, LEFT_OUT).into_iter().filter(|&i| is_tested_by_cfg(source, i)) {
        let length = if source.at(i + 1) == "=" { 3 } else { 1 };
        let cfg = String::from_iter((i..i + length).map(|j| source.at(j)));
        if seen.contains(&cfg) {
            continue;
        }
        let message = source.message_at(i, &format!("`{cfg}` is on in Cargo, but off at Baekjoon"));
        let is_flag = flags.split('\x1F').any(|flag| flag.trim_start_matches("--cfg=") == cfg);
        add(if is_flag { "" } else { &cfg }, &message);
        seen.push(cfg);
    }
    lines
}

/// Whether token `index` is a name that may decide a `cfg`, a `cfg!` or a `cfg_attr`.
fn is_tested_by_cfg(source: &Source, index: usize) -> bool {
    let is_undecided_predicate = |open: usize| {
        let is_cfg = matches!(source.before(open), "cfg" | "cfg_attr")
            && matches!(source.before(open - 1), "[" | ",");
        let is_cfg_macro = source.call_at(open.wrapping_sub(2)) == Some("cfg");
        let mut tokens_before = source.siblings(open + 1).take_while(|&i| i < index);
        (is_cfg || is_cfg_macro)
            && tokens_before.all(|i| source.at(i) != ",")
            && holds(source, open + 1, LEFT_OUT).is_none()
    };
    let is_setting = source.is_name(index) && source.at(index + 1) != "(";
    is_setting
        && !matches!(source.at(index), "true" | "false")
        && !LEFT_OUT.contains(&source.at(index))
        && source.parents(index).any(is_undecided_predicate)
}

/// The same code can mean different things in different editions.
fn other_edition(manifest: &Path) -> Option<String> {
    let text = fs::read_to_string(manifest).ok()?;
    let mut lines = text.lines().filter_map(|line| line.split('#').next()).enumerate();
    let is_edition = |line: &str| line.trim_start_matches([' ', '\t', '"']).starts_with("edition");
    // Without such a line, the edition is 2015.
    let (index, line) = lines.find(|(_, line)| is_edition(line)).unwrap_or_default();
    if line.contains("workspace") {
        return other_edition(&manifest.parent()?.with_file_name("Cargo.toml"));
    }
    let message = "this crate's edition is neither 2021 nor 2024";
    let is_supported = line.contains("2021") || line.contains("2024");
    (!is_supported).then(|| format!("{}:{}: {message}", manifest.display(), index + 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::Text;

    /// The SETTING of each warning about `code`.
    fn collect_settings(code: &str) -> Vec<String> {
        let text = Text::from(code);
        let Ok(source) = Source::new(&text) else { panic!("cannot lex {code}") };
        let lines = warnings(&source, "package", Path::new(""));
        lines.lines().map(|line| line.split('\t').nth(1).unwrap().into()).collect()
    }

    #[test]
    fn only_a_name_that_can_decide_a_cfg_is_a_setting() {
        let code = "#[cfg(true)] #[cfg_attr(any(true, irrelevant), inline)]
            fn f() -> bool { cfg!(all(true, first)) || cfg!(any(false, second)) }";
        assert_eq!(collect_settings(code), ["first", "second"]);
    }

    #[test]
    fn only_an_edition_that_baekjoon_lacks_gets_a_warning() {
        let workspace = env::temp_dir().join(format!("boj-inline-{}", std::process::id()));
        let manifest = workspace.join("member/Cargo.toml");
        fs::create_dir_all(workspace.join("member")).unwrap();
        fs::write(workspace.join("Cargo.toml"), "[workspace.package]\nedition = \"2024\"").unwrap();
        for (line, expected_line_number) in [
            (r#"edition = "2021""#, None),
            (r#"edition = "2024""#, None),
            ("edition.workspace = true", None),
            (r#"edition = "2018" # not 2024"#, Some(2)),
            ("", Some(1)),
        ] {
            fs::write(&manifest, format!("[package]\n{line}")).unwrap();
            let warning = other_edition(&manifest);
            let actual =
                warning.as_deref().and_then(|it| it.split(": this crate's edition").next());
            let expected =
                expected_line_number.map(|number| format!("{}:{number}", manifest.display()));
            assert_eq!(actual, expected.as_deref(), "{line}");
        }
        fs::remove_dir_all(workspace).unwrap();
    }
}
