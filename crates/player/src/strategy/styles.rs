//! How the rivals choose their questions.

use rand::RngExt;
use whodunit_cards::{CardSet, Owner};

use crate::chance::Random;
use crate::error::Error;
use crate::notepad::Notepad;
use crate::prospects::Sample;
use crate::{Hands, Move, Prompt, Question, View};

/// The reasoner finds the solutions that each reply leaves among this many deals.
const DEALS: usize = 600;

/// The question with the highest score, ties broken by chance.
fn best<S: Ord>(
    questions: &[Question],
    random: &mut Random,
    mut score: impl FnMut(Question) -> S,
) -> Question {
    let scored =
        questions.iter().map(|&question| ((score(question), random.random::<u32>()), question));
    scored.max_by(|a, b| a.0.cmp(&b.0)).expect("there is always a question").1
}

/// The cards of `question` that could be hidden, and that its reply could place.
fn open(pad: &Notepad, question: Question) -> CardSet {
    question.cards & pad.open() & question.asked.map_or(question.cards, |seat| pad.may.of(seat))
}

/// A count of many cards says little about each.
fn is_narrow(question: Question) -> bool {
    question.cards.len() <= 4
}

/// The cards of `question` that a rival is known to hold, and so could show to no purpose.
fn wasted(pad: &Notepad, own: CardSet, question: Question) -> CardSet {
    question.cards - pad.suspects() - own
}

pub(super) fn about_suspects(
    pad: &Notepad,
    questions: &[Question],
    random: &mut Random,
) -> Question {
    best(questions, random, |question| {
        let suspects = (question.cards & pad.suspects()).len();
        if question.asked.is_some() { suspects.min(1) } else { suspects }
    })
}

pub(super) fn about_open_cards(
    pad: &Notepad,
    questions: &[Question],
    random: &mut Random,
) -> Question {
    best(questions, random, |question| {
        let open = open(pad, question).len();
        (open > 0, is_narrow(question), open, (question.cards & pad.suspects()).len())
    })
}

pub(super) fn isolating(
    view: View<'_>,
    pad: &Notepad,
    questions: &[Question],
    random: &mut Random,
) -> Question {
    best(questions, random, |question| {
        let (own, wasted) = (question.cards & view.hand(), wasted(pad, view.hand(), question));
        (
            !open(pad, question).is_empty(),
            is_narrow(question),
            std::cmp::Reverse(wasted.len()),
            own.len(),
        )
    })
}

/// A reader of tells takes a card that is named again and again to be hidden, and one that has
/// been shown to be dropped. So this does the opposite, and still asks about one open card.
pub(super) fn bluff(
    view: View<'_>,
    pad: &Notepad,
    questions: &[Question],
    random: &mut Random,
) -> Question {
    let named: CardSet = view.asked().map(|question| question.cards).collect();
    let decoys = view.hand() | view.shown_to_me();
    best(questions, random, |question| {
        let decoys = question.cards & decoys;
        (!open(pad, question).is_empty(), is_narrow(question), (decoys & named).len(), decoys.len())
    })
}

pub(super) fn safest(
    view: View<'_>,
    questions: &[Question],
    random: &mut Random,
) -> Result<Question, Error> {
    let deals = view.notebook().random_deals(DEALS, random.random())?;
    let deals = Vec::from_iter(deals.iter().map(|deal| Hands::of_deal(view.table(), deal)));
    let mut sample = Sample::new(view, &deals, random);
    let mut safest = Vec::from_iter(questions.iter().map(|&it| (sample.worst(it), it)));
    let least = safest.iter().map(|question| question.0).min();
    safest.retain(|question| Some(question.0) == least);
    let safest = Vec::from_iter(safest.into_iter().map(|question| question.1));
    Ok(best(&safest, random, |question| (sample.prospect(question).bits * 1e6) as i64))
}

/// A question whose reply must leave one solution: by a card if one allows it, else as the last.
pub(super) fn settling(view: View<'_>, pad: &Notepad) -> Option<Move> {
    let (open, hidden) = (pad.open(), view.table().deck().hidden());
    let missing = hidden.saturating_sub((pad.suspects() - open).len());
    if !view.has_last_question() || open.len() > missing + 3 {
        return None;
    }
    let settles = |Question { asked, cards }: Question| {
        let Some(seat) = asked else { return false };
        // The open cards that this player holds unless they are hidden.
        let others = view.table().seats_after(view.seat()).filter(|&other| other != seat);
        let elsewhere: CardSet = others.map(|other| pad.may.of(other)).collect();
        let told = cards & open & (pad.may.of(seat) - elsewhere - pad.may[Owner::FaceDown]);
        let unsure = cards & (pad.may.of(seat) - pad.may.placed());
        let is_plain = view.table().rules().topic(cards).shows_cards() || unsure.len() == 1;
        is_plain && !told.is_empty() && (open - told).len() <= 1
    };
    let mut moves = view.legal_moves(Prompt::Ask, usize::MAX).into_iter();
    moves.find(|&it| matches!(it, Move::Ask(it) | Move::Last(it) if settles(it)))
}
