//! Ways to play a seat.

mod styles;
mod walks;

use rand::RngExt;
use whodunit_cards::{CardSet, Offer, Seat};

use crate::chance::{Random, draw, seeded};
use crate::decision::{Decision, Options};
use crate::error::Error;
use crate::judgement::Judgement;
use crate::lever::Lever;
use crate::model::Model;
use crate::notepad::Notepad;
use crate::question::open_to;
use crate::{Mode, Move, Prompt, Question, View};

/// A way to play a seat. None keeps any state, or repeats a question while it has another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Marks what follows from one fact at a time, asks about cards still open, and shows any card.
    Notepad,
    /// Deduces everything, minimises the worst case of solutions left, shows again what it has
    /// shown, and waits for proof.
    Reasoner,
    /// Deduces and shows as the reasoner does, but names its own cards to isolate one other.
    Isolator,
    /// A reasoner who often keeps naming its own cards, or ones that it has been shown, in order
    /// to mislead a reader of tells.
    Bluffer,
    /// Deduces everything, asks at random about cards that could be hidden, shows any card, and
    /// waits for proof.
    Random,
    /// The same, but puts the question whose reply tells most.
    Advised,
    /// The same, but puts the first question of the adviser's [`ranking`](crate::ranking).
    Discreet,
    /// Follows [`advise`](crate::advise) and [`shows`](crate::shows).
    Expert,
    /// The expert with one lever taken out.
    ExpertWithout(Lever),
}

impl Strategy {
    /// Its move. One view, prompt and seed always give the same one.
    pub fn choose(self, view: View<'_>, prompt: Prompt, seed: u64) -> Result<Move, Error> {
        let random = &mut seeded(view.turn_seed(seed));
        if let Prompt::Show { asker, cards } = prompt {
            let card = self.show(view, asker, cards, random)?.first();
            return card.map(Move::Show).ok_or(crate::Illegal::NotYourCard.into());
        }
        let pad = self.notepad(view)?;
        if let Some(only) = obvious(view, prompt, &pad) {
            return Ok(only);
        }
        match prompt {
            _ if matches!(self, Self::Expert | Self::ExpertWithout(_)) => {
                let options = Options::at(view, prompt)?;
                let decision = Decision::new(view, &options, pad, Model::fitted(), self.without())?;
                Ok(decision.choose()?.0.first_move(prompt))
            }
            Prompt::Move | Prompt::Walk => self.travel(view, prompt, pad, random),
            Prompt::MustAccuse | Prompt::LastCall => {
                self.guess(view, &pad, random).map(Move::Accuse)
            }
            Prompt::Ask => match styles::settling(view, &pad) {
                Some(last) => Ok(last),
                None => self.question(view, pad, random).map(Move::Ask),
            },
            Prompt::Accuse | Prompt::Show { .. } => Ok(Move::Wait),
        }
    }

    pub(crate) fn notepad(self, view: View<'_>) -> Result<Notepad, Error> {
        let notebook = view.notebook();
        Ok(if self == Self::Notepad { Notepad::of(notebook) } else { Notepad::proven(notebook)? })
    }

    /// Its question, even if it could accuse. Speed Clue asks for one on every turn.
    pub(crate) fn question(
        self,
        view: View<'_>,
        pad: Notepad,
        random: &mut Random,
    ) -> Result<Question, Error> {
        self.question_in(view.room(), view, pad, random)
    }

    /// Heads for the nearest room that it has a use for. Among several in reach, its question decides.
    fn travel(
        self,
        view: View<'_>,
        prompt: Prompt,
        pad: Notepad,
        random: &mut Random,
    ) -> Result<Move, Error> {
        let routes = walks::useful(view, prompt, &pad);
        let near = Vec::from_iter(routes.iter().filter(|route| route.turns == 1.0));
        let mut route = routes.first();
        if near.len() > 1 {
            let rooms = near.iter().map(|route| route.room).collect();
            let cards = self.question_in(rooms, view, pad, random)?.cards;
            route = near.into_iter().find(|route| cards.contains(route.room));
        }
        Ok(route.ok_or(Error::NoBoard)?.first_move(prompt))
    }

    /// What it names when it has to accuse without a proof.
    fn guess(self, view: View<'_>, pad: &Notepad, random: &mut Random) -> Result<CardSet, Error> {
        if self != Self::Notepad
            && let Some(&(likeliest, _)) = view.notebook().odds()?.likeliest.first()
        {
            return Ok(likeliest);
        }
        let pools = [pad.suspects() - pad.open(), pad.open()];
        let groups = view.table().deck().groups().iter();
        Ok(groups.map(|it| draw(it.hidden, &pools.map(|pool| pool & it.cards), random)).collect())
    }

    /// Its question in one of `rooms` or, with none, anywhere.
    fn question_in(
        self,
        rooms: CardSet,
        view: View<'_>,
        pad: Notepad,
        random: &mut Random,
    ) -> Result<Question, Error> {
        let questions = open_to(view, rooms, random)?;
        Ok(match self {
            Self::Notepad => styles::about_open_cards(&pad, &questions, random),
            Self::Isolator => styles::isolating(view, &pad, &questions, random),
            Self::Bluffer if random.random_bool(0.5) => {
                styles::bluff(view, &pad, &questions, random)
            }
            Self::Reasoner | Self::Bluffer => styles::safest(view, &questions, random)?,
            Self::Random => styles::about_suspects(&pad, &questions, random),
            Self::Advised => {
                let mut offer = Offer::default();
                if !view.layout().is_free() {
                    offer.topics = questions.iter().map(|question| question.cards).collect();
                }
                let ranked = view.notebook().ask(&offer)?.questions.into_iter();
                let mut ranked =
                    ranked.map(|best| Question { asked: best.asked, cards: best.topic.cards });
                ranked.find(|question| questions.contains(question)).unwrap_or(questions[0])
            }
            Self::Discreet | Self::Expert | Self::ExpertWithout(_) => {
                Judgement::by(view, Mode::Free, pad, Model::fitted(), self.without())?
                    .rank(&questions, CardSet::EMPTY)[0]
                    .question
            }
        })
    }

    fn show(
        self,
        view: View<'_>,
        asker: Seat,
        cards: CardSet,
        random: &mut Random,
    ) -> Result<CardSet, Error> {
        let (held, seen) = (cards & view.hand(), view.shown_to(asker));
        Ok(match self {
            Self::Notepad
            | Self::Random
            | Self::Advised
            | Self::Discreet
            | Self::ExpertWithout(Lever::Showing) => draw(1, &[held], random),
            Self::Reasoner | Self::Isolator | Self::Bluffer => {
                draw(1, &[held & seen, held], random)
            }
            Self::Expert | Self::ExpertWithout(_) => {
                crate::shows(view, asker, cards)?.iter().take(1).map(|show| show.card).collect()
            }
        })
    }

    fn without(self) -> Option<Lever> {
        if let Self::ExpertWithout(lever) = self { Some(lever) } else { None }
    }
}

/// The move that needs no thought: to name a proven solution, or to roll when there is no other way.
pub(crate) fn obvious(view: View<'_>, prompt: Prompt, pad: &Notepad) -> Option<Move> {
    let must_roll = prompt == Prompt::Move && view.legal_moves(prompt, 0) == [Move::Roll];
    let proven = pad.solution().filter(|_| !view.is_out());
    proven.map(Move::Accuse).or(must_roll.then_some(Move::Roll))
}
