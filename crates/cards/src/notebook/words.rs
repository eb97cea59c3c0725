//! Splits a line into words that remember where they stand.

use std::ops::Range;

use super::error::{NotebookError, Parsed};
use super::lines::{LineNumber, split_comment};
use crate::rules::mistake::{Cause, Form};
use crate::rules::name::{COLONS, COMMAS, fold, tidy};

const NUMBERS: [&str; 6] = ["zero", "one", "two", "three", "four", "five"];

/// How freely names are matched.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reading {
    /// Also without accents, from any word of a name, or by a nickname.
    pub(super) is_loose: bool,
    /// Whatever is doubtful is refused.
    pub(super) is_careful: bool,
}

/// A word, or one comma or colon.
#[derive(Debug)]
pub(super) struct Word {
    span: Range<usize>,
    /// The text with case and the composition of accents evened out.
    folded: String,
}

impl Word {
    /// Whether this is `keyword`, with or without a full stop after it.
    pub(super) fn is(&self, keyword: &str) -> bool {
        self.folded.trim_end_matches(['.', '!']) == keyword
    }

    pub(super) fn is_any(&self, keywords: &[&str]) -> bool {
        keywords.iter().any(|keyword| self.is(keyword))
    }

    pub(super) fn folded(&self) -> &str {
        &self.folded
    }

    /// The word as a count, in digits, perhaps in brackets.
    pub(super) fn number(&self) -> Option<usize> {
        let bare = self.folded.trim_matches(['(', ')', '.']);
        let digits = !bare.is_empty() && bare.bytes().all(|byte| byte.is_ascii_digit());
        digits.then(|| bare.parse().unwrap_or(usize::MAX))
    }

    /// The word as a count, in digits or in letters.
    pub(super) fn count(&self) -> Option<usize> {
        let spelt = || NUMBERS.iter().position(|name| self.is(name));
        self.number().or_else(spelt).or(self.is("none").then_some(0))
    }
}

/// One line, up to its comment.
#[derive(Debug)]
pub(super) struct Line<'a> {
    number: LineNumber,
    text: &'a str,
    words: Vec<Word>,
}

impl<'a> Line<'a> {
    pub(super) fn new(number: LineNumber, text: &'a str) -> Self {
        let code = split_comment(text).0;
        let mut words = Vec::new();
        let mut push = |span: Range<usize>, folded: String| {
            if !folded.trim().is_empty() {
                words.push(Word { span, folded });
            }
        };
        let mut start = 0;
        for (at, letter) in code.char_indices().chain([(code.len(), ' ')]) {
            let mark =
                [(&COMMAS[..], ","), (&COLONS, ":")].into_iter().find(|m| m.0.contains(&letter));
            // 0x1a ends some old text files.
            if mark.is_some() || letter.is_whitespace() || letter == '\u{1a}' {
                push(start..at, fold(&code[start..at]));
                start = at + letter.len_utf8();
                if let Some((_, mark)) = mark {
                    push(at..start, mark.to_owned());
                }
            } else if letter == '(' {
                push(start..at, fold(&code[start..at]));
                start = at;
            }
        }
        Self { number, text, words }
    }

    pub(super) fn phrase(&self) -> Phrase<'_> {
        let end = self.words.last().map_or(0, |word| word.span.end);
        let (line, reading) = (self.number, Reading::default());
        Phrase { line, reading, text: self.text, words: &self.words, gap: end }
    }
}

/// A run of words in a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Phrase<'a> {
    pub(super) line: LineNumber,
    pub(super) reading: Reading,
    text: &'a str,
    pub(super) words: &'a [Word],
    /// Where to point if there are no words.
    gap: usize,
}

impl<'a> Phrase<'a> {
    pub(super) fn len(self) -> usize {
        self.words.len()
    }

    pub(super) fn is_empty(self) -> bool {
        self.words.is_empty()
    }

    pub(super) fn slice(self, range: Range<usize>) -> Self {
        let before = range.start.checked_sub(1).map(|last| self.words[last].span.end);
        Self { gap: before.unwrap_or(self.span().start), words: &self.words[range], ..self }
    }

    pub(super) fn before(self, place: usize) -> Self {
        self.slice(0..place)
    }

    pub(super) fn after(self, place: usize) -> Self {
        self.slice(place + 1..self.len())
    }

    pub(super) fn word(self, place: usize) -> Self {
        self.slice(place..place + 1)
    }

    /// The empty phrase just past this one.
    pub(super) fn end(self) -> Self {
        self.slice(self.len()..self.len())
    }

    pub(super) fn find(self, keywords: &[&str]) -> Option<usize> {
        self.words.iter().position(|word| word.is_any(keywords))
    }

    /// What stands before and after the first `keyword`.
    pub(super) fn split_once(self, keyword: &str) -> Option<(Self, Self)> {
        self.find(&[keyword]).map(|place| (self.before(place), self.after(place)))
    }

    /// What follows `keywords`, if the phrase starts with them.
    pub(super) fn strip(self, keywords: &[&str]) -> Option<Self> {
        let start = self.words.get(..keywords.len())?;
        let matches = start.iter().zip(keywords).all(|(word, keyword)| word.is(keyword));
        matches.then(|| self.slice(keywords.len()..self.len()))
    }

    /// The parts between commas. A spare comma makes none.
    pub(super) fn items(self) -> Vec<Self> {
        let (mut items, mut rest) = (Vec::new(), self);
        while let Some((item, after)) = rest.split_once(",") {
            items.push(item);
            rest = after;
        }
        items.push(rest);
        items.retain(|item| !item.is_empty());
        items
    }

    pub(super) fn folded(self) -> String {
        Vec::from_iter(self.words.iter().map(Word::folded)).join(" ")
    }

    /// The words as typed, with single spaces and composed accents.
    pub(super) fn typed(self) -> String {
        tidy(&self.text[self.span()])
    }

    /// The phrase as a count, if it is nothing else.
    pub(super) fn count(self) -> Option<usize> {
        self.words.first().filter(|_| self.len() == 1)?.count()
    }

    /// What stands before and after the colon.
    pub(super) fn at_colon(self, form: Form) -> Parsed<(Self, Self)> {
        self.split_once(":").ok_or_else(|| self.end().blame(Cause::ColonMissing(form)))
    }

    /// Reads plainly, or failing that loosely, so that a new way to name a card changes no old
    /// line. Where a careful reader would object, adds to `doubts`.
    pub(super) fn read<T>(
        self,
        doubts: &mut Vec<NotebookError>,
        read: impl Fn(Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let read =
            |is_loose, is_careful| read(Self { reading: Reading { is_loose, is_careful }, ..self });
        if let Ok(meaning) = read(false, false) {
            doubts.extend(read(false, true).err());
            return Ok(meaning);
        }
        read(true, true).or_else(|error| match (&error.cause, read(true, false)) {
            (Cause::Doubt(_), Ok(meaning)) => {
                doubts.push(error);
                Ok(meaning)
            }
            _ => Err(error),
        })
    }

    pub(super) fn span(self) -> Range<usize> {
        match (self.words.first(), self.words.last()) {
            (Some(first), Some(last)) => first.span.start..last.span.end,
            _ => self.gap..self.gap,
        }
    }

    /// An error that points here.
    pub(super) fn blame(self, cause: impl Into<Cause>) -> NotebookError {
        NotebookError { span: self.span(), ..NotebookError::on(self.line, cause) }
    }
}
