//! Advice on a command that cannot be started.

use crate::language::LANGUAGES;
use crate::text::quote_argument;
use std::path::Path;

/// What the user may have meant, if `file` could not be started.
pub fn advise_on_start(file: &Path) -> Option<String> {
    if !file.exists() && file.to_string_lossy().contains(' ') {
        let command = file.display();
        return Some(format!(
            "if this is a command with arguments, remove the quotes: -- {command}"
        ));
    }
    let is_in_current_directory = file.parent() == Some("".as_ref()) && file.is_file();
    let path_advice = format!("write {}", quote_argument(Path::new(".").join(file).as_os_str()));
    advise_on_source(file).or(is_in_current_directory.then_some(path_advice))
}

/// What to do instead, if `file` is source code.
pub fn advise_on_source(file: &Path) -> Option<String> {
    let extension = file.extension()?.to_str()?.to_lowercase();
    let mut interpreters = LANGUAGES.iter().filter_map(|language| language.interpreter);
    let interpreter = match extension.as_str() {
        "c" | "cc" | "cpp" | "cxx" | "cs" | "go" | "kt" | "rs" | "swift" => {
            return Some("compile it, and name the executable after --".into());
        }
        "rb" => "ruby",
        _ => interpreters.find(|&(candidate, _)| candidate == extension)?.1,
    };
    Some(format!("name its interpreter: -- {interpreter} {}", quote_argument(file.as_os_str())))
}
