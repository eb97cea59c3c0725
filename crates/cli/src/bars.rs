//! Progress bars, of which the terminal shows one at a time.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};
use whodunit_reports::say;

use crate::language;

/// A bar on standard error, drawn only on a terminal and cleared when dropped.
pub(crate) fn progress_bar(label: &str, steps: u64) -> ProgressBar {
    let bar = new_bar(label, steps);
    search().other_bar = Some(bar.downgrade());
    bar
}

fn new_bar(label: &str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent:>3}% {elapsed} {msg}")
        .expect("the template is valid");
    ProgressBar::new(steps)
        .with_style(style)
        .with_prefix(label.to_owned())
        .with_finish(ProgressFinish::AndClear)
}

/// The search under way. There is one terminal, so there is one of these.
struct Search {
    since: Option<Instant>,
    bar: Option<ProgressBar>,
    /// Work that shows its own progress needs no second bar.
    other_bar: Option<WeakProgressBar>,
}

fn search() -> MutexGuard<'static, Search> {
    static SEARCH: Mutex<Search> = Mutex::new(Search { since: None, bar: None, other_bar: None });
    SEARCH.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Shows how much of its limit a search has used, once it has taken long enough to notice.
pub(crate) fn show_search(progress: f64) {
    const PATIENCE: Duration = Duration::from_millis(400);
    const STEPS: u64 = 1000;
    let mut search = search();
    let has_other = search.other_bar.as_ref().is_some_and(|bar| bar.upgrade().is_some());
    if !has_other && search.since.get_or_insert_with(Instant::now).elapsed() >= PATIENCE {
        let new = || {
            new_bar(&say!(language(), terminal_searching), STEPS)
                .with_message(say!(language(), terminal_interrupt))
        };
        search.bar.get_or_insert_with(new).set_position((progress * STEPS as f64) as u64);
    }
}

/// Clears that bar, before anything is printed.
pub(crate) fn end_search() {
    let mut search = search();
    (search.since, search.bar) = (None, None);
}
