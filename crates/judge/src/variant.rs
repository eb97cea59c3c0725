//! A problem with rules or sizes of a coach's own.

use std::ops::RangeInclusive;

use crate::problem::Problem;

pub(crate) const CONTEST_GAMES: usize = 12;
pub(crate) const CONTEST_TURNS: usize = 15;
pub(crate) const CONTEST_PEOPLE: [u64; 3] = [4, 32, 48];
const CONTEST_LETTERS: usize = 2500;

/// A problem as it is set. It starts as the contest's, and its data, statement, validators and
/// solutions follow every change.
///
/// ```
/// use whodunit_judge::{Finding, Problem, Variant};
///
/// let frogs = Variant::new(Problem::Ducks).with_call("croak")?.with_letters(100_000)?;
/// frogs.validate(frogs.generate(7).as_bytes())?;
/// assert_eq!(frogs.check(b"crcoakroak\n", b"2\n")?.finding, Finding::Right);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    pub(crate) problem: Problem,
    /// Distinct letters from a to z.
    pub(crate) call: String,
    pub(crate) letters: usize,
    pub(crate) games: usize,
    pub(crate) turns: usize,
    /// In ascending order.
    pub(crate) people: Vec<u64>,
    pub(crate) strict: bool,
    pub(crate) files: bool,
}

/// Why a problem cannot be varied in that way.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
#[expect(missing_docs, reason = "a field is what its variant says")]
pub enum VariantError {
    /// Only another problem varies so.
    OnlyFor { owner: Problem, given: Problem },
    /// A call has something other than a to z.
    CallLetters,
    /// A call repeats a letter, which counters do not solve.
    Repeats { call: String, letter: char },
    /// A number is out of range.
    Range { what: Quantity, least: u64, most: u64, value: u64 },
}

/// A number that a variant chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// The letters in a call.
    Call,
    /// The most letters, games or turns.
    Most,
    /// A value of N.
    People,
    /// How many values N has.
    Values,
}

type Varied = Result<Variant, VariantError>;

impl Variant {
    /// The problem as its contest set it.
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            call: "quack".to_owned(),
            letters: CONTEST_LETTERS,
            games: CONTEST_GAMES,
            turns: CONTEST_TURNS,
            people: CONTEST_PEOPLE.into(),
            strict: false,
            files: false,
        }
    }

    /// What it is a variant of.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// What the ducks say.
    pub fn call(&self) -> &str {
        &self.call
    }

    /// The most letters in a recording.
    pub fn letters(&self) -> usize {
        self.letters
    }

    /// The most games in an input.
    pub fn games(&self) -> usize {
        self.games
    }

    /// The most turns in a game.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// The values of N, in ascending order.
    pub fn people(&self) -> &[u64] {
        &self.people
    }

    /// Whether its inputs may be smaller than a wrong solution needs to fail.
    pub(crate) fn is_small(&self) -> bool {
        self.letters < CONTEST_LETTERS || self.games < CONTEST_GAMES || self.turns < CONTEST_TURNS
    }

    /// Ducks that say something else.
    ///
    /// # Errors
    /// For another problem, or unless the call has 3 to 16 different letters from a to z.
    pub fn with_call(self, call: &str) -> Varied {
        self.require(Problem::Ducks)?;
        let call = call.trim().to_ascii_lowercase();
        if !call.bytes().all(|letter| letter.is_ascii_lowercase()) {
            return Err(VariantError::CallLetters);
        }
        within(Quantity::Call, call.len(), 3..=self.letters.min(16))?;
        if let Some(letter) = call.chars().find(|&letter| call.matches(letter).count() > 1) {
            return Err(VariantError::Repeats { call, letter });
        }
        Ok(Self { call, ..self })
    }

    /// Ducks with recordings of up to so many letters.
    ///
    /// # Errors
    /// For another problem, or outside one call to 1,000,000.
    pub fn with_letters(self, most: usize) -> Varied {
        self.require(Problem::Ducks)?;
        let letters = within(Quantity::Most, most, self.call.len()..=1_000_000)?;
        Ok(Self { letters, ..self })
    }

    /// Black Vienna with up to so many games in an input.
    ///
    /// # Errors
    /// For another problem, or outside 1 to 1,000.
    pub fn with_games(self, most: usize) -> Varied {
        self.require(Problem::Vienna)?;
        Ok(Self { games: within(Quantity::Most, most, 1..=1000)?, ..self })
    }

    /// Black Vienna with up to so many turns in a game.
    ///
    /// # Errors
    /// For another problem, or outside 2 to 100.
    pub fn with_turns(self, most: usize) -> Varied {
        self.require(Problem::Vienna)?;
        Ok(Self { turns: within(Quantity::Most, most, 2..=100)?, ..self })
    }

    /// Multi Communication with these values of N. They share 100 points evenly, and each turn
    /// past the optimum costs a fifth of a share.
    ///
    /// # Errors
    /// For another problem, or unless there are 1 to 10 different values from 4 to 200.
    pub fn with_people(self, values: &[u64]) -> Varied {
        self.require(Problem::Broadcast)?;
        let people = values.iter().map(|&people| {
            within(Quantity::People, people.try_into().unwrap_or(usize::MAX), 4..=200)
                .map(|_| people)
        });
        let mut people = people.collect::<Result<Vec<_>, _>>()?;
        people.sort_unstable();
        people.dedup();
        within(Quantity::Values, people.len(), 1..=10)?;
        Ok(Self { people, ..self })
    }

    /// Programs read `PROBLEM.in` and write `PROBLEM.out`. Whoever runs them sees to that.
    #[must_use]
    pub fn with_files(self) -> Self {
        Self { files: true, ..self }
    }

    /// Without what the statement leaves doubtful: no player of Black Vienna questions themselves.
    #[must_use]
    pub fn strict(self) -> Self {
        Self { strict: true, ..self }
    }

    fn require(&self, owner: Problem) -> Result<(), VariantError> {
        let given = self.problem;
        if given == owner { Ok(()) } else { Err(VariantError::OnlyFor { owner, given }) }
    }
}

fn within(
    what: Quantity,
    value: usize,
    range: RangeInclusive<usize>,
) -> Result<usize, VariantError> {
    let (least, most) = (*range.start() as u64, *range.end() as u64);
    let error = VariantError::Range { what, least, most, value: value as u64 };
    if range.contains(&value) { Ok(value) } else { Err(error) }
}
