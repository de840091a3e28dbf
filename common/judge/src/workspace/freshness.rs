//! Finds artifacts that Cargo reuses although their sources have changed.
//!
//! Cargo compares modification times, so it misses a file that an older one has replaced.

use super::tools::parse_json_string;
use crate::{error::Result, files::save_file, os::read_change_time};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, time::SystemTime};

/// Whether the artifact in one JSON `message` of Cargo may come from other sources than the present
/// ones. If it does not, a stamp beside it records that. `root` is the workspace's directory.
pub fn is_stale(message: &str, root: &Path) -> Result<bool> {
    let Some((artifact, build_time)) = find_artifact(message) else { return Ok(false) };
    let sources = list_sources(&artifact, root);
    let stamp = format!("{build_time:?} {:x}", hash_contents(&sources));
    let stamp_path = artifact.with_extension("stamp");
    if fs::read_to_string(&stamp_path).is_ok_and(|old_stamp| old_stamp == stamp) {
        return Ok(false);
    }
    let is_just_built = message.contains(r#""fresh":false"#);
    // This covers a build outside the recipes, such as `cargo run`, which leaves no stamp.
    let is_built_later = sources.iter().all(|source| is_unchanged_since(build_time, source, root));
    if !is_just_built && !is_built_later {
        return Ok(true);
    }
    save_file(&stamp_path, &stamp).map(|()| false)
}

/// The first file in `message`, and its modification time.
fn find_artifact(message: &str) -> Option<(PathBuf, SystemTime)> {
    let path = parse_json_string(message.split_once(r#""filenames":[""#)?.1)?;
    let time = fs::metadata(&path).ok()?.modified().ok()?;
    Some((path.into(), time))
}

/// Reads the dependency file beside `artifact`. Its first line is a Makefile rule.
fn list_sources(artifact: &Path, root: &Path) -> Vec<PathBuf> {
    let stem = artifact.file_stem().unwrap_or_default().to_string_lossy();
    let path = artifact.with_file_name(format!("{}.d", stem.trim_start_matches("lib")));
    let text = fs::read_to_string(path).unwrap_or_default();
    let (_, sources) = text.lines().next().and_then(|it| it.split_once(": ")).unwrap_or_default();
    // A space in a path is escaped. No path has a null character.
    let sources = sources.replace(r"\ ", "\0");
    sources.split(' ').map(|source| root.join(source.replace('\0', " "))).collect()
}

fn hash_contents(paths: &[PathBuf]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for path in paths {
        fs::read(path).ok().hash(&mut hasher);
    }
    hasher.finish()
}

/// A move or a copy can keep a modification time, but it updates the status change time. Moving a
/// directory updates only that directory's, so the directories below `root` count too.
fn is_unchanged_since(time: SystemTime, source: &Path, root: &Path) -> bool {
    let is_below_root = |path: &&Path| path.starts_with(root) && *path != root;
    let mut paths = source.ancestors().skip(1).take_while(is_below_root).chain([source]);
    paths.all(|path| read_change_time(path).is_some_and(|change_time| change_time < time))
}
