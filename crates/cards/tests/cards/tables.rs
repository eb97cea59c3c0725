//! House rules against a plain enumeration that replays each turn by the rulebook, and so knows
//! nothing of facts.

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use whodunit_cards::{Error, Notebook, Owner, Seat, Why};

const NAMES: [&str; 4] = ["Ann", "Bob", "Cy", "Dee"];
const CARDS: [&str; 9] = [
    "red cup", "red orb", "red rod", "blue cup", "blue orb", "blue rod", "gold cup", "gold orb",
    "gold rod",
];

/// The owner of each card.
type Deal = Vec<Owner>;
/// A line, and whether a deal could have given rise to it.
type Witness = (String, Box<dyn Fn(&Deal) -> bool>);

#[derive(Clone, Copy)]
struct House {
    game: &'static str,
    answers: &'static str,
    /// With none, a suggestion names one card of each group.
    any: Option<usize>,
    /// `None` is `?`.
    sizes: &'static [Option<usize>],
    face_down: usize,
}

const CLUE: House = House {
    game: "clue",
    answers: "left",
    any: None,
    sizes: &[Some(3), Some(2), Some(2)],
    face_down: 0,
};

impl House {
    fn every_deal(self) -> Vec<Deal> {
        let players = Seat::all(self.sizes.len()).map(Owner::Player);
        let owners = Vec::from_iter(players.chain([Owner::Hidden, Owner::FaceDown]));
        let count = |cards: &[Owner], owner| cards.iter().filter(|&&at| at == owner).count();
        let most = |owner| match owner {
            Owner::Player(seat) => self.sizes[seat].unwrap_or(3),
            Owner::Hidden => 2,
            _ => self.face_down,
        };
        let mut deals = (0..CARDS.len()).fold(vec![Vec::new()], |deals: Vec<Deal>, _| {
            let extend = |deal: &Deal| {
                let free = owners.iter().filter(|&&owner| count(deal, owner) < most(owner));
                Vec::from_iter(free.map(|&owner| [&deal[..], &[owner]].concat()))
            };
            deals.iter().flat_map(extend).collect()
        });
        deals.retain(|deal| {
            let held = |seat| count(deal, Seat(seat).owner());
            let seats = || self.sizes.iter().enumerate();
            let open = Vec::from_iter(seats().filter(|s| s.1.is_none()).map(|s| held(s.0)));
            [count(&deal[..4], Owner::Hidden), count(&deal[4..], Owner::Hidden)] == [1, 1]
                && count(deal, Owner::FaceDown) == self.face_down
                && seats().all(|(seat, size)| size.is_none_or(|size| size == held(seat)))
                && open.iter().all(|one| open.iter().all(|other| one.abs_diff(*other) <= 1))
        });
        deals
    }

    fn header(self) -> String {
        let seat = |(name, size): (&&str, &Option<usize>)| {
            format!("{name} {}", size.map_or("?".to_owned(), |size| size.to_string()))
        };
        let seats = Vec::from_iter(NAMES.iter().zip(self.sizes).map(seat)).join(", ");
        let mut header = format!(
            "game: {}\ndeck a (1 hidden): {}\ndeck b (1 hidden): {}\nplayers: {seats}\nface down: {}\n",
            self.game,
            CARDS[..4].join(", "),
            CARDS[4..].join(", "),
            self.face_down
        );
        if self.game != "sleuth" {
            header += &format!("answers: {}\n", self.answers);
        }
        header + &self.any.map_or(String::new(), |any| format!("suggestions: any {any}\n"))
    }

    /// Those who show a card, by the rulebook.
    fn showers(self, deal: &Deal, asker: usize, cards: &[usize]) -> Vec<usize> {
        let seats = self.sizes.len();
        let mut others = Vec::from_iter((asker + 1..seats).chain(0..asker));
        if self.answers == "right" {
            others.reverse();
        }
        others.retain(|&seat| cards.iter().any(|&card| deal[card] == Seat(seat).owner()));
        others.truncate(if self.answers == "everyone" { seats } else { 1 });
        others
    }

