//! A proof, or two deals that disagree, by name.

use indexmap::IndexMap;
use serde::Serialize;
use whodunit_cards::{Card, Deal, Error, Owner, Proof, Step, Why};

use crate::screen::{BOLD, PLAIN, Page, WARNING, widest};
use crate::text::left;
use crate::{Voice, proof, say};

/// What `cards why` reports.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WhyReport {
    /// The card asked about.
    pub card: String,
    /// Who holds it, if that is settled.
    pub owner: Option<String>,
    /// The answer, and if the card is settled its proof.
    #[serde(flatten)]
    pub argument: ArgumentReport,
    /// If the card is not settled, two deals that disagree about it: each owner's cards.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, string[]>[]"))]
    pub deals: Vec<IndexMap<String, Vec<String>>>,
    /// Owners who cannot hold it, each with the argument. Of a settled card, only one asked about.
    pub ruled_out: Vec<DenialReport>,
}

/// Why an owner does not hold the card: the argument for a × in the grid.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DenialReport {
    /// Who does not hold it.
    pub owner: String,
    /// Why not.
    #[serde(flatten)]
    pub argument: ArgumentReport,
}

/// A conclusion, and what it rests on.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ArgumentReport {
    /// The answer in a sentence.
    pub conclusion: String,
    /// Lines that prove it, none of them spare.
    pub lines: Vec<usize>,
    /// Every line without which the whole notebook no longer proves it.
    pub critical: Vec<usize>,
    /// How far a slip could matter, in a sentence.
    pub caution: String,
    /// The argument. Steps refer to each other by number, from 1.
    pub steps: Vec<StepReport>,
}

impl DenialReport {
    /// `None` if `owner` may hold `card`.
    fn new(voice: Voice<'_>, card: Card, owner: Owner) -> Result<Option<Self>, Error> {
        Ok(voice.notebook().why_not(card, owner)?.map(|proof| Self {
            owner: voice.table().name(owner).to_owned(),
            argument: ArgumentReport::new(voice, voice.opening().lacks(owner, card.into()), proof),
        }))
    }
}

impl ArgumentReport {
    fn new(voice: Voice<'_>, conclusion: String, proof: Proof) -> Self {
        let (language, at_table) = (voice.language(), voice.is_at_table());
        let caution = match proof.critical.len() {
            _ if proof.lines.is_empty() => say!(language, why_from_deal, at_table),
            0 => say!(language, why_none_critical, at_table),
            count => say!(
                language,
                why_critical,
                count,
                places = voice.opening().all_of(&proof.critical)
            ),
        };
        let (conclusion, steps) = (voice.sentence(conclusion), StepReport::all(voice, &proof));
        Self { conclusion, caution, steps, lines: proof.lines, critical: proof.critical }
    }

    fn write(&self, page: &mut Page, voice: Voice<'_>) {
        page.paragraph(BOLD, &self.conclusion);
        page.quote(voice, &self.lines);
        page.steps(&self.steps, 1);
        page.gap();
        page.paragraph(if self.critical.is_empty() { PLAIN } else { WARNING }, &self.caution);
    }
}

/// One step of a proof.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StepReport {
    /// The step in words.
    pub text: String,
    /// How many suppositions it stands under.
    pub depth: usize,
}

impl StepReport {
    /// The steps of `proof`, in words.
    pub fn all(voice: Voice<'_>, proof: &Proof) -> Vec<Self> {
        let told = |step: &Step| Self { text: proof::told(voice, proof, step), depth: step.depth };
        proof.steps.iter().map(told).collect()
    }
}

