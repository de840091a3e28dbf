//! Lists, saves and names files.

use crate::error::{Result, with_path};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, process};

/// The entries that are not hidden, with `2` before `10`. Empty if `directory` does not exist.
pub fn list_visible_entries(directory: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(directory) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(with_path(directory))?.flatten(),
    };
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths = Vec::from_iter(visible.map(|entry| entry.path()));
    paths.sort_by_cached_key(|path| (pad_numbers(&path.to_string_lossy()), path.clone()));
    Ok(paths)
}

/// Numbers of equal length have the same order as text and as numbers.
fn pad_numbers(name: &str) -> String {
    let segments = name.split_inclusive(|c: char| !c.is_ascii_digit());
    let is_number = |segment: &str| segment.starts_with(|c: char| c.is_ascii_digit());
    let get_width = |segment| if is_number(segment) { 20 } else { 0 };
    String::from_iter(segments.map(|segment| format!("{segment:0>0$}", get_width(segment))))
}

/// `path` relative to the current directory, if it is inside that directory.
pub fn to_relative_path(path: &Path) -> PathBuf {
    path.strip_prefix(env::current_dir().unwrap_or_default()).unwrap_or(path).into()
}

/// Writes `text` to `path` atomically, so no reader sees a partial file. Creates its directory.
pub fn save_file(path: &Path, text: &str) -> Result<()> {
    replace_file(path, |temp_path| fs::write(temp_path, text))
}

/// Like [`save_file`], but `path` becomes a hard link to `original`, or else a copy of it.
pub fn link_file(original: &Path, path: &Path) -> Result<()> {
    let read_time = |path| fs::metadata(path).and_then(|it| it.modified()).ok();
    if read_time(path).is_some_and(|time| Some(time) == read_time(original)) {
        return Ok(());
    }
    replace_file(path, |temp_path| {
        fs::hard_link(original, temp_path).or_else(|_| fs::copy(original, temp_path).map(drop))
    })
}

fn replace_file(path: &Path, create: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
    if let Some(directory) = path.parent() {
        fs::create_dir_all(directory).map_err(with_path(directory))?;
    }
    let temp_path = path.with_extension(format!("draft-{}", process::id()));
    // A leftover may be a hard link, whose other name must keep its contents.
    let _ = fs::remove_file(&temp_path);
    create(&temp_path).and_then(|()| fs::rename(&temp_path, path)).map_err(with_path(path))
}

/// Creates an unlinked file that contains `text`, so that no file remains however the judge exits.
/// It is not opened for appending: Cygwin's programs treat such a handle as read-only.
pub fn create_temp_file(text: &str) -> Result<File> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
    let path = env::temp_dir().join(format!("boj-judge-{}-{now}", process::id()));
    let create_file = || {
        let mut file = File::options().read(true).write(true).create_new(true).open(&path)?;
        fs::remove_file(&path)?;
        file.write_all(text.as_bytes())?;
        file.rewind()?;
        Ok(file)
    };
    create_file().map_err(with_path(&env::temp_dir()))
}
