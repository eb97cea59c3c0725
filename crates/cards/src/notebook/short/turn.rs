//! A whole turn: whose it is, the question, and the answer.

use super::readings::{MAX_WORDS, agreed, each, loosely};
use crate::notebook::draft::Draft;
use crate::notebook::error::{NotebookError, Parsed};
use crate::notebook::header::Header;
use crate::notebook::hints::{VERBS, misspelt};
use crate::notebook::lines::{LineNumber, split_comment};
use crate::notebook::vocabulary::Vocabulary;
use crate::notebook::words::{Line, Phrase};
use crate::rules::card::CardSet;
use crate::rules::mistake::Cause;
use crate::table::event::Event;
use crate::table::seat::Seat;

/// What may stand between the player and the rest.
const TURN_VERBS: [&str; 4] = ["suggests", "accuses", "asks", ":"];

impl Draft {
    /// The line that `typed` stands for, in full and with its comment. It may be any line of a
    /// notebook, or the short form of a turn: that of the seat `next`, unless it names another.
    ///
    /// A doubtful line stays as it was typed. An error is placed as if `typed` had been added to the text.
    ///
    /// ```
    /// let draft: whodunit_cards::Draft = "game: clue\nplayers: Ann, Bob, Cy".parse()?;
    /// let line = draft.spell_out("pl ro ha: cy", Some(whodunit_cards::Seat(1)))?;
    /// assert_eq!(line, "Bob suggests Plum, Rope, Hall: Cy shows");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spell_out(&self, typed: &str, next: Option<Seat>) -> Result<String, NotebookError> {
        let (mut longer, end) = (self.clone(), self.lines().len());
        let line = Line::new(LineNumber::at(end), typed);
        let said = match longer.type_in(typed) {
            Ok(()) => longer.lines().split_off(end).concat(),
            Err(NotebookError { cause: Cause::Doubt(_), .. })
                if longer.add(None, typed).is_ok() =>
            {
                typed.to_owned()
            }
            Err(error) if !may_be_short(line.phrase(), &error) => return Err(error),
            Err(error) => {
                let (table, line) = (self.notebook().table(), loosely(&line));
                let event = Vocabulary::new(table).short_turn(line, next);
                table.line(&event.map_err(|short| if looks_full(line) { error } else { short })?)
            }
        };
        let parts = [split_comment(&said).0.trim(), split_comment(typed).1];
        Ok(parts.join("  ").trim().to_owned())
    }
}

fn may_be_short(line: Phrase<'_>, error: &NotebookError) -> bool {
    !matches!(error.cause, Cause::Doubt(_) | Cause::Over(..))
        && line.len() <= MAX_WORDS
        && error.line == line.line.get()
        && Header::default().take(line) == Ok(false)
}

/// Whether a line that reads in neither way was meant to be in full.
fn looks_full(line: Phrase<'_>) -> bool {
    // Short words are too often near `has` or `asks` by chance.
    let long_verbs = ["suggests", "accuses", "reveal"];
    line.find(&["has", "lacks", "reveal", "everyone"]).is_some()
        || line.find(&VERBS).is_some_and(|verb| verb > 0)
            && line.find(&["shows", "passes", "about"]).is_some()
        || line.find(&long_verbs).is_none() && misspelt(line, &long_verbs).is_some()
}

impl Vocabulary<'_> {
    fn short_turn(&self, line: Phrase<'_>, next: Option<Seat>) -> Parsed<Event> {
        let (head, answer) = self.head_and_answer(line)?;
        let named = |(seat, rest)| self.turns(seat, rest, answer, line);
        let (mut readings, unnamed) = match self.verb(head, &TURN_VERBS) {
            Some(0) => (Vec::new(), Some(head.after(0))),
            Some(verb) => (named((self.seat(head.before(verb))?, head.after(verb))), None),
            None => (each(self.leading_seats(head), named), Some(head)),
        };
        match (unnamed, next) {
            (Some(rest), Some(next)) => drop(readings.splice(0..0, named((next, rest)))),
            (Some(rest), None) if readings.iter().all(Result::is_err) => {
                readings.extend(self.table.seats().flat_map(|seat| named((seat, rest))));
                if readings.iter().any(Result::is_ok) {
                    return Err(line.before(0).blame(Cause::WhoseTurn));
                }
            }
            _ => {}
        }
        agreed(line, readings, |event| self.table.line(event))
    }

    /// The answer follows the last colon, or is a count at the end.
    fn head_and_answer<'p>(&self, line: Phrase<'p>) -> Parsed<(Phrase<'p>, Phrase<'p>)> {
        let (last, suggests) = (line.len() - 1, self.table.rules().answers().is_suggestion());
        let colon = line.words.iter().rposition(|word| word.is(":"));
        let counts = !suggests && line.words[last].number().is_some();
        match colon {
            _ if counts && colon.is_none_or(|colon| colon + 1 < last) => {
                Ok((line.before(last), line.word(last)))
            }
            Some(colon) => Ok((line.before(colon), line.after(colon))),
            None => Err(line.end().blame(Cause::AnswerMissing { is_suggestion: suggests })),
        }
    }

    /// The readings of a turn of `player`'s, given what follows their name and verb.
    fn turns(
        &self,
        player: Seat,
        rest: Phrase<'_>,
        answer: Phrase<'_>,
        line: Phrase<'_>,
    ) -> Vec<Parsed<Event>> {
        let verdict = answer.len() == 1 && answer.words[0].is_any(&["right", "wrong"]);
        let verb = self.verb(line, &TURN_VERBS[..3]).map(|verb| &line.words[verb]);
        if verb.map_or(verdict && self.players.exact(&answer.folded()).is_none(), |verb| {
            verb.is("accuses")
        }) {
            let right = answer.find(&["right"]).is_some();
            let is_secret = rest.is_empty() && !right;
            let cards = if is_secret { Ok(CardSet::EMPTY) } else { self.solution(rest) };
            return vec![cards.and_then(|cards| match verdict {
                true => Ok(Event::Accusation { accuser: player, cards, right }),
                false => Err(answer.blame(Cause::Verdict)),
            })];
        }
        let answered = |(asked, cards)| match asked {
            Some(asked) => vec![self.count_or_cards(player, asked, cards, answer)],
            None if answer.find(&["passes", "shows"]).is_some() => {
                // Replies with verbs mean what they mean in a file.
                let start = line.len() - answer.len() - 1 - rest.len();
                vec![self.suggestion(player, line.slice(start..line.len()))]
            }
            None => self.suggestions(player, cards, answer),
        };
        let events = each(self.questions(player, rest), answered).into_iter();
        let checked = |event| match self.table.check(&event) {
            Ok(()) => Ok(event),
            Err(mistake) => Err(answer.blame(mistake)),
        };
        events.map(|event| event.and_then(checked)).collect()
    }
}
