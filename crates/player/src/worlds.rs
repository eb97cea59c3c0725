//! What each rival would know, if the cards lay a certain way.

use whodunit_cards::{Card, CardSet, Event, Fact, MAX_PLAYERS, Owner, Response, Seat, Table};

use crate::chance::{Random, draw};
use crate::notepad::Notepad;
use crate::{Hands, View};

/// How often a player who could prove the solution lets their turn pass.
pub(crate) const OVERSIGHT: f64 = 0.05;

/// Only so many of the rivals' questions are read closely, which bounds the work in a long game.
const READ_CLOSELY: usize = 100;

/// A deal, with a guess at the cards that rivals showed each other.
#[derive(Clone)]
pub(crate) struct World {
    pub(crate) hands: Hands,
    /// For each seat, the cards that it has been shown.
    pub(crate) seen: [CardSet; MAX_PLAYERS],
    /// The same, at the end of its last turn.
    pub(crate) seen_then: [CardSet; MAX_PLAYERS],
}

/// A rival's question.
struct RivalTurn {
    seat: Seat,
    cards: CardSet,
    /// What everyone knew before it, if it is read closely.
    public: Option<Notepad>,
    glimpses: Vec<Glimpse>,
    /// Whether they then chose not to accuse.
    passed: bool,
}

/// The asker saw one of `cards` of `owner`, or all that `owner` holds of them.
struct Glimpse {
    owner: Owner,
    cards: CardSet,
    all: bool,
}

/// The part of a game that is the same in every world.
pub(crate) struct History<'a> {
    table: &'a Table,
    turns: Vec<RivalTurn>,
    /// How a question is made up.
    pub(crate) parts: Vec<(CardSet, usize)>,
    /// Each card that was new when I was shown it: who chose, among which, and the card.
    pub(crate) shows: Vec<(Seat, CardSet, Card)>,
    /// What everyone knows now.
    pub(crate) public: Notepad,
    /// For each seat that has let a turn end without accusing: how many events there had been, and
    /// what everyone knew.
    last_turns: Vec<Option<(usize, Notepad)>>,
}

impl<'a> History<'a> {
    /// With `last_is_over`, whoever asked last has also chosen not to accuse.
    pub(crate) fn new(view: View<'a>, last_is_over: bool) -> Self {
        let (table, events) = (view.table(), Vec::from_iter(view.events()));
        let last = events.iter().rposition(|event| event.player().is_some());
        let (mut public, mut turns) = (Notepad::blank(table), Vec::new());
        let mut last_turns = vec![None; table.players().len()];
        for (place, event) in events.into_iter().enumerate() {
            let rival = event.player().filter(|&seat| seat != view.seat());
            let passed = last_is_over || Some(place) != last;
            if let Some((seat, (_, cards))) = rival.zip(event.question()) {
                let glimpses = glimpses(table, event);
                let public = (turns.len() < READ_CLOSELY).then(|| public.clone());
                turns.push(RivalTurn { seat, cards, public, glimpses, passed });
            }
            let facts = event.seen_by(None).into_iter().flat_map(|heard| heard.facts(table));
            facts.for_each(|fact| public.note_once(fact));
            public.think();
            if let Some(seat) = rival.filter(|_| passed) {
                last_turns[seat] = event.question().map(|_| (place + 1, public.clone()));
            }
        }
        let (parts, shows) = (table.rules().question_parts(), view.new_shows());
        Self { table, turns, parts, shows, public, last_turns }
    }

    pub(crate) fn world(&self, hands: Hands, random: &mut Random) -> World {
        self.replay(hands, random, |_, _, _, _| ())
    }

    /// A world with these hands. Before each question that is read closely, `watch` sees who asks
    /// about what, what everyone knew, and the world as it was.
    pub(crate) fn replay(
        &self,
        hands: Hands,
        random: &mut Random,
        mut watch: impl FnMut(Seat, CardSet, &Notepad, &World),
    ) -> World {
        let mut world = World { hands, seen: Default::default(), seen_then: Default::default() };
        for turn in &self.turns {
            if let Some(public) = &turn.public {
                watch(turn.seat, turn.cards, public, &world);
            }
            let seen = &mut world.seen[turn.seat];
            for &Glimpse { owner, cards, all } in &turn.glimpses {
                let held = hands[owner] & cards;
                *seen |= match owner {
                    _ if all => held,
                    Owner::FaceDown => draw(1, &[held - *seen], random),
                    _ => draw(1, &[held & *seen, held], random),
                };
            }
            if turn.passed {
                world.seen_then[turn.seat] = *seen;
            }
        }
        world
    }

    /// Whether any rival has put a question.
    pub(crate) fn has_questions(&self) -> bool {
        !self.turns.is_empty()
    }

    /// How many events there had been when `seat` last chose not to accuse.
    pub(crate) fn last_turn(&self, seat: Seat) -> Option<usize> {
        self.last_turns[seat].as_ref().map(|turn| turn.0)
    }

    /// What `seat` has marked by now, before thinking it over.
    pub(crate) fn notepad(&self, world: &World, seat: Seat) -> Notepad {
        self.marked(&self.public, world, seat, world.seen[seat])
    }

    /// `public`, with the hand of `seat` and the cards that they have `seen`.
    pub(crate) fn marked(
        &self,
        public: &Notepad,
        world: &World,
        seat: Seat,
        seen: CardSet,
    ) -> Notepad {
        let mut pad = public.clone();
        pad.pick_up(seat, world.hands.of(seat));
        pad.may.place(seen, &world.hands);
        pad
    }

    /// Who holds each of `seen`.
    pub(crate) fn private_facts(&self, world: &World, seen: CardSet) -> impl Iterator<Item = Fact> {
        let facts =
            self.table.owners().map(move |owner| Fact::has(owner, world.hands[owner] & seen));
        facts.filter(|fact| !fact.cards.is_empty())
    }

    /// Whether a rival plainly knew the solution when they last chose not to accuse.
    pub(crate) fn someone_knew(&self, world: &World) -> bool {
        Seat::each(&self.last_turns).any(|(seat, turn)| {
            turn.as_ref().is_some_and(|(_, public)| {
                let mut pad = self.marked(public, world, seat, world.seen_then[seat]);
                pad.think();
                pad.solution().is_some()
            })
        })
    }
}

/// What the asker of `event` looked at.
fn glimpses(table: &Table, event: &Event) -> Vec<Glimpse> {
    let one_of = |owner, cards| Glimpse { owner, cards, all: false };
    match *event {
        _ if event.earns_peek(table) => vec![one_of(Owner::FaceDown, table.deck().cards())],
        Event::Suggestion { cards, ref responses, .. } => {
            let show = |&(seat, reply): &(Seat, Response)| match reply {
                Response::Shows(Some(card)) => one_of(Owner::Player(seat), card.into()),
                _ => one_of(Owner::Player(seat), cards),
            };
            responses.iter().filter(|reply| reply.1.shows()).map(show).collect()
        }
        Event::Inquiry { asked, cards, .. } | Event::Search { asked, cards, .. }
            if table.rules().topic(cards).shows_cards() =>
        {
            vec![Glimpse { owner: Owner::Player(asked), cards, all: true }]
        }
        _ => Vec::new(),
    }
}
