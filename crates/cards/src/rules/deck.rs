//! A deck: named cards in groups, each of which gives some cards to the hidden pile.

use super::card::{Card, CardSet, MAX_CARDS};
use super::mistake::{Cause, Limit, Mistake, Part};
use super::name::{fold, new_name, new_title, repeated};

/// The cards of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    /// For each card, its name and then other spellings.
    spellings: Vec<Vec<String>>,
    /// Names that are tried only where no spelling fits, so that they make no prefix ambiguous.
    nicknames: Vec<(Card, String)>,
    groups: Vec<Group>,
}

/// Cards of one kind, such as the weapons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// What the group is called.
    pub name: String,
    /// Its cards.
    pub cards: CardSet,
    /// How many of them are hidden.
    pub hidden: usize,
}

impl Deck {
    /// A deck of one's own, from each group's name, how many of it are hidden, and its cards.
    ///
    /// ```
    /// let deck = whodunit_cards::Deck::new([("loot", 1, vec!["Cheese", "Ring", "Egg"])])?;
    /// assert_eq!(deck.names(deck.cards()), ["Cheese", "Ring", "Egg"]);
    /// # Ok::<(), whodunit_cards::Mistake>(())
    /// ```
    pub fn new<S: AsRef<str>>(
        groups: impl IntoIterator<Item = (S, usize, Vec<S>)>,
    ) -> Result<Self, Mistake> {
        let deck = Self::of_any_groups(groups)?;
        match repeated(deck.groups.iter().map(|group| group.name.as_str())) {
            Some(place) => Err(Cause::GroupTwice(deck.groups[place].name.clone()).into()),
            None => Ok(deck),
        }
    }

    /// The same, but groups may share a name, as they may in a file.
    pub(crate) fn of_any_groups<S: AsRef<str>>(
        groups: impl IntoIterator<Item = (S, usize, Vec<S>)>,
    ) -> Result<Self, Mistake> {
        let (mut deck, mut taken) = (Self::default(), Vec::new());
        for (group, (name, hidden, cards)) in groups.into_iter().enumerate() {
            let name = new_title(name.as_ref()).map_err(|bad| bad.at(Part::GroupName(group)))?;
            let start = taken.len();
            for (place, card) in cards.iter().enumerate() {
                let card = new_card(card.as_ref(), &taken);
                let card = card.map_err(|bad| bad.at(Part::Card(group, place)))?;
                taken.push(fold(&card));
                deck.spellings.push(vec![card]);
            }
            if cards.len() < hidden.max(1) {
                return Err(
                    Cause::TooFewToHide { hidden, cards: cards.len() }.at(Part::Group(group))
                );
            }
            let cards = (start..taken.len()).map(Card::new).collect();
            deck.groups.push(Group { name, cards, hidden });
        }
        if deck.hidden() == 0 {
            return Err(Cause::NothingHidden.at(Part::GroupName(0)));
        }
        Ok(deck)
    }

    /// The same cards, with so many of the first group hidden.
    pub(super) fn hiding(&self, hidden: usize) -> Self {
        let mut deck = self.clone();
        deck.groups[0].hidden = hidden;
        deck
    }

    pub(super) fn add_spelling(&mut self, card: Card, spelling: &str) {
        self.spellings[card.index()].push(spelling.to_owned());
    }

    /// Puts another card in the place of `card`.
    pub(super) fn replace<'a>(&mut self, card: Card, spellings: impl Iterator<Item = &'a str>) {
        self.spellings[card.index()] = spellings.map(str::to_owned).collect();
        self.nicknames.retain(|nickname| nickname.0 != card);
    }

    pub(super) fn add_nickname(&mut self, card: Card, nickname: &str) {
        self.nicknames.push((card, nickname.to_owned()));
    }

    /// Every card.
    pub fn cards(&self) -> CardSet {
        self.groups.iter().map(|group| group.cards).collect()
    }

    /// The groups, in order.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// How many cards are hidden in all.
    pub fn hidden(&self) -> usize {
        self.groups.iter().map(|group| group.hidden).sum()
    }

    /// The name of a card.
    ///
    /// # Panics
    /// If the card comes from a larger deck.
    pub fn name(&self, card: Card) -> &str {
        &self.spellings[card.index()][0]
    }

    /// The names of `cards`, in deck order.
    pub fn names(&self, cards: CardSet) -> Vec<&str> {
        cards.iter().map(|card| self.name(card)).collect()
    }

    /// The same, to keep.
    pub fn owned_names(&self, cards: CardSet) -> Vec<String> {
        cards.iter().map(|card| self.name(card).to_owned()).collect()
    }

    pub(crate) fn spellings(&self, card: Card) -> &[String] {
        &self.spellings[card.index()]
    }

    pub(crate) fn nicknames(&self) -> &[(Card, String)] {
        &self.nicknames
    }

    /// The card with exactly this name.
    pub(crate) fn find(&self, name: &str) -> Option<Card> {
        self.cards().iter().find(|&card| self.name(card) == name)
    }

    /// Each word in the names, such as `red` or `pearl`, with the cards that have it.
    pub(crate) fn traits(&self) -> Vec<(&str, CardSet)> {
        let mut traits: Vec<(usize, &str, CardSet)> = Vec::new();
        for card in self.cards().iter() {
            for (place, word) in self.name(card).split(' ').enumerate() {
                match traits.iter_mut().find(|known| known.1.to_lowercase() == word.to_lowercase())
                {
                    Some(known) => known.2 |= card,
                    None => traits.push((place, word, card.into())),
                }
            }
        }
        traits.sort_by_key(|&(place, ..)| place);
        traits.into_iter().map(|(_, word, cards)| (word, cards)).collect()
    }
}

/// The name of one more card, after those whose folded names are `taken`.
fn new_card(name: &str, taken: &[String]) -> Result<String, Cause> {
    let card = new_name(name)?;
    if taken.contains(&fold(&card)) {
        Err(Cause::CardTwice(card))
    } else if taken.len() == MAX_CARDS {
        Err(Cause::Over(Limit::Cards, MAX_CARDS))
    } else {
        Ok(card)
    }
}