impl WhyReport {
    /// Explains where `card` is.
    pub fn new(voice: Voice<'_>, card: Card) -> Result<Self, Error> {
        let why = voice.notebook().why(card)?;
        let mut report = Self::of(voice, card, &why);
        let Why::Open(deals) = why else { return Ok(report) };
        let mut owners = Vec::from_iter(voice.table().owners());
        owners.retain(|&owner| deals.iter().all(|deal| deal.owner(card) != owner));
        owners.sort_by_key(|&owner| owner != Owner::Hidden);
        for owner in owners {
            match DenialReport::new(voice, card, owner) {
                // These are extras, and past the limit the rest of the answer stands without them.
                Err(Error::TooHard) => break,
                denial => report.ruled_out.extend(denial?),
            }
        }
        Ok(report)
    }

    /// Explains one cell of the grid. For a ×, `ruled_out` has its argument, and `conclusion` says so.
    pub fn of_cell(voice: Voice<'_>, card: Card, owner: Owner) -> Result<Self, Error> {
        let mut why = voice.notebook().why(card)?;
        if let Why::Open(deals) = &mut why {
            deals.sort_by_key(|deal| deal.owner(card) != owner);
        }
        let mut report = Self::of(voice, card, &why);
        if let Some(denial) = DenialReport::new(voice, card, owner)? {
            report.argument.conclusion.clone_from(&denial.argument.conclusion);
            report.ruled_out.push(denial);
        }
        Ok(report)
    }

    fn of(voice: Voice<'_>, card: Card, why: &Why) -> Self {
        let (table, language) = (voice.table(), voice.language());
        let name = table.deck().name(card).to_owned();
        let (owner, argument, deals) = match why {
            Why::Settled(proof) => {
                let conclusion = voice.opening().holds(proof.owner, card.into());
                let argument = ArgumentReport::new(voice, conclusion, proof.clone());
                (Some(table.name(proof.owner).to_owned()), argument, &[][..])
            }
            Why::Open(deals) => {
                let owners = || deals.iter().map(|deal| deal.owner(card));
                let with = |owner| {
                    say!(language, why_with, pile = voice.pile(owner), name = voice.name(owner))
                };
                let (places, may_be_hidden) =
                    (language.or(owners().map(with)), owners().any(|owner| owner == Owner::Hidden));
                let conclusion = say!(language, why_open, card = name, may_be_hidden, places);
                (None, ArgumentReport { conclusion, ..Default::default() }, &deals[..2])
            }
        };
        let hands = |deal: &Deal| {
            let hand =
                |owner| (table.name(owner).to_owned(), table.deck().owned_names(deal.hand(owner)));
            table.owners().map(hand).collect()
        };
        Self {
            card: name,
            owner,
            argument,
            deals: deals.iter().map(hands).collect(),
            ruled_out: Vec::new(),
        }
    }

    /// The whole answer, for a terminal.
    pub fn write(&self, page: &mut Page, voice: Voice<'_>) {
        if self.owner.is_some() {
            return self.argument.write(page, voice);
        }
        page.paragraph(BOLD, &self.argument.conclusion);
        let titles =
            [say!(voice.language(), why_one_deal), say!(voice.language(), why_another_deal)];
        for (deal, title) in self.deals.iter().zip(titles) {
            page.gap();
            page.paragraph(PLAIN, &title);
            let width = widest(deal.keys().map(String::as_str));
            for (owner, cards) in deal {
                let (mark, style) =
                    if cards.contains(&self.card) { ('>', BOLD) } else { (' ', PLAIN) };
                page.item(&format!("{mark} {}  ", left(owner, width)), style, &cards.join(", "));
            }
        }
        // That my own hand lacks the card needs no argument.
        let denials = self.ruled_out.iter().map(|denial| &denial.argument);
        for denial in denials.filter(|denial| !denial.lines.is_empty() || denial.steps.len() > 1) {
            page.gap();
            denial.write(page, voice);
        }
    }

    /// The answer about [one cell](Self::of_cell), for a terminal.
    pub fn write_cell(&self, page: &mut Page, voice: Voice<'_>) {
        match self.ruled_out.first() {
            Some(denial) => denial.argument.write(page, voice),
            None => self.write(page, voice),
        }
    }
}
