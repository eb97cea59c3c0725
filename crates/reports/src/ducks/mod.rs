//! Ducks: a count with its reason, as a sentence, as rows, as JSON and as a picture.

mod error;
mod marks;
mod rows;
mod timeline;

use serde_json::{Value, json};
use whodunit_ducks::{Call, Count, Explanation, Finding, Stranger};

pub use self::marks::{Span, calls, marked, visible};
pub use self::rows::rows;
pub use self::timeline::{PictureLimit, Timeline};
use crate::{Language, say};

/// The count as the judge wants it.
pub fn answer(count: Count) -> i64 {
    count.ducks.map_or(-1, u64::cast_signed)
}

/// What an explanation shows, in a sentence.
pub fn finding(language: Language, call: &Call, explanation: &Explanation) -> String {
    match explanation.finding {
        Finding::Flock { ducks: 1, .. } => say!(language, ducks_one),
        Finding::Flock { ducks, busiest: at, forced: true } => {
            say!(language, ducks_forced, ducks, at)
        }
        Finding::Flock { ducks, busiest: at, .. } => say!(language, ducks_searched, ducks, at),
        Finding::Impossible { at } => match explanation.count.stranger {
            Some(letter) if letter.at == at as u64 => {
                say!(language, ducks_impossible, cause = stranger(language, call, letter))
            }
            _ => {
                let letter = format!("{:?}", explanation.letters[at - 1]);
                say!(language, ducks_not_ready, at, letter)
            }
        },
        Finding::Unfinished { duck, since, said } => {
            let rest = String::from_iter(&call.letters()[said..]);
            say!(language, ducks_unfinished, duck, since, rest)
        }
    }
}

/// That a letter is not in the call at all.
pub fn stranger(language: Language, call: &Call, Stranger { at, letter }: Stranger) -> String {
    let (zero, letter) = (letter == '\0', format!("{letter:?}"));
    say!(language, ducks_stranger, at, letter, call = call.to_string(), zero)
}

/// The recording on `line` as JSON, with its reason if there is one.
pub fn json(line: u64, count: Count, reason: Option<&Explanation>) -> Value {
    let mut object = json!({ "line": line, "ducks": answer(count) });
    if let Some(stranger) = count.stranger {
        object["stranger"] = json!({ "at": stranger.at, "letter": stranger.letter });
    }
    if let Some(explanation) = reason {
        object["voices"] = explanation.voices.iter().map(|voice| voice.duck).collect();
        match explanation.finding {
            Finding::Flock { busiest, forced, .. } => {
                object["busiest"] = json!({ "at": busiest, "forced": forced })
            }
            Finding::Impossible { at } => object["impossible"] = json!({ "at": at }),
            Finding::Unfinished { duck, since, said } => {
                object["unfinished"] = json!({ "at": since, "duck": duck, "said": said })
            }
        }
    }
    object
}
