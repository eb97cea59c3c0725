//! The one function behind the web page: a JSON request in, a JSON reply out.
//!
//! It keeps no state. A request carries the whole notebook, and names cards and seats by their
//! places in the deck and at the table, from 0.

mod catalogue;
mod contests;
#[cfg(test)]
mod declarations;
mod facts;
mod file;
mod form;
mod header;
mod judgement;
mod odds;
mod offer;
pub(crate) mod party;
mod places;
mod practice;
mod puzzle;
mod record;
mod refusal;
mod review;
mod revise;
mod story;
mod view;
mod why;

use serde::{Deserialize, Serialize};
use whodunit_cards::{Error, MAX_NOTEBOOK_BYTES, Notebook};
use whodunit_reports::{Language, Voice};

use self::refusal::{Answer, Failure, Refusal};

/// The most bytes in a request: room for the longest notebook, with JSON's escapes.
pub const MAX_REQUEST_BYTES: usize = 2 * MAX_NOTEBOOK_BYTES + 4096;

#[derive(Deserialize)]
struct Request {
    #[serde(flatten)]
    op: Op,
    #[serde(default)]
    notebook: String,
    /// A tag such as `en`. English stands in for one that the catalogue lacks.
    #[serde(default)]
    language: String,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Op {
    Games,
    Deal(catalogue::Dealing),
    Start(header::Header),
    Admit,
    File(file::Marked),
    Read,
    Revise(revise::Revision),
    Odds(odds::Counting),
    Proven(odds::Proving),
    Change,
    Why(why::Mark),
    Advise(judgement::Situation),
    Show(judgement::Challenge),
    Rivals,
    Review,
    Coach,
    Practise(practice::Invitation),
    Play(practice::Play),
    Check(practice::Paper),
    Facts,
    Gather(party::round::Gathering),
    Pass(party::round::Passing),
    Debrief(party::round::Holder),
    Puzzle(puzzle::Puzzling),
    Lesson(contests::Studying),
    Outputs(contests::Pasted),
    Ducks(contests::ducks::Recording),
    Vienna(contests::vienna::Stepping),
    Generate(contests::vienna::Generating),
    Table(contests::broadcast::Judging),
    Ring(contests::broadcast::Watching),
    Plan(contests::broadcast::Planning),
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Outcome<T> {
    Ok(T),
    Error(Refusal),
}

/// Answers one request from the web page with `{"ok": ...}` or `{"error": {"words": ...}}`.
///
/// ```
/// let reply = whodunit_page::respond(
///     r#"{"op": "odds", "notebook": "game: clue\nplayers: Ann, Bob, Cy"}"#,
/// );
/// assert!(reply.starts_with(r#"{"ok":"#) && reply.contains("324 solutions"));
/// ```
pub fn respond(request: &str) -> String {
    match Request::parse(request) {
        Ok(request) => request.answer(),
        Err(failure) => reply::<()>(Language::default(), Err(failure)),
    }
}

/// Whether [`respond`] would search for deals, which can take seconds. Other requests only read
/// and write text, and should not be made to queue behind these.
pub fn needs_search(request: &str) -> bool {
    use Op::*;
    Request::parse(request).is_ok_and(|Request { op, .. }| {
        let edits = matches!(op, Games | Deal(_) | Start(_) | Admit | Read | File(_) | Revise(_));
        let studies = matches!(op, Lesson(_) | Outputs(_) | Table(_) | Ring(_) | Plan(_));
        let looks = matches!(op, Facts | Pass(party::round::Passing { made: None, .. }));
        !(edits || studies || looks || matches!(op, Ducks(_) | Vienna(_) | Generate(_)))
    })
}

impl Request {
    fn parse(text: &str) -> Answer<Self> {
        if text.len() > MAX_REQUEST_BYTES {
            return Err(format!("a request may have at most {MAX_REQUEST_BYTES} bytes").into());
        }
        serde_json::from_str(text)
            .map_err(|error| format!("the request cannot be read: {error}").into())
    }

    fn answer(&self) -> String {
        let (text, language) = (&self.notebook, self.language());
        match &self.op {
            Op::Games => reply(language, Ok(catalogue::catalogue())),
            Op::Deal(dealing) => reply(language, dealing.answer(language)),
            Op::Start(header) => {
                reply(language, header.start().and_then(|text| view::read(&text, language)))
            }
            Op::Admit => reply(language, file::admit(text, language)),
            Op::File(marked) => reply(language, marked.file(text)),
            Op::Read => reply(language, view::read(text, language)),
            Op::Revise(revision) => reply(language, revision.answer(text, language)),
            Op::Odds(counting) => self.search(|voice| counting.answer(voice)),
            Op::Proven(proving) => self.search(|voice| proving.answer(voice)),
            Op::Change => self.search(odds::change),
            Op::Why(mark) => self.search(|voice| mark.answer(voice)),
            Op::Advise(situation) => self.search(|voice| situation.answer(voice, text)),
            Op::Show(challenge) => self.search(|voice| challenge.answer(voice)),
            Op::Rivals => self.search(judgement::rivals),
            Op::Review => self.search(review::review),
            Op::Coach => self.search(|voice| review::coaching(voice, text)),
            Op::Practise(invitation) => reply(language, invitation.answer(language)),
            Op::Play(play) => reply(language, play.answer(text, language)),
            Op::Check(paper) => self.search(|voice| paper.answer(voice)),
            Op::Facts => self.search(facts::facts),
            Op::Gather(it) => reply(language, it.answer(language)),
            Op::Pass(it) => reply(language, it.answer(language)),
            Op::Debrief(it) => reply(language, it.coaching(language)),
            Op::Lesson(it) => reply(language, it.answer(language)),
            Op::Outputs(it) => reply(language, it.answer(language)),
            Op::Ducks(it) => reply(language, it.answer(language)),
            Op::Vienna(it) => reply(language, it.answer(language)),
            Op::Generate(it) => reply(language, it.answer(language)),
            Op::Table(it) => reply(language, it.answer(language)),
            Op::Ring(it) => reply(language, it.answer(language)),
            Op::Plan(it) => reply(language, it.answer(language)),
            Op::Puzzle(puzzling) => reply(language, puzzling.answer(language)),
        }
    }

    fn language(&self) -> Language {
        Language::named(&self.language).unwrap_or_default()
    }

    fn search<T: Serialize>(&self, work: impl FnOnce(Voice<'_>) -> Answer<T>) -> String {
        let answer = self.notebook.parse().map_err(Failure::from).and_then(|notebook: Notebook| {
            let voice = Voice::at_table(&notebook).speaking(self.language());
            let answer = if notebook.doubts().is_empty() {
                work(voice)
            } else {
                Err(Error::Doubtful.into())
            };
            answer.map_err(|failure| failure.in_voice(voice))
        });
        reply(self.language(), answer)
    }
}

fn reply<T: Serialize>(language: Language, answer: Answer<T>) -> String {
    let reply = answer.map_or_else(|failure| Outcome::Error(failure.worded(language)), Outcome::Ok);
    serde_json::to_string(&reply).expect("every map in a reply has strings for keys")
}
