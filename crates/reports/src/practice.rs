//! A practice game: what happened, and what is asked of me.

use whodunit_cards::{CardSet, Owner};
use whodunit_player::{Practice, Prompt};

use crate::turn::{TurnReport, the_deal};
use crate::{Voice, say};

/// A practice game at my next decision, or at its end.
#[derive(Clone, Debug)]
pub struct PracticeReport {
    /// The game, the rivals and my hand, in a few sentences.
    pub opening: String,
    /// Every turn so far, but for a suggestion that waits for my card.
    pub turns: Vec<TurnReport>,
    /// Where in `turns` the ones since my last move begin.
    pub news: usize,
    /// What is asked of me, until the game is over.
    pub due: Option<String>,
    /// How it ended, once it is.
    pub ending: Option<EndingReport>,
}

/// The end of a practice game.
#[derive(Clone, Debug)]
pub struct EndingReport {
    /// Whether I won.
    pub won: bool,
    /// Who won, and the solution, in words.
    pub text: String,
}

impl PracticeReport {
    /// Words `practice`, whose notebook `voice` speaks of.
    pub fn new(voice: Voice<'_>, practice: &Practice) -> Self {
        let (level, seed, mut turns) = (practice.level(), practice.seed(), TurnReport::all(voice));
        if let Some(Prompt::Show { .. }) = practice.due() {
            turns.pop();
        }
        let (title, deal, level) = (voice.table().rules().title(), the_deal(voice), level.name());
        Self {
            opening: say!(voice.language(), practice_opening, title, level, seed, deal),
            news: practice.turns_before_news().min(turns.len()),
            turns,
            due: practice.due().map(|prompt| due(voice, prompt)),
            ending: practice.solution().map(|solution| ending(voice, practice.winner(), solution)),
        }
    }
}

fn due(voice: Voice<'_>, prompt: Prompt) -> String {
    let (table, language) = (voice.table(), voice.language());
    match prompt {
        Prompt::Show { asker, cards } => {
            let (name, about) = (table.name(Owner::Player(asker)), table.describe(cards));
            let choice = language.or(table.deck().names(cards & table.hand()));
            let before_me = table.seats_after(asker).take_while(|&seat| Some(seat) != table.me());
            let passers =
                voice.names(before_me.filter(|_| table.rules().answers().stops_at_first()));
            match passers.is_empty() {
                true => say!(language, practice_show, name, about, choice),
                false => say!(language, practice_show_after_passes, name, about, passers, choice),
            }
        }
        Prompt::Accuse => say!(language, practice_accuse),
        Prompt::Ask if table.rules().answers().is_suggestion() => say!(language, practice_suggest),
        Prompt::Ask => say!(language, practice_ask),
    }
}

fn ending(voice: Voice<'_>, winner: Option<usize>, solution: CardSet) -> EndingReport {
    let (notebook, table, language) = (voice.notebook(), voice.table(), voice.language());
    let is_out = table.me().is_some_and(|me| notebook.out_since(me).is_some());
    let (solution, winner) = (table.deck().names(solution).join(", "), winner.map(Owner::Player));
    let text = match winner.map(|winner| (voice.is_you(winner), table.name(winner))) {
        _ if is_out => say!(language, practice_out, solution),
        Some((you, name)) if notebook.winning_accusation().is_some() => {
            say!(language, practice_won, you, name, solution)
        }
        Some((you, name)) => say!(language, practice_outlasted, you, name, solution),
        None => say!(language, practice_gave_up, solution),
    };
    EndingReport { won: winner == table.me().map(Owner::Player), text }
}
