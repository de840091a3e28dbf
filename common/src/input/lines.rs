//! Turns bytes into lines of text, whichever system saved them.

use std::io::{BufRead, BufReader, Read, Result};

/// The most bytes from one LF to the next, so that an endless line cannot exhaust memory.
pub const MAX_BYTES: usize = 256 << 20;
const BYTE_ORDER_MARK: char = '\u{FEFF}';
const CTRL_Z: char = '\x1A';

/// What follows the lines taken so far. A fault is an error only when the reader gets to it.
pub enum Next {
    Lines,
    End,
    Fault { wanted: &'static str, found: &'static str },
}

/// Waits for one line, and takes with it all the whole lines that have already arrived.
pub fn take(source: &mut BufReader<impl Read>) -> Result<(String, Next)> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
    let mut next = if bytes.ends_with(b"\n") { Next::Lines } else { Next::End };
    if bytes.len() > MAX_BYTES && !bytes.ends_with(b"\n") {
        return Ok((String::new(), Next::Fault { wanted: "a line end", found: "over 256 MiB" }));
    }
    if let Some(last) = source.buffer().iter().rposition(|&byte| byte == b'\n') {
        bytes.extend(&source.buffer()[..=last]);
        source.consume(last + 1);
    }
    let text = String::from_utf8(bytes).unwrap_or_else(|error| {
        next = Next::Fault { wanted: "UTF-8", found: "other bytes; save the file as UTF-8" };
        let valid = String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
        valid.trim_end_matches(|c| c != '\r' && c != '\n').into()
    });
    let is_untidy = ['\r', BYTE_ORDER_MARK, CTRL_Z].iter().any(|&c| text.contains(c));
    Ok((if is_untidy { tidied(&text) } else { text }, next))
}

/// The text with LF for CRLF and CR, and no byte-order mark or Ctrl-Z around a line.
fn tidied(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len() + 1);
    for line in text.split("\r\n").flat_map(|part| part.split(['\r', '\n'])) {
        tidy += line.trim_start_matches(BYTE_ORDER_MARK).trim_end_matches(CTRL_Z);
        tidy.push('\n');
    }
    // The last piece had no line end.
    tidy.pop();
    tidy
}
