//! The plain twin: the whole table in memory, and the statement's two conditions word for word.

use whodunit_broadcast::{Letter, Move, Step, Verdict};

/// Moves by parent, person and turn.
pub(crate) struct Table(pub(crate) Vec<Vec<Vec<Move>>>);

impl Table {
    pub(crate) fn parse(people: u64, text: &str) -> Option<Self> {
        let blank = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}';
        let mut words = text.split(blank).filter(|word| !word.is_empty());
        let number = |word: &str| word.parse::<u64>().ok().filter(|_| word.len() <= 32);
        let turns = number(words.next()?)?;
        let mut runs = Vec::new();
        for parent in 1..=people {
            number(words.next()?).filter(|&stated| stated == parent)?;
            let mut action = || {
                let writes = match words.next()? {
                    "T" | "t" => Letter::T,
                    "F" | "f" => Letter::F,
                    _ => return None,
                };
                let reads = number(words.next()?).filter(|reads| (1..=people).contains(reads))?;
                Some(Move { writes, reads })
            };
            let rows = (0..people).map(|_| (0..turns).map(|_| action()).collect());
            runs.push(rows.collect::<Option<_>>()?);
        }
        words.next().is_none().then_some(Self(runs))
    }

    pub(crate) fn steps(&self, parent: u64, person: u64) -> Vec<Step> {
        let run = &self.0[parent as usize - 1];
        let step = |(turn, &action): (usize, &Move)| {
            let sees = run[action.reads as usize - 1][turn].writes;
            Step { action, sees }
        };
        run[person as usize - 1].iter().enumerate().map(step).collect()
    }

    /// The starting letter, then each letter read.
    pub(crate) fn view(&self, parent: u64, person: u64) -> Vec<Letter> {
        let read = self.steps(parent, person).into_iter().map(|step| step.sees);
        [Letter::from(parent == person)].into_iter().chain(read).collect()
    }

    /// Whether the table is inconsistent, and whether it is ambiguous.
    fn faults(&self) -> (bool, bool) {
        let people = self.0.len() as u64;
        let (mut inconsistent, mut ambiguous) = (false, false);
        for person in 1..=people {
            let runs = (1..=people).map(|p| (self.view(p, person), self.steps(p, person)));
            let runs: Vec<_> = runs.collect();
            for (index, (view, steps)) in runs.iter().enumerate() {
                for (other_view, other_steps) in &runs[..index] {
                    ambiguous |= view == other_view;
                    inconsistent |= (0..steps.len()).any(|turn| {
                        view[..=turn] == other_view[..=turn]
                            && steps[turn].action != other_steps[turn].action
                    });
                }
            }
        }
        (inconsistent, ambiguous)
    }

    /// Panics unless `verdict` is right, and the table bears out its violation.
    pub(crate) fn confirm(&self, verdict: &Verdict) {
        assert_eq!(verdict.turns as usize, self.0[0][0].len());
        let (inconsistent, ambiguous) = self.faults();
        assert_eq!(verdict.violation.is_some(), inconsistent || ambiguous);
        let Some(violation) = &verdict.violation else {
            return;
        };
        assert_eq!(violation.turn().is_some(), inconsistent);
        assert!(violation.parents[0] < violation.parents[1]);
        assert!(!violation.parents.contains(&violation.person));
        assert!(violation.moves.is_none_or(|[one, other]| one != other));
        for (side, parent) in violation.parents.into_iter().enumerate() {
            let steps = self.steps(parent, violation.person);
            let (alike, rest) = steps.split_at(violation.alike.len());
            assert_eq!(alike, violation.alike);
            let next = rest.first().map(|step| step.action);
            assert_eq!(next, violation.moves.map(|moves| moves[side]));
        }
    }
}
