//! The review by name.

use indexmap::IndexMap;
use serde::Serialize;
use whodunit_cards::{Error, Hindsight, Owner, Review, Seat};

use crate::screen::{BOLD, DIM, PLAIN, Page, SURE, headings};
use crate::text::{WIDTH, right};
use crate::{Language, Voice, say};

/// What `cards review` reports.
#[derive(Clone, Debug, Serialize)]
pub struct ReviewReport {
    /// The hidden cards.
    pub solution: Vec<String>,
    /// For each player, the line after which they could have named the solution.
    pub knew_after: IndexMap<String, Option<usize>>,
    /// Who could have known first while still in the game: one player, unless they tie.
    pub first_to_know: Vec<String>,
    /// The same in a sentence.
    pub headline: String,
    /// The moments compared: the header's last line, then each event's line.
    pub lines: Vec<usize>,
    /// The players in seat order.
    pub players: Vec<PlayerReport>,
}

/// One player's game.
#[derive(Clone, Debug, Serialize)]
pub struct PlayerReport {
    /// Their name.
    pub name: String,
    /// How many solutions they could not rule out, at each of the review's lines.
    pub solutions: Vec<u64>,
    /// Lines on which they were shown a card that the notebook cannot name.
    pub unknown_cards: Vec<usize>,
    /// The line of their wrong accusation.
    pub out_since: Option<usize>,
    /// When they could have known, in a sentence or two.
    pub verdict: String,
}

impl ReviewReport {
    /// Reviews a notebook whose hands are revealed.
    pub fn new(voice: Voice<'_>) -> Result<Self, Error> {
        let (table, review) = (voice.table(), voice.notebook().review()?);
        let name = |seat: Seat| table.player(seat).to_owned();
        let seats = || Seat::each(&review.players);
        let players = seats().map(|(seat, player)| PlayerReport {
            name: name(seat),
            solutions: player.solutions.clone(),
            unknown_cards: player.unknown_cards.clone(),
            out_since: player.out_since,
            verdict: verdict(voice, Owner::Player(seat), player),
        });
        Ok(Self {
            solution: table.deck().owned_names(review.deal.hand(Owner::Hidden)),
            knew_after: seats().map(|(seat, player)| (name(seat), player.knew_after)).collect(),
            first_to_know: review.first_to_know().into_iter().map(name).collect(),
            headline: headline(voice, &review),
            players: players.collect(),
            lines: review.lines,
        })
    }

    /// The review for a terminal.
    pub fn write(&self, page: &mut Page, language: Language) {
        page.paragraph(BOLD, &say!(language, review_solution, cards = self.solution.join(", ")));
        page.paragraph(PLAIN, &self.headline);
        page.gap();
        write_table(page, self, language);
        page.gap();
        self.players.iter().for_each(|player| page.paragraph(PLAIN, &player.verdict));
    }
}

fn headline(voice: Voice<'_>, review: &Review) -> String {
    let (language, first) = (voice.language(), review.first_to_know());
    match first.first().and_then(|&seat| review.players[seat].knew_after) {
        Some(line) => say!(
            language,
            review_first,
            names = voice.opening().names(first),
            place = voice.place(line)
        ),
        None => say!(language, review_nobody),
    }
}

fn verdict(voice: Voice<'_>, owner: Owner, player: &Hindsight) -> String {
    let (language, you, name) =
        (voice.language(), voice.is_you(owner), voice.opening().name(owner));
    let verdict = match (player.could_win_after(), player.out_since) {
        (Some(line), _) => say!(language, review_knew, name, place = voice.place(line)),
        (None, Some(line)) => {
            return say!(language, review_out, you, name, place = voice.place(line));
        }
        (None, None) => {
            say!(language, review_left, name, count = player.solutions.last().unwrap_or(&0))
        }
    };
    let mut unknown = player.unknown_cards.clone();
    unknown.retain(|&line| player.knew_after.is_none_or(|knew| line < knew));
    if unknown.is_empty() {
        return verdict;
    }
    let (knew, places) = (player.could_win_after().is_some(), voice.all_of(&unknown));
    [verdict, say!(language, review_unknown, knew, you, name, places)].join(" ")
}

/// A row for each line that changed anything.
fn write_table(page: &mut Page, report: &ReviewReport, language: Language) {
    const MARGIN: usize = 5;
    let room = (WIDTH - MARGIN) / report.players.len();
    let digits = report
        .players
        .iter()
        .map(|player| player.solutions[0].to_string().len())
        .max()
        .unwrap_or(0);
    let width = room.min(9).max(digits + 1);
    let names = Vec::from_iter(report.players.iter().map(|player| player.name.as_str()));
    let (headings, key) = headings(&names, width);
    page.paragraph(PLAIN, &say!(language, review_table));
    page.line(&format!(
        "{BOLD}{}{headings}{BOLD:#}",
        right(&say!(language, review_table_line), MARGIN)
    ));
    for (moment, line) in report.lines.iter().enumerate() {
        let changed = |solutions: &[u64]| moment == 0 || solutions[moment] != solutions[moment - 1];
        let cells = report.players.iter().map(|player| {
            let (style, text) = match player.solutions[moment] {
                _ if !changed(&player.solutions) => (DIM, "·".to_owned()),
                1 => (SURE, "✓".to_owned()),
                count => (PLAIN, count.to_string()),
            };
            format!("{style}{}{style:#}", right(&text, width))
        });
        if report.players.iter().any(|player| changed(&player.solutions)) {
            page.line(&format!("{line:>MARGIN$}{}", String::from_iter(cells)));
        }
    }
    page.paragraph(DIM, &say!(language, review_table_key, key));
}
