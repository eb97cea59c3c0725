//! `whodunit vienna` against plain enumeration.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use whodunit_vienna::{Game, Letters, Player, Reader};

use crate::measure::{Job, race};
use crate::report;

const GAMES: usize = 200_000;

struct Games {
    path: PathBuf,
    answers: String,
}

impl Games {
    /// The tests' thousand games, whose answers come from an independent solver, over and over.
    /// Each copy has new letters and seats and a new order, so no branch predictor learns it.
    fn new(scratch: &Path, count: usize) -> Self {
        let games = Reader::new(&include_bytes!("../../tests/data/vienna.in")[..]);
        let answers = include_str!("../../tests/data/vienna.out").lines();
        let mut stock: Vec<_> = games.map(Result::unwrap).zip(answers).collect();

        let path = scratch.join(format!("{count}-games"));
        let mut out = BufWriter::new(File::create(&path).unwrap());
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut answers = String::new();
        for at in (0..stock.len()).cycle().take(count) {
            if at == 0 {
                stock.shuffle(&mut random);
            }
            let (game, answer) = &stock[at];
            write!(out, "{}", disguised(game, &mut random)).unwrap();
            answers.extend([answer, "\n"]);
        }
        writeln!(out, "0").unwrap();
        out.into_inner().unwrap().sync_all().unwrap();
        Self { path, answers }
    }

    fn ours(&self) -> Job {
        let job = Job::whodunit("vienna").arg(&self.path);
        job.prints(self.answers.clone())
    }
}

fn disguised(game: &Game, random: &mut Xoshiro256PlusPlus) -> Game {
    let (mut deck, mut seats) = (Vec::from_iter(Letters::ALL.iter()), Player::ALL);
    deck.shuffle(random);
    seats.shuffle(random);
    let rename = |letters: Letters| {
        let pairs = Letters::ALL.iter().zip(&deck);
        let renamed = pairs.filter(|&(old, _)| !(old & letters).is_empty());
        renamed.map(|(_, &new)| new).collect()
    };
    let mut hands = [Letters::default(); 3];
    for player in Player::ALL {
        hands[seats[player as usize] as usize] = rename(game.hand(player));
    }
    let mut copy = Game::new(hands).unwrap();
    for turn in game.turns() {
        let seat = seats[turn.player as usize];
        copy.ask(seat, rename(turn.question)).unwrap();
    }
    copy
}

pub(crate) fn suite(scratch: &Path) {
    let games = Games::new(scratch, GAMES);
    let [ours] = race(15, [games.ours()]);
    // The twin takes minutes, so its one run is both timed and checked.
    let printed = scratch.join("plain.out");
    let [plain] = race(1, [Job::twin("vienna").arg(&games.path).saved_to(&printed)]);
    assert!(fs::read_to_string(printed).unwrap() == games.answers);
    let plain = ("plain enumeration", plain);
    report::speed_up("`vienna`, 200,000 games", ours, plain);

    let more = Games::new(scratch, 10 * GAMES);
    let [large, small] = race(5, [more.ours(), games.ours()]);
    let small = ("200,000 games", small);
    report::growth("`vienna`, 2,000,000 games", large, small);

    report::contest_size("`vienna`, 12 games", Games::new(scratch, 12).ours());
    report::endless_word("vienna");
}

/// The plain twin: all 72,072 deals for each player, each dropped at the first answer it fails.
pub(crate) fn enumeration(arguments: &[String]) {
    let mut out = BufWriter::new(io::stdout().lock());
    for game in Reader::new(File::open(&arguments[0]).unwrap()) {
        let answer = game.unwrap().solve_plainly();
        let answer = answer.map_or("?".to_owned(), |turn| turn.to_string());
        writeln!(out, "{answer}").unwrap();
    }
    out.flush().unwrap();
}
