//! Shows that a long search is under way, and lets Ctrl-C stop it.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use signal_hook::consts::SIGINT;
use signal_hook::flag;
use whodunit_cards::Watch;

use crate::bars::{end_search, show_search};
use crate::failure::Failure;

/// Does `work` with a bar for any long search in it. Ctrl-C ends the program, as usual.
pub(super) fn shown<T>(work: impl FnOnce() -> T) -> T {
    watched(Arc::default(), work)
}

fn watched<T>(stop: Arc<AtomicBool>, work: impl FnOnce() -> T) -> T {
    let watch = Watch::with_listener(move |progress| match stop.load(SeqCst) {
        true => ControlFlow::Break(()),
        false => {
            show_search(progress);
            ControlFlow::Continue(())
        }
    });
    let result = watch.run(work);
    end_search();
    result
}

/// Ctrl-C for a session: it stops the search in hand, and the session goes on.
#[derive(Clone)]
pub(super) struct Interrupt {
    pressed: Arc<AtomicBool>,
    idle: Arc<AtomicBool>,
}

impl Interrupt {
    pub(super) fn new() -> Result<Self, Failure> {
        let (pressed, idle) = (Arc::default(), Arc::new(AtomicBool::new(true)));
        flag::register_conditional_default(SIGINT, Arc::clone(&idle))?;
        // Pressed twice, it ends even work that does not listen.
        flag::register_conditional_default(SIGINT, Arc::clone(&pressed))?;
        flag::register(SIGINT, Arc::clone(&pressed))?;
        Ok(Self { pressed, idle })
    }

    /// Does `work` with a bar for any long search in it, which fails if Ctrl-C is pressed.
    pub(super) fn allow<T>(&self, work: impl FnOnce() -> T) -> T {
        self.idle.store(false, SeqCst);
        let result = watched(Arc::clone(&self.pressed), work);
        self.idle.store(true, SeqCst);
        self.pressed.store(false, SeqCst);
        result
    }
}
