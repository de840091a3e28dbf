//! Reads text as people paste it. It never asks for a line before it must, so a program
//! can answer someone who is typing.

use lines::Next;
use std::fmt::Display;
use std::io::{BufReader, Error, ErrorKind, Read, Result};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A reader whose errors give the line, what was expected and what was found.
///
/// Each method is linear in the text that it looks at. All of them fail on text that is not
/// UTF-8, and on over 256 MiB between one LF and the next.
///
/// ```
/// let mut input = common::input::Input::new("7 2.5\r\n  a line\nseven".as_bytes());
/// assert_eq!(input.number("a digit", 0..=9)?, 7);
/// assert_eq!(input.read::<f64>()?, 2.5);
/// assert_eq!(input.line()?.as_deref(), Some("  a line"));
/// let error = input.number("a digit", 0..=9).unwrap_err();
/// assert_eq!(error.to_string(), r#"line 3: expected a digit (0 to 9), found "seven""#);
/// assert!(input.at_end()?);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Input<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    next: Next,
    /// Whole lines, of which the first `used` bytes have been read.
    text: String,
    used: usize,
    /// Where the white space at the end of `text` starts.
    words_end: usize,
    line_number: u64,
}

impl<'a> Input<'a> {
    /// Starts just before line 1, as if at the end of a line 0.
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: BufReader::new(Box::new(source)),
            next: Next::Lines,
            text: String::from("\n"),
            used: 0,
            words_end: 0,
            line_number: 0,
        }
    }

    /// Reads the next word as any type that can be parsed.
    ///
    /// # Errors
    /// If the input ends first, or the word is no `T`.
    #[inline(always)]
    pub fn read<T: FromStr>(&mut self) -> Result<T> {
        let word = self.word("a word")?;
        if let Ok(value) = word.parse() {
            return Ok(value);
        }
        let found = quoted(word);
        Err(self.expected(std::any::type_name::<T>(), found))
    }

    /// Reads as many words as the pattern has, as in `let [n, m] = input.read_array()?`.
    ///
    /// # Errors
    /// As [`Input::read`], at the first word that fails.
    pub fn read_array<T: FromStr, const N: usize>(&mut self) -> Result<[T; N]> {
        let mut values = [(); N].map(|()| None);
        for value in &mut values {
            *value = Some(self.read()?);
        }
        Ok(values.map(|value| value.expect("all were read")))
    }

    /// Reads `count` words.
    ///
    /// # Errors
    /// As [`Input::read`], at the first word that fails.
    pub fn read_vec<T: FromStr>(&mut self, count: usize) -> Result<Vec<T>> {
        (0..count).map(|_| self.read()).collect()
    }

    /// Reads the next word as a number in `range`. `name` is as in "the number of rows".
    ///
    /// # Errors
    /// If the input ends first, or the word is no such number.
    #[inline(always)]
    pub fn number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let word = self.word(name)?;
        match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => {
                let wanted = format!("{name} ({} to {})", range.start(), range.end());
                let found = quoted(word);
                Err(self.expected(wanted, found))
            }
        }
    }

    /// Skips white space, then reads up to the line's end or a character that meets `stop`,
    /// which it leaves unread.
    ///
    /// So `char::is_whitespace` gives a word, and `|_| false` the rest of a line.
    ///
    /// # Errors
    /// If the input ends first. The message says that `name` was expected.
    pub fn until(&mut self, name: impl Display, stop: fn(char) -> bool) -> Result<&str> {
        self.skip_to(name)?;
        let end = self.find_from(self.used, |c| c == '\n' || stop(c));
        Ok(self.advance_to(end))
    }

    /// Reads the rest of the current line or, if that is blank, the whole of the next.
    /// The text is as written, but without its line end. `None` at the end of the input.
    ///
    /// So indentation and blank lines are kept, and so is the space after a word.
    pub fn line(&mut self) -> Result<Option<String>> {
        let rest = self.rest_of_line();
        if !rest.trim().is_empty() {
            return Ok(Some(rest.into()));
        }
        if self.unread().starts_with('\n') {
            self.used += 1;
            self.line_number += 1;
        }
        while self.unread().is_empty() {
            if !self.fetch_lines()? {
                return Ok(None);
            }
        }
        Ok(Some(self.rest_of_line().into()))
    }

    /// Whether only white space is left. It looks ahead, but leaves everything unread.
    ///
    /// # Errors
    /// If it would have to hold over 256 MiB of white space.
    pub fn at_end(&mut self) -> Result<bool> {
        while self.used >= self.words_end {
            if self.unread().len() > lines::MAX_BYTES {
                return Err(self.expected("a word", "over 256 MiB of white space"));
            }
            if !self.fetch_lines()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// An error about the line last read.
    pub fn expected(&self, wanted: impl Display, found: impl Display) -> Error {
        let message = format!("line {}: expected {wanted}, found {found}", self.line_number);
        Error::new(ErrorKind::InvalidData, message)
    }

    /// The line on which unread text starts, if there is any.
    #[cfg(local)]
    pub(super) fn leftover_line(&mut self) -> Option<u64> {
        // Bytes that cannot be read are left over too.
        self.skip_white_space().unwrap_or(true).then_some(self.line_number)
    }

    fn unread(&self) -> &str {
        &self.text[self.used..]
    }

    /// Skips white space, then reads a word. An input may have millions, nearly all of them
    /// ASCII after one space or LF, so it is inlined and scans bytes for as long as it can.
    #[inline(always)]
    fn word(&mut self, name: &str) -> Result<&str> {
        if let Some(&separator @ (b' ' | b'\n')) = self.text.as_bytes().get(self.used) {
            self.used += 1;
            self.line_number += u64::from(separator == b'\n');
        }
        if !matches!(self.text.as_bytes().get(self.used), Some(b'!'..=0x7F)) {
            self.skip_to(name)?;
        }
        let bytes = self.text.as_bytes();
        let mut end = self.used;
        while end < bytes.len() && matches!(bytes[end], b'!'..=0x7F) {
            end += 1;
        }
        if !matches!(bytes.get(end), Some(b' ' | b'\n')) {
            end = self.find_from(end, char::is_whitespace);
        }
        Ok(self.advance_to(end))
    }

    /// Reads up to the line's end.
    pub(super) fn rest_of_line(&mut self) -> &str {
        let length = self.unread().find('\n');
        self.advance_to(length.map_or(self.text.len(), |length| self.used + length))
    }

    /// The position of the first character from `start` on that meets `stop`, or of the end.
    #[inline(always)]
    fn find_from(&self, start: usize, stop: impl Fn(char) -> bool) -> usize {
        self.text[start..].find(stop).map_or(self.text.len(), |length| start + length)
    }

    #[inline]
    fn advance_to(&mut self, end: usize) -> &str {
        let start = self.used;
        self.used = end;
        &self.text[start..end]
    }

    /// Skips the white space before `name`, which must follow.
    pub(super) fn skip_to(&mut self, name: impl Display) -> Result<()> {
        if !self.skip_white_space()? {
            return Err(self.expected(name, "the end of the input"));
        }
        Ok(())
    }

    /// False if the input ends first.
    fn skip_white_space(&mut self) -> Result<bool> {
        loop {
            for c in self.text[self.used..].chars() {
                if !c.is_whitespace() {
                    return Ok(true);
                }
                if c == '\n' {
                    self.line_number += 1;
                }
                self.used += c.len_utf8();
            }
            if !self.fetch_lines()? {
                return Ok(false);
            }
        }
    }

    /// Drops the text that has been read, and adds whole lines. False if none is left.
    fn fetch_lines(&mut self) -> Result<bool> {
        match self.next {
            Next::Lines => {}
            Next::End => return Ok(false),
            Next::Fault { wanted, found } => {
                // The fault lies after any blank lines that were looked past.
                self.line_number += self.advance_to(self.text.len()).matches('\n').count() as u64;
                return Err(self.expected(wanted, found));
            }
        }
        let (mut lines, next) = lines::take(&mut self.source)?;
        self.next = next;
        self.text.drain(..self.used);
        self.used = 0;
        let words_length = lines.trim_end().len();
        self.words_end = if words_length > 0 { self.text.len() + words_length } else { 0 };
        // A line can be huge, so copy the shorter.
        if self.text.len() < lines.len() {
            lines.insert_str(0, &self.text);
            self.text = lines;
        } else {
            self.text += &lines;
        }
        Ok(true)
    }
}

/// The start of a word, fit for a message.
fn quoted(word: &str) -> String {
    let start: String = word.chars().take(40).collect();
    format!("{start:?}")
}

mod lines;
