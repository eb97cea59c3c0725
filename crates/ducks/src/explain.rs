//! Shares a recording out among the ducks, or finds where it goes wrong.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::mem;

use crate::call::Call;
use crate::count::{Count, Stranger};
use crate::error::Limit;
use crate::flock::Flock;
use crate::lines::Listener;
use crate::search;

pub(crate) const LONGEST: usize = 100_000;

/// An answer with its reason.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The recording, without the white space around it.
    pub letters: Vec<char>,
    /// Who says each letter, up to the first impossible one.
    pub voices: Vec<Voice>,
    /// What that shows.
    pub finding: Finding,
    /// The answer, as [`Call::count_lines`] gives it.
    pub count: Count,
}

/// Who says one letter of a recording.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Voice {
    /// The duck, from 1, in order of first appearance.
    pub duck: usize,
    /// Which letter of the call it is, from 1.
    pub place: usize,
}

/// The reason for an answer. Positions in the recording count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    /// The recording is possible.
    #[non_exhaustive]
    Flock {
        /// The fewest ducks.
        ducks: usize,
        /// The first letter at which all of them are in a call.
        busiest: usize,
        /// Whether every way to share the letters out has that many calls open there. If not,
        /// the call comes back to a letter, and a search has ruled out any smaller flock.
        forced: bool,
    },
    /// No duck can say this letter, however those before it are shared out.
    #[non_exhaustive]
    Impossible {
        /// The first such letter. It may be outside the call.
        at: usize,
    },
    /// Every letter can be said, but some call is always left unfinished.
    #[non_exhaustive]
    Unfinished {
        /// The duck whose unfinished call starts first.
        duck: usize,
        /// Where that call starts.
        since: usize,
        /// How many of its letters are said.
        said: usize,
    },
}

pub(crate) struct Explainer<'a> {
    call: &'a Call,
    letters: Vec<char>,
}

impl<'a> Explainer<'a> {
    pub(crate) fn new(call: &'a Call) -> Self {
        let letters = Vec::new();
        Self { call, letters }
    }
}

impl Listener for Explainer<'_> {
    type Answer = Explanation;

    fn hear(&mut self, letter: char) -> Result<(), Limit> {
        if self.letters.len() == LONGEST {
            return Err(Limit::TooLongToExplain);
        }
        self.letters.push(letter);
        Ok(())
    }

    fn finish(&mut self) -> Result<Explanation, Limit> {
        explain(self.call, mem::take(&mut self.letters))
    }
}

fn explain(call: &Call, letters: Vec<char>) -> Result<Explanation, Limit> {
    let sounds: Vec<_> = letters.iter().map_while(|&c| call.sound(c)).collect();
    let stranger =
        letters.get(sounds.len()).map(|&letter| Stranger { at: sounds.len() as u64 + 1, letter });
    let places = if call.needs_search() {
        search::places(call, &sounds)?
    } else {
        let mut flock = Flock::new(call.letters().len());
        let say = |&sound| flock.say(call.runs(sound)[0].clone());
        sounds.iter().map_while(say).collect()
    };
    let voices = share_out(&places, call.letters().len());
    let finding = match voices.len() < letters.len() {
        true => Finding::Impossible { at: voices.len() + 1 },
        false => conclude(call, &voices),
    };
    let ducks = match finding {
        Finding::Flock { ducks, .. } => Some(ducks as u64),
        _ => None,
    };
    Ok(Explanation { letters, voices, finding, count: Count { ducks, stranger } })
}

/// Gives each call to the lowest idle duck, and each later letter to whoever has waited longest.
fn share_out(places: &[usize], call_length: usize) -> Vec<Voice> {
    let mut waiting = vec![VecDeque::new(); call_length];
    let mut idle = BinaryHeap::new();
    let mut ducks = 0;
    let voice = |&place: &usize| {
        let known = match place {
            0 => idle.pop().map(|Reverse(duck)| duck),
            _ => waiting[place].pop_front(),
        };
        let duck = known.unwrap_or(ducks + 1);
        ducks = ducks.max(duck);
        let place = place + 1;
        match waiting.get_mut(place) {
            Some(queue) => queue.push_back(duck),
            None => idle.push(Reverse(duck)),
        }
        Voice { duck, place }
    };
    places.iter().map(voice).collect()
}

/// The finding when every letter has a voice.
fn conclude(call: &Call, voices: &[Voice]) -> Finding {
    // For each duck, where its latest call starts and how much of it is said.
    let mut latest: Vec<(usize, usize)> = Vec::new();
    let mut busiest = 0;
    for (at, voice) in (1..).zip(voices) {
        if voice.duck > latest.len() {
            latest.push((at, 0));
            busiest = at;
        }
        let (since, said) = &mut latest[voice.duck - 1];
        *said = voice.place;
        if voice.place == 1 {
            *since = at;
        }
    }
    let unfinished = (latest.iter().zip(1..)).filter(|((_, said), _)| *said < call.letters().len());
    match unfinished.min() {
        Some((&(since, said), duck)) => Finding::Unfinished { duck, since, said },
        None => Finding::Flock { ducks: latest.len(), busiest, forced: !call.needs_search() },
    }
}
