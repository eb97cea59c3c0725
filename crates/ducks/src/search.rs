//! The exact search for calls that come back to a letter, such as `aba`.
//!
//! After each letter it keeps every way that the ducks could be spread over the places of the
//! call, each with the smallest flock that gets there. It allows one duck, then two, four and so
//! on, so that a long recording of a few ducks stays cheap.

use crate::call::{Call, Sound};
use crate::error::Limit;

/// The longest recording that is held for a search.
pub(crate) const LONGEST: usize = 1_000_000;
/// Bounds memory. A spread is one counter per letter of the call.
pub(crate) const MOST_AT_ONCE: usize = 400_000;
/// Bounds time.
pub(crate) const MOST_WORK: usize = 500_000_000;
/// Bounds the memory of an explanation, which has to retrace its steps, to 200 MB.
pub(crate) const MOST_LINKS: usize = 50_000_000;

/// The fewest ducks that make `sounds` of whole calls.
pub(crate) fn fewest(call: &Call, sounds: &[Sound]) -> Result<Option<u64>, Limit> {
    let best = Search::new(call, sounds).whole_calls()?;
    Ok(best.map(u64::from))
}

/// The place in the call of each sound. If some flock makes them of whole calls, the places are
/// those of a smallest one. If none does, they stop before the first sound that no duck can say.
pub(crate) fn places(call: &Call, sounds: &[Sound]) -> Result<Vec<usize>, Limit> {
    let mut search = Search::new(call, sounds);
    search.trail = Some(Vec::new());
    if search.whole_calls()?.is_none() {
        search.grow_flock(u32::MAX)?;
    }
    Ok(search.retrace())
}

/// One way to have said the sounds so far.
#[derive(Clone, Copy)]
struct Way {
    /// Where its spread starts among the layer's counters.
    spread: u32,
    /// The most calls that were ever open.
    flock: u32,
    open: u32,
    started: u32,
    link: Link,
}

/// The way in the previous layer that a way came from, and the place that was said.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    fn new(from: usize, place: usize) -> Self {
        Self((from << 8 | place) as u32)
    }

    fn parts(self) -> (usize, usize) {
        (self.0 as usize >> 8, self.0 as usize & 0xff)
    }
}

/// The ways after some number of sounds, in order of their spreads.
#[derive(Default)]
struct Layer {
    ways: Vec<Way>,
    /// The ducks that wait for each place. Idle ducks are left out, so place 0 stays at zero.
    counters: Vec<u32>,
}

struct Search<'a> {
    call: &'a Call,
    sounds: &'a [Sound],
    work: usize,
    /// The last layer that had a way in it.
    layer: Layer,
    /// The links of every layer, if an explanation is wanted.
    trail: Option<Vec<Vec<Link>>>,
}

impl<'a> Search<'a> {
    fn new(call: &'a Call, sounds: &'a [Sound]) -> Self {
        Self { call, sounds, work: 0, layer: Layer::default(), trail: None }
    }

    /// The smallest flock that says every sound and leaves no call open.
    fn whole_calls(&mut self) -> Result<Option<u32>, Limit> {
        let calls = self.sounds.len() / self.call.letters().len();
        let mut heard = vec![0; self.call.letters().len()];
        for &sound in self.sounds {
            heard[usize::from(sound)] += 1;
        }
        let balanced = (0..).zip(heard).all(|(sound, times): (Sound, usize)| {
            times == calls * self.call.runs(sound).iter().flat_map(Clone::clone).count()
        });
        // With no call started beyond those that the length allows, none can be left open.
        let possible = balanced && self.grow_flock(calls as u32)?;
        Ok(possible.then(|| self.layer.ways[0].flock))
    }

    /// Whether any flock says every sound without starting more than `calls` calls.
    fn grow_flock(&mut self, calls: u32) -> Result<bool, Limit> {
        let mut ducks = 1;
        loop {
            let (reached_end, wanted_more) = self.sweep(ducks, calls)?;
            if reached_end || !wanted_more {
                return Ok(reached_end);
            }
            ducks += ducks.div_ceil(2);
        }
    }

