//! Ranked questions, in words.

use serde::Serialize;
use whodunit_cards::{Advice, Offer, Owner, Prospect, Question, Reply, Table};

use crate::odds::Method;
use crate::voice::Voice;
use crate::words::{cards, names, percent};

/// An estimated chance below this was never seen in any draw, and may well be none.
const UNSEEN: f64 = 1e-6;

/// What `cards ask` reports.
#[derive(Clone, Debug, Serialize)]
pub struct AdviceReport {
    /// Whether every question's figures are exact.
    pub method: Method,
    /// The solution, if it is already known.
    pub solution: Option<Vec<String>>,
    /// If no question on offer is worth asking, a sentence that says so.
    pub nothing_to_learn: Option<String>,
    /// Every question on offer, best first.
    pub questions: Vec<QuestionReport>,
}

/// One question and its prospects.
#[derive(Clone, Debug, Serialize)]
pub struct QuestionReport {
    /// Who is asked, in games where one player is.
    pub player: Option<String>,
    /// The cards that it is about.
    pub cards: Vec<String>,
    /// The question in words.
    pub text: String,
    /// Whether its figures are exact.
    pub exact: bool,
    /// The mutual information between its reply and the solution, if a holder of several cards
    /// shows one at random.
    pub bits: f64,
    /// The same for the part of the reply that the whole table hears.
    pub public_bits: f64,
    /// The chance that its reply leaves one solution.
    pub settles: f64,
    /// The likeliest few replies.
    pub replies: Vec<ReplyReport>,
    /// The same figures if a holder shows again what I have seen. These are for people to read.
    pub worth: ProspectReport,
    /// Its worth in words.
    pub summary: String,
}

/// What a question may bring.
#[derive(Clone, Debug, Serialize)]
pub struct ProspectReport {
    /// The mutual information between the reply and the solution.
    pub bits: f64,
    /// The chance that the reply leaves one solution.
    pub settles: f64,
    /// The likeliest few replies.
    pub replies: Vec<ReplyReport>,
}

/// One reply that a question may get.
#[derive(Clone, Debug, Serialize)]
pub struct ReplyReport {
    /// The reply in words.
    pub text: String,
    /// How likely it is.
    pub chance: f64,
}

impl AdviceReport {
    /// Words `advice`, which is for `table`.
    pub fn new(table: &Table, advice: &Advice) -> Self {
        Self::of_offer(table, &Offer::default(), advice)
    }

    /// The same, knowing what was on offer.
    pub fn in_voice(voice: Voice<'_>, offer: &Offer, advice: &Advice) -> Self {
        Self::of_offer(voice.table(), offer, advice)
    }

    fn of_offer(table: &Table, offer: &Offer, advice: &Advice) -> Self {
        let worthless = advice.questions.iter().all(|question| question.worth.bits == 0.0);
        Self {
            method: if advice.exact { Method::Exact } else { Method::Estimate },
            solution: advice.solution.map(|solution| names(table, solution)),
            nothing_to_learn: worthless.then(|| nothing_to_learn(table, offer, advice)),
            questions: advice.questions.iter().map(|question| report(table, question)).collect(),
        }
    }

    /// The questions that can tell me anything about the solution, best first.
    pub fn advised(&self) -> impl Iterator<Item = &QuestionReport> {
        self.questions.iter().filter(|question| question.worth.bits > 0.0)
    }
}

fn nothing_to_learn(table: &Table, offer: &Offer, advice: &Advice) -> String {
    if let Some(solution) = advice.solution {
        return format!(
            "There is nothing left to ask: the solution is {}.",
            names(table, solution).join(", ")
        );
    }
    let in_a_room =
        table.rules().board().is_some_and(|board| offer.including.is_subset(board.rooms()));
    let source = match offer.including.len() {
        1 if in_a_room => "from this room".to_owned(),
        1.. => format!("from a question with {}", cards(table, offer.including, "and")),
        0 if offer.topics.is_empty() && offer.seats.is_empty() => {
            "from any one question".to_owned()
        }
        0 => "from the questions on offer".to_owned(),
    };
    let amount = if advice.exact { "Nothing" } else { "Little or nothing" };
    format!("{amount} more can be learned {source}.")
}

fn summary(&Question { exact, worth: Prospect { bits, settles, .. }, .. }: &Question) -> String {
    let bits = match bits {
        0.0 if exact => "nothing to learn".to_owned(),
        ..0.005 if exact => "under 0.01 bits".to_owned(),
        _ => format!("{}{bits:.2} bits", if exact { "" } else { "about " }),
    };
    match settles {
        0.0 => format!("{bits}; cannot settle the game"),
        ..UNSEEN if !exact => format!("{bits}; no sign that it can settle the game"),
        _ => format!("{bits}; chance to settle the game: {}", percent(settles)),
    }
}

fn report(table: &Table, question: &Question) -> QuestionReport {
    let (topic, player) =
        (&question.topic, question.asked.map(|seat| table.name(Owner::Player(seat))));
    let about = match topic.traits.is_empty() {
        true => table.deck().names(topic.cards).join(", "),
        false => topic.traits.join(" "),
    };
    let replies = |replies: &[(Reply, f64)]| {
        let worded = |(reply, chance): &(Reply, f64)| ReplyReport {
            text: reply_text(table, player.unwrap_or_default(), reply),
            chance: *chance,
        };
        replies.iter().map(worded).collect()
    };
    let Prospect { bits, settles, .. } = question.worth;
    QuestionReport {
        player: player.map(str::to_owned),
        cards: names(table, topic.cards),
        text: player
            .map_or_else(|| format!("Suggest {about}"), |name| format!("Ask {name} about {about}")),
        exact: question.exact,
        bits: question.bits,
        public_bits: question.public_bits,
        settles: question.settles,
        replies: replies(&question.replies),
        worth: ProspectReport { bits, settles, replies: replies(&question.worth.replies) },
        summary: summary(question),
    }
}

fn reply_text(table: &Table, asked: &str, reply: &Reply) -> String {
    match reply {
        Reply::Count(count) => format!("{asked} has {count}"),
        Reply::Cards(held) if held.is_empty() => format!("{asked} has none"),
        Reply::Cards(held) => format!("{asked} has {}", cards(table, *held, "and")),
        Reply::Shown(shown) if shown.is_empty() => "nobody shows".to_owned(),
        Reply::Shown(shown) => {
            let shows = |&(seat, card)| {
                format!("{} shows {}", table.name(Owner::Player(seat)), table.deck().name(card))
            };
            Vec::from_iter(shown.iter().map(shows)).join(", ")
        }
        _ => "another reply".to_owned(),
    }
}
