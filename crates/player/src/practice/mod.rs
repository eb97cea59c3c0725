//! One person against the program. The whole game is the text of their notebook.

mod file;
mod label;
mod notes;
mod record;
mod replay;
mod typed;

use whodunit_cards::{CardSet, Draft, Notebook, Owner, Rules, Seat, Setup};
use whodunit_game::{Illegal, stock_setup, undealt};

pub use self::record::notebook_text;
use self::replay::{UNSEEN_SHOWS, replay};
use crate::error::Error;
use crate::level::Level;
use crate::{Match, Mode, Move, Prompt, View};

/// A game against the program, stopped at my next decision.
///
/// Its [text](Self::text) is an ordinary notebook, which has only what my seat saw until the game is
/// over, and from which the game can be [resumed](Self::resume).
///
/// ```
/// use whodunit_cards::Game;
/// use whodunit_player::{Level, Mode, Move, Practice, Prompt, Question};
///
/// let setup = Practice::setup(Game::named("clue")?.rules(), None)?;
/// let saved = Practice::start(&setup, Mode::Free, Level::Easy, 7)?.text().to_owned();
///
/// let mut practice = Practice::resume(&saved)?;
/// let cards = practice.notebook().table().cards_named("Plum, Rope, Hall")?;
/// practice.play(Move::Ask(Question { asked: None, cards }))?;
/// assert_eq!(practice.due(), Some(Prompt::Accuse));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Practice {
    game: Match,
    draft: Draft,
    me: Seat,
    level: Level,
    seed: u64,
    news: usize,
    old_trips: usize,
}

impl Practice {
    /// A table of so many players, or the usual number, with stock names. I am the first.
    pub fn setup(rules: Rules, players: Option<usize>) -> Result<Setup, Error> {
        Ok(stock_setup(rules, players)?)
    }

    /// Deals by `seed` to the players of `setup`. I sit where it says, or else first. Which cards it
    /// has in my hand or face up is ignored.
    pub fn start(setup: &Setup, mode: Mode, level: Level, seed: u64) -> Result<Self, Error> {
        let me = setup.me.unwrap_or(Seat::FIRST);
        if me.number() >= setup.players.len().max(1) {
            return Err(Illegal::NoSuchSeat.into());
        }
        let game = Match::deal(&undealt(setup)?, seed)?;
        let header = Draft::new(game.view(me).table())?;
        Self::resume(&(label::write(level, seed, mode) + header.text()))
    }

    /// Whether `text` says that it is a practice game.
    pub fn is_practice(text: &str) -> bool {
        label::find(text).is_some()
    }

    /// The game that `text` records, if it is one in which the box limits the questions.
    pub fn boxed(text: &str) -> Option<Self> {
        label::read(text).ok().filter(|label| label.2 == Mode::Boxed)?;
        Self::resume(text).ok().filter(|practice| !practice.game.layout().is_free())
    }

    /// The game that `text` records. If its last turns were cut off, the rivals play on from there.
    pub fn resume(text: &str) -> Result<Self, Error> {
        let ((level, seed, mode), draft) = (label::read(text)?, text.parse::<Draft>()?);
        let me = draft.notebook().table().me().ok_or(Error::OtherDeal)?;
        let game = replay(&draft, me, seed, mode)?;
        let news =
            draft.notebook().turns().iter().rposition(|turn| turn.event.player() == Some(me));
        let mut practice =
            Self { game, draft, me, level, seed, news: news.unwrap_or(0), old_trips: 0 };
        if practice.notebook().reveals()?.is_empty() {
            practice.play_rivals()?;
        }
        Ok(practice)
    }

    /// Makes my move, and plays the rivals up to my next decision. An error changes nothing.
    pub fn play(&mut self, choice: Move) -> Result<(), Error> {
        let answers = matches!(self.due().ok_or(Illegal::Over)?, Prompt::Show { .. });
        let mut next = self.clone();
        next.news = self.notebook().turns().len() - usize::from(answers);
        next.old_trips = self.trips();
        next.make(choice)?;
        next.play_rivals()?;
        *self = next;
        Ok(())
    }

