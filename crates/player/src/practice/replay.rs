//! Brings a fresh deal up to date with my notebook.
//!
//! Every question and accusation is taken from the notebook, so no rival thinks again, and a game
//! outlives any change to how they choose.

use whodunit_cards::{CardSet, Event, Notebook, Response, Table};

use crate::chance::{draw, seeded};
use crate::error::Error;
use crate::strategy::Strategy;
use crate::{Match, Move, Prompt, Question, View};

/// How one rival chooses a card for another. My notebook cannot record that, so each replay
/// chooses again, and it must be quick.
pub(super) const UNSEEN_SHOWS: Strategy = Strategy::Reasoner;

/// The game that `seed` deals, played as far as `notebook` goes.
pub(super) fn replay(notebook: &Notebook, me: usize, seed: u64) -> Result<Match, Error> {
    let (table, mut game) = (notebook.table(), Match::deal(notebook.table(), seed)?);
    // A game in which I heard a rival's wrong guess goes on as it was played.
    let is_open = |event: &Event| match *event {
        Event::Accusation { accuser, cards, right } => accuser != me && !right && !cards.is_empty(),
        _ => false,
    };
    if notebook.entries().iter().any(|entry| is_open(&entry.event)) {
        game = game.with_open_accusations();
    }
    let dealt = game.view(me).table();
    if (dealt.hand(), dealt.face_up()) != (table.hand(), table.face_up()) {
        return Err(Error::OtherDeal);
    }
    for (place, entry) in notebook.entries().iter().enumerate() {
        // The dealer writes a peek at the cards face down along with its question.
        let is_ahead = game.view(me).notebook().entries().len() > place;
        let is_played = is_ahead || repeat(&mut game, &entry.event, seed, me).is_some();
        let fits = match game.view(me).notebook().entries().get(place) {
            Some(dealt) => says_the_same(table, &dealt.event, &entry.event),
            None => is_unanswered(&entry.event) && place + 1 == notebook.entries().len(),
        };
        if !(is_played && fits) {
            return Err(Error::Misfit(entry.line));
        }
    }
    // Had the last rival chosen to accuse, that would have been written down.
    if matches!(game.due(), Some((seat, Prompt::Accuse)) if seat != me) {
        game.play(Move::Wait)?;
    }
    Ok(game)
}

/// Whether this is a suggestion that waits for my card.
pub(super) fn is_unanswered(event: &Event) -> bool {
    matches!(event, Event::Suggestion { responses, .. } if responses.is_empty())
}

/// Makes the moves of `event`, up to a card of mine that it does not name.
fn repeat(game: &mut Match, event: &Event, seed: u64, me: usize) -> Option<()> {
    let player = event.player()?;
    let (choice, responses) = match event {
        Event::Accusation { cards, .. } if cards.is_empty() => {
            (Move::Accuse(idle_guess(game.view(player))), &[][..])
        }
        Event::Accusation { cards, .. } => (Move::Accuse(*cards), &[][..]),
        Event::Suggestion { cards, responses, .. } => {
            (Move::Ask(Question { asked: None, cards: *cards }), &responses[..])
        }
        _ => {
            (event.question().map(|(asked, cards)| Move::Ask(Question { asked, cards }))?, &[][..])
        }
    };
    let (seat, prompt) = game.due()?;
    if prompt == Prompt::Accuse && !(seat == player && matches!(choice, Move::Accuse(_))) {
        game.play(Move::Wait).ok()?;
    }
    game.due().filter(|due| due.0 == player)?;
    game.play(choice).ok()?;
    while let Some((holder, prompt @ Prompt::Show { .. })) = game.due() {
        let reply = responses.iter().find(|reply| reply.0 == holder);
        let show = match reply.and_then(|reply: &(usize, Response)| reply.1.card()) {
            Some(card) => Move::Show(card),
            None if holder == me => break,
            None => UNSEEN_SHOWS.choose(game.view(holder), prompt, seed).ok()?,
        };
        game.play(show).ok()?;
    }
    Some(())
}

/// Stands for a wrong guess that I never heard. It names the accuser's own cards, so it tells them
/// nothing.
fn idle_guess(accuser: View<'_>) -> CardSet {
    let groups = accuser.table().deck().groups().iter();
    groups
        .map(|it| draw(it.hidden, &[it.cards & accuser.hand(), it.cards], &mut seeded(0)))
        .collect()
}

/// A pass may be written or implied, and hindsight added, without changing what a line says.
fn says_the_same(table: &Table, one: &Event, other: &Event) -> bool {
    let (some, others) = (one.facts(table), other.facts(table));
    (one.player(), one.question()) == (other.player(), other.question())
        && some.iter().all(|fact| others.contains(fact))
        && others.iter().all(|fact| some.contains(fact))
}
