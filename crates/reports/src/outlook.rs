//! What a player is told between the moves of a practice game.

use std::cmp::Reverse;

use whodunit_cards::{Card, CardSet, Certainties, Odds, Owner, Subject, Table};
use whodunit_player::Prompt;

use crate::paper::role;
use crate::words::percent;
use crate::{OddsReport, Voice, say};

/// What I need for the move that is due: the open cards to ask, and the best guess to accuse.
#[derive(Clone, Debug, Default)]
pub struct OutlookReport {
    /// How much is still open, unless I only have to show a card.
    pub summary: Option<String>,
    /// Whether the solution is proven.
    pub is_proven: bool,
    /// Each group's name, with the cards that may still be hidden, the likeliest first.
    pub groups: Vec<(String, String)>,
    /// The same as on Sleuth's own sheet, if the deck has that shape.
    pub sheet: Option<Sheet>,
}

/// Cards of three traits: a row for the first, and a column for each pair of the others.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// The second trait of each column, and then the third.
    pub headings: [Vec<String>; 2],
    /// Each row's trait, and for each card its chance, or else who has it, and whether it is open.
    pub rows: Vec<(String, Vec<(String, bool)>)>,
}

impl OutlookReport {
    /// Words `odds` for the move that is `due`.
    pub fn new(voice: Voice<'_>, odds: &Odds, due: Prompt) -> Self {
        let (table, language) = (voice.table(), voice.language());
        let (solutions, estimated) = (odds.solutions, odds.margin.is_some());
        let plain = |summary| Self { summary: Some(summary), ..Self::default() };
        match (due, odds.certainties.solution()) {
            (Prompt::Show { .. }, _) => Self::default(),
            (_, Some(solution)) => {
                let solution = table.deck().names(solution).join(", ");
                Self { is_proven: true, ..plain(say!(language, practice_proven, solution)) }
            }
            (Prompt::Ask, None) => Self {
                groups: groups(table, odds),
                sheet: sheet(table, odds),
                ..plain(say!(language, practice_chances, solutions, estimated))
            },
            (Prompt::Accuse, None) => {
                let report = OddsReport::new(voice, odds);
                plain(match report.iter().flat_map(|report| report.likeliest.first()).next() {
                    Some(best) => {
                        let (cards, chance) = (best.cards.join(", "), percent(best.chance));
                        say!(language, practice_likeliest, solutions, estimated, cards, chance)
                    }
                    None => say!(language, practice_remain, solutions),
                })
            }
        }
    }

    /// The cards that have been placed since `before`. Who lacks what would bury them.
    pub fn placed(voice: Voice<'_>, before: &Certainties, now: &Certainties) -> Vec<String> {
        let (table, language) = (voice.table(), voice.language());
        let news = |owner| {
            let is_fresh =
                |&card: &Card| now.owner(card) == Some(owner) && before.owner(card).is_none();
            let fresh = CardSet::from_iter(table.deck().cards().iter().filter(is_fresh));
            let (cards, count) = (language.and(table.deck().names(fresh)), fresh.len());
            let (role, name) = (role(voice, owner), table.name(owner));
            (count > 0).then(|| say!(language, practice_placed, role, name, cards, count))
        };
        table.owners().filter_map(news).collect()
    }
}

fn groups(table: &Table, odds: &Odds) -> Vec<(String, String)> {
    let (deck, open) = (table.deck(), odds.certainties.possible(Owner::Hidden));
    let chance = |card: &Card| odds.chance(*card, Owner::Hidden);
    let hidden = deck.groups().iter().filter(|group| group.hidden > 0);
    Vec::from_iter(hidden.map(|group| {
        let mut cards = Vec::from_iter((group.cards & open).iter());
        cards.sort_by_key(|card| Reverse((1000.0 * chance(card)).round() as u32));
        let alike = cards.chunk_by(|one, other| percent(chance(one)) == percent(chance(other)));
        let alike = alike.map(|alike| {
            let names = deck.names(alike.iter().copied().collect());
            format!("{} {}", percent(chance(&alike[0])), names.join(", "))
        });
        (group.name.clone(), Vec::from_iter(alike).join("; "))
    }))
}

fn sheet(table: &Table, odds: &Odds) -> Option<Sheet> {
    let deck = Some(table.deck()).filter(|_| table.rules().subject() == Subject::Traits)?;
    let traits = |card| {
        let words = <[&str; 3]>::try_from(Vec::from_iter(deck.name(card).split(' ')));
        Some((card, words.ok()?))
    };
    let cards = deck.cards().iter().map(traits).collect::<Option<Vec<_>>>()?;
    let rows = Vec::from_iter(cards.chunk_by(|one, other| one.1[0] == other.1[0]));
    let headings = |row: &[(Card, [&str; 3])]| {
        [1, 2].map(|word| Vec::from_iter(row.iter().map(|card| card.1[word].to_owned())))
    };
    let cell = |card: Card| match (odds.chance(card, Owner::Hidden), odds.certainties.owner(card)) {
        (0.0, Some(owner @ Owner::Player(_))) => (table.name(owner).to_owned(), false),
        (0.0, _) => ("·".to_owned(), false),
        (chance, _) => (percent(chance), true),
    };
    let cells =
        rows.iter().map(|row| (row[0].1[0].into(), row.iter().map(|it| cell(it.0)).collect()));
    let sheet = Sheet { headings: headings(rows[0]), rows: cells.collect() };
    rows.iter().all(|row| headings(row) == sheet.headings).then_some(sheet)
}
