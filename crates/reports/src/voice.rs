//! How a sentence points at a turn or a player: for a reader of the file, or for me at the table.

use whodunit_cards::{CardSet, Notebook, Owner, Table};

use crate::Language;
use crate::words::{cards, is, list};

/// A notebook, and whom its reports speak to.
#[derive(Clone, Copy, Debug)]
pub struct Voice<'a> {
    notebook: &'a Notebook,
    at_table: bool,
    language: Language,
}

impl<'a> Voice<'a> {
    /// For someone who reads the text: "line 7", and every player by name.
    pub fn of_file(notebook: &'a Notebook) -> Self {
        Self { notebook, at_table: false, language: Language::ENGLISH }
    }

    /// For a player who sees no text: "turn 3", and "you".
    pub fn at_table(notebook: &'a Notebook) -> Self {
        Self { notebook, at_table: true, language: Language::ENGLISH }
    }

    /// The same in another language than English.
    pub fn speaking(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The language.
    pub fn language(self) -> Language {
        self.language
    }

    /// The notebook.
    pub fn notebook(self) -> &'a Notebook {
        self.notebook
    }

    pub(crate) fn table(self) -> &'a Table {
        self.notebook.table()
    }

    pub(crate) fn is_at_table(self) -> bool {
        self.at_table
    }

    /// "line" or "turn".
    pub fn unit(self) -> &'static str {
        if self.at_table { "turn" } else { "line" }
    }

    /// "line 7", or "turn 3".
    pub fn place(self, line: usize) -> String {
        self.places(&[line], "and")
    }

    /// "lines 7 and 9", or with `last` "or", "turn 3 or 5".
    pub fn places(self, lines: &[usize], last: &str) -> String {
        let (mut numbers, mut others) = (Vec::new(), Vec::new());
        let turns = if self.at_table { self.notebook.turns() } else { Vec::new() };
        for &line in lines {
            let turn = turns.iter().position(|turn| turn.lines.contains(&line));
            let reveal = self.notebook.reveals().unwrap_or_default().iter().find(|r| r.0 == line);
            match (turn, reveal.map(|reveal| reveal.1.owner)) {
                _ if !self.at_table => numbers.push(line),
                (Some(turn), _) => numbers.push(turn + 1),
                (None, Some(Owner::Hidden)) => others.push("the revealed solution".to_owned()),
                (None, Some(Owner::FaceDown)) => others.push("the revealed leftovers".to_owned()),
                (None, Some(owner)) => others.push(format!("{} revealed hand", self.whose(owner))),
                (None, None) => others.push("the deal".to_owned()),
            }
        }
        numbers.dedup();
        let plural = if numbers.len() > 1 && last == "and" { "s" } else { "" };
        let unit = match numbers.is_empty() {
            true => String::new(),
            false => format!("{}{plural} ", self.unit()),
        };
        unit + &list(numbers.iter().map(usize::to_string).chain(others), last)
    }

    /// Whether `owner` is spoken to as "you".
    pub fn is_you(self, owner: Owner) -> bool {
        self.at_table && self.table().me().map(Owner::Player) == Some(owner)
    }

    /// "Bob", "you", or "the hidden pile".
    pub fn name(self, owner: Owner) -> &'a str {
        match owner {
            _ if self.is_you(owner) => "you",
            Owner::Hidden => "the hidden pile",
            Owner::FaceDown => "the face-down pile",
            _ => self.table().name(owner),
        }
    }

    /// "Bob's" or "your".
    pub fn whose(self, owner: Owner) -> String {
        if self.is_you(owner) { "your".to_owned() } else { format!("{}'s", self.name(owner)) }
    }

    /// "Bob has" or "you have", given the two forms of the verb.
    pub fn does(self, owner: Owner, he: &str, you: &str) -> String {
        format!("{} {}", self.name(owner), if self.is_you(owner) { you } else { he })
    }

    /// "Bob has Rope", "you hold Rope", "Rope and Hall are hidden".
    pub fn holds(self, owner: Owner, held: CardSet) -> String {
        let list = cards(self.table(), held, "and");
        match owner {
            Owner::Player(_) => format!("{} {list}", self.does(owner, "has", "hold")),
            _ => format!("{list} {} {}", is(held), self.table().name(owner)),
        }
    }

    /// "Bob does not have Rope or Hall", "Rope is not hidden".
    pub fn lacks(self, owner: Owner, lacked: CardSet) -> String {
        let table = self.table();
        match owner {
            Owner::Player(_) => {
                let lack = self.does(owner, "does not have", "do not hold");
                format!("{lack} {}", cards(table, lacked, "or"))
            }
            _ => {
                format!("{} {} not {}", cards(table, lacked, "and"), is(lacked), table.name(owner))
            }
        }
    }

    /// Why `seat` is taken to have passed on `line`, if that is not written there.
    pub(crate) fn unwritten_pass(self, line: usize, seat: usize) -> Option<String> {
        let entry = self.notebook.entries().iter().find(|entry| entry.line == line)?;
        let whodunit_cards::Event::Suggestion { asker, responses, .. } = &entry.event else {
            return None;
        };
        let shower = responses.iter().find(|reply| reply.1.shows())?.0;
        let [passer, asker, shower] = [seat, *asker, shower].map(Owner::Player);
        entry.event.implied_passes(self.table()).contains(&seat).then(|| {
            format!(
                "{} taken to have passed on {}, since a question from {} reaches {} before {}",
                self.does(passer, "is", "are"),
                self.place(line),
                self.name(asker),
                self.name(passer),
                self.name(shower)
            )
        })
    }
}
