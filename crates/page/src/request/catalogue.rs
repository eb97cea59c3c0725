//! What the set-up form offers: the presets, the house rules, and how a deck is dealt.

use serde::{Deserialize, Serialize};
use whodunit_cards::{Answers, Game, MAX_PLAYERS, Subject};
use whodunit_player::Level;
use whodunit_reports::{Language, say};

use super::form::DeckView;
use super::header::{Cards, word_for};
use super::refusal::Answer;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Catalogue {
    games: Vec<Preset>,
    /// A deck of one's own borrows its kind of turn from a preset.
    turns: Vec<TurnKind>,
    custom_seats: Vec<usize>,
    answers: Vec<&'static str>,
    levels: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Preset {
    name: &'static str,
    title: String,
    seats: Vec<usize>,
    /// The game that it is listed under, which may be itself.
    family: &'static str,
    /// Who answers a suggestion. A game without suggestions has no house rules.
    answers: Option<&'static str>,
    /// How many are rolled, if the board is known.
    dice: Option<usize>,
    /// How many cards may be hidden. The first is as in the box.
    hidden: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TurnKind {
    game: &'static str,
    kind: &'static str,
}

pub(super) fn catalogue(language: Language) -> Catalogue {
    let preset = |game: &&Game| Preset {
        name: game.name(),
        title: language.title(&game.rules()),
        seats: game.rules().seats().collect(),
        family: family(game).name(),
        answers: word_for(game.rules().answers()),
        dice: game.rules().board().map(|_| game.rules().dice()),
        hidden: (game.rules().deck().hidden()..=game.rules().most_hidden()).collect(),
    };
    let mut turns = Vec::<TurnKind>::new();
    for game in Game::all() {
        let kind = match (game.rules().answers(), game.rules().subject()) {
            (Answers::Asked, Subject::Traits) => "search",
            (Answers::Asked, _) => "inquiry",
            (Answers::Everyone, _) => "everyone",
            _ => "first",
        };
        if turns.iter().all(|turn| turn.kind != kind) {
            turns.push(TurnKind { game: game.name(), kind });
        }
    }
    Catalogue {
        games: Game::all().iter().map(preset).collect(),
        turns,
        custom_seats: (2..=MAX_PLAYERS).collect(),
        answers: Answers::HOUSE_RULES.iter().map(|way| way.1).collect(),
        levels: Level::ALL.into_iter().map(Level::name).collect(),
    }
}

/// Another box of a game is listed under it, and so is a variant whose title begins with the game's.
fn family(game: &Game) -> &Game {
    let namesake = || Game::all().iter().copied().find(|it| game.title().starts_with(it.title()));
    game.edition_of().or_else(namesake).unwrap_or(game)
}

/// Asks for the deck, and how it is dealt to so many seats.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Dealing {
    #[serde(flatten)]
    cards: Cards,
    seats: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Deal {
    deck: DeckView,
    /// How many cards are not hidden.
    in_play: usize,
    sizes: Vec<usize>,
    leftovers: usize,
    is_face_down: bool,
}

impl Dealing {
    pub(super) fn answer(&self, language: Language) -> Answer<Deal> {
        if !(2..=MAX_PLAYERS).contains(&self.seats) {
            return Err(say!(language, request_seats, most = MAX_PLAYERS).into());
        }
        let rules = self.cards.rules()?;
        let (deck, dealing) = (rules.deck(), rules.dealing(self.seats));
        Ok(Deal {
            deck: DeckView::of(deck, language),
            in_play: deck.cards().len() - deck.hidden(),
            leftovers: dealing.face_up + dealing.face_down,
            is_face_down: dealing.face_down > 0,
            sizes: dealing.hands,
        })
    }
}
