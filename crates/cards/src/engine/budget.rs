//! Limits work by counting it, since a clock would make answers differ between machines.

/// Which limit a position is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TooHard {
    Work,
    Solutions,
}

/// Steps left. A step is about one hash-table update, or ten nanoseconds.
#[derive(Debug)]
pub(crate) struct Budget(u64);

impl Budget {
    pub(crate) fn new(steps: u64) -> Self {
        Self(steps)
    }

    /// For one whole request, where the only other answer is a refusal.
    pub(crate) fn generous() -> Self {
        Self(800_000_000)
    }

    pub(crate) fn unlimited() -> Self {
        Self(u64::MAX)
    }

    pub(crate) fn left(&self) -> u64 {
        self.0
    }

    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), TooHard> {
        let left = self.0.checked_sub(steps as u64);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(TooHard::Work)
    }

    /// Runs `work` on at most `steps` of this budget.
    pub(crate) fn lend<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let lent = steps.min(self.0);
        let mut part = Self(lent);
        let result = work(&mut part);
        self.0 -= lent - part.0;
        result
    }
}
