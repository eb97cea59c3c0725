//! Limits work by counting it, since a clock would make answers differ between machines.

use crate::engine::watch::{LIMIT, Watch};

/// The watch is told once this many steps have gathered.
const BATCH: u64 = 50_000;

/// Why the engine stopped short of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TooHard {
    Work,
    Solutions,
    Cancelled,
}

/// Steps left. A step is about one hash-table update, or ten nanoseconds.
#[derive(Debug)]
pub(crate) struct Budget {
    left: u64,
    owed: u64,
    watch: Option<Watch>,
    /// Steps that the watch has not heard of.
    untold: u64,
}

impl Budget {
    pub(crate) fn new(steps: u64) -> Self {
        Self { left: steps, owed: 0, watch: Watch::active(), untold: 0 }
    }

    /// For one whole request, where the only other answer is a refusal.
    pub(crate) fn generous() -> Self {
        Self::new(LIMIT)
    }

    pub(crate) fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    pub(crate) fn left(&self) -> u64 {
        self.left
    }

    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), TooHard> {
        let spent = self.left.min(steps as u64);
        self.left -= spent;
        if let Some(watch) = &self.watch {
            self.untold += spent;
            if self.untold >= BATCH {
                watch.advance(std::mem::take(&mut self.untold));
            }
            if watch.is_cancelled() {
                return Err(TooHard::Cancelled);
            }
        }
        if spent < steps as u64 { Err(TooHard::Work) } else { Ok(()) }
    }

    /// Pays for work that cannot stop half way. If it costs too much, nothing is spent.
    pub(crate) fn afford(&mut self, steps: u64) -> Result<(), TooHard> {
        if steps > self.left { Err(TooHard::Work) } else { self.spend(steps as usize) }
    }

    /// Pays for work that is already done, and whose result is kept. What a loan cannot cover is
    /// owed by the lender.
    pub(crate) fn charge(&mut self, steps: u64) -> Result<(), TooHard> {
        self.owed += steps.saturating_sub(self.left);
        self.spend(steps.min(self.left) as usize)
    }

    /// Runs `work` on at most `steps` of this budget.
    pub(crate) fn lend<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.left.saturating_sub(steps);
        self.left -= kept;
        let result = work(self);
        self.left += kept;
        let owed = std::mem::take(&mut self.owed);
        // A cancellation is seen again at the next step.
        let _ = self.charge(owed);
        result
    }

    /// Lends `steps` to work that may be given up, and gives `None` if it needs more.
    pub(crate) fn attempt<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T, TooHard>,
    ) -> Result<Option<T>, TooHard> {
        match self.lend(steps, work) {
            Err(TooHard::Work) => Ok(None),
            other => other.map(Some),
        }
    }

    /// Does `work` on each item, on every core, and pays for all of it. Each item may take `steps`,
    /// whatever the others take, so that the outcome does not depend on their order.
    pub(crate) fn each<T: Sync, U: Send>(
        &mut self,
        items: &[T],
        steps: u64,
        work: impl Fn(&T, &mut Self) -> Result<U, TooHard> + Sync + Send,
    ) -> Vec<Result<U, TooHard>> {
        let steps = steps.min(self.left);
        let done = crate::parallel::map(items, |item| {
            let mut own = Self::new(steps);
            (own.spend(1).and_then(|()| work(item, &mut own)), steps - own.left)
        });
        self.left = self.left.saturating_sub(done.iter().map(|done| done.1).sum());
        done.into_iter().map(|done| done.0).collect()
    }

    /// The same for work that is of no use unless all of it is done.
    pub(crate) fn all<T: Sync, U: Send>(
        &mut self,
        items: &[T],
        work: impl Fn(&T, &mut Self) -> Result<U, TooHard> + Sync + Send,
    ) -> Result<Vec<U>, TooHard> {
        self.each(items, self.left, work).into_iter().collect()
    }
}

impl Drop for Budget {
    fn drop(&mut self) {
        if let Some(watch) = &self.watch {
            watch.advance(self.untold);
        }
    }
}
