//! What each question tells, in words and as a table.

use serde::Serialize;
use whodunit_cards::{Offer, Prospect, Prospects, Reply};

use crate::odds::Method;
use crate::say;
use crate::screen::{BOLD, DIM, PLAIN, Page, SURE, WARNING};
use crate::text::percent;
use crate::voice::Voice;

/// The replies that the table lists under each question.
const REPLIES: usize = 3;
/// An estimated chance below this was never seen in any draw, and may well be none.
const UNSEEN: f64 = 1e-6;

/// What `cards ask` reports.
#[derive(Clone, Debug, Serialize)]
pub struct AskReport {
    /// Whether every question's figures are exact.
    pub method: Method,
    /// The solution, if it is already known.
    pub solution: Option<Vec<String>>,
    /// If no question on offer is worth asking, a sentence that says so.
    pub nothing_to_learn: Option<String>,
    /// Every question on offer, in order.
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
    /// The mutual information between its reply and the solution, if a holder shows again a card
    /// that I have seen, or else any at random.
    pub bits: f64,
    /// The same for the part of the reply that the whole table hears.
    pub public_bits: f64,
    /// The chance that its reply leaves one solution.
    pub settles: f64,
    /// The likeliest few replies.
    pub replies: Vec<ReplyReport>,
    /// Its figures in words.
    pub summary: String,
}

/// One reply that a question may get.
#[derive(Clone, Debug, Serialize)]
pub struct ReplyReport {
    /// The reply in words.
    pub text: String,
    /// How likely it is.
    pub chance: f64,
}

impl AskReport {
    /// Words the `prospects` of the questions that `offer` allows.
    pub fn new(voice: Voice<'_>, offer: &Offer, prospects: &Prospects) -> Self {
        let Prospects { exact, solution, questions } = prospects;
        let worthless = questions.iter().all(|question| question.bits == 0.0);
        Self {
            method: if *exact { Method::Exact } else { Method::Estimate },
            solution: solution.map(|solution| voice.table().deck().owned_names(solution)),
            nothing_to_learn: worthless.then(|| nothing_to_learn(voice, offer, prospects)),
            questions: questions.iter().map(|question| report(voice, question)).collect(),
        }
    }

    /// The first `top` of the questions that can tell anything.
    pub fn write(&self, page: &mut Page, voice: Voice<'_>, top: usize) {
        if let Some(sentence) = &self.nothing_to_learn {
            return page.paragraph(if self.solution.is_some() { SURE } else { BOLD }, sentence);
        }
        let listed = Vec::from_iter(self.questions.iter().filter(|it| it.bits > 0.0).take(top));
        for (question, rank) in listed.iter().zip(1..) {
            page.item(&format!("{rank:>2}. "), BOLD, &question.text);
            page.item("    ", PLAIN, &question.summary);
            for reply in question.replies.iter().take(REPLIES) {
                page.item(&format!("    {:>4}  ", percent(reply.chance)), DIM, &reply.text);
            }
        }
        page.gap();
        let (style, exact) = match self.method {
            Method::Exact => (PLAIN, "all"),
            Method::Estimate if listed.iter().all(|question| question.exact) => (PLAIN, "listed"),
            Method::Estimate => (WARNING, "some"),
        };
        let count = self.questions.len();
        let rest_tell_nothing = listed.len() < top.min(count);
        page.paragraph(
            style,
            &say!(voice.language(), ask_footing, count, rest_tell_nothing, exact),
        );
    }
}

fn nothing_to_learn(voice: Voice<'_>, offer: &Offer, prospects: &Prospects) -> String {
    let (language, table, exact) = (voice.language(), voice.table(), prospects.exact);
    if let Some(solution) = prospects.solution {
        return say!(language, ask_solved, cards = table.list(solution));
    }
    let in_a_room = whodunit_player::Board::of(table.rules())
        .is_some_and(|board| offer.including.is_subset(board.rooms()));
    match offer.including.len() {
        1 if in_a_room => say!(language, ask_nothing_in_room, exact),
        1.. => {
            let cards = language.and(table.deck().names(offer.including));
            say!(language, ask_nothing_with, exact, cards)
        }
        0 if offer.topics.is_empty() && offer.seats.is_empty() => {
            say!(language, ask_nothing_at_all, exact)
        }
        0 => say!(language, ask_nothing_on_offer, exact),
    }
}

fn summary(voice: Voice<'_>, &Prospect { exact, bits, settles, .. }: &Prospect) -> String {
    let amount = match bits {
        _ if !exact => "estimated",
        0.0 => "none",
        ..0.005 => "tiny",
        _ => "exact",
    };
    let settling = match settles {
        0.0 => "never",
        ..UNSEEN if !exact => "unseen",
        _ => "may",
    };
    let (bits, chance) = (format!("{bits:.2}"), percent(settles));
    say!(voice.language(), ask_summary, amount, bits, settling, chance)
}

fn report(voice: Voice<'_>, question: &Prospect) -> QuestionReport {
    let (language, table, topic) = (voice.language(), voice.table(), &question.topic);
    let player = question.asked.map(|seat| table.player(seat));
    let cards = match topic.traits.is_empty() {
        true => table.list(topic.cards),
        false => topic.traits.join(" "),
    };
    let worded = |(reply, chance): &(Reply, f64)| ReplyReport {
        text: reply_text(voice, player.unwrap_or_default(), reply),
        chance: *chance,
    };
    QuestionReport {
        player: player.map(str::to_owned),
        cards: table.deck().owned_names(topic.cards),
        text: match player {
            Some(player) => say!(language, ask_inquire, player, cards),
            None => say!(language, ask_suggest, cards),
        },
        exact: question.exact,
        bits: question.bits,
        public_bits: question.public_bits,
        settles: question.settles,
        replies: question.replies.iter().map(worded).collect(),
        summary: summary(voice, question),
    }
}

fn reply_text(voice: Voice<'_>, player: &str, reply: &Reply) -> String {
    let (language, table) = (voice.language(), voice.table());
    match reply {
        Reply::Count(count) => say!(language, ask_reply_count, player, count),
        Reply::Cards(held) if held.is_empty() => say!(language, ask_reply_none, player),
        Reply::Cards(held) => {
            say!(language, ask_reply_cards, player, cards = language.and(table.deck().names(*held)))
        }
        Reply::Shown(shown) if shown.is_empty() => say!(language, ask_reply_nobody),
        Reply::Shown(shown) => {
            let shows = |&(seat, card)| {
                let (player, card) = (table.player(seat), table.deck().name(card));
                say!(language, ask_reply_shows, player, card)
            };
            Vec::from_iter(shown.iter().map(shows)).join(", ")
        }
        Reply::Peek => say!(language, ask_reply_peek),
    }
}
