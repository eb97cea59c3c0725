//! Why a player knows the gang, or why they cannot, as the card engine tells it.

use std::collections::HashSet;

use serde::Serialize;
use whodunit_cards::{CardSet, Event, Notebook, Owner, Proof, Seat, Setup, Table, Why};
use whodunit_vienna::{Explanation, Game, Letters, Player, Turn};

use crate::{Language, StepReport, Voice, Worded, say};

/// As many as a notebook holds.
pub(super) const MOST_TURNS: usize = 2000;

/// The card engine does not confirm the contest's solver: a bug.
#[derive(Clone, Copy, Debug)]
pub struct Disagreement;

impl Worded for Disagreement {
    fn words(&self, language: Language) -> String {
        say!(language, vienna_disagreement)
    }
}

/// Why someone knows the gang, or why nobody does.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Argument {
    /// Someone knows.
    Knows {
        /// The first player to know.
        player: usize,
        /// Their reasoning.
        steps: Vec<StepReport>,
    },
    /// Nobody knows.
    Doubts {
        /// The player with the fewest gangs left.
        player: usize,
        /// The true deal, and another that fits all they know: three hands and the gang.
        deals: [[String; 4]; 2],
    },
}

impl Argument {
    /// Whose argument it is.
    pub fn opening(&self, language: Language) -> String {
        match self {
            Self::Knows { player, .. } => say!(language, vienna_why, player),
            Self::Doubts { player, .. } => say!(language, vienna_closest, player),
        }
    }

    /// If nobody knows, the two deals in words.
    pub fn deals(&self, language: Language) -> Vec<String> {
        let Self::Doubts { deals: [real, other], .. } = self else { return Vec::new() };
        vec![
            say!(language, vienna_real_deal, hands = real[..3].join(" "), gang = real[3]),
            say!(language, vienna_other_deal, hands = other[..3].join(" "), gang = other[3]),
        ]
    }

    /// `None` if someone knows, but only after more than [`MOST_TURNS`].
    pub(super) fn new(language: Language, game: &Game) -> Result<Option<Self>, Disagreement> {
        let told = &game.explain();
        match (told.known_after, told.knowers.first()) {
            (Some(turn), _) if turn > MOST_TURNS => Ok(None),
            (Some(turn), Some(&player)) => knows(language, game, player, turn).map(Some),
            _ => doubts(language, game, told).map(Some),
        }
    }
}

fn knows(
    language: Language,
    game: &Game,
    player: Player,
    turn: usize,
) -> Result<Argument, Disagreement> {
    let notebook = notebook(language, game, player, &game.turns()[..turn])?;
    let mut proofs = Vec::new();
    for card in cards(notebook.table(), game.gang()).iter() {
        match notebook.why(card).or(Err(Disagreement))? {
            Why::Settled(proof) => proofs.push(proof),
            Why::Open(_) => return Err(Disagreement),
        }
    }
    let proof = Proof::joint(proofs).ok_or(Disagreement)?;
    let steps = StepReport::all(Voice::at_table(&notebook).speaking(language), &proof);
    Ok(Argument::Knows { player: player.number(), steps })
}

fn doubts(language: Language, game: &Game, told: &Explanation) -> Result<Argument, Disagreement> {
    let gangs = |player: Player| &told.candidates[player as usize];
    let player = Player::ALL.into_iter().min_by_key(|&player| gangs(player).len());
    let player = player.ok_or(Disagreement)?;
    // Two opponents can be asked only 1,632 different questions, so these always fit.
    let (mut turns, mut heard) = (game.turns().to_vec(), HashSet::new());
    turns.retain(|&turn| turn.player != player && heard.insert(turn));
    let notebook = notebook(language, game, player, &turns)?;
    let table = notebook.table();

    let doubtful: Letters = gangs(player).iter().map(|&rival| game.gang() & !rival).collect();
    let card = cards(table, doubtful).first().ok_or(Disagreement)?;
    let Why::Open(deals) = notebook.why(card).or(Err(Disagreement))? else {
        return Err(Disagreement);
    };
    let rival = deals.iter().find(|deal| deal.owner(card) != Owner::Hidden);
    let rival = rival.ok_or(Disagreement)?;
    let owners =
        [Owner::Player(Seat(0)), Owner::Player(Seat(1)), Owner::Player(Seat(2)), Owner::Hidden];
    let [one, two, three] = Player::ALL.map(|player| game.hand(player));
    let deals = [
        [one, two, three, game.gang()].map(|pile| pile.to_string()),
        owners.map(|owner| table.deck().names(rival.hand(owner)).concat()),
    ];
    Ok(Argument::Doubts { player: player.number(), deals })
}

/// What `player` would have written down of these turns.
fn notebook(
    language: Language,
    game: &Game,
    player: Player,
    turns: &[Turn],
) -> Result<Notebook, Disagreement> {
    let rules = whodunit_cards::Game::named("vienna-contest").or(Err(Disagreement))?.rules();
    let mut setup = Setup::new(
        rules,
        Player::ALL.map(|player| say!(language, vienna_player, player = player.number())),
    );
    let spectator = setup.clone().table().or(Err(Disagreement))?;
    (setup.me, setup.hand) = (Some(Seat(player as usize)), cards(&spectator, game.hand(player)));
    let mut notebook = Notebook::new(setup.table().or(Err(Disagreement))?);
    for (at, turn) in turns.iter().enumerate() {
        let (asked, count) = (Seat(turn.player as usize), turn.answer.into());
        let cards = cards(&spectator, turn.question);
        notebook
            .push(Event::Inquiry { asker: Seat::FIRST.left_by(at, 3), asked, cards, count })
            .or(Err(Disagreement))?;
    }
    Ok(notebook)
}

/// Both decks run from A to R.
fn cards(table: &Table, letters: Letters) -> CardSet {
    let deck = table.deck().cards().iter().zip(Letters::ALL.iter());
    deck.filter(|&(_, letter)| !(letter & letters).is_empty()).map(|(card, _)| card).collect()
}
