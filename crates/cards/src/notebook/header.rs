//! Reads and checks the header: the game, the deck, the seats and my hand.

use super::cards::CardNames;
use super::error::{NotebookError, Parsed};
use super::names::{Names, new_name};
use super::seats::seats;
use super::words::{Phrase, fold};
use crate::{CardSet, Deck, Game, MAX_CARDS, Player, Table};

/// What follows the colon of each header line.
#[derive(Default)]
pub(super) struct Header<'a> {
    game: Option<Phrase<'a>>,
    players: Option<Phrase<'a>>,
    me: Option<Phrase<'a>>,
    hand: Option<Phrase<'a>>,
    face_up: Option<Phrase<'a>>,
    /// Each `deck` line, before and after its colon.
    groups: Vec<(Phrase<'a>, Phrase<'a>)>,
}

impl<'a> Header<'a> {
    /// Keeps `line` if it is a header line, and says whether it was.
    pub(super) fn take(&mut self, line: Phrase<'a>) -> Parsed<bool> {
        let Some((key, value)) = line.split_once(":") else {
            return Ok(false);
        };
        let slot = match key.folded().as_str() {
            "game" => &mut self.game,
            "players" => &mut self.players,
            "me" => &mut self.me,
            "hand" => &mut self.hand,
            "face up" | "face-up" | "faceup" => &mut self.face_up,
            folded if folded.starts_with("deck ") && folded.contains('(') => {
                self.groups.push((key, value));
                return Ok(true);
            }
            _ => return Ok(false),
        };
        match slot.replace(value) {
            Some(first) => Err(key
                .error(format!("line {} already gives `{}:`", first.line, key.folded()))
                .with_fix("keep one of the two; a notebook holds one game")),
            None => Ok(true),
        }
    }

    pub(super) fn game(&self) -> Option<Parsed<&'static Game>> {
        self.game.map(game_named)
    }

    pub(super) fn has_players(&self) -> bool {
        self.players.is_some()
    }

    pub(super) fn table(&self, game: &'static Game) -> Parsed<Table> {
        let deck = if self.groups.is_empty() { game.deck() } else { self.custom_deck()? };
        let names = CardNames::new(game, &deck);
        let none = |list: &Phrase<'_>| list.folded() == "none" && names.card(*list).is_err();
        let face_up = self
            .face_up
            .filter(|list| !none(list))
            .map_or(Ok(CardSet::EMPTY), |cards| names.list(cards))?;
        let hand = self.hand.map_or(Ok(CardSet::EMPTY), |cards| names.list(cards))?;
        if let Some(seen) = self.hand.or(self.face_up) {
            check_seen(&deck, hand, face_up, seen)?;
        }
        let players = self.players.ok_or_else(|| {
            let line = self.game.map_or(1, |game| game.line);
            NotebookError::new(line, 0..0, "the header does not say who plays")
                .with_fix("add a line such as `players: Ann, Bob, Cy`, in seat order")
        })?;
        let dealt = deck.cards().len() - deck.hidden() - face_up.len();
        let players = seats(players, dealt, game)?;
        let me = self.my_seat(&players, hand)?;
        Ok(Table { game, custom_deck: !self.groups.is_empty(), deck, players, me, hand, face_up })
    }

    fn my_seat(&self, players: &[Player], hand: CardSet) -> Parsed<Option<usize>> {
        let (me, cards) = (self.me.filter(|me| !me.is_empty()), self.hand);
        let Some(me) = me else {
            return match cards.filter(|cards| !cards.is_empty()) {
                Some(cards) => Err(cards
                    .error("the header does not say whose hand this is")
                    .with_fix(format!("add a line such as `me: {}`", players[0].name))),
                None => Ok(None),
            };
        };
        let seat = player_names(players).resolve(me)?;
        let Player { name, hand_size } = &players[seat];
        match cards {
            _ if hand.len() == *hand_size => Ok(Some(seat)),
            Some(cards) => Err(cards
                .error(format!("{name} holds {hand_size} cards, but this names {}", hand.len()))
                .with_fix("list the whole hand, or correct the size after `players:`")),
            None => Err(me
                .error(format!("the header does not give {name}'s cards"))
                .with_fix("add a `hand:` line, or remove `me:` to watch as a spectator")),
        }
    }

    fn custom_deck(&self) -> Parsed<Deck> {
        let (mut deck, mut taken) = (Deck::default(), Vec::new());
        for &(key, list) in &self.groups {
            let (name, hidden) = group_title(key)?;
            let mut cards = Vec::new();
            for item in list.items() {
                let card = new_name(item)?;
                if taken.contains(&item.folded()) {
                    let error = item.error(format!("the deck already has a card called {card}"));
                    return Err(error.with_fix("give each card its own name"));
                }
                if taken.len() == MAX_CARDS {
                    return Err(item.error(format!("a deck may have at most {MAX_CARDS} cards")));
                }
                taken.push(item.folded());
                cards.push(vec![card]);
            }
            if cards.len() < hidden.max(1) {
                let cause =
                    format!("{hidden} of these are to be hidden, but there are {}", cards.len());
                return Err(list.error(cause).with_fix("list the cards, with commas between them"));
            }
            deck.add_group(&name, hidden, cards);
        }
        if deck.hidden() == 0 {
            let error = self.groups[0].0.error("no card of this deck is hidden");
            return Err(error.with_fix("write `(1 hidden)` for at least one group"));
        }
        Ok(deck)
    }
}

pub(super) fn game_named(name: Phrase<'_>) -> Parsed<&'static Game> {
    let mut names = Names::new("game");
    for (place, game) in Game::all().iter().enumerate() {
        for spelling in game.names {
            names.add(spelling, game.name(), place);
        }
    }
    Ok(Game::all()[names.resolve(name)?])
}

pub(super) fn player_names(players: &[Player]) -> Names<usize> {
    let mut names = Names::new("player");
    for (seat, player) in players.iter().enumerate() {
        names.add(&player.name, &player.name, seat);
    }
    names
}

/// The name and the count in `deck suspects (1 hidden)`.
fn group_title(key: Phrase<'_>) -> Parsed<(String, usize)> {
    let title = new_name(key.after(0))?;
    let parsed = title.rsplit_once(['(', '（']).and_then(|(name, rest)| {
        let count =
            fold(rest).strip_suffix(')')?.trim().strip_suffix("hidden")?.trim().parse().ok()?;
        Some((
            Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("cards").to_owned(),
            count,
        ))
    });
    parsed.ok_or_else(|| {
        key.error("this does not say how many of the group are hidden")
            .with_fix("write it like `deck suspects (1 hidden):`")
    })
}

/// The header is trusted later on, so it must allow a deal by itself.
fn check_seen(deck: &Deck, hand: CardSet, face_up: CardSet, seen: Phrase<'_>) -> Parsed<()> {
    if let Some(card) = (hand & face_up).first() {
        let cause = format!("{} is both in my hand and face up", deck.name(card));
        return Err(seen.error(cause).with_fix("remove it from one of the two lines"));
    }
    match deck.groups().iter().find(|group| (group.cards - hand - face_up).len() < group.hidden) {
        Some(group) => Err(seen
            .error(format!("this leaves too few {} for the hidden pile", group.name))
            .with_fix("check the cards in my hand and face up")),
        None => Ok(()),
    }
}
