//! Small random notebooks, and brute force that knows nothing of the engine.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use whodunit_cards::{CardSet, Fact, Game, Notebook, Owner, Seat, Table};

/// The owner of each card.
pub(crate) type Deal = Vec<Owner>;

pub(crate) fn hand(table: &Table, deal: &Deal, owner: Owner) -> CardSet {
    table.deck().cards().iter().filter(|card| deal[card.index()] == owner).collect()
}

pub(crate) fn holds(deal: &Deal, fact: &Fact) -> bool {
    let held = fact.cards.iter().filter(|card| deal[card.index()] == fact.owner);
    (fact.least..=fact.most).contains(&held.count())
}

/// Every deal that the header allows.
pub(crate) fn all_deals(table: &Table) -> Vec<Deal> {
    let mut deals = vec![Vec::new()];
    for card in table.deck().cards().iter() {
        let group = table.deck().groups().iter().find(|group| group.cards.contains(card)).unwrap();
        let has_room = |deal: &Deal, owner: Owner| {
            let earlier = |among: CardSet| {
                among.iter().filter(|card| deal.get(card.index()) == Some(&owner)).count()
            };
            match owner {
                Owner::Player(seat) if table.me() == Some(seat) => table.hand().contains(card),
                _ if table.hand().contains(card) => false,
                Owner::FaceUp => table.face_up().contains(card),
                _ if table.face_up().contains(card) => false,
                Owner::Player(seat) => {
                    earlier(table.deck().cards()) < table.players()[seat].hand_size
                }
                _ => earlier(group.cards) < group.hidden,
            }
        };
        let extend = |deal: &Deal| {
            let owners =
                table.owners().chain([Owner::FaceUp]).filter(|&owner| has_room(deal, owner));
            Vec::from_iter(owners.map(|owner| [&deal[..], &[owner]].concat()))
        };
        deals = deals.iter().flat_map(extend).collect();
    }
    deals
}

/// Those of `deals` that fit the lines that `keep` accepts.
pub(crate) fn fitting<'a>(
    notebook: &Notebook,
    deals: &'a [Deal],
    keep: impl Fn(usize) -> bool,
) -> Vec<&'a Deal> {
    let entries = notebook.entries().iter().filter(|entry| keep(entry.line));
    let facts = Vec::from_iter(entries.flat_map(|entry| entry.event.facts(notebook.table())));
    deals.iter().filter(|deal| facts.iter().all(|fact| holds(deal, fact))).collect()
}

/// Nine cards and a few turns of any kind. One line in `slips` is made up.
pub(crate) fn small_notebook(seed: u64, slips: u32) -> Notebook {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let game = ["clue", "master-detective", "black-vienna", "sleuth"][seed as usize % 4];
    let deck = Vec::from_iter(
        ["red", "blue", "gold"]
            .iter()
            .flat_map(|hue| ["cup", "orb", "rod"].map(|thing| format!("{hue} {thing}"))),
    );
    let groups = if seed % 4 < 2 {
        vec![(&deck[..4], 1), (&deck[4..], 1)]
    } else {
        vec![(&deck[..], random.random_range(1..=2))]
    };
    let hidden = Vec::from_iter(
        groups
            .iter()
            .flat_map(|(cards, count)| Vec::from_iter(cards.sample(random, *count).cloned())),
    );
    let mut stock = Vec::from_iter(deck.iter().filter(|card| !hidden.contains(card)).cloned());
    stock.shuffle(random);
    let face_up = stock.split_off(stock.len() - random.random_range(0..=1));
    let names = &["Ann", "Bob", "Cy", "Dee"][..random.random_range(3..=4)];
    let hands = Vec::from_iter(
        (0..names.len())
            .map(|seat| Vec::from_iter(stock.iter().skip(seat).step_by(names.len()).cloned())),
    );

    let seats = Vec::from_iter(
        names.iter().zip(&hands).map(|(name, hand)| format!("{name} {}", hand.len())),
    );
    let mut lines = vec![format!(
        "game: {game}\nplayers: {}\nface up: {}",
        seats.join(", "),
        face_up.join(", ")
    )];
    lines.extend(groups.iter().map(|(cards, count)| {
        format!("deck g{} ({count} hidden): {}", cards.len(), cards.join(", "))
    }));
    lines.extend(
        (!seed.is_multiple_of(5)).then(|| format!("me: Ann\nhand: {}", hands[0].join(", "))),
    );
    for _ in 0..random.random_range(0..14) {
        let (size, seat) = (random.random_range(2..=4), random.random_range(0..names.len()));
        let cards = Vec::from_iter(deck.sample(random, size).cloned());
        let slip = random.random_ratio(1, slips);
        let held = if slip {
            random.random_range(0..=size)
        } else {
            cards.iter().filter(|card| hands[seat].contains(card)).count()
        };
        let (name, before, list) =
            (names[seat], names[(seat + names.len() - 1) % names.len()], cards.join(", "));
        let guess = &cards[..hidden.len()];
        lines.push(match random.random_range(0..5) {
            0 => format!("{before} asks {name} about {list}: {held}"),
            1 => format!("{name} has at most {held} of {list}"),
            2 if !guess.iter().all(|card| hidden.contains(card)) => {
                format!("{name} accuses {}: wrong", guess.join(", "))
            }
            // A suggestion that leaves out a group would be doubtful.
            _ if groups.iter().any(|group| !cards.iter().any(|card| group.0.contains(card))) => {
                format!("{name} {} {list}", if held > 0 { "has at least 1 of" } else { "lacks" })
            }
            _ => format!(
                "{before} suggests {list}: {name} {}",
                if held > 0 { "shows" } else { "passes" }
            ),
        });
    }
    lines.join("\n").parse().unwrap()
}

/// My notebook of a game of random questions, up to the turn at which I know, with the reveals.
pub(crate) fn played(game: &str, players: usize, number: u64) -> String {
    let names = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo"];
    let public = Game::named(game).unwrap().rules().table_for(&names[..players]).unwrap();
    let deal = Notebook::new(public.clone()).random_deals(1, number).unwrap().remove(0);
    let (mut setup, me) = (public.setup(), Seat(number as usize % players));
    (setup.me, setup.hand) = (Some(me), deal.hand(Owner::Player(me)));
    let (mut notebook, mut asker) = (Notebook::new(setup.table().unwrap()), Seat::FIRST);
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(number);
    let topics = public.rules().topics(CardSet::EMPTY, usize::MAX);
    while let open = notebook.suspects().unwrap()
        && open != deal.hand(Owner::Hidden)
    {
        let about = topics.iter().filter(|topic| topic.cards.meets(open)).choose(random).unwrap();
        let asked = public.seats_after(asker).choose(random);
        let asked = asked.filter(|_| !public.rules().answers().is_suggestion());
        let show = |held: CardSet| held.iter().choose(random);
        let event = public.answered(asker, asked, about.cards, |owner| deal.hand(owner), show);
        notebook.push(event.seen_by(Some(me)).unwrap()).unwrap();
        asker = public.next_asker(asker, asked);
    }
    for owner in public.seats_after(me).map(Owner::Player) {
        notebook.reveal(owner, deal.hand(owner)).unwrap();
    }
    notebook.to_string()
}
