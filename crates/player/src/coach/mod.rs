//! What I could have done better, judged on what I knew at the time.

mod choices;
mod moments;
pub(crate) mod point;

use std::cmp::Reverse;

use whodunit_cards::{CardSet, Entry, Event, Notebook, Seat};

use self::moments::Moment;
use self::point::{Lesson, Point};
use crate::error::Error;
use crate::{Match, Prompt, Question, View};

const MY_TURNING_POINTS: usize = 2;
/// A line that leaves more than this share of the solutions turns nothing.
const MOST_LEFT: f64 = 0.8;

/// My game, looked back on.
#[derive(Clone, Debug)]
pub struct Coaching {
    /// First what could lose the game by itself, then what cost me bits, each by its cost; then
    /// the turning points, and last the choices that were sound.
    pub points: Vec<Point>,
    /// How many solutions I had after the deal, and after each event while I was in the game.
    pub solutions: Vec<u64>,
}

/// Goes over my choices. Only the winner's turning point needs the hands revealed.
pub fn coach(view: View<'_>) -> Result<Coaching, Error> {
    go_over(view, &[])
}

/// The same, against the cards that were on offer and the rooms that were in reach in `game`. The
/// notebook of `view` must be that seat's record of it.
pub fn coach_match(view: View<'_>, game: &Match) -> Result<Coaching, Error> {
    go_over(view, &moments::of(game, view.seat())?)
}

fn go_over(view: View<'_>, moments: &[Moment]) -> Result<Coaching, Error> {
    let (notebook, me) = (view.notebook(), view.seat());
    // An impossible notebook is refused here, with its conflict.
    notebook.suspects()?;
    let entries = notebook.entries();
    let ends_my_game = |entry: &Entry| matches!(entry.event, Event::Accusation { accuser, right, .. } if right || accuser == me);
    let played = entries.iter().position(ends_my_game).unwrap_or(entries.len());
    let counts = (0..=played).map(|events| notebook.until(events).solutions());
    let solutions = counts.collect::<Result<Vec<_>, _>>()?;

    let mut points = Vec::from_iter(proof(view, &solutions)?);
    for (place, (entry, &open)) in entries.iter().zip(&solutions).enumerate() {
        let (then, moment) = (notebook.until(place), moments.iter().find(|it| it.place == place));
        let then = View::new(&then)?;
        let judged = match moment {
            Some(moment) if moment.is_last_question => None,
            Some(Moment { layout, prompt, rooms, .. }) => {
                judge(then.facing(layout), *prompt, *rooms, &entry.event, open)?
            }
            None => {
                let prompt = if then.has_just_asked() { Prompt::Accuse } else { Prompt::Ask };
                judge(then, prompt, CardSet::EMPTY, &entry.event, open)?
            }
        };
        points.extend(judged.map(|(lesson, cost)| Point { line: entry.line, lesson, cost }));
    }
    points.extend(turning_points(entries, me, &solutions).take(MY_TURNING_POINTS));
    points.extend(winners_turning_point(notebook, me)?);
    let order = |point: &Point| {
        (Reverse(point.is_decisive()), !matches!(point.lesson, Lesson::TurningPoint { .. }))
    };
    points.sort_by(|a, b| {
        let (first, second) = (order(a), order(b));
        first.0.cmp(&second.0).then(b.cost.total_cmp(&a.cost)).then(first.1.cmp(&second.1))
    });
    Ok(Coaching { points, solutions })
}

/// My choice in `event`, which comes next, while so many `solutions` are open and any `rooms` that
/// are given are in reach.
fn judge(
    view: View<'_>,
    prompt: Prompt,
    rooms: CardSet,
    event: &Event,
    solutions: u64,
) -> Result<Option<(Lesson, f64)>, Error> {
    let is_mine = event.player() == Some(view.seat());
    match (event, event.question()) {
        (&Event::Accusation { cards, right, .. }, _) if is_mine && (solutions > 1 || !right) => {
            choices::gamble(view, prompt, cards, solutions).map(Some)
        }
        (_, Some((asked, cards))) if is_mine => {
            // A notebook may record what the rules would not let me choose.
            let had_a_choice = view.table().rules().is_legal(cards)
                && asked.is_none() == view.table().rules().answers().is_suggestion()
                && asked != Some(view.seat());
            let judged = || choices::question(view, rooms, Question { asked, cards });
            (had_a_choice && solutions > 1).then(judged).transpose()
        }
        (&Event::Suggestion { asker, cards, ref responses }, _) => {
            let mine = responses.iter().find(|reply| reply.0 == view.seat());
            let shown = mine.and_then(|reply| reply.1.card());
            shown.map_or(Ok(None), |card| choices::show(view, asker, cards, card))
        }
        _ => Ok(None),
    }
}

/// When I had the proof, and the turns that I then ended without accusing.
fn proof(view: View<'_>, solutions: &[u64]) -> Result<Option<Point>, Error> {
    let (entries, me) = (view.notebook().entries(), Some(view.seat()));
    let Some(known) = solutions.iter().position(|&open| open == 1) else {
        return Ok(None);
    };
    let Some(since) = entries.get(known.saturating_sub(1)) else {
        return Ok(None);
    };
    let turns = entries[known.saturating_sub(1)..].iter();
    let turns = Vec::from_iter(turns.filter(|entry| entry.event.player().is_some()));
    let is_my_accusation = |entry: &Entry| {
        entry.event.player() == me && matches!(entry.event, Event::Accusation { .. })
    };
    let end = entries.get(solutions.len() - 1).map_or(usize::MAX, |entry| entry.line);
    let let_pass = turns.windows(2).filter(|pair| {
        pair[0].line < end && pair[0].event.player() == me && !is_my_accusation(pair[1])
    });
    let passed = Vec::from_iter(let_pass.map(|pair| pair[0].line));
    let (line, cost) = (passed.first().copied().unwrap_or(since.line), passed.len() as f64);
    let solution = view.notebook().until(known).suspects()?;
    Ok(Some(Point { line, cost, lesson: Lesson::Proof { solution, since: since.line, passed } }))
}

/// The lines that cut `solutions`, by the largest factor first.
fn turning_points(entries: &[Entry], seat: Seat, solutions: &[u64]) -> impl Iterator<Item = Point> {
    let cuts = entries
        .iter()
        .zip(solutions.windows(2))
        .filter(|(_, pair)| (pair[1] as f64) < MOST_LEFT * pair[0] as f64);
    let mut cuts = Vec::from_iter(cuts.map(|(entry, pair)| (entry.line, pair[0], pair[1])));
    let factor = |&(_, before, after): &(usize, u64, u64)| before as f64 / after as f64;
    cuts.sort_by(|a, b| factor(b).total_cmp(&factor(a)));
    cuts.into_iter().map(move |(line, before, after)| Point {
        line,
        lesson: Lesson::TurningPoint { seat, before, after },
        cost: 0.0,
    })
}

fn winners_turning_point(notebook: &Notebook, me: Seat) -> Result<Option<Point>, Error> {
    let winner = notebook.winning_accusation().and_then(|entry| entry.event.player());
    let Some(winner) = winner.filter(|&winner| winner != me) else {
        return Ok(None);
    };
    match notebook.review() {
        Ok(review) => {
            Ok(turning_points(notebook.entries(), winner, &review.players[winner].solutions).next())
        }
        Err(whodunit_cards::Error::Cancelled) => Err(whodunit_cards::Error::Cancelled.into()),
        // What is amiss with the reveals is for the review to say.
        Err(_) => Ok(None),
    }
}
