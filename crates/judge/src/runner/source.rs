//! Reads a source as a judge's web form would take it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::language::Language;
use crate::outcome::Obstacle;

const MOST_BYTES: u64 = 16 << 20;

/// UTF-8 without a byte order mark, unless the source names its own encoding.
pub(super) fn read(path: &Path, language: &Language) -> Result<Vec<u8>, Obstacle> {
    let file = File::open(path)?;
    let reader = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
    let mut text = Vec::new();
    if reader.take(MOST_BYTES + 1).read_to_end(&mut text)? as u64 > MOST_BYTES {
        return Err(Obstacle::LongSource);
    }
    let names_encoding = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let is_python = language.name == "python";
    let is_named = is_python && String::from_utf8_lossy(&text).lines().take(2).any(names_encoding);
    Ok(if is_named || str::from_utf8(&text).is_ok() { text } else { as_letters(&text).into() })
}

/// No answer depends on what a comment or a name says, so the encoding need not be known. Each
/// byte outside ASCII becomes a letter of its own, which every language takes in both.
fn as_letters(text: &[u8]) -> String {
    let mut letters = String::new();
    for (at, &byte) in text.iter().enumerate() {
        // In Shift-JIS a letter may end in a backslash, which would join the next line to a comment.
        let ends_line =
            || matches!(text[at + 1..].iter().find(|&&b| b != b' '), Some(b'\r' | b'\n'));
        match byte {
            b'\\' if at > 0 && !text[at - 1].is_ascii() && ends_line() => letters.push('_'),
            0..0x80 => letters.push(byte.into()),
            _ => letters.extend(char::from_u32(0x80 + u32::from(byte))),
        }
    }
    letters
}
