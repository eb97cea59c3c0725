//! Reads a source as a judge's web form would take it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Language, file_name};
use crate::obstacle::Obstacle;

const MOST_BYTES: u64 = 16 << 20;

/// A program's files.
#[derive(Default)]
pub struct Source {
    /// It is in a language that we know.
    pub(super) name: String,
    pub(super) text: Vec<u8>,
    /// Those that it may include or import, by their paths from its folder.
    pub(super) beside: BTreeMap<String, Vec<u8>>,
}

impl Source {
    /// One file.
    pub fn read(path: &Path) -> Result<Self, Obstacle> {
        let file = File::open(path)?;
        if Language::of(path).is_empty() {
            return Err(Obstacle::NoLanguage(Language::usual_extensions()));
        }
        let name = file_name(path.file_name().unwrap_or_default().as_ref());
        Ok(Self { name, text: read(file)?, ..Self::default() })
    }
}

/// The legacy encoding of whatever is not UTF-8.
#[derive(Clone, Copy)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// By its name on the web, or its code page on Windows.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let label = match &name[..] {
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp949" | "ms949" | "uhc" => "windows-949",
            "cp950" => "big5",
            other => other,
        };
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self)
    }

    /// One class has files from old systems and from new ones, so UTF-8 stays what it is.
    pub(super) fn decode(legacy: Option<Self>, bytes: &[u8]) -> Option<Cow<'_, str>> {
        let decode = || legacy?.0.decode_without_bom_handling_and_without_replacement(bytes);
        str::from_utf8(bytes).ok().map(Cow::from).or_else(decode)
    }
}

/// Without a byte order mark, and as UTF-8 if there was one.
pub(super) fn unmarked(from: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(from)
}

pub(super) fn read(from: impl Read) -> Result<Vec<u8>, Obstacle> {
    let mut text = Vec::new();
    if unmarked(from).take(MOST_BYTES + 1).read_to_end(&mut text)? as u64 > MOST_BYTES {
        return Err(Obstacle::LongSource);
    }
    Ok(text)
}

/// UTF-8, unless the source names its own encoding.
pub(super) fn recoded(text: &[u8], language: &Language, encoding: Option<Encoding>) -> Vec<u8> {
    let names_encoding = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    if language.name == "python"
        && String::from_utf8_lossy(text).lines().take(2).any(names_encoding)
    {
        return text.to_vec();
    }
    Encoding::decode(encoding, text).map_or_else(|| as_letters(text), Cow::into_owned).into()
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
