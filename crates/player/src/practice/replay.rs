//! Brings a fresh deal up to date with my notebook.
//!
//! Every question and accusation is taken from the notebook, so no rival thinks again, and a game
//! outlives any change to how they choose.

use whodunit_cards::{CardSet, Draft, Event, Response, Seat, Table};

use super::notes;
use crate::chance::{draw, seeded};
use crate::error::Error;
use crate::strategy::Strategy;
use crate::{Match, Mode, Move, Prompt, Question, View};

/// How one rival chooses a card for another. My notebook cannot record that, so each replay
/// chooses again, and it must be quick.
pub(super) const UNSEEN_SHOWS: Strategy = Strategy::Reasoner;

/// The game that `seed` deals, played as far as `draft` goes.
pub(super) fn replay(draft: &Draft, me: Seat, seed: u64, mode: Mode) -> Result<Match, Error> {
    let (notebook, table) = (draft.notebook(), draft.notebook().table());
    let mut game = Match::deal_by(table, mode, &mut seeded(seed))?;
    let notes = if mode == Mode::Boxed { notes::read(draft.text()) } else { Vec::new() };
    let mut notes = &notes[..];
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
        let before;
        (before, notes) = notes.split_at(notes.partition_point(|note| note.0 < entry.line));
        let is_last = follow(&mut game, before)?;
        // The dealer writes a peek at the cards face down along with its question.
        let is_ahead = game.view(me).notebook().entries().len() > place;
        let is_played = is_ahead || repeat(&mut game, &entry.event, is_last, seed, me).is_some();
        let fits = match game.view(me).notebook().entries().get(place) {
            Some(dealt) => says_the_same(table, &dealt.event, &entry.event),
            None => is_unanswered(&entry.event) && place + 1 == notebook.entries().len(),
        };
        if !(is_played && fits) {
            return Err(Error::Misfit(entry.line));
        }
    }
    follow(&mut game, notes)?;
    // Had the last rival chosen to accuse, that would have been written down.
    if matches!(game.due(), Some((seat, Prompt::Accuse)) if seat != me) {
        game.play(Move::Wait)?;
    }
    Ok(game)
}

/// Makes the moves that are noted, and says whether a question with no card comes next.
fn follow(game: &mut Match, notes: &[(usize, &str)]) -> Result<bool, Error> {
    for &(line, note) in notes.iter().filter(|note| note.1 != notes::LAST) {
        let choice = Move::read(note, game.table()).map_err(|_| Error::Misfit(line))?;
        match (choice, game.due()) {
            (Move::Ask(_) | Move::Last(_) | Move::Show(_) | Move::Accuse(_), _) => {
                return Err(Error::Misfit(line));
            }
            (Move::Roll | Move::Passage | Move::Stay, Some((_, Prompt::Accuse))) => {
                game.play(Move::Wait)?
            }
            _ => {}
        }
        game.play(choice).map_err(|_| Error::Misfit(line))?;
    }
    Ok(notes.last().is_some_and(|note| note.1 == notes::LAST))
}

/// Whether this is a suggestion that waits for my card.
pub(super) fn is_unanswered(event: &Event) -> bool {
    matches!(event, Event::Suggestion { responses, .. } if responses.is_empty())
}

/// Makes the moves of `event`, up to a card of mine that it does not name.
fn repeat(game: &mut Match, event: &Event, is_last: bool, seed: u64, me: Seat) -> Option<()> {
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
    let choice = match choice {
        Move::Ask(question) if is_last => Move::Last(question),
        _ => choice,
    };
    let (seat, prompt) = game.due()?;
    if prompt == Prompt::Accuse && !(seat == player && matches!(choice, Move::Accuse(_))) {
        game.play(Move::Wait).ok()?;
    }
    game.due().filter(|due| due.0 == player)?;
    game.play(choice).ok()?;
    while let Some((holder, prompt @ Prompt::Show { .. })) = game.due() {
        let reply = responses.iter().find(|reply| reply.0 == holder);
        let show = match reply.and_then(|reply: &(Seat, Response)| reply.1.card()) {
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
