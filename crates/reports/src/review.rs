//! The review by name.

use indexmap::IndexMap;
use serde::Serialize;
use whodunit_cards::{Error, Hindsight, Notebook, Owner, Review};

use crate::voice::Voice;
use crate::words::{counted, list, names, sentence};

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
    pub fn new(notebook: &Notebook) -> Result<Self, Error> {
        Self::in_voice(Voice::of_file(notebook))
    }

    /// The same in another voice.
    pub fn in_voice(voice: Voice<'_>) -> Result<Self, Error> {
        let (table, review) = (voice.table(), voice.notebook().review()?);
        let name = |seat: usize| table.players()[seat].name.clone();
        let seats = || review.players.iter().enumerate();
        let players = seats().map(|(seat, player)| PlayerReport {
            name: name(seat),
            solutions: player.solutions.clone(),
            unknown_cards: player.unknown_cards.clone(),
            out_since: player.out_since,
            verdict: verdict(voice, Owner::Player(seat), player),
        });
        Ok(Self {
            solution: names(table, review.deal.hand(Owner::Hidden)),
            knew_after: seats().map(|(seat, player)| (name(seat), player.knew_after)).collect(),
            first_to_know: review.first_to_know().into_iter().map(name).collect(),
            headline: headline(voice, &review),
            players: players.collect(),
            lines: review.lines,
        })
    }
}

fn headline(voice: Voice<'_>, review: &Review) -> String {
    let first = review.first_to_know();
    let names = list(first.iter().map(|&seat| voice.name(Owner::Player(seat))), "and");
    sentence(match first.first().and_then(|&seat| review.players[seat].knew_after) {
        Some(line) => format!("{names} could have known first, after {}", voice.place(line)),
        None => "nobody still in the game could have proved the solution".to_owned(),
    })
}

fn verdict(voice: Voice<'_>, owner: Owner, player: &Hindsight) -> String {
    let (name, left) =
        (voice.name(owner), counted(player.solutions.last().unwrap_or(&0), "solution"));
    let (verdict, doubt) = match (player.could_win_after(), player.out_since) {
        (Some(line), _) => {
            (format!("{name} could have known after {}", voice.place(line)), "Perhaps sooner")
        }
        (None, Some(line)) => {
            let out = voice.does(owner, "was", "were");
            return sentence(format!(
                "{out} out after a wrong accusation on {}",
                voice.place(line)
            ));
        }
        (None, None) => (format!("{name} still had {left} at the end"), "Perhaps fewer"),
    };
    let mut unknown = player.unknown_cards.clone();
    unknown.retain(|&line| player.knew_after.is_none_or(|knew| line < knew));
    if unknown.is_empty() {
        return sentence(verdict);
    }
    let (shown, places) = (voice.does(owner, "was", "were"), voice.places(&unknown, "and"));
    format!("{} {doubt}: what {shown} shown on {places} is unknown.", sentence(verdict))
}
