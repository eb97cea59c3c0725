//! Opens a file or standard input as UTF-8.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use whodunit_reports::say;

use crate::failure::Failure;
use crate::language;

/// A source of text, and what messages call it.
pub(crate) struct Input {
    pub(crate) name: String,
    /// Unbuffered. UTF-16 is transcoded and a byte order mark dropped; other bytes pass unchecked.
    pub(crate) reader: Box<dyn Read + Send>,
}

impl Input {
    /// Opens `path`; none, or `-`, is standard input.
    pub(crate) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self::decoding(say!(language(), file_standard_input), io::stdin()));
        };
        let file = File::open(path).map_err(|error| Failure::within(path.display(), error))?;
        Ok(Self::decoding(path.display(), file))
    }

    pub(crate) fn decoding(name: impl Display, bytes: impl Read + Send + 'static) -> Self {
        let reader =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Self { name: name.to_string(), reader: Box::new(reader) }
    }
}
