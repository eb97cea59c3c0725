//! A practice game: what happened, and what is asked of me.

use serde::Serialize;
use whodunit_cards::{CardSet, Owner};
use whodunit_player::{Practice, Prompt};

use crate::turn::{TurnReport, the_deal};
use crate::{Voice, say};

/// A practice game at my next decision, or at its end.
#[derive(Clone, Debug, Serialize)]
pub struct PracticeReport {
    /// My notebook, from which the game resumes.
    pub text: String,
    /// How well the rivals play.
    pub level: &'static str,
    /// What chose the deal.
    pub seed: u64,
    /// The game, the rivals and my hand, in a few sentences.
    pub opening: String,
    /// Every turn so far, but for a suggestion that waits for my card.
    pub turns: Vec<TurnReport>,
    /// Where in `turns` the ones since my last move begin.
    pub news: usize,
    /// What is asked of me, until the game is over.
    pub due: Option<DueReport>,
    /// How it ended, once it is.
    pub ending: Option<EndingReport>,
}

/// What is asked of me.
#[derive(Clone, Debug, Serialize)]
pub struct DueReport {
    /// `ask`, `show` or `accuse`.
    pub kind: &'static str,
    /// The same in words.
    pub text: String,
    /// Who is to be shown a card.
    pub asker: Option<String>,
    /// What they suggested.
    pub cards: Vec<String>,
    /// Those of them that I hold.
    pub choices: Vec<String>,
}

/// The end of a practice game.
#[derive(Clone, Debug, Serialize)]
pub struct EndingReport {
    /// Whether I won.
    pub won: bool,
    /// Who did, if anyone had by the time that my game ended.
    pub winner: Option<String>,
    /// The hidden cards.
    pub solution: Vec<String>,
    /// All this in words.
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
            text: practice.text().to_owned(),
            level,
            seed,
            opening: say!(voice.language(), practice_opening, title, level, seed, deal),
            news: practice.turns_before_news().min(turns.len()),
            turns,
            due: practice.due().map(|prompt| due(voice, prompt)),
            ending: practice.solution().map(|solution| ending(voice, practice.winner(), solution)),
        }
    }
}

fn due(voice: Voice<'_>, prompt: Prompt) -> DueReport {
    let (table, language) = (voice.table(), voice.language());
    let plain =
        |kind, text| DueReport { kind, text, asker: None, cards: Vec::new(), choices: Vec::new() };
    match prompt {
        Prompt::Show { asker, cards: suggested } => {
            let (name, held) = (table.name(Owner::Player(asker)), suggested & table.hand());
            let before_me = table.seats_after(asker).take_while(|&seat| Some(seat) != table.me());
            let passers = before_me.filter(|_| table.rules().answers().stops_at_first());
            let passers = language.and(passers.map(|seat| table.name(Owner::Player(seat))));
            let (about, choice) =
                (table.describe(suggested), language.or(table.deck().owned_names(held)));
            let text = match passers.is_empty() {
                true => say!(language, practice_show, name, about, choice),
                false => say!(language, practice_show_after_passes, name, about, passers, choice),
            };
            DueReport {
                asker: Some(name.to_owned()),
                cards: table.deck().owned_names(suggested),
                choices: table.deck().owned_names(held),
                ..plain("show", text)
            }
        }
        Prompt::Accuse => plain("accuse", say!(language, practice_accuse)),
        Prompt::Ask if table.rules().answers().is_suggestion() => {
            plain("ask", say!(language, practice_suggest))
        }
        Prompt::Ask => plain("ask", say!(language, practice_ask)),
    }
}

fn ending(voice: Voice<'_>, winner: Option<usize>, solution: CardSet) -> EndingReport {
    let (notebook, table, language) = (voice.notebook(), voice.table(), voice.language());
    let is_out = table.me().is_some_and(|me| notebook.out_since(me).is_some());
    let (cards, winner) = (table.deck().owned_names(solution), winner.map(Owner::Player));
    let solution = cards.join(", ");
    let text = match winner.map(|winner| (voice.is_you(winner), table.name(winner))) {
        _ if is_out => say!(language, practice_out, solution),
        Some((you, name)) if notebook.winning_accusation().is_some() => {
            say!(language, practice_won, you, name, solution)
        }
        Some((you, name)) => say!(language, practice_outlasted, you, name, solution),
        None => say!(language, practice_gave_up, solution),
    };
    let won = winner == table.me().map(Owner::Player);
    EndingReport { won, winner: winner.map(|it| table.name(it).to_owned()), solution: cards, text }
}
