//! A practice game: what happened, and what is asked of me.

use serde::Serialize;
use whodunit_cards::{CardSet, Owner};
use whodunit_player::{Practice, Prompt};

use crate::turn::{TurnReport, the_deal};
use crate::voice::Voice;
use crate::words::{cards, list, names, sentence};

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
        let title = voice.table().rules().title();
        Self {
            text: practice.text().to_owned(),
            level: level.name(),
            seed,
            opening: format!("{title} against {level} rivals, seed {seed}. {}", the_deal(voice)),
            news: practice.turns_before_news().min(turns.len()),
            turns,
            due: practice.due().map(|prompt| due(voice, prompt)),
            ending: practice.solution().map(|solution| ending(voice, practice.winner(), solution)),
        }
    }
}

fn due(voice: Voice<'_>, prompt: Prompt) -> DueReport {
    let table = voice.table();
    let plain = |kind, text: &str| DueReport {
        kind,
        text: text.to_owned(),
        asker: None,
        cards: Vec::new(),
        choices: Vec::new(),
    };
    match prompt {
        Prompt::Show { asker, cards: suggested } => {
            let (name, held) = (table.name(Owner::Player(asker)), suggested & table.hand());
            let before_me = table.seats_after(asker).take_while(|&seat| Some(seat) != table.me());
            let passers = before_me.filter(|_| table.rules().answers().stops_at_first());
            let passed = match list(passers.map(|seat| table.name(Owner::Player(seat))), "and") {
                nobody if nobody.is_empty() => nobody,
                passers => format!(" {passers} passed."),
            };
            let (about, choice) = (table.describe(suggested), cards(table, held, "or"));
            DueReport {
                asker: Some(name.to_owned()),
                cards: names(table, suggested),
                choices: names(table, held),
                ..plain("show", &format!("{name} suggests {about}.{passed} Show {choice}?"))
            }
        }
        Prompt::Accuse => plain("accuse", "Accuse now, or end your turn."),
        _ if table.rules().answers().is_suggestion() => {
            plain("ask", "Your turn: make a suggestion, or accuse.")
        }
        _ => plain("ask", "Your turn: ask a player, or accuse."),
    }
}

fn ending(voice: Voice<'_>, winner: Option<usize>, solution: CardSet) -> EndingReport {
    let (notebook, table) = (voice.notebook(), voice.table());
    let is_out = table.me().is_some_and(|me| notebook.out_since(me).is_some());
    let outcome = match winner.map(|seat| voice.does(Owner::Player(seat), "wins", "win")) {
        _ if is_out => "Your accusation was wrong, so you are out".to_owned(),
        Some(wins) if notebook.winning_accusation().is_some() => wins,
        Some(wins) => format!("{wins}, as everyone else has accused wrongly"),
        None => "You gave up".to_owned(),
    };
    let solution = names(table, solution);
    EndingReport {
        won: winner == table.me(),
        winner: winner.map(|seat| table.name(Owner::Player(seat)).to_owned()),
        text: format!("{} The solution was {}.", sentence(outcome), solution.join(", ")),
        solution,
    }
}
