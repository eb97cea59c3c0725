//! Prints a table whose runs are rotations of one another.

use std::io::{self, Write};

use crate::story::{Letter, Move};

/// A move and the space after it, padded so that each is copied with one store.
#[derive(Clone, Copy)]
struct Spelling {
    bytes: [u8; Self::ROOM],
    length: usize,
}

impl Spelling {
    const ROOM: usize = 8;

    fn new(writes: Letter, reads: usize) -> Self {
        let text = format!("{writes} {reads} ");
        let mut bytes = [0; Self::ROOM];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        let length = text.len();
        Self { bytes, length }
    }
}

/// Writes every run, given the moves by person and turn when person 1 is the parent.
///
/// Moving the parent one seat along the ring moves each row, and each person read, one seat too.
pub(crate) fn write_rotations(first_run: &[Vec<Move>], mut out: impl Write) -> io::Result<()> {
    let (people, turns) = (first_run.len(), first_run[0].len());
    // Twice round the ring, so that a rotation is an offset with no remainder to take.
    let spellings: Vec<_> = (0..2 * people)
        .flat_map(|seat| [Letter::F, Letter::T].map(|c| Spelling::new(c, seat % people + 1)))
        .collect();
    let index = |action: &Move| 2 * (action.reads as u16 - 1) + action.writes as u16;
    let rows: Vec<Vec<u16>> = first_run.iter().map(|row| row.iter().map(index).collect()).collect();

    let mut text = vec![0; (people * turns + 1) * Spelling::ROOM];
    writeln!(out, "{turns}")?;
    for parent in 0..people {
        let spellings = &spellings[2 * parent..];
        let (behind, ahead) = rows.split_at(people - parent);
        let mut end = 0;
        for row in ahead.iter().chain(behind) {
            for &index in row {
                let spelling = spellings[usize::from(index)];
                text[end..end + Spelling::ROOM].copy_from_slice(&spelling.bytes);
                end += spelling.length;
            }
            end += usize::from(row.is_empty());
            text[end - 1] = b'\n';
        }
        writeln!(out, "{}", parent + 1)?;
        out.write_all(&text[..end])?;
    }
    out.flush()
}
