//! A practice game's file: its notebook, and then my pencil marks as comments.

use whodunit_cards::Notebook;

use super::Practice;
use crate::error::Error;
use crate::pencil::{Pencil, Stroke};

const PENCIL: &str = "# pencil:";

impl Practice {
    /// The game in a file, and my marks if I play on paper.
    pub fn open(file: &str) -> Result<(Self, Option<Pencil>), Error> {
        // Read whole first, so that a mistake is given on its own line.
        file.parse::<Notebook>()?;
        let (marks, game): (Vec<_>, Vec<_>) =
            Notebook::lines(file).partition(|line| line.starts_with(PENCIL));
        let practice = Self::resume(&(game.join(ending(file)) + ending(file)))?;
        let (table, mut pencil) = (practice.notebook().table(), Pencil::default());
        for stroke in marks.iter().filter_map(|line| Stroke::read(table, &line[PENCIL.len()..])) {
            pencil.draw(&stroke?);
        }
        Ok((practice, (!marks.is_empty()).then_some(pencil)))
    }

    /// The file that [opens](Self::open) to this game and these marks.
    pub fn file(&self, pencil: Option<&Pencil>) -> String {
        let marks = pencil.map(|pencil| pencil.lines(self.notebook().table()));
        let lines = marks.into_iter().flat_map(|marks| [vec!["on paper".into()], marks].concat());
        let comments = lines.map(|line| format!("{PENCIL} {line}{}", ending(self.text())));
        self.text().to_owned() + &String::from_iter(comments)
    }
}

fn ending(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}
