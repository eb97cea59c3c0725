//! A proof, or two deals that disagree, by name.

use indexmap::IndexMap;
use serde::Serialize;
use whodunit_cards::{Card, Deal, Error, Notebook, Owner, Proof, Step, Why};

use crate::teller::Teller;
use crate::voice::Voice;
use crate::words::{list, names, sentence};

/// What `cards why` reports.
#[derive(Clone, Debug, Serialize)]
pub struct WhyReport {
    /// The card asked about.
    pub card: String,
    /// Who holds it, if that is settled.
    pub owner: Option<String>,
    /// The answer in a sentence.
    pub conclusion: String,
    /// Lines that prove it, none of them spare.
    pub lines: Vec<usize>,
    /// Every line without which the whole notebook no longer proves it.
    pub critical: Vec<usize>,
    /// How far a slip could matter, in a sentence. Empty if the card is not settled.
    pub caution: String,
    /// The argument. Steps refer to each other by number, from 1.
    pub steps: Vec<StepReport>,
    /// If the card is not settled, two deals that disagree about it: each owner's cards.
    pub deals: Vec<IndexMap<String, Vec<String>>>,
    /// Owners who cannot hold it, each with the argument. Of a settled card, only one asked about.
    pub ruled_out: Vec<DenialReport>,
}

/// Why an owner does not hold the card: the argument for a × in the grid.
#[derive(Clone, Debug, Serialize)]
pub struct DenialReport {
    /// Who does not hold it.
    pub owner: String,
    /// That in a sentence.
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
            conclusion: sentence(voice.lacks(owner, card.into())),
            caution: caution(voice, &proof),
            steps: StepReport::all(voice, &proof),
            lines: proof.lines,
            critical: proof.critical,
        }))
    }
}

/// One step of a proof.
#[derive(Clone, Debug, Serialize)]
pub struct StepReport {
    /// The step in words.
    pub text: String,
    /// How many suppositions it stands under.
    pub depth: usize,
}

impl StepReport {
    /// The steps of `proof`, in words.
    pub fn all(voice: Voice<'_>, proof: &Proof) -> Vec<Self> {
        let told =
            |step: &Step| Self { text: Teller { voice, proof }.tell(step), depth: step.depth };
        proof.steps.iter().map(told).collect()
    }
}

impl WhyReport {
    /// Explains where `card` is.
    pub fn new(notebook: &Notebook, card: Card) -> Result<Self, Error> {
        Self::in_voice(Voice::of_file(notebook), card)
    }

    /// The same in another voice.
    pub fn in_voice(voice: Voice<'_>, card: Card) -> Result<Self, Error> {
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
            report.conclusion.clone_from(&denial.conclusion);
            report.ruled_out.push(denial);
        }
        Ok(report)
    }

    fn of(voice: Voice<'_>, card: Card, why: &Why) -> Self {
        let table = voice.table();
        let blank = Self {
            card: table.deck().name(card).to_owned(),
            owner: None,
            conclusion: String::new(),
            lines: Vec::new(),
            critical: Vec::new(),
            caution: String::new(),
            steps: Vec::new(),
            deals: Vec::new(),
            ruled_out: Vec::new(),
        };
        match why {
            Why::Settled(proof) => Self {
                owner: Some(table.name(proof.owner).to_owned()),
                conclusion: sentence(voice.holds(proof.owner, card.into())),
                caution: caution(voice, proof),
                steps: StepReport::all(voice, proof),
                lines: proof.lines.clone(),
                critical: proof.critical.clone(),
                ..blank
            },
            Why::Open(deals) => {
                let places = deals.iter().map(|deal| match deal.owner(card) {
                    player @ Owner::Player(_) => format!("with {}", voice.name(player)),
                    pile => table.name(pile).to_owned(),
                });
                let hands = |deal: &Deal| {
                    table
                        .owners()
                        .map(|owner| (table.name(owner).to_owned(), names(table, deal.hand(owner))))
                        .collect()
                };
                let state = match deals.iter().any(|deal| deal.owner(card) == Owner::Hidden) {
                    true => "is not settled:",
                    false => "is not hidden, but",
                };
                Self {
                    conclusion: format!(
                        "{} {state} it could be {}.",
                        blank.card,
                        list(places, "or")
                    ),
                    deals: deals.iter().take(2).map(hands).collect(),
                    ..blank
                }
            }
        }
    }
}

fn caution(voice: Voice<'_>, proof: &Proof) -> String {
    let (places, unit) = (voice.places(&proof.critical, "and"), voice.unit());
    sentence(match proof.critical[..] {
        _ if proof.lines.is_empty() && voice.is_at_table() => "This was plain from the deal".into(),
        _ if proof.lines.is_empty() => "The header alone proves this".into(),
        [] => format!(
            "No single {unit} is critical: without any one, the rest of the notebook still proves this"
        ),
        [_] => format!("{places} is critical: without it, nothing proves this"),
        [_, _] => format!("{places} are critical: without either, nothing proves this"),
        _ => format!("{places} are critical: without any one of them, nothing proves this"),
    })
}
