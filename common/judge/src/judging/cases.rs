//! Finds and reads the cases in a directory.

use crate::error::{Result, with_path};
use crate::files::list_visible_entries;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

/// In order of preference.
const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];
const CASE_NAME_TOKENS: [&str; 6] = ["in", "out", "ans", "input", "output", "answer"];

pub struct Case {
    input: PathBuf,
    answer: Option<PathBuf>,
}

pub struct CaseDirectory {
    pub cases: Vec<Case>,
    /// A note for each path that resembles a case but is not run.
    pub notes: Vec<String>,
}

impl Case {
    pub fn get_name(&self) -> String {
        self.input.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    pub fn read_input(&self) -> Result<String> {
        let input = clean_input(&read_text(&self.input)?);
        if input.trim().is_empty() && self.answer.is_some() {
            // If both files are still empty, as `just new` left them, there is nothing to run.
            self.read_answer()?;
        }
        Ok(input)
    }

    /// Fails if the answer file is missing, unreadable or empty.
    pub fn read_answer(&self) -> Result<String> {
        let Some(path) = &self.answer else {
            let path = self.input.with_extension("out");
            return Err(format!("there is no {}, so the output is not checked", path.display()));
        };
        let answer = clean_text(&read_text(path)?);
        if answer.trim().is_empty() {
            return Err(format!(
                "{} is empty: fill it in. If the right output is empty, remove this case",
                path.display()
            ));
        }
        Ok(answer)
    }
}

impl CaseDirectory {
    /// `path` is a directory, or the input of a single case.
    pub fn read(path: &Path) -> Result<Self> {
        if !is_input_file(path) {
            return Self::read_all(path);
        }
        let directory = path.parent().filter(|directory| *directory != Path::new(""));
        let mut cases = Self::read_all(directory.unwrap_or(".".as_ref()))?.cases;
        cases.retain(|case| case.input.file_name() == path.file_name());
        Ok(Self { cases, notes: Vec::new() })
    }

    fn read_all(directory: &Path) -> Result<Self> {
        let entries = list_visible_entries(directory)?;
        let files = Vec::from_iter(entries.iter().filter(|path| !path.is_dir()));
        let mut answers = HashMap::new();
        for extension in ANSWER_EXTENSIONS {
            for &file in files.iter().filter(|file| has_extension(file, extension)) {
                answers.entry(file.file_stem()).or_insert(file);
            }
        }
        let mut cases = Vec::new();
        let mut used = HashSet::new();
        for &input in files.iter().filter(|file| has_extension(file, "in")) {
            let answer = answers.get(&input.file_stem()).copied();
            used.insert(input);
            used.extend(answer);
            cases.push(Case { input: input.clone(), answer: answer.cloned() });
        }
        let unused = entries.iter().filter(|path| !used.contains(path));
        let notes = unused.filter_map(|path| describe_unused_path(path)).collect();
        Ok(Self { cases, notes })
    }
}

pub fn is_input_file(path: &Path) -> bool {
    path.is_file() && has_extension(path, "in")
}

fn has_extension(file: &Path, expected: &str) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(expected))
}

/// Why `path`, which is part of no case, was not run, if a user might expect it to be.
fn describe_unused_path(path: &Path) -> Option<String> {
    let reason = if path.is_dir() {
        "name a subfolder with --cases to run it"
    } else {
        "a case is NAME.in with one NAME.out or NAME.ans"
    };
    resembles_cases(path).then(|| format!("{} was not run: {reason}", path.display()))
}

fn resembles_cases(path: &Path) -> bool {
    if path.is_dir() {
        let entries = list_visible_entries(path).unwrap_or_default();
        // A symlink to a directory could form a cycle.
        let is_directory_link = |entry: &Path| entry.is_symlink() && entry.is_dir();
        return entries.iter().any(|entry| !is_directory_link(entry) && resembles_cases(entry));
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.split(|c: char| !c.is_alphabetic()).any(|token| CASE_NAME_TOKENS.contains(&token))
}

fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).map_err(with_path(path))?;
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let valid = String::from_utf8_lossy(valid).replace("\r\n", "\n");
        let line = 1 + valid.matches(['\r', '\n']).count();
        format!("{}: line {line} is not UTF-8; save the file as UTF-8", path.display())
    })
}

/// Removes the characters that editors and browsers add, so that no program fails because of them.
fn clean_text(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}');
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{A0}', " ");
    text.trim_end().strip_suffix('\x1A').unwrap_or(&text).into()
}

/// The stdin of a program for `text`, whether that comes from a file or from a generator.
pub fn clean_input(text: &str) -> String {
    let mut input = clean_text(text);
    // Without it, `readline()[:-1]` would lose a character.
    if !input.is_empty() && !input.ends_with('\n') {
        input.push('\n');
    }
    input
}
