//! Lines, white space and encodings, however the bytes arrive.

use std::io::{self, Read};

use whodunit_ducks::{Call, ReadError};

/// Hands over at most so many bytes a read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

/// Each line's number, answer and stranger, or the error, which no size of read may change.
fn answers(word: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let call = Call::new(word).unwrap();
    let read = |size| {
        let lines = call.count_lines(Trickle(bytes.as_ref(), size));
        let worded = lines.map(|line| match line {
            Ok((line, count)) => match (count.ducks, count.stranger) {
                (_, Some(stranger)) => format!("{line}: {:?} at {}", stranger.letter, stranger.at),
                (ducks, None) => format!("{line}: {}", ducks.map_or(-1, u64::cast_signed)),
            },
            Err(error) => error.to_string(),
        });
        worded.collect::<Vec<_>>()
    };
    let whole = read(usize::MAX);
    for size in [1, 2, 3, 5, 1500] {
        assert_eq!(read(size), whole, "{size} bytes a read");
    }
    whole
}

#[test]
fn every_line_ending_counts_once() {
    let text = "quack\r\n\r\nqquuaacckk\rquac\n\nquack";
    assert_eq!(answers("quack", text), ["1: 1", "3: 2", "4: -1", "6: 1"]);
}

#[test]
fn white_space_is_ignored_around_a_recording_but_not_inside_it() {
    let text = "\u{feff}\t quack\u{a0}\u{3000}\n \u{a0}\nquack  quack \n";
    assert_eq!(answers("quack", text), ["1: 1", "3: ' ' at 6"]);
}

#[test]
fn a_stranger_is_found_even_after_a_letter_out_of_turn() {
    let text = format!("k{0}é{0}z\n{0}", "quack".repeat(3000));
    assert_eq!(answers("quack", text), ["1: 'é' at 15002", "2: 1"]);
}

#[test]
fn letters_may_straddle_reads() {
    assert_eq!(answers("꽥🦆", "꽥꽥🦆🦆".repeat(20_000)), ["1: 2"]);
}

#[test]
fn bytes_that_are_not_text_end_the_stream_at_their_line() {
    for bad in [&b"\xff"[..], b"qu\xea\xbd", b"\xea\xbd\nquack", b"z\xc0\x80"] {
        let expected = ["1: 1", "NotText { line: 2 }"];
        assert_eq!(answers("quack", [b"quack\n", bad].concat()), expected);
    }
}

#[test]
fn no_recording_is_an_error() {
    for text in ["", "\n \r\n"] {
        let first = Call::default().count_lines(text.as_bytes()).next();
        assert!(matches!(first, Some(Err(ReadError::Empty))));
    }
}

#[test]
fn an_endless_line_is_refused_where_it_would_have_to_be_held() {
    let aba = Call::new("aba").unwrap();
    let count = aba.count_lines(io::repeat(b'a')).next();
    assert!(matches!(count, Some(Err(ReadError::Refused { line: 1, .. }))));
    let reason = aba.explain_lines(io::repeat(b'a')).next();
    assert!(matches!(reason, Some(Err(ReadError::Refused { line: 1, .. }))));
}
