//! Counts the ducks in a recording as it streams by.

use std::mem;

use crate::call::{Call, Sound};
use crate::error::Limit;
use crate::flock::Flock;
use crate::lines::Listener;
use crate::search;
use crate::vector::Kernel;

/// The answer for one recording.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The fewest ducks, or `None` if no flock could have made the recording.
    pub ducks: Option<u64>,
    /// The first character that is not in the call. Any such makes the recording impossible.
    pub stranger: Option<Stranger>,
}

/// A character that is not in the call.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stranger {
    /// Its position in the recording, from 1.
    pub at: u64,
    /// The character.
    pub letter: char,
}

pub(crate) struct Counter<'a> {
    call: &'a Call,
    kernel: Option<Kernel>,
    needs_search: bool,
    flock: Flock,
    /// The recording so far, if the call needs a search.
    sounds: Vec<Sound>,
    heard: u64,
    /// Whether a letter came when no duck was waiting for it.
    out_of_turn: bool,
    stranger: Option<Stranger>,
}

impl<'a> Counter<'a> {
    pub(crate) fn new(call: &'a Call) -> Self {
        Self {
            call,
            kernel: Kernel::new(call),
            needs_search: call.needs_search(),
            flock: Flock::new(call.letters().len()),
            sounds: Vec::new(),
            heard: 0,
            out_of_turn: false,
            stranger: None,
        }
    }
}

impl Listener for Counter<'_> {
    type Answer = Count;

    #[inline]
    fn hear(&mut self, letter: char) -> Result<(), Limit> {
        self.heard += 1;
        let Some(sound) = self.call.sound(letter) else {
            let at = self.heard;
            self.stranger.get_or_insert(Stranger { at, letter });
            return Ok(());
        };
        if !self.needs_search {
            let run = self.call.runs(sound)[0].clone();
            self.out_of_turn |= self.flock.say(run).is_none();
        } else if self.sounds.len() < search::LONGEST {
            self.sounds.push(sound);
        } else if self.stranger.is_none() {
            return Err(Limit::TooLongToSearch);
        }
        Ok(())
    }

    fn hear_many(&mut self, bytes: &[u8]) -> usize {
        let Some(kernel) = &mut self.kernel else {
            return 0;
        };
        let (length, out_of_turn) = kernel.advance(&mut self.flock, bytes);
        self.heard += length as u64;
        self.out_of_turn |= out_of_turn;
        length
    }

    fn finish(&mut self) -> Result<Count, Limit> {
        let stranger = self.stranger.take();
        let ducks = if mem::take(&mut self.out_of_turn) || stranger.is_some() {
            None
        } else if self.needs_search {
            search::fewest(self.call, &self.sounds)?
        } else {
            self.flock.at_rest()
        };
        self.flock.waiting.fill(0);
        self.sounds.clear();
        self.heard = 0;
        Ok(Count { ducks, stranger })
    }
}