    /// Follows the sounds with at most `ducks` ducks. Says whether it reached their end, and
    /// whether it gave up any way for want of a duck.
    fn sweep(&mut self, ducks: u32, calls: u32) -> Result<(bool, bool), Limit> {
        let places = self.call.letters().len();
        let (mut wanted_more, mut links) = (false, 0);
        let mut next = Layer::default();
        self.layer.counters = vec![0; places];
        self.layer.ways = vec![Way { spread: 0, flock: 0, open: 0, started: 0, link: Link(0) }];
        self.trail.iter_mut().for_each(Vec::clear);

        for &sound in self.sounds {
            next.ways.clear();
            next.counters.clear();
            for run in self.call.runs(sound) {
                for (from, way) in self.layer.ways.iter().enumerate() {
                    let spread = self.layer.spread(way, places);
                    // Within a run of one letter, the furthest duck is the best to take it.
                    let furthest = run.clone().rfind(|&place| place == 0 || spread[place] > 0);
                    match furthest {
                        None => {}
                        Some(0) if way.started == calls => {}
                        Some(0) if way.open == ducks => wanted_more = true,
                        Some(place) => next.push(way, spread, Link::new(from, place))?,
                    }
                }
            }
            self.work += next.counters.len();
            if self.work > MOST_WORK {
                return Err(Limit::Work);
            }
            if next.ways.is_empty() {
                return Ok((false, wanted_more));
            }
            next.keep_best(places);
            if let Some(trail) = &mut self.trail {
                links += next.ways.len();
                if links > MOST_LINKS {
                    return Err(Limit::WorkToExplain);
                }
                trail.push(next.ways.iter().map(|way| way.link).collect());
            }
            std::mem::swap(&mut self.layer, &mut next);
        }
        Ok((true, wanted_more))
    }

    /// The places said on the way with the fewest open calls in the last layer.
    fn retrace(&self) -> Vec<usize> {
        let ways = &self.layer.ways;
        let best = (0..ways.len()).min_by_key(|&way| (ways[way].open, ways[way].flock));
        let mut way = best.unwrap_or(0);
        let mut places = Vec::new();
        for links in self.trail.iter().flatten().rev() {
            let (from, place) = links[way].parts();
            places.push(place);
            way = from;
        }
        places.reverse();
        places
    }
}

impl Layer {
    fn spread(&self, way: &Way, places: usize) -> &[u32] {
        &self.counters[way.spread as usize..][..places]
    }

    /// Adds the way that follows from `way` when a duck says the place in `link`.
    fn push(&mut self, way: &Way, spread: &[u32], link: Link) -> Result<(), Limit> {
        let start = self.counters.len();
        if start + spread.len() > MOST_AT_ONCE {
            return Err(Limit::Work);
        }
        self.counters.extend_from_slice(spread);
        let spread = &mut self.counters[start..];
        let mut next = Way { spread: start as u32, link, ..*way };
        let (_, place) = link.parts();
        if place == 0 {
            next.started += 1;
            next.open += 1;
            next.flock = next.flock.max(next.open);
        } else {
            spread[place] -= 1;
        }
        match spread.get_mut(place + 1) {
            Some(waiting) => *waiting += 1,
            None => next.open -= 1,
        }
        self.ways.push(next);
        Ok(())
    }

    /// Keeps one way to each spread: the one with the smallest flock.
    fn keep_best(&mut self, places: usize) {
        let spread = |way: &Way| &self.counters[way.spread as usize..][..places];
        // Saying one place keeps ways in order, so this sort only merges a few sorted runs.
        (self.ways).sort_by(|a, b| spread(a).cmp(spread(b)).then(a.flock.cmp(&b.flock)));
        self.ways.dedup_by(|a, b| spread(a) == spread(b));
    }
}
