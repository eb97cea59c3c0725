//! Gathers the header's lines, and reads the table from them.

use super::cards::CardNames;
use super::error::{NotebookError, Parsed};
use super::hints::has_verb;
use super::house::{HouseLines, game_named};
use super::lines::LineNumber;
use super::names;
use super::seats;
use super::words::Phrase;
use crate::rules::card::CardSet;
use crate::rules::game::Game;
use crate::rules::mistake::{Cause, Mistake, Part};
use crate::table::seated::Table;
use crate::table::setup::Setup;

/// What follows the colon of each header line.
#[derive(Default)]
pub(super) struct Header<'a> {
    game: Option<Phrase<'a>>,
    house: HouseLines<'a>,
    players: Option<Phrase<'a>>,
    me: Option<Phrase<'a>>,
    hand: Option<Phrase<'a>>,
    face_up: Option<Phrase<'a>>,
    face_down: Option<Phrase<'a>>,
    pub(super) lines: Vec<LineNumber>,
}

impl<'a> Header<'a> {
    /// Keeps `line` if it is a header line, and says whether it was.
    pub(super) fn take(&mut self, line: Phrase<'a>) -> Parsed<bool> {
        let Some((key, value)) = line.split_once(":") else {
            return Ok(false);
        };
        let slot = match key.folded().as_str() {
            "game" => &mut self.game,
            "title" => &mut self.house.title,
            "answers" => &mut self.house.answers,
            "suggestions" => &mut self.house.suggestions,
            "dice" => &mut self.house.dice,
            "hidden" => &mut self.house.hidden,
            "players" => &mut self.players,
            "me" => &mut self.me,
            "hand" => &mut self.hand,
            "face up" | "face-up" | "faceup" => &mut self.face_up,
            "face down" | "face-down" | "facedown" => &mut self.face_down,
            // A player may be called Deck (Jr).
            folded
                if folded.starts_with("deck ")
                    && folded.contains('(')
                    && (folded.replace(' ', "").ends_with("hidden)") || !has_verb(key)) =>
            {
                self.house.groups.push((key, value));
                self.lines.push(line.line);
                return Ok(true);
            }
            _ => return Ok(false),
        };
        self.lines.push(line.line);
        match slot.replace(value) {
            Some(first) => {
                Err(key
                    .blame(Cause::HeadingTwice { heading: key.folded(), first: first.line.get() }))
            }
            None => Ok(true),
        }
    }

    pub(super) fn game(&self) -> Option<Parsed<&'static Game>> {
        self.game.map(game_named)
    }

    pub(super) fn table(&self, game: &Game, doubts: &mut Vec<NotebookError>) -> Parsed<Table> {
        let mut setup = Setup::new(self.house.rules(game)?, Vec::<String>::new());
        let names = CardNames::new(&setup.rules);
        let none = |list: &Phrase<'_>| list.folded() == "none" && names.card(*list).is_err();
        let mut cards = |list: Option<Phrase<'_>>| {
            list.map_or(Ok(CardSet::EMPTY), |list| list.read(doubts, |list| names.list(list)))
        };
        setup.face_up = cards(self.face_up.filter(|list| !none(list)))?;
        setup.hand = cards(self.hand)?;
        setup.face_down = self.face_down.map_or(Ok(0), face_down)?;

        let players = self.players.ok_or_else(|| {
            let line = self.game.map_or(LineNumber::FIRST, |game| game.line);
            NotebookError::on(line, Cause::NoPlayers)
        })?;
        let blame = |mistake| self.place(&mistake, players).blame(mistake);
        seats::seat(&mut setup, players, blame)?;
        if let Some(me) = self.me.filter(|me| !me.is_empty()) {
            let names = names::players(setup.players.iter().map(|seat| seat.0.as_str()));
            setup.me = Some(me.read(doubts, |me| names.resolve(me))?);
        }
        let me = setup.me.map(|seat| setup.players[seat].0.clone());
        setup.table().map_err(|mistake| match (me.zip(self.me), mistake.part, self.hand) {
            (Some((name, me)), Part::Hand, None) => me.blame(Cause::NoHand(name)),
            _ => blame(mistake),
        })
    }

    /// The words that `mistake` is about.
    fn place(&self, mistake: &Mistake, players: Phrase<'a>) -> Phrase<'a> {
        let place = match mistake.part {
            Part::Player(seat) => seats::name(players, seat),
            Part::Hand => self.hand.or(self.face_up),
            Part::FaceDown => self.face_down,
            _ => None,
        };
        place.unwrap_or(players)
    }
}

fn face_down(said: Phrase<'_>) -> Parsed<usize> {
    let count = match said.words {
        [] => Some(0),
        [count, noun] if noun.is_any(&["card", "cards"]) => count.count(),
        _ => said.count(),
    };
    count.ok_or_else(|| said.blame(Cause::FaceDownCount))
}
