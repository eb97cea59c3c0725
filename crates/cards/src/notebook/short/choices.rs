//! What I may choose from, as in `lounge / dining` or `ACL BHV`.

use super::readings::{brief, loosely};
use crate::notebook::error::{NotebookError, Parsed};
use crate::notebook::lines::LineNumber;
use crate::notebook::vocabulary::Vocabulary;
use crate::notebook::words::{Line, Phrase};
use crate::rules::card::CardSet;
use crate::rules::mistake::Cause;
use crate::rules::question::Subject;
use crate::table::seat::Seat;
use crate::table::seated::Table;

impl Table {
    /// The choices that `typed` lists: for a suggestion, the cards that it must include; else the
    /// inquiry or search cards on offer. `/` and `or` divide them, and so does a space where the
    /// two sides cannot be in one question. A player's name among them is one who may be asked.
    ///
    /// ```
    /// let game: whodunit_cards::Notebook = "game: black-vienna\nplayers: Ann, Bob, Cy".parse()?;
    /// let (seats, topics) = game.table().choices_named("cy ACL BHV")?;
    /// assert_eq!((seats, topics.len()), (vec![whodunit_cards::Seat(2)], 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choices_named(&self, typed: &str) -> Result<(Vec<Seat>, Vec<CardSet>), NotebookError> {
        let (names, text) = (Vocabulary::new(self), typed.replace('/', ":"));
        let line = Line::new(LineNumber::FIRST, &text);
        let (mut seats, mut choices, mut rest) = (Vec::new(), Vec::new(), brief(loosely(&line))?);
        while !rest.is_empty() {
            let end = rest.find(&[":", "or"]).unwrap_or(rest.len());
            match self.rules().answers().is_suggestion() {
                true => choices.extend(names.inclusions(rest.before(end))?),
                false => names.offered(rest.before(end), &mut seats, &mut choices)?,
            }
            rest = rest.slice((end + 1).min(rest.len())..rest.len());
        }
        Ok((seats, choices))
    }
}

impl Vocabulary<'_> {
    /// Two rooms are a choice, and a room with a suspect is one wish.
    fn inclusions(&self, said: Phrase<'_>) -> Parsed<Vec<CardSet>> {
        if said.is_empty() {
            return Ok(Vec::new());
        }
        let (cards, mut choices) = (self.cards.list(said)?, vec![CardSet::EMPTY]);
        for (part, count) in self.table.rules().question_parts() {
            let named = cards & part;
            let count = if named.len() > count { 1 } else { named.len() };
            let longer = |&set: &CardSet| named.choose(count).map(move |more| set | more);
            choices = choices.iter().flat_map(longer).collect();
        }
        Ok(choices)
    }

    /// Takes the longest run of words that is one question or a player, again and again.
    fn offered(
        &self,
        said: Phrase<'_>,
        seats: &mut Vec<Seat>,
        topics: &mut Vec<CardSet>,
    ) -> Parsed<()> {
        let (rules, mut start) = (self.table.rules(), 0);
        let free = rules.free_choices();
        let choice = |run: Phrase<'_>| {
            let folded = run.folded();
            let is_named = |name: &str| name == folded || name == format!("{folded} choice");
            if let Some(free) = free.iter().find(|free| is_named(&free.name)) {
                return Some(free.topics.clone());
            }
            let apart = rules.subject() == Subject::Traits && run.find(&[","]).is_some();
            let cards = self.cards.pool(run).ok().filter(|&cards| rules.is_legal(cards));
            cards.filter(|_| !apart).map(|cards| vec![cards])
        };
        while start < said.len() {
            let runs = (start + 1..=said.len()).rev().map(|end| said.slice(start..end));
            // In full, Bob or Dee is a player, though letters may run together.
            let in_full = runs.clone().find(|run| self.players.exact(&run.folded()).is_some());
            let in_full = in_full.filter(|run| run.folded().chars().count() > 1);
            let topic = runs.into_iter().find_map(|run| Some((run, choice(run)?)));
            let word = said.word(start);
            start += match (in_full, topic) {
                (None, _) if word.words[0].is_any(&[",", "about", "and"]) => 1,
                (None, Some((run, found))) => {
                    topics.extend(found);
                    run.len()
                }
                (name, _) => {
                    let name = name.unwrap_or(word);
                    let no_question = |_| {
                        self.cards
                            .pool(word)
                            .err()
                            .unwrap_or_else(|| word.blame(Cause::NoQuestionAbout(word.typed())))
                    };
                    seats.push(self.seat(name).map_err(no_question)?);
                    name.len()
                }
            };
        }
        Ok(())
    }
}
