//! Lines that could well have been meant another way, and their mends.

use serde::Serialize;
use whodunit_cards::{Cause, Doubt, Draft, Mend, NotebookError};

use crate::screen::{BOLD, PLAIN, Page};
use crate::text::quoted;
use crate::{Refusal, Voice, say};

/// One wrong rule in the header can make every turn doubtful, and each mend is a whole notebook.
const MOST_SHOWN: usize = 3;

/// One doubtful line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DoubtReport {
    /// Its number.
    pub line: usize,
    /// The place, and what is doubtful there.
    pub message: String,
    /// How to settle it.
    pub remedy: String,
    /// Ready-made ways to, if they were asked for.
    pub mends: Vec<MendReport>,
}

/// One way to settle a doubt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MendReport {
    /// What it does, in a button's words.
    pub label: String,
    /// The whole notebook, so mended.
    pub text: String,
}

impl DoubtReport {
    /// Every doubt about the notebook that `voice` speaks of, with no mends.
    pub fn all(voice: Voice<'_>) -> Vec<Self> {
        voice.notebook().doubts().iter().map(|doubt| Self::new(voice, doubt)).collect()
    }

    /// The first few, with their mends. `draft` is the text of that notebook.
    pub fn with_mends(voice: Voice<'_>, draft: &Draft) -> Vec<Self> {
        let language = voice.language();
        let report = |(mend, mended): (Mend, Draft)| {
            let label = match mend {
                Mend::Write(words) => say!(language, mend_write, words),
                Mend::Rule(rule) => say!(language, mend_rule, rule),
                Mend::Add(card) => say!(language, mend_add, card = voice.table().deck().name(card)),
                Mend::MoveToEnd => say!(language, mend_move),
                Mend::Strike => say!(language, mend_strike),
            };
            MendReport { label: typeset(voice, label), text: mended.text().to_owned() }
        };
        let doubts = draft.notebook().doubts().iter().take(MOST_SHOWN);
        Vec::from_iter(doubts.map(|doubt| Self {
            mends: draft.mends(doubt).into_iter().map(report).collect(),
            ..Self::new(voice, doubt)
        }))
    }

    /// The first few doubts for a terminal, each with its line quoted.
    pub fn write_all(page: &mut Page, voice: Voice<'_>) {
        let (language, doubts) = (voice.language(), Self::all(voice));
        page.paragraph(BOLD, &say!(language, doubts_stop, count = doubts.len()));
        for doubt in doubts.iter().take(MOST_SHOWN) {
            page.quote(voice, &[doubt.line]);
            page.paragraph(PLAIN, &doubt.message);
            page.paragraph(PLAIN, &doubt.remedy);
        }
        let more = Vec::from_iter(doubts.iter().skip(MOST_SHOWN).map(|doubt| doubt.line));
        if !more.is_empty() {
            page.gap();
            page.paragraph(PLAIN, &say!(language, doubts_more, places = voice.all_of(&more)));
        }
    }

    fn new(voice: Voice<'_>, doubt: &NotebookError) -> Self {
        let language = voice.language();
        let mut told = Refusal::of_cause(language, &doubt.cause);
        // At the table there is no header to edit.
        match doubt.cause {
            Cause::Doubt(Doubt::OutOfOrder { .. }) if voice.is_at_table() => {
                told.fix = Some(say!(language, doubt_order_at_table));
            }
            Cause::Doubt(Doubt::EarlyReveal { .. }) if voice.is_at_table() => {
                told.message = say!(language, doubt_reveal_at_table);
                told.fix = Some(say!(language, doubt_reveal_at_table_fix));
            }
            _ => {}
        }
        let Refusal { message, fix } = told.at(voice, doubt.line);
        let [message, remedy] = [message, fix.unwrap_or_default()].map(|text| typeset(voice, text));
        Self { line: doubt.line, message, remedy, mends: Vec::new() }
    }
}

fn typeset(voice: Voice<'_>, text: String) -> String {
    if voice.is_at_table() { quoted(&text) } else { text }
}
