//! The interactive commands, through pipes and through a pseudo-terminal.

mod piped;
#[cfg(unix)]
mod practice;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod typed;

const HEADER: &str =
    "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Hall, Study, Kitchen\n";