    /// Gives up, and lays the cards open.
    pub fn resign(&mut self) -> Result<(), Error> {
        self.due().ok_or(Illegal::Over)?;
        let mut draft = self.draft.clone();
        record::lay_open(&mut draft, &self.game, self.me)?;
        (self.news, self.draft) = (draft.notebook().turns().len(), draft);
        self.old_trips = self.trips();
        Ok(())
    }

    /// What is asked of me. `None` once somebody has won, or I have accused wrongly or resigned.
    pub fn due(&self) -> Option<Prompt> {
        let is_open = self.notebook().reveals().is_ok_and(|reveals| !reveals.is_empty());
        self.game.due().filter(|_| !is_open).map(|(_, prompt)| prompt)
    }

    /// My notebook as text. While a card of mine is due, it ends with the unanswered suggestion.
    pub fn text(&self) -> &str {
        self.draft.text()
    }

    /// My notebook.
    pub fn notebook(&self) -> &Notebook {
        self.draft.notebook()
    }

    /// How many of the notebook's turns were complete before my last move.
    pub fn turns_before_news(&self) -> usize {
        self.news
    }

    /// How many moves of pawns came before my last move.
    pub fn trips_before_news(&self) -> usize {
        self.old_trips
    }

    /// The match, which has every hand.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// My seat.
    pub fn seat(&self) -> Seat {
        self.me
    }

    /// My notebook, and what lies on the table.
    pub fn view(&self) -> View<'_> {
        View::new(self.notebook()).expect("it has my seat").facing(self.game.layout())
    }

    /// How well the rivals play.
    pub fn level(&self) -> Level {
        self.level
    }

    /// What chose the deal.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Who accused rightly, or was the last one left.
    pub fn winner(&self) -> Option<Seat> {
        self.game.winner()
    }

    /// The hidden cards, once the game is over.
    pub fn solution(&self) -> Option<CardSet> {
        self.due().is_none().then(|| self.game.cards(Owner::Hidden))
    }

    /// Leaves out a summons by a suggestion that waits for my card: it is told after that.
    fn trips(&self) -> usize {
        let played = self.game.view(self.me).events().filter(|it| it.player().is_some()).count();
        let trips = self.game.layout().pawns().into_iter().flat_map(|pawns| &pawns.trips);
        trips.filter(|trip| trip.after <= played).count()
    }

    /// Makes the move that is due, and notes it if the notebook would not tell.
    fn make(&mut self, choice: Move) -> Result<(), Error> {
        let (_, prompt) = self.game.due().ok_or(Illegal::Over)?;
        self.game.play(choice)?;
        let next = self.game.due().map(|due| due.1);
        if let Some(note) = notes::of(prompt, choice, next) {
            notes::write(&mut self.draft, &note)?;
        }
        if !matches!(next, Some(Prompt::Show { .. })) {
            record::catch_up(&mut self.draft, &self.game, self.me)?;
        }
        Ok(())
    }

    fn play_rivals(&mut self) -> Result<(), Error> {
        while let Some((seat, prompt)) =
            self.game.due().filter(|_| !self.game.view(self.me).is_out())
        {
            let view = self.game.view(seat);
            let choice = match prompt {
                // With my own turn next, the notebook could not tell whether this one had ended.
                Prompt::Accuse if seat == self.me && self.game.next_asker() == Some(seat) => {
                    Move::Wait
                }
                _ if seat == self.me => {
                    return Ok(record::catch_up(&mut self.draft, &self.game, seat)?);
                }
                Prompt::Show { asker, .. } if asker != self.me => {
                    UNSEEN_SHOWS.choose(view, prompt, self.seed)?
                }
                _ => self.level.strategy().choose(view, prompt, self.seed)?,
            };
            self.make(choice)?;
        }
        record::catch_up(&mut self.draft, &self.game, self.me)?;
        Ok(record::lay_open(&mut self.draft, &self.game, self.me)?)
    }
}

/// Leaves out the deal, so that no log shows the solution.
impl std::fmt::Debug for Practice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Practice").field("text", &self.text()).finish_non_exhaustive()
    }
}