    fn suggestion(self, truth: &Deal, asker: usize, random: &mut Random) -> Witness {
        let mut cards = vec![random.random_range(0..4), random.random_range(4..9)];
        if let Some(any) = self.any {
            cards = Vec::from_iter(0..9).sample(random, any).copied().collect();
        }
        let line = format!("{} suggests {}", NAMES[asker], named(&cards));
        if random.random_ratio(1, 6) {
            return (line, Box::new(|_| true));
        }
        let showers = self.showers(truth, asker, &cards);
        let reply = |seat: usize| match showers.contains(&seat) {
            true => Some(format!("{} shows", NAMES[seat])),
            false => (self.answers == "everyone").then(|| format!("{} passes", NAMES[seat])),
        };
        let replies = (0..self.sizes.len()).filter(|&seat| seat != asker).filter_map(reply);
        let replies = Vec::from_iter(replies).join(", ");
        let line =
            format!("{line}: {}", if showers.is_empty() { "nobody shows" } else { &replies });
        (line, Box::new(move |deal| self.showers(deal, asker, &cards) == showers))
    }

    fn turn(self, truth: &Deal, random: &mut Random) -> Witness {
        let (seat, card) = (random.random_range(0..self.sizes.len()), random.random_range(0..9));
        match (random.random_range(0..5), truth[card]) {
            (0, owner @ Owner::Player(Seat(seat))) => (
                format!("{} shows everyone {}", NAMES[seat], CARDS[card]),
                Box::new(move |deal| deal[card] == owner),
            ),
            (0 | 1, Owner::FaceDown) => (
                format!("face down has {}", CARDS[card]),
                Box::new(move |deal| deal[card] == Owner::FaceDown),
            ),
            _ if self.game == "sleuth" => {
                let hue = card / 3 * 3;
                let held = move |deal: &Deal| {
                    Vec::from_iter((hue..hue + 3).filter(|&at| deal[at] == Seat(seat).owner()))
                };
                let (found, topic) = (held(truth), CARDS[card].split(' ').next().unwrap());
                let answer = if found.is_empty() { "nothing".into() } else { named(&found) };
                let line = format!("Ann asks {} about {topic}: {answer}", NAMES[seat]);
                (line, Box::new(move |deal| held(deal) == found))
            }
            _ => self.suggestion(truth, seat, random),
        }
    }

    fn agrees_with_enumeration(self) {
        let all = self.every_deal();
        for seed in 0..10 {
            let random = &mut Random::seed_from_u64(seed);
            let mut deals = all.clone();
            deals.shuffle(random);
            let (truth, mut text) = (deals[0].clone(), self.header());
            let hand = |deal: &Deal| {
                Vec::from_iter((0..9).filter(|&at| deal[at] == Owner::Player(Seat(0))))
            };
            if seed % 3 > 0 {
                text += &format!("me: Ann\nhand: {}\n", named(&hand(&truth)));
                deals.retain(|deal| hand(deal) == hand(&truth));
            }
            for _ in 0..seed {
                let (line, fits) = self.turn(&truth, random);
                text += &format!("{line}\n");
                deals.retain(|deal| fits(deal));
            }
            check(&text, &deals);
        }
    }
}

fn named(cards: &[usize]) -> String {
    Vec::from_iter(cards.iter().map(|&card| CARDS[card])).join(", ")
}

fn check(text: &str, deals: &[Deal]) {
    let notebook: Notebook = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
    let (table, odds) = (notebook.table(), notebook.odds().unwrap());
    assert_eq!((odds.deals, odds.margin), ((deals.len() as u128).into(), None), "{text}");
    assert_eq!(notebook.doubts(), [], "{text}");
    if table.me().is_some() {
        crate::ask::assert_exact_prospects(&notebook, &Vec::from_iter(deals));
    }
    for card in table.deck().cards().iter() {
        let share = |owner| deals.iter().filter(|deal| deal[card.index()] == owner).count();
        for owner in table.owners() {
            let expected = share(owner) as f64 / deals.len() as f64;
            assert!((odds.chance(card, owner) - expected).abs() < 1e-12, "{text}");
        }
        match notebook.why(card).unwrap() {
            Why::Settled(proof) => assert_eq!(share(proof.owner), deals.len(), "{text}"),
            Why::Open(examples) => examples.iter().for_each(|example| {
                let owners = table.deck().cards().iter().map(|card| example.owner(card));
                assert!(deals.contains(&owners.collect()), "{text}");
            }),
        }
    }
}

