//! Lines that were read, but probably not as they were meant.

use serde::Serialize;
use whodunit_cards::{ErrorKind, NotebookError};

use crate::voice::Voice;

/// One warning about a notebook.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct WarningReport {
    /// The line that it is about.
    pub line: usize,
    /// The place and what is odd there.
    pub message: String,
    /// What would probably mend it.
    pub remedy: String,
}

impl WarningReport {
    /// Every warning about the notebook that `voice` speaks of.
    pub fn all(voice: Voice<'_>) -> Vec<Self> {
        let warnings = voice.notebook().warnings().into_iter();
        warnings.map(|warning| Self::new(voice, warning)).collect()
    }

    fn new(voice: Voice<'_>, NotebookError { kind, line, cause, fix, .. }: NotebookError) -> Self {
        let (place, fix) = (voice.place(line), fix.unwrap_or_default());
        if !voice.is_at_table() {
            return Self { line, message: format!("{place}: {cause}"), remedy: fix };
        }
        let (cause, fix) = match kind {
            ErrorKind::RepliesOutOfOrder => (
                cause.as_str(),
                "if they go the other way at your table, say so in the set-up; else check the order of the seats",
            ),
            ErrorKind::EarlyReveal => (
                "the game goes on after it, but only the review uses it",
                "if all saw these cards during the game, record them as shown to everyone",
            ),
            _ => (cause.as_str(), fix.as_str()),
        };
        let sentence = |text: &str| crate::words::sentence(crate::words::quoted(text));
        Self { line, message: sentence(&format!("{place}: {cause}")), remedy: sentence(fix) }
    }
}
