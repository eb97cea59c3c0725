//! The plain twin: give each letter to every duck that could say it.

use std::collections::BTreeSet;

/// The fewest ducks, and how many letters some flock can say.
pub(crate) fn solve(call: &[char], recording: &[char]) -> (Option<u64>, usize) {
    // A flock is how far each duck is through its call, in ascending order.
    let mut flocks = BTreeSet::from([Vec::new()]);
    for (said, &letter) in recording.iter().enumerate() {
        let mut next = BTreeSet::new();
        for flock in &flocks {
            for duck in 0..=flock.len() {
                let mut flock: Vec<usize> = flock.clone();
                if duck == flock.len() && !flock.contains(&0) {
                    flock.push(0);
                }
                if flock.get(duck).is_some_and(|&place| call[place] == letter) {
                    flock[duck] = (flock[duck] + 1) % call.len();
                    flock.sort_unstable();
                    next.insert(flock);
                }
            }
        }
        if next.is_empty() {
            return (None, said);
        }
        flocks = next;
    }
    flocks.retain(|flock| flock.iter().all(|&place| place == 0));
    let fewest = flocks.iter().map(|flock| flock.len() as u64).min();
    (fewest, recording.len())
}
