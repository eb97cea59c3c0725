//! Each fast path against its plain twin, and the reader.

use std::io::{self, Read};

use fearless_simd::Level;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Rng;

use crate::error::{Fault, ReadError};
use crate::game::Game;
use crate::letters::Letters;
use crate::player::Player;
use crate::read::Reader;
use crate::sizes::MAX_TURNS;

const EXAMPLE: &str = "2\nABCDE FGHIJ KLMNO PQR\n2 PQR 0\n3 PQR 0\n0\n";

/// Many questions come from a single hand or the gang, so that many games have an answer.
fn random_game(rng: &mut Rng, longest: usize) -> Game {
    let mut deck: Vec<Letters> = Letters::ALL.iter().collect();
    deck.shuffle(rng);
    let piles: Vec<&[Letters]> = deck.chunks(5).collect();
    let mut game = Game::new([0, 1, 2].map(|at| piles[at].iter().copied().collect())).unwrap();
    let (pointed, repeated) = (rng.random_range(0.0..0.7), rng.random_range(0.0..0.7));
    for _ in 0..rng.random_range(1..=longest) {
        let pile = if rng.random_bool(pointed) { *piles.choose(rng).unwrap() } else { &deck };
        let fresh = (*Player::ALL.choose(rng).unwrap(), pile.sample(rng, 3).copied().collect());
        let old = game.turns().choose(rng).filter(|_| rng.random_bool(repeated));
        let (player, question) = old.map_or(fresh, |turn| (turn.player, turn.question));
        game.ask(player, question).unwrap();
    }
    game
}

/// Every instruction set that this processor has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::baseline()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
    }
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

#[test]
fn every_vector_width_agrees_with_enumeration() {
    let mut rng = Rng::seed_from_u64(1);
    let mut answers = Vec::new();
    for longest in [15, 30, 80].into_iter().cycle().take(300) {
        let game = random_game(&mut rng, longest);
        let answer = game.solve_plainly();
        for level in levels() {
            assert_eq!(game.solve_at(level), answer, "{level:?} on\n{game}");
        }
        answers.push(answer);
    }
    assert!(answers.contains(&None));
    assert!(answers.iter().flatten().any(|&turn| turn < 8));
    assert!(answers.iter().flatten().any(|&turn| turn > 33));
}

#[test]
fn explanations_agree_with_enumeration() {
    let mut rng = Rng::seed_from_u64(2);
    for _ in 0..40 {
        let game = random_game(&mut rng, 30);
        let told = game.explain();
        assert_eq!(told.known_after, game.solve(), "{game}");
        for player in Player::ALL {
            let lifetimes = game.lifetimes(player);
            let open_after = |turn| lifetimes.iter().filter(move |&&(_, life)| life >= turn);
            for (at, counts) in told.remaining.iter().enumerate() {
                assert_eq!(counts[player as usize], open_after(at + 1).count(), "{game}");
            }
            let knows = told.known_after.is_some_and(|turn| open_after(turn).count() == 1);
            assert_eq!(told.knowers.contains(&player), knows, "{game}");
            let mut open: Vec<_> = open_after(game.turns().len()).map(|open| open.0).collect();
            open.sort_by_key(Letters::to_string);
            assert_eq!(told.candidates[player as usize], open, "{game}");
        }
    }
}

/// Hands over a byte at a time, so that no line is ever buffered for the fast path.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn read(source: impl Read) -> Vec<Result<Game, String>> {
    let games = Reader::new(source).map(|game| game.map_err(|error| error.to_string()));
    games.collect()
}

#[test]
fn printed_games_read_back_across_buffer_refills() {
    let mut rng = Rng::seed_from_u64(3);
    let games: Vec<_> = (0..2000).map(|_| random_game(&mut rng, 15)).collect();
    let text: String = games.iter().map(Game::to_string).collect();
    let expected: Vec<_> = games.into_iter().map(Ok).collect();
    for line_end in ["\n", "\r\n", "\r", "\u{a0}\n\n", "\u{3000}"] {
        assert_eq!(read(text.replace('\n', line_end).as_bytes()), expected);
    }
}

#[test]
fn whole_lines_and_single_words_read_alike_whatever_byte_is_changed() {
    let text = "2\nABCDE FGHIJ KLMNO PQR\r\n2 AFR 1\n3 KLQ 2\r\n1\n".as_bytes();
    for at in 0..text.len() {
        for byte in 0..=u8::MAX {
            let mut text = text.to_vec();
            text[at] = byte;
            assert_eq!(read(&text[..]), read(Trickle(&text)), "{byte} at {at}");
        }
    }
}

#[test]
fn untidy_text_is_the_same_game() {
    for text in [
        "\u{feff}2 edcba\tFGHIJ\u{a0}klmno rqp 2 pqr 0 3 QRP 0",
        "\n\n02\r\rABCDE\nFGHIJ\nKLMNO\nPQR\n2\nPQR\n0\n3 PQR 0\u{200b}\n0\n\n",
    ] {
        assert_eq!(read(text.as_bytes()), read(EXAMPLE.as_bytes()));
        assert_eq!(read(Trickle(text.as_bytes())), read(EXAMPLE.as_bytes()));
    }
}

#[test]
fn an_endless_word_is_refused() {
    for byte in [b'0', b'7', b'A', 0, 0xff] {
        let error = Reader::new(io::repeat(byte)).next().unwrap().unwrap_err();
        assert!(matches!(error, ReadError::Malformed { line: 1, fault: Fault::Unexpected { .. } }));
    }
}

#[test]
fn the_longest_game_is_solved_and_a_longer_one_refused() {
    let text = |turns: usize| {
        let stalling = "2 PQR 0\n".repeat(turns - 1);
        format!("{turns}\nABCDE FGHIJ KLMNO PQR\n{stalling}3 PQR 0\n")
    };
    let game = read(text(MAX_TURNS).as_bytes()).remove(0).unwrap();
    assert_eq!(game.solve(), Some(MAX_TURNS));
    assert_eq!(game.explain().known_after, Some(MAX_TURNS));
    assert!(read(text(MAX_TURNS + 1).as_bytes())[0].is_err());
}
