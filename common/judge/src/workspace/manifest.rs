//! Reads the lines `key = value` of a `Cargo.toml`.

pub const SECTION: &str = "[package.metadata.judge]";

pub struct Setting {
    pub key: String,
    /// Without the `_` between digits.
    pub value: String,
    /// Whether it is in [`SECTION`].
    pub is_in_section: bool,
}

pub fn parse_settings(manifest: &str) -> Vec<Setting> {
    let normalise = |name: &str| name.replace([' ', '\t', '"', '\''], "");
    let mut settings = Vec::new();
    let mut is_in_section = false;
    for line in manifest.lines().filter_map(|line| line.split('#').next()) {
        if let Some((key, value)) = line.split_once('=') {
            let value = value.trim().replace('_', "");
            settings.push(Setting { key: normalise(key), value, is_in_section });
        } else if normalise(line).starts_with('[') {
            is_in_section = normalise(line) == SECTION;
        }
    }
    settings
}
