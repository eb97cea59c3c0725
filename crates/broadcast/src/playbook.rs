//! A protocol written by hand, one move at a time.

use std::collections::{BTreeMap, HashMap};

use crate::error::{Error, Malformed, require_people, require_person};
use crate::story::{Letter, Move};

/// For each person and what they have read, what to write and whom to read.
///
/// A move depends on nothing else, so a playbook cannot be inconsistent. Where no move was chosen, the
/// person writes `F` and reads their own board, so half a playbook already runs.
///
/// ```
/// use whodunit_broadcast::{Letter, Move, Playbook, check};
///
/// let mut playbook = Playbook::new(3, 1)?;
/// for person in 1..=3 {
///     for start in [Letter::F, Letter::T] {
///         playbook.choose(person, vec![start], Move { writes: start, reads: person % 3 + 1 })?;
///     }
/// }
/// assert_eq!(check(3, playbook.table().as_bytes())?.violation, None);
/// # Ok::<(), whodunit_broadcast::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Playbook {
    people: u64,
    turns: usize,
    moves: HashMap<(u64, Vec<Letter>), Move>,
}

/// Something that a person may have read, under a [`Playbook`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Viewpoint {
    /// Who it is.
    pub person: u64,
    /// Their starting letter, and one more for each turn so far.
    pub read: Vec<Letter>,
    /// The parents under whom they read just that.
    pub suspects: Vec<u64>,
    /// What they do next.
    pub action: Move,
}

impl Playbook {
    /// The most people, and the most turns, that anyone would playbook for by hand.
    pub const MOST: u64 = 8;

    /// A playbook with no move chosen.
    ///
    /// # Errors
    /// If there is nobody, or either number is above [`Self::MOST`].
    pub fn new(people: u64, turns: usize) -> Result<Self, Error> {
        require_people(people, Self::MOST)?;
        if turns as u64 > Self::MOST {
            return Err(Error::Table { line: 1, cause: Malformed::TooManyTurns(Self::MOST) });
        }
        Ok(Self { people, turns, moves: HashMap::new() })
    }

    /// Sets the move of `person` when they have `read` these letters, the starting one first.
    ///
    /// # Errors
    /// If nobody has the number of that person, or of the one to be read.
    pub fn choose(&mut self, person: u64, read: Vec<Letter>, action: Move) -> Result<(), Error> {
        require_person(person, self.people)?;
        require_person(action.reads, self.people)?;
        self.moves.insert((person, read), action);
        Ok(())
    }

    /// The viewpoints that can arise after 0, 1, 2, ... turns, each turn's in the order of the people.
    pub fn viewpoints(&self) -> Vec<Vec<Viewpoint>> {
        let runs = Vec::from_iter((1..=self.people).map(|parent| self.run(parent)));
        let after = |turn: usize| {
            let mut alike = BTreeMap::<_, Vec<u64>>::new();
            for (parent, run) in (1..).zip(&runs) {
                for (person, read) in (1..).zip(run) {
                    alike.entry((person, &read[..=turn])).or_default().push(parent);
                }
            }
            Vec::from_iter(alike.into_iter().map(|((person, read), suspects)| Viewpoint {
                person,
                read: read.to_vec(),
                suspects,
                action: self.action(person, read),
            }))
        };
        (0..=self.turns).map(after).collect()
    }

    /// The playbook as a table in the judge's format.
    pub fn table(&self) -> String {
        let mut lines = vec![self.turns.to_string()];
        for parent in 1..=self.people {
            lines.push(parent.to_string());
            for (person, read) in (1..).zip(self.run(parent)) {
                let moves = (0..self.turns).map(|turn| self.action(person, &read[..=turn]));
                let words = moves.map(|Move { writes, reads }| format!("{writes} {reads}"));
                lines.push(Vec::from_iter(words).join(" "));
            }
        }
        lines.join("\n") + "\n"
    }

    fn action(&self, person: u64, read: &[Letter]) -> Move {
        let chosen = self.moves.get(&(person, read.to_vec()));
        chosen.copied().unwrap_or(Move { writes: Letter::F, reads: person })
    }

    /// All that each person reads under `parent`.
    fn run(&self, parent: u64) -> Vec<Vec<Letter>> {
        let mut read = Vec::from_iter((1..=self.people).map(|it| vec![Letter::from(it == parent)]));
        for _ in 0..self.turns {
            let moves = Vec::from_iter((1..).zip(&read).map(|(it, read)| self.action(it, read)));
            for (read, own) in read.iter_mut().zip(&moves) {
                read.push(moves[own.reads as usize - 1].writes);
            }
        }
        read
    }
}