#[test]
fn replies_to_the_left_to_the_right_or_from_everyone() {
    for answers in ["left", "right", "everyone"] {
        House { answers, sizes: &[Some(2), Some(2), Some(2), Some(1)], ..CLUE }
            .agrees_with_enumeration();
    }
    House { game: "master-detective", ..CLUE }.agrees_with_enumeration();
}

#[test]
fn suggestions_of_any_cards() {
    (1..=3).for_each(|any| House { any: Some(any), ..CLUE }.agrees_with_enumeration());
}

#[test]
fn cards_face_down() {
    House { sizes: &[Some(2), Some(2)], face_down: 3, ..CLUE }.agrees_with_enumeration();
    let two = House { sizes: &[Some(3), Some(3)], face_down: 1, ..CLUE };
    House { answers: "everyone", any: Some(3), ..two }.agrees_with_enumeration();
    House { sizes: &[None; 2], face_down: 2, ..CLUE }.agrees_with_enumeration();
    House { sizes: &[Some(2); 3], face_down: 1, ..CLUE }.agrees_with_enumeration();
}

#[test]
fn hands_of_unknown_size() {
    House { sizes: &[None; 3], ..CLUE }.agrees_with_enumeration();
    House { sizes: &[Some(2), None, None], ..CLUE }.agrees_with_enumeration();
    House { sizes: &[None; 4], face_down: 2, answers: "right", ..CLUE }.agrees_with_enumeration();
}

#[test]
fn searches_on_one_line() {
    House { game: "sleuth", ..CLUE }.agrees_with_enumeration();
}

const FOUR: &str = "game: clue\nplayers: Ann 5, Bob 5, Cy 4, Dee 4\n";

fn unwritten_passes(events: &str) -> Vec<(usize, Seat)> {
    let notebook: Notebook = format!("{FOUR}{events}").parse().unwrap();
    let Err(Error::Impossible(conflict)) = notebook.odds() else { panic!("{events}") };
    notebook.unwritten_passes(&conflict).unwrap()
}

#[test]
fn a_conflict_names_only_the_unwritten_passes_that_it_needs() {
    let suggestion = "Ann suggests Plum, Rope, Hall:";
    assert_eq!(unwritten_passes(&format!("{suggestion} Dee shows\nCy has Rope")), [(3, Seat(2))]);
    assert_eq!(unwritten_passes(&format!("{suggestion} Cy passes, Dee shows\nCy has Rope")), []);
    assert_eq!(unwritten_passes(&format!("{suggestion} Dee shows Rope\nAnn has Rope")), []);
    assert_eq!(
        unwritten_passes(&format!("{suggestion} Bob shows\nDee has Rope\nanswers: right")),
        [(3, Seat(3))]
    );
}

#[test]
fn unknown_sizes_may_be_typed_in_several_ways() {
    let deals = |players: &str| {
        let notebook = format!("game: clue\nplayers: {players}").parse::<Notebook>();
        notebook.map(|notebook| (notebook.table().header(), notebook.odds().unwrap().deals))
    };
    for players in
        ["Ann 5, Bob?, Cy?, Dee?", "Ann (5), Bob (?), Cy ?, Dee", "Ann 5,Bob ？,Cy ?,Dee ?"]
    {
        assert_eq!(deals(players), deals("Ann 5, Bob ?, Cy ?, Dee ?"), "{players}");
    }
    assert!(deals("Ann 5, Bob ?, Cy ?, Dee ?").is_ok());
    assert!(deals("Ann 5, Bob, Cy, Dee").is_err());
    assert!(deals("Ann 5, Bob ? Cy ?, Dee ?").is_err());
}
