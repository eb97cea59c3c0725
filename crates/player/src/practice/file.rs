//! A practice game's file: its notebook, and then my pencil marks as comments.

use whodunit_cards::Notebook;

use super::Practice;
use crate::error::Error;
use crate::pencil::{Pencil, Stroke};

impl Practice {
    /// The game in a file, and my marks if I play on paper.
    pub fn open(file: &str) -> Result<(Self, Option<Pencil>), Error> {
        // Read whole first, so that a mistake is given on its own line.
        file.parse::<Notebook>()?;
        let game = Vec::from_iter(Notebook::lines(file).filter(|line| mark(line).is_none()));
        let practice = Self::resume(&(game.join(ending(file)) + ending(file)))?;
        let mut pencil = None::<Pencil>;
        for (typed, line) in
            Notebook::lines(file).zip(1..).filter_map(|it| Some((mark(it.0)?, it.1)))
        {
            let pencil = pencil.get_or_insert_default();
            if let Some(stroke) = Stroke::read(practice.notebook().table(), typed) {
                pencil.draw(&stroke.map_err(|error| Error::OnLine(line, error.into()))?);
            }
        }
        Ok((practice, pencil))
    }

    /// The file that [opens](Self::open) to this game and these marks.
    pub fn file(&self, pencil: Option<&Pencil>) -> String {
        let marks = pencil.map(|pencil| pencil.lines(self.notebook().table()));
        let lines = marks.into_iter().flat_map(|marks| [vec!["on paper".into()], marks].concat());
        let comments = lines.map(|line| format!("# pencil: {line}{}", ending(self.text())));
        self.text().to_owned() + &String::from_iter(comments)
    }
}

/// What follows `# pencil:`, if the line starts so.
fn mark(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("pencil:")
}

fn ending(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}
