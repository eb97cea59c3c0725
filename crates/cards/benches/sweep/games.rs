//! Whole truthful games as text, in each style of question and from each kind of view.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use whodunit_cards::{Answer, CardSet, Deal, Notebook, Owner, Rules, Seat, Subject, Table, Topic};

const NAMES: [&str; 10] = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo"];

/// How everyone chooses their questions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    /// Any legal question.
    Any,
    /// Only the printed questions with most cards, such as Sleuth's searches for one trait.
    Broad,
    /// As `Broad`, but never the same one to the same player.
    Thorough,
    /// Each card is one of the asker's own half of the time.
    OwnCards,
}

impl Style {
    pub(crate) fn all_for(rules: &Rules) -> &'static [Self] {
        match rules.subject() {
            Subject::Traits => &[Self::Any, Self::Broad, Self::Thorough],
            _ if rules.printed_topics().is_empty() => &[Self::Any, Self::OwnCards],
            _ => &[Self::Any, Self::Thorough],
        }
    }
}

/// A game as the lines that one player writes down, and those that a spectator does.
pub(crate) struct Played {
    pub(crate) player: Written,
    pub(crate) spectator: Written,
}

pub(crate) struct Written {
    header: String,
    turns: Vec<String>,
}

impl Written {
    pub(crate) fn after(&self, turns: usize) -> String {
        format!("{}\n{}\n", self.header, self.turns[..turns].join("\n"))
    }
}

pub(crate) fn play(rules: &Rules, seats: usize, style: Style, seed: u64, turns: usize) -> Played {
    let public = rules.table_for(&NAMES[..seats]).expect("the game seats that many");
    let deal = Notebook::new(public.clone()).random_deals(1, seed).unwrap().remove(0);
    let (mut setup, me) = (public.setup(), Seat(seed as usize % seats));
    (setup.me, setup.hand) = (Some(me), deal.hand(Owner::Player(me)));
    let table = &setup.table().expect("the hand was dealt");
    let blank = |table: &Table| Written { header: table.header(), turns: Vec::new() };
    let mut played = Played { spectator: blank(&public), player: blank(table) };
    let random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut dealer = Dealer { table, deal, style, random, put: Vec::new() };
    for asker in table.seats().cycle().take(turns) {
        let (heard, seen) = match table.rules().answers().is_suggestion() {
            true => dealer.suggestion(asker),
            false => dealer.inquiry(asker),
        };
        played.player.turns.push(if table.me() == Some(asker) { seen } else { heard.clone() });
        played.spectator.turns.push(heard);
    }
    played
}

/// Each turn is given as the table hears it, and as the asker sees it.
struct Dealer<'a> {
    table: &'a Table,
    deal: Deal,
    style: Style,
    random: Xoshiro256PlusPlus,
    put: Vec<(Seat, CardSet)>,
}

impl Dealer<'_> {
    fn free_choice(&mut self, asker: Seat) -> CardSet {
        let mut chosen = CardSet::EMPTY;
        for (part, count) in self.table.rules().question_parts() {
            for _ in 0..count {
                let own = (part - chosen) & self.deal.hand(Owner::Player(asker));
                let bluffs = self.style == Style::OwnCards && self.random.random_bool(0.5);
                let from = if bluffs && !own.is_empty() { own } else { part - chosen };
                chosen |= from.iter().choose(&mut self.random).expect("a part has enough cards");
            }
        }
        chosen
    }

    fn suggestion(&mut self, asker: Seat) -> (String, String) {
        let (cards, mut heard, mut seen) = (self.free_choice(asker), Vec::new(), Vec::new());
        for answer in self.table.answers(asker, None, cards, |owner| self.deal.hand(owner)) {
            match answer {
                Answer::Passes(seat) => {
                    heard.push(format!("{} passes", self.table.player(seat)));
                    seen.extend(heard.last().cloned());
                }
                Answer::ShowsOne(seat, held) => {
                    let card = held.iter().choose(&mut self.random).into_iter().collect();
                    heard.push(format!("{} shows", self.table.player(seat)));
                    seen.push(format!(
                        "{} shows {}",
                        self.table.player(seat),
                        self.table.list(card)
                    ));
                }
                Answer::Counts(..) | Answer::ShowsAll(..) | Answer::Peek(_) => {}
            }
        }
        let question = format!("{} suggests {}", self.table.player(asker), self.table.list(cards));
        [heard, seen].map(|replies| format!("{question}: {}", replies.join(", "))).into()
    }

    fn inquiry(&mut self, asker: Seat) -> (String, String) {
        let mut topics = self.table.rules().printed_topics().to_vec();
        topics.retain(|topic| self.style == Style::Any || topic.traits.len() < 2);
        let every = self
            .table
            .seats_after(asker)
            .flat_map(|seat| topics.iter().map(move |topic| (seat, topic)));
        let mut choices = Vec::from_iter(every);
        let fresh = |choice: &(Seat, &Topic)| !self.put.contains(&(choice.0, choice.1.cards));
        if self.style == Style::Thorough && choices.iter().any(fresh) {
            choices.retain(fresh);
        }
        let (asked, cards, shown) = match choices.choose(&mut self.random) {
            Some(&(seat, topic)) => (seat, topic.cards, topic.traits.len() == 2),
            None => {
                let seat = self.table.seats_after(asker).choose(&mut self.random);
                (seat.expect("two or more play"), self.free_choice(asker), false)
            }
        };
        self.put.push((asked, cards));
        let (held, name) = (self.deal.hand(Owner::Player(asked)) & cards, self.table.player(asked));
        let about = self.table.describe(cards);
        let heard =
            format!("{} asks {name} about {about}: {}", self.table.player(asker), held.len());
        match shown && !held.is_empty() {
            true => (heard.clone(), format!("{heard}\n{name} has {}", self.table.list(held))),
            false => (heard.clone(), heard),
        }
    }
}
