//! How a match begins: the deal, and what comes out of the box.

use rand::{Rng, SeedableRng};
use whodunit_cards::{CardSet, Notebook, Owner, Seat, Table};

use super::{Deal, Match, Stage};
use crate::deal::{self, Chance, seeded};
use crate::illegal::Illegal;
use crate::layout::{Below, Layout, Mode, Pawns, Piles, Searches, Stock};

impl Match {
    /// A [free](Mode::Free) game. Shuffles by `seed`, and deals to the players of `like` under its
    /// rules. Hands and leftovers have the sizes that they have there; which cards they hold there
    /// is ignored.
    pub fn deal(like: &Table, seed: u64) -> Result<Self, Illegal> {
        Self::deal_by(like, Mode::Free, &mut seeded(seed))
    }

    /// The same in either mode, shuffled by `random`. Both modes deal the same hands.
    pub fn deal_by(like: &Table, mode: Mode, random: &mut impl Rng) -> Result<Self, Illegal> {
        let ((hands, face_up), mut setup) = (deal::shuffle(like, random), like.setup());
        (setup.me, setup.hand, setup.face_up) = (None, CardSet::EMPTY, face_up);
        let peeks = |seat| deal::peeks(hands[Owner::FaceDown], seat).collect();
        let deal = Deal {
            hands,
            peeks: like.seats().map(peeks).collect(),
            mode,
            key: if mode == Mode::Boxed { deal::key(random) } else { [0; 32] },
            prompts_every_holder: false,
            secret_accusations: like.rules().secret_accusations(),
            wrong_accuser_asks: like.rules().wrong_accuser_asks(),
        };
        Self::begin(setup.table()?, deal)
    }

    /// A game among people who must not outguess the dealer. Nothing that a seat sees tells of
    /// `secret`, and a holder is prompted even for their only card, so that a wait tells nothing.
    pub fn deal_in_secret(like: &Table, mode: Mode, secret: [u8; 32]) -> Result<Self, Illegal> {
        let chance = &mut Chance::from_seed(secret);
        let mut game = Self::deal_by(like, mode, chance)?;
        for peeks in &mut game.deal.peeks {
            *peeks = deal::shuffled(game.deal.hands[Owner::FaceDown], chance).collect();
        }
        game.deal.prompts_every_holder = true;
        Ok(game)
    }

    /// This match as it stood before its first move. With its [log](Self::log), it is played again.
    pub fn rewound(&self) -> Self {
        Self::begin(self.table.clone(), self.deal.clone()).expect("it has begun once")
    }

    fn begin(table: Table, deal: Deal) -> Result<Self, Illegal> {
        let mut setup = table.setup();
        let notebook = |seat| {
            (setup.me, setup.hand) = (Some(seat), deal.hands.of(seat));
            setup.clone().table().map(Notebook::new)
        };
        let mut game = Self {
            notebooks: table.seats().map(notebook).collect::<Result<_, _>>()?,
            log: Vec::new(),
            asker: Seat::FIRST,
            stage: Stage::Asking,
            layout: Layout::Free,
            below: Below::new(),
            stock: Stock::default(),
            key: deal.key,
            uncalled: Vec::new(),
            table,
            deal,
        };
        if game.deal.mode == Mode::Boxed {
            game.unbox();
            let dealer =
                game.table.seats().next_back().filter(|_| game.table.rules().dealer_starts());
            game.begin_turn(dealer.unwrap_or(Seat::FIRST));
        }
        Ok(game)
    }

    fn unbox(&mut self) {
        if let Some((piles, below)) =
            Piles::shuffled(&self.table, &mut deal::next_chance(&mut self.key))
        {
            (self.layout, self.below) = (Layout::Piles(piles), below);
        } else if let Some((searches, stock)) =
            Searches::shuffled(&self.table, &mut deal::next_chance(&mut self.key))
        {
            (self.layout, self.stock) = (Layout::Searches(searches), stock);
        } else if let Some(pawns) = Pawns::at_start(&self.table) {
            self.layout = Layout::Pawns(pawns);
        }
    }

    /// The same match with Clue's accusations: all hear the cards, and a wrong accuser only answers.
    pub fn with_open_accusations(mut self) -> Self {
        (self.deal.secret_accusations, self.deal.wrong_accuser_asks) = (false, false);
        self
    }
}
