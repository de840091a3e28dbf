//! Source text that remembers where it came from, and changes to parts of it.

use std::{ops::Range, path::Path, rc::Rc};

/// Replaces a range of bytes. An empty replacement also closes the gap that it leaves.
pub type Edit = (Range<usize>, Text);

/// Why a text cannot be pasted, as `file:line: remedy`.
pub enum Failure {
    /// The code is not Rust, which rustc explains better.
    Syntax(String),
    Refused(String),
}

#[derive(Default)]
pub struct Text {
    pub string: String,
    /// `file:line` for each byte, or nothing for those that the inliner wrote.
    origins: Vec<Rc<str>>,
}

impl From<&str> for Text {
    fn from(string: &str) -> Self {
        Self { string: string.into(), origins: vec![Rc::from(""); string.len()] }
    }
}

impl Text {
    /// A file's contents as rustc sees them: no byte-order mark, LF for CRLF, and no `#!/` line.
    pub fn of_file(file: &Path, contents: &str) -> Self {
        let mut string = contents.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        if string.starts_with("#!/") {
            string.insert_str(0, "// ");
        }
        let mut origins = Vec::new();
        for (index, line) in string.split_inclusive('\n').enumerate() {
            let origin = format!("{}:{}", file.display(), index + 1);
            origins.resize(origins.len() + line.len(), Rc::from(origin));
        }
        Self { string, origins }
    }

    /// `file:line: message`.
    pub fn message_at(&self, byte: usize, message: &str) -> String {
        format!("{}: {message}", self.origins[byte])
    }

    /// Applies `edits`, except those that lie within another.
    pub fn edited(&self, mut edits: Vec<Edit>) -> Self {
        edits.sort_by_key(|(range, _)| range.start);
        let mut result = Self::default();
        let mut done = 0;
        for (range, replacement) in edits {
            if range.start < done {
                continue;
            }
            result.push(self, done..range.start);
            result.push(&replacement, 0..replacement.string.len());
            done = range.end;
            if replacement.string.is_empty() {
                done += result.close_gap(&self.string[done..]);
            }
        }
        result.push(self, done..self.string.len());
        result
    }

    /// The text between braces, on lines of its own and indented.
    /// No line that starts within one of the `literals` is touched.
    pub fn in_braces(&self, literals: &[Range<usize>]) -> Self {
        let mut result = Self::from(" {\n");
        let mut start = 0;
        for line in self.string.trim_end().split_inclusive('\n') {
            let is_in_literal = literals.iter().any(|span| span.start < start && start < span.end);
            if !is_in_literal && !line.trim().is_empty() {
                result.push_str("    ");
            }
            result.push(self, start..start + line.len());
            start += line.len();
        }
        result.push_str("\n}");
        result
    }

    fn push(&mut self, other: &Self, range: Range<usize>) {
        self.string += &other.string[range.clone()];
        self.origins.extend_from_slice(&other.origins[range]);
    }

    fn push_str(&mut self, string: &str) {
        self.push(&string.into(), 0..string.len());
    }

    /// Of the white space that ends this text and that which starts `rest`, keeps the one that
    /// the layout needs. Gives how many bytes of `rest` to skip.
    fn close_gap(&mut self, rest: &str) -> usize {
        let before = self.string.trim_end();
        let after = rest.trim_start();
        let gap_after = rest.len() - after.len();
        let lines_before = self.string[before.len()..].matches('\n').count();
        let lines_after = rest[..gap_after].matches('\n').count();
        let was_first = before.is_empty() || before.ends_with('{');
        let was_last = after.is_empty() || after.starts_with('}');
        let keeps_gap_after = was_last || (!was_first && lines_after > lines_before);
        // The last entry of a list on one line takes its comma along.
        if lines_before == 0 && rest.starts_with('}') && before.ends_with(',') {
            self.origins.truncate(before.len() - 1);
        } else if lines_after == 0 || !keeps_gap_after {
            // Without a line end, what follows could join a comment.
            return gap_after;
        } else {
            self.origins.truncate(before.len());
        }
        self.string.truncate(self.origins.len());
        0
    }
}
