//! Writes a game down as my seat saw it and, once it is over, as it was.

use whodunit_cards::{Draft, Event, NotebookError, Owner, Response, Seat};

use super::replay::is_unanswered;
use crate::{Match, Prompt};

type Written = Result<(), NotebookError>;

/// The notebook of `seat` as text. Once `game` is over, it has all that the review needs.
pub fn notebook_text(game: &Match, seat: Seat) -> Result<String, NotebookError> {
    let text = game.view(seat).notebook().to_string();
    if game.due().is_some() {
        return Ok(text);
    }
    let mut draft: Draft = text.parse()?;
    lay_open(&mut draft, game, seat)?;
    Ok(draft.text().to_owned())
}

/// Adds what `me` has seen since, and the suggestion that waits for my card, if one does.
pub(super) fn catch_up(draft: &mut Draft, game: &Match, me: Seat) -> Written {
    let seen = game.view(me).notebook().entries();
    let written = draft.notebook().entries();
    let waiting = written.last().filter(|last| is_unanswered(&last.event));
    if waiting.is_some() {
        match seen.get(written.len() - 1) {
            Some(answered) => draft.replace(last_turn(draft), &answered.event)?,
            None => return Ok(()),
        }
    }
    for entry in &seen[draft.notebook().entries().len()..] {
        draft.push(&entry.event)?;
    }
    match game.due() {
        Some((_, Prompt::Show { asker, cards })) => {
            draft.push(&Event::Suggestion { asker, cards, responses: Vec::new() })
        }
        _ => Ok(()),
    }
}

/// Adds all that the review needs: the cards that rivals showed each other, and every hand.
pub(super) fn lay_open(draft: &mut Draft, game: &Match, me: Seat) -> Written {
    if draft.notebook().entries().last().is_some_and(|last| is_unanswered(&last.event)) {
        draft.remove(last_turn(draft))?;
    }
    let turns = draft.notebook().turns().into_iter().enumerate();
    for (played, (turn, mine)) in turns.filter(|turn| turn.1.event.player().is_some()).enumerate() {
        let Event::Suggestion { asker, cards, mut responses } = mine.event.clone() else {
            continue;
        };
        let mut theirs = game.view(asker).events().filter(|event| event.player().is_some());
        if let Some(Event::Suggestion { responses: known, .. }) = theirs.nth(played) {
            for (holder, unseen) in responses.iter_mut().filter(|r| r.1 == Response::Shows(None)) {
                let card = known.iter().find(|reply| reply.0 == *holder).and_then(|r| r.1.card());
                *unseen = card.map_or(*unseen, Response::SecretlyShows);
            }
        }
        let with_hindsight = Event::Suggestion { asker, cards, responses };
        if with_hindsight != mine.event {
            draft.replace(turn, &with_hindsight)?;
        }
    }
    let others = game.view(me).table().owners().filter(|&owner| owner != Owner::Player(me));
    for owner in others.filter(|&owner| !game.cards(owner).is_empty()) {
        draft.reveal(owner, Some(game.cards(owner)))?;
    }
    Ok(())
}

fn last_turn(draft: &Draft) -> usize {
    draft.notebook().turns().len() - 1
}
