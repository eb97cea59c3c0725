//! The protocol of the Speed Clue contest (sadakatsu/SpeedClueContest), without its socket.

use whodunit_cards::{Card, CardSet, Event, Game, Notebook, Response, Rules, Seat, Setup};

use crate::chance::seeded;
use crate::error::Error;
use crate::strategy::Strategy;
use crate::{Move, Prompt, View};

/// A referee's message that has no reply.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub struct Foul {
    /// What was sent.
    pub message: String,
    /// What is wrong with it.
    pub kind: FoulKind,
}

/// What can be wrong with a referee's message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FoulKind {
    /// It has none of the protocol's forms.
    Malformed,
    /// It is about a game, and none has been started.
    NoGame,
    /// It breaks the rules, or no deal fits it.
    Impossible(Box<Error>),
}

/// A contestant, which answers a referee's messages one at a time.
///
/// ```
/// use whodunit_player::{Bot, Strategy};
///
/// let mut bot = Bot::new(Strategy::Expert, 0);
/// assert_eq!(bot.reply("reset 3 0 Gr Mu Ca Kn Ba Bi")?, "ok");
/// assert_eq!(bot.reply("suggestion 0 Pl Ro Ha -")?, "ok");
/// assert_eq!(bot.reply("accuse")?, "accuse Pl Ro Ha");
/// # Ok::<(), whodunit_player::Foul>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    strategy: Strategy,
    seed: u64,
    rules: Rules,
    notebook: Option<Notebook>,
}

impl<E: Into<Error>> From<E> for FoulKind {
    fn from(error: E) -> Self {
        Self::Impossible(Box::new(error.into()))
    }
}

impl Bot {
    /// The reply to `done`, after which a contestant exits.
    pub const FAREWELL: &str = "dead";

    /// A contestant that plays by `strategy`.
    pub fn new(strategy: Strategy, seed: u64) -> Self {
        let rules = Game::named("clue").expect("the protocol is for a preset").rules();
        Self { strategy, seed, rules, notebook: None }
    }

    /// The reply to one message.
    pub fn reply(&mut self, message: &str) -> Result<String, Foul> {
        let message = message.trim_matches(|letter: char| letter == '\0' || letter.is_whitespace());
        let lower = message.to_ascii_lowercase();
        let reply = self.answer(&Vec::from_iter(lower.split_whitespace()));
        reply.map_err(|kind| Foul { message: message.into(), kind })
    }

    fn answer(&mut self, words: &[&str]) -> Result<String, FoulKind> {
        let event = match *words {
            ["done"] => return Ok(Self::FAREWELL.into()),
            ["reset", players, me, ref hand @ ..] => return self.reset(players, me, hand),
            ["suggest"] => {
                let (view, random) = (self.view()?, &mut seeded(self.turn_seed()?));
                let question =
                    self.strategy.question(view, self.strategy.notepad(view)?, random)?;
                return Ok(format!("suggest {}", self.codes(question.cards)));
            }
            ["disprove", asker, a, b, c] => {
                return self
                    .choose(Prompt::Show { asker: seat(asker)?, cards: self.cards(&[a, b, c])? });
            }
            ["accuse"] => return self.choose(Prompt::Accuse),
            ["suggestion", asker, a, b, c, ref reply @ ..] => {
                let shows = match *reply {
                    ["-"] => None,
                    [holder] => Some((seat(holder)?, Response::Shows(None))),
                    [holder, card] => {
                        Some((seat(holder)?, Response::Shows(Some(self.card(card)?))))
                    }
                    _ => return Err(FoulKind::Malformed),
                };
                let (table, cards) = (self.view()?.table(), self.cards(&[a, b, c])?);
                Event::suggestion(table, seat(asker)?, cards, shows.as_slice())
            }
            ["accusation", accuser, a, b, c, verdict @ ("+" | "-")] => {
                let (accuser, cards) = (seat(accuser)?, self.cards(&[a, b, c])?);
                Event::Accusation { accuser, cards, right: verdict == "+" }
            }
            _ => return Err(FoulKind::Malformed),
        };
        self.notebook.as_mut().ok_or(FoulKind::NoGame)?.push(event)?;
        Ok("ok".into())
    }

    fn reset(&mut self, players: &str, me: &str, hand: &[&str]) -> Result<String, FoulKind> {
        let players = Some(number(players)?).filter(|players| (3..=6).contains(players));
        let names = (0..players.ok_or(FoulKind::Malformed)?).map(|seat| format!("seat {seat}"));
        let mut setup = Setup::new(self.rules.clone(), names);
        (setup.me, setup.hand) = (Some(seat(me)?), self.cards(hand)?);
        self.notebook = Some(Notebook::new(setup.table()?));
        self.seed = self.seed.wrapping_add(1);
        Ok("ok".into())
    }

    fn choose(&self, prompt: Prompt) -> Result<String, FoulKind> {
        Ok(match self.strategy.choose(self.view()?, prompt, self.seed)? {
            Move::Show(card) => format!("show {}", self.codes(card.into())),
            Move::Accuse(cards) => format!("accuse {}", self.codes(cards)),
            _ => "-".into(),
        })
    }

    fn view(&self) -> Result<View<'_>, FoulKind> {
        Ok(View::new(self.notebook.as_ref().ok_or(FoulKind::NoGame)?)?)
    }

    fn turn_seed(&self) -> Result<u64, FoulKind> {
        Ok(self.view()?.turn_seed(self.seed))
    }

    /// A card is the first two letters of its name.
    fn code(&self, card: Card) -> &str {
        &self.rules.deck().name(card)[..2]
    }

    fn codes(&self, cards: CardSet) -> String {
        Vec::from_iter(cards.iter().map(|card| self.code(card))).join(" ")
    }

    fn card(&self, code: &str) -> Result<Card, FoulKind> {
        let mut cards = self.rules.deck().cards().iter();
        cards.find(|&card| self.code(card).eq_ignore_ascii_case(code)).ok_or(FoulKind::Malformed)
    }

    fn cards(&self, codes: &[&str]) -> Result<CardSet, FoulKind> {
        codes.iter().map(|code| self.card(code)).collect()
    }
}

fn seat(word: &str) -> Result<Seat, FoulKind> {
    number(word).map(Seat)
}

fn number(word: &str) -> Result<usize, FoulKind> {
    word.parse::<u8>().map(usize::from).map_err(|_| FoulKind::Malformed)
}
