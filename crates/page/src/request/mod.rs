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
mod operations;
mod party;
mod places;
mod practice;
mod puzzle;
mod reading;
mod record;
mod refusal;
mod review;
mod revise;
mod why;

use serde::Serialize;
use serde_json::Value;
use whodunit_cards::MAX_NOTEBOOK_BYTES;
use whodunit_reports::Language;

use self::operations::Operation;
pub use self::party::host::{Caller, Host, Keeper, MAX_TABLES};
pub use self::party::log::Token;
use self::refusal::{Answer, Refusal};

/// The most bytes in a request: room for the longest notebook, with JSON's escapes.
pub const MAX_REQUEST_BYTES: usize = 2 * MAX_NOTEBOOK_BYTES + 4096;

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
    match parse(request) {
        Ok((operation, request)) => {
            let text = |field: &str| request[field].as_str().unwrap_or_default();
            let language = Language::named(text("language")).unwrap_or_default();
            (operation.answer)(&request, text("notebook"), language)
        }
        Err(failure) => reply::<()>(Language::default(), Err(failure)),
    }
}

/// Whether [`respond`] would search for deals, which can take seconds. Other requests only read
/// and write text, and should not be made to queue behind these.
pub fn needs_search(request: &str) -> bool {
    parse(request).is_ok_and(|(operation, _)| operation.is_search)
}

fn parse(text: &str) -> Answer<(Operation, Value)> {
    if text.len() > MAX_REQUEST_BYTES {
        return Err(format!("a request may have at most {MAX_REQUEST_BYTES} bytes").into());
    }
    let request: Value = serde_json::from_str(text)?;
    let operation = operations::all().find(|operation| request["op"] == operation.name);
    Ok((operation.ok_or("no such request is known")?, request))
}

fn reply<T: Serialize>(language: Language, answer: Answer<T>) -> String {
    let reply = answer.map_or_else(|failure| Outcome::Error(failure.worded(language)), Outcome::Ok);
    serde_json::to_string(&reply).expect("every map in a reply has strings for keys")
}
