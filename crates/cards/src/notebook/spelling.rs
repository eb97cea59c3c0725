//! The forms in which a name is compared with what was typed.

use crate::rules::unicode::{Form, normalized};

/// Folded text, with and without the marks between its words.
pub(super) struct Spelling {
    pub(super) folded: String,
    /// Without what people put between words or leave out at will.
    pub(super) squashed: String,
}

impl Spelling {
    pub(super) fn new(folded: String) -> Self {
        Self { squashed: folded.replace([' ', '.', '-', '_', '\'', '"', '“', '”'], ""), folded }
    }

    /// How well `typed` fits from the start, if at all. Less is closer: `Ann` is no prefix of `Anna`.
    pub(super) fn fit(&self, typed: &Self) -> Option<Fit> {
        let (words, full) = (typed.folded.split(' '), self.folded.split(' '));
        if self.folded == typed.folded {
            Some(Fit::Exact)
        } else if !typed.squashed.is_empty() && self.squashed == typed.squashed {
            Some(Fit::Whole)
        } else if !typed.squashed.is_empty() && self.squashed.starts_with(&typed.squashed) {
            Some(Fit::Prefix)
        } else {
            let each = words.clone().count() == full.clone().count()
                && words.zip(full).all(|(typed, full)| full.starts_with(typed));
            (each && !typed.folded.is_empty()).then_some(Fit::EachWord)
        }
    }

    /// How well `typed` fits with accents ignored and any word as the start.
    pub(super) fn loose_fit(&self, typed: &Self) -> Option<(bool, Fit)> {
        let typed = Self::new(unaccented(&typed.folded));
        // A German keyboard's umlauts are spelt out on others.
        let spelt_out = self.folded.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
        let fit = |name: &str| {
            let name = unaccented(name);
            let later = name.match_indices([' ', '-', '\'', '(']).map(|(at, _)| at + 1);
            let from =
                |start: usize| Some((start > 0, Self::new(name[start..].into()).fit(&typed)?));
            [0].into_iter().chain(later).filter_map(from).min()
        };
        [&self.folded, &spelt_out].into_iter().filter_map(|name| fit(name)).min()
    }

    /// Whether `typed` is the whole of this but for its accents.
    pub(super) fn is_but_for_accents(&self, typed: &Self) -> bool {
        !self.squashed.is_ascii() && unaccented(&self.squashed) == typed.squashed
    }
}

/// How much of a name was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Exact,
    Whole,
    Prefix,
    EachWord,
}

/// Marks of other scripts, which make other letters, stay.
fn unaccented(folded: &str) -> String {
    let bare = normalized(folded, Form::Nfd).replace(|it| matches!(it, '\u{300}'..='\u{36f}'), "");
    let joined = [('ø', "o"), ('ł', "l"), ('đ', "d"), ('ı', "i"), ('æ', "ae"), ('œ', "oe")];
    joined
        .iter()
        .fold(normalized(&bare, Form::Nfc), |text, &(letter, plain)| text.replace(letter, plain))
}
