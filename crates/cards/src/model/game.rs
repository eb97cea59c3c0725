//! The preset games, as data. Nothing else in the crate names a game.

/// What a player does on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// Suggest a solution; the first holder in seat order shows the asker one card.
    FirstShows,
    /// Suggest a solution; every holder shows the asker one card.
    EveryoneShows,
    /// Ask one player how many of three cards they hold.
    Inquiry,
    /// Ask one player how many cards they hold with one trait, or with two, which shows the cards.
    Search,
}

impl Turn {
    /// Whether the question goes to the whole table rather than to one player.
    pub fn is_suggestion(self) -> bool {
        matches!(self, Self::FirstShows | Self::EveryoneShows)
    }
}

/// A preset: a deck and a kind of turn.
#[derive(Debug)]
pub struct Game {
    /// The first is the one to write.
    pub(crate) names: &'static [&'static str],
    title: &'static str,
    turn: Turn,
    pub(crate) groups: &'static [GroupData],
    /// Words that may stand before a card's name.
    pub(crate) titles: &'static [&'static str],
    /// The printed inquiry cards. With none, any three cards may be asked about.
    pub(crate) inquiries: &'static str,
    pub(crate) answerer_asks_next: bool,
    /// For each number of players that the rules allow, how many cards lie face up.
    face_up: &'static [(usize, usize)],
    /// Another edition, which a notebook chooses just by using its card names.
    pub(crate) edition: Option<&'static Game>,
}

#[derive(Debug)]
pub(crate) struct GroupData {
    pub(crate) name: &'static str,
    pub(crate) hidden: usize,
    /// One card for each choice of a word from every list. Slashes part a card's spellings.
    pub(crate) cards: &'static [&'static str],
}

impl Game {
    /// Every preset.
    pub fn all() -> &'static [&'static Game] {
        &ALL
    }

    /// The name to write after `game:`.
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    /// The name on the box.
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// What a player does on their turn.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// The numbers of players that the rules allow. A notebook may seat others.
    pub fn seats(&self) -> impl Iterator<Item = usize> + use<> {
        self.face_up.iter().map(|&(players, _)| players)
    }

    /// The hand sizes by the rules, larger first. Cards left over lie face up.
    pub fn hand_sizes(&self, players: usize) -> Option<Vec<usize>> {
        let &(_, face_up) = self.face_up.iter().find(|deal| deal.0 == players)?;
        let deck = self.deck();
        Some(spread(deck.cards().len() - deck.hidden() - face_up, players))
    }
}

/// Hand sizes when `cards` are dealt round the table.
pub(crate) fn spread(cards: usize, players: usize) -> Vec<usize> {
    (0..players).map(|seat| (cards + players - 1 - seat) / players).collect()
}

static ALL: [&Game; 6] =
    [&CLUE, &CLUE_ORCHID, &MASTER_DETECTIVE, &BLACK_VIENNA, &VIENNA_CONTEST, &SLEUTH];

const fn group(name: &'static str, hidden: usize, cards: &'static [&'static str]) -> GroupData {
    GroupData { name, hidden, cards }
}

const CLUE_WEAPONS: GroupData = group(
    "weapons",
    1,
    &["Candlestick, Knife/Dagger, Pipe/Lead Pipe/Lead Piping, Revolver, Rope, Wrench/Spanner"],
);

const CLUE_ROOMS: GroupData = group(
    "rooms",
    1,
    &["Ballroom, Billiard Room, Conservatory, Dining Room, Hall, Kitchen, Library, Lounge, Study"],
);

static CLUE: Game = Game {
    names: &["clue", "cluedo"],
    title: "Clue",
    turn: Turn::FirstShows,
    groups: &[
        group("suspects", 1, &["Scarlet/Scarlett, Mustard, White, Green, Peacock, Plum"]),
        CLUE_WEAPONS,
        CLUE_ROOMS,
    ],
    titles: &[
        "miss",
        "ms",
        "col",
        "colonel",
        "mrs",
        "mr",
        "rev",
        "reverend",
        "prof",
        "professor",
        "dr",
        "doctor",
        "madame",
        "mme",
        "sergeant",
        "sgt",
        "monsieur",
    ],
    inquiries: "",
    answerer_asks_next: false,
    face_up: &[(3, 0), (4, 0), (5, 0), (6, 0)],
    edition: Some(&CLUE_ORCHID),
};

static CLUE_ORCHID: Game = Game {
    names: &["clue-orchid", "cluedo-orchid"],
    title: "Clue with Dr. Orchid",
    groups: &[
        group("suspects", 1, &["Scarlet/Scarlett, Mustard, Orchid, Green, Peacock, Plum"]),
        CLUE_WEAPONS,
        CLUE_ROOMS,
    ],
    edition: None,
    ..CLUE
};

static MASTER_DETECTIVE: Game = Game {
    names: &["master-detective"],
    title: "Master Detective",
    turn: Turn::EveryoneShows,
    groups: &[
        group(
            "suspects",
            1,
            &["Scarlet/Scarlett, Mustard, White, Green, Peacock, Plum, Rose, Gray/Grey, \
               Brunette, Peach"],
        ),
        group(
            "weapons",
            1,
            &["Candlestick, Knife/Dagger, Pipe/Lead Pipe/Lead Piping, Revolver, Rope, \
               Wrench/Spanner, Poison, Horseshoe"],
        ),
        group(
            "rooms",
            1,
            &["Billiard Room, Carriage House, Conservatory, Courtyard, Dining Room, \
               Drawing Room, Fountain, Gazebo, Kitchen, Library, Studio, Trophy Room"],
        ),
    ],
    face_up: &[(3, 0), (4, 0), (5, 0), (6, 0), (7, 0), (8, 0), (9, 0), (10, 0)],
    edition: None,
    ..CLUE
};

static BLACK_VIENNA: Game = Game {
    names: &["black-vienna"],
    title: "Black Vienna",
    turn: Turn::Inquiry,
    groups: &[group("letters", 3, &["A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z,Ö"])],
    titles: &[],
    inquiries: "ACL AGM AOS APQ BCY BHV BLM BQT CFI CSX DHR DJZ DLS DVY EGW ENQ EÖR EUV \
                FÖY FRX FSZ GKO GPX HNÖ HUZ IÖW IPR ITZ JMO JQX JTY KMU KNT KPW LNV OUW",
    answerer_asks_next: true,
    face_up: &[(3, 0), (4, 0), (5, 0), (6, 0)],
    edition: None,
};

static VIENNA_CONTEST: Game = Game {
    names: &["vienna-contest"],
    title: "Black Vienna, contest rules",
    groups: &[group("letters", 3, &["A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R"])],
    inquiries: "",
    answerer_asks_next: false,
    face_up: &[(3, 0)],
    ..BLACK_VIENNA
};

static SLEUTH: Game = Game {
    names: &["sleuth"],
    title: "Sleuth",
    turn: Turn::Search,
    groups: &[group(
        "gems",
        1,
        &["red, blue, green, yellow", "diamond, pearl, opal", "solitaire, pair, cluster"],
    )],
    face_up: &[(3, 2), (4, 3), (5, 0), (6, 5), (7, 0)],
    ..VIENNA_CONTEST
};
