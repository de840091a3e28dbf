//! Errors, which are messages for the user.

use std::{io, path::Path};

pub type Result<T, E = String> = std::result::Result<T, E>;

/// Prefixes an I/O error with `path`.
pub fn with_path(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}
