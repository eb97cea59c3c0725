//! What the fuzz targets share.

use std::io::{self, Read};

/// Hands over one byte a read, which keeps a parser off its fast path.
pub struct Trickle<'a>(pub &'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}
