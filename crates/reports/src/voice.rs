//! How a sentence points at a turn or a player: for a reader of the file, or for me at the table.

use whodunit_cards::{CardSet, Event, Notebook, Owner, Seat, Table};

use crate::{Language, say};

/// A notebook, and whom its reports speak to.
#[derive(Clone, Copy, Debug)]
pub struct Voice<'a> {
    notebook: &'a Notebook,
    at_table: bool,
    language: Language,
    /// Its phrases start a sentence.
    opens: bool,
    /// The notebook as it was typed, to quote from.
    pub(crate) text: &'a str,
}

impl<'a> Voice<'a> {
    /// For someone who reads the text: "line 7", and every player by name.
    pub fn of_file(notebook: &'a Notebook) -> Self {
        Self { notebook, at_table: false, language: Language::ENGLISH, opens: false, text: "" }
    }

    /// For a player who sees no text: "turn 3", and "you".
    pub fn at_table(notebook: &'a Notebook) -> Self {
        Self { at_table: true, ..Self::of_file(notebook) }
    }

    /// The same in another language than English.
    pub fn speaking(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The same, able to quote the notebook's `text`.
    pub fn quoting(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    /// The same, for a phrase that starts a sentence: "You", or "Line 7".
    pub fn opening(self) -> Self {
        Self { opens: true, ..self }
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

    /// Whether it speaks of turns and of "you".
    pub fn is_at_table(self) -> bool {
        self.at_table
    }

    /// "line 7", or "turn 3".
    pub fn place(self, line: usize) -> String {
        self.all_of(&[line])
    }

    /// "lines 7 and 9".
    pub fn all_of(self, lines: &[usize]) -> String {
        self.listed(lines, true)
    }

    /// "turn 3 or 5".
    pub fn any_of(self, lines: &[usize]) -> String {
        self.listed(lines, false)
    }

    fn listed(self, lines: &[usize], is_all: bool) -> String {
        let (language, mut opens) = (self.language, self.opens);
        let join =
            |items: Vec<String>| if is_all { language.and(items) } else { language.or(items) };
        let turns = if self.at_table { self.notebook.turns() } else { Vec::new() };
        let number = |line: &usize| match self.at_table {
            true => turns.iter().position(|turn| turn.lines.contains(line)).map(|turn| turn + 1),
            false => Some(*line),
        };
        let mut numbers = Vec::from_iter(lines.iter().filter_map(number).map(|it| it.to_string()));
        numbers.dedup();
        let (count, mut phrases) = (if is_all { numbers.len() } else { 1 }, Vec::new());
        if !numbers.is_empty() {
            phrases.push(match self.at_table {
                true => say!(language, voice_turns, count, opens, numbers = join(numbers)),
                false => say!(language, voice_lines, count, opens, numbers = join(numbers)),
            });
        }
        for &line in lines.iter().filter(|line| number(line).is_none()) {
            opens &= phrases.is_empty();
            let reveal = self.notebook.reveals().unwrap_or_default().iter().find(|it| it.0 == line);
            phrases.push(match reveal.map(|reveal| reveal.1.owner) {
                Some(owner) => say!(
                    language,
                    voice_revealed,
                    opens,
                    pile = self.pile(owner),
                    name = self.name(owner)
                ),
                None => say!(language, voice_deal, opens),
            });
        }
        join(phrases)
    }

    /// Whether `owner` is spoken to as "you".
    pub fn is_you(self, owner: Owner) -> bool {
        self.at_table && self.table().me().map(Owner::Player) == Some(owner)
    }

    /// "Bob", "you", or "the hidden pile".
    pub fn name(self, owner: Owner) -> String {
        let (language, opens) = (self.language, self.opens);
        match owner {
            _ if self.is_you(owner) => say!(language, voice_you, opens),
            Owner::Hidden => say!(language, voice_hidden, opens),
            Owner::FaceDown => say!(language, voice_face_down, opens),
            _ => self.table().name(owner).to_owned(),
        }
    }

    /// "Ann, you and Cy".
    pub fn names(self, seats: impl IntoIterator<Item = Seat>) -> String {
        let voice = |place| Self { opens: self.opens && place == 0, ..self };
        let seats = seats.into_iter().enumerate();
        self.language.and(seats.map(|(place, seat)| voice(place).name(Owner::Player(seat))))
    }

    /// The catalogue's selector for `owner`.
    pub(crate) fn pile(self, owner: Owner) -> &'static str {
        match owner {
            _ if self.is_you(owner) => "you",
            Owner::Player(_) => "player",
            Owner::Hidden => "hidden",
            Owner::FaceUp => "face_up",
            Owner::FaceDown => "face_down",
        }
    }

    /// "Plum, Rope and Hall".
    pub fn cards(self, cards: CardSet) -> String {
        self.language.and(self.table().deck().names(cards))
    }

    /// "Bob has Rope", "you hold Rope", "Rope and Hall are hidden".
    pub fn holds(self, owner: Owner, held: CardSet) -> String {
        let (pile, name, cards) = (self.pile(owner), self.name(owner), self.cards(held));
        say!(self.language, voice_holds, pile, name, cards, count = held.len())
    }

    /// "Bob does not have Rope or Hall", "Rope is not hidden".
    pub fn lacks(self, owner: Owner, lacked: CardSet) -> String {
        let cards = match owner {
            Owner::Player(_) => self.language.or(self.table().deck().names(lacked)),
            _ => self.cards(lacked),
        };
        let (pile, name) = (self.pile(owner), self.name(owner));
        say!(self.language, voice_lacks, pile, name, cards, count = lacked.len())
    }

    /// A clause in the [opening](Self::opening) form, as a sentence of its own.
    pub fn sentence(self, clause: String) -> String {
        say!(self.language, voice_sentence, clause)
    }

    /// Why `seat` is taken to have passed on `line`, if that is not written there.
    pub(crate) fn unwritten_pass(self, line: usize, seat: Seat) -> Option<String> {
        let event = self.notebook.event_on(line)?;
        let Event::Suggestion { asker, responses, .. } = event else {
            return None;
        };
        let shower = responses.iter().find(|reply| reply.1.shows())?.0;
        let [passer, asker, shower] =
            [seat, *asker, shower].map(|seat| self.name(Owner::Player(seat)));
        let (you, place) = (self.is_you(Owner::Player(seat)), self.place(line));
        (event.implied_passes(self.table()).contains(&seat))
            .then(|| say!(self.language, voice_unwritten_pass, you, passer, asker, shower, place))
    }
}
