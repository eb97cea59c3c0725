//! The ready-made ways to settle a doubtful line.

use super::draft::{Draft, with_comment_of};
use super::error::NotebookError;
use super::lines::LineNumber;
use crate::rules::card::Card;
use crate::rules::mistake::{Cause, Doubt};
use crate::rules::name::fold;
use crate::rules::question::Answers;
use crate::table::event::Event;

/// One way to say what a doubtful line meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mend {
    /// These words take the place of the doubtful ones.
    Write(String),
    /// This line goes in the header.
    Rule(String),
    /// The suggestion named this card too.
    Add(Card),
    /// The line goes after all the others.
    MoveToEnd,
    /// The line becomes a comment. This is offered only when nothing else is.
    Strike,
}

impl Draft {
    /// Each mend of one of the notebook's [doubts](crate::Notebook::doubts), with what it makes of
    /// the text.
    ///
    /// ```
    /// use whodunit_cards::Draft;
    ///
    /// let draft: Draft = "game: clue\nplayers: Ann, Bob, Cy\nBob has one of Rope, Hall".parse()?;
    /// let (_, mended) = &draft.mends(&draft.notebook().doubts()[0])[0];
    /// assert!(mended.text().ends_with("Bob has at least 1 of Rope, Hall\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mends(&self, doubt: &NotebookError) -> Vec<(Mend, Self)> {
        if !self.notebook().doubts().contains(doubt) {
            return Vec::new();
        }
        let tried = |mend| self.mended(doubt, &mend).map(|mended| (mend, mended));
        let mends = Vec::from_iter(self.candidates(doubt).into_iter().filter_map(tried));
        if mends.is_empty() { Vec::from_iter(tried(Mend::Strike)) } else { mends }
    }

    fn candidates(&self, NotebookError { line, cause, .. }: &NotebookError) -> Vec<Mend> {
        let (table, write) = (self.notebook().table(), |words: &str| Mend::Write(words.into()));
        let Cause::Doubt(doubt) = cause else {
            return Vec::new();
        };
        match doubt {
            Doubt::OutOfOrder { answers, .. } => {
                let other = if *answers == Answers::Left { "right" } else { "left" };
                vec![Mend::Rule(format!("answers: {other}"))]
            }
            // Nobody shows the hidden cards, so for them the first cannot be read.
            Doubt::EarlyReveal { owner } => {
                vec![write(&format!("{owner} shows everyone")), Mend::MoveToEnd]
            }
            Doubt::OrdinaryWord { typed, name } => {
                let meant = match fold(typed).as_str() {
                    "no" | "none" | "not" => Some("nobody"),
                    "i" | "me" | "my" => table.me().map(|me| table.player(me)),
                    _ => None,
                };
                let meant = meant.filter(|meant| meant != name);
                meant.into_iter().chain([name.as_str()]).map(write).collect()
            }
            Doubt::ShortOfAccent { accented: one, name: other, .. }
            | Doubt::Undotted { dotted: one, apart: other, .. }
            | Doubt::OneCardOrTwo { one, two: other, .. } => vec![write(one), write(other)],
            Doubt::OneOf => vec![write("at least 1"), write("exactly 1")],
            Doubt::GroupLeftOut { named, .. } => {
                let question = self.notebook().event_on(*line).and_then(Event::question);
                let group = question.and_then(|(_, cards)| table.group_left_out(cards));
                let cards = group.into_iter().flat_map(|group| group.cards.iter());
                cards
                    .map(Mend::Add)
                    .chain([Mend::Rule(format!("suggestions: any {named}"))])
                    .collect()
            }
        }
    }

    /// `None` if the result cannot be read, or if a new rule leaves no fewer doubts.
    fn mended(&self, doubt: &NotebookError, mend: &Mend) -> Option<Self> {
        let (notebook, index) = (self.notebook(), LineNumber::new(doubt.line).index());
        let (mut mended, mut lines) = (self.clone(), self.lines());
        match mend {
            Mend::Write(words) => {
                let is_glued = lines[index][doubt.span.end..].starts_with(char::is_alphanumeric);
                let space = if is_glued { " " } else { "" };
                lines[index].replace_range(doubt.span.clone(), &format!("{words}{space}"));
            }
            Mend::Rule(rule) => {
                let heading =
                    |line: &str| fold(line).split(':').next().map(|it| it.trim().to_owned());
                let mut header = notebook.header_lines.iter().map(|line| line.index());
                match header.find(|&old| heading(&lines[old]) == heading(rule)) {
                    Some(old) => lines[old] = with_comment_of(&lines[old], rule),
                    None => lines.insert(notebook.last_header_line(), rule.clone()),
                }
            }
            Mend::Add(card) => {
                let mut event = notebook.event_on(doubt.line)?.clone();
                if let Event::Suggestion { cards, .. } = &mut event {
                    *cards |= *card;
                }
                lines[index] = with_comment_of(&lines[index], &notebook.table().line(&event));
            }
            Mend::MoveToEnd => lines[index..].rotate_left(1),
            Mend::Strike => return mended.strike(doubt.line).ok().map(|()| mended),
        }
        mended.commit(lines, None).ok()?;
        let is_fewer = mended.notebook().doubts().len() < notebook.doubts().len();
        (is_fewer || !matches!(mend, Mend::Rule(_))).then_some(mended)
    }
}
