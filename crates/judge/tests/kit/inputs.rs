//! Generating, validating and checking.

use std::collections::BTreeSet;

use whodunit_ducks::Call;
use whodunit_judge::Problem::{self, Broadcast, Ducks, Vienna};
use whodunit_judge::{Finding, Reason, Score, Unit, Variant};
use whodunit_vienna::{Game, Player, Reader};

fn generate(problem: Problem, shape: &str, seed: u64) -> String {
    Variant::new(problem).generate_shape(shape, seed).unwrap()
}

fn games(shape: &str) -> Vec<Game> {
    let inputs = (0..4).map(|seed| generate(Vienna, shape, seed));
    let read = |input: String| Reader::new(input.as_bytes()).flatten().collect::<Vec<_>>();
    inputs.flat_map(read).collect()
}

#[test]
fn every_shape_is_legal() {
    for &problem in Problem::ALL {
        for shape in Variant::new(problem).shapes() {
            for seed in 0..if problem == Ducks { 100 } else { 4 } {
                let verdict = Variant::new(problem)
                    .validate(generate(problem, shape.name(), seed).as_bytes());
                assert_eq!(verdict, Ok(()), "{problem} {} {seed}", shape.name());
            }
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_bytes() {
    let digest = |problem: Problem| {
        let inputs: String = (0..60).map(|seed| Variant::new(problem).generate(seed)).collect();
        let step = |sum: u64, byte| sum.wrapping_mul(257).wrapping_add(u64::from(byte));
        inputs.bytes().fold(0, step)
    };
    assert_eq!([Vienna, Ducks].map(digest), [13482490659450861679, 13257143346873382025]);
}

#[test]
fn vienna_shapes_are_what_they_are_called() {
    let answers = |shape: &str| games(shape).iter().map(Game::solve).collect::<BTreeSet<_>>();
    for turn in 2..=15 {
        assert_eq!(answers(&format!("answer-{turn}")), [Some(turn)].into());
    }
    assert_eq!(answers("unknown"), [None].into());
    for player in Player::ALL {
        for game in games(&format!("player-{player}-first")) {
            assert_eq!(game.explain().knowers, [player]);
        }
    }
    for game in games("repeated-questions") {
        let turns = game.turns();
        assert!((1..turns.len()).any(|at| turns[..at].contains(&turns[at])));
    }
}

#[test]
fn duck_shapes_are_what_they_are_called() {
    for shape in Variant::new(Ducks).shapes() {
        for seed in 0..30 {
            let input = generate(Ducks, shape.name(), seed);
            let (recording, name) = (input.trim_end(), shape.name());
            let ducks = Call::default().count(recording).unwrap();
            let calls = recording.len() as u64 / 5;
            match name {
                "shuffled" => {}
                "one-duck" | "shortest" => assert_eq!(ducks, Some(1)),
                "handover" => assert_eq!(ducks, Some(2)),
                "chorus" => assert_eq!(ducks, Some(calls)),
                "largest-flock" => assert_eq!(ducks, Some(500)),
                "reused-ducks" => assert!(ducks.unwrap() < calls),
                _ => assert_eq!(ducks.is_none(), shape.about().starts_with("-1"), "{name} {input}"),
            }
        }
    }
}

#[test]
fn outputs_are_wrong_only_if_they_have_the_form_of_an_answer() {
    let check = |input: &str, output: &str| {
        Variant::new(Ducks).check(input.as_bytes(), output.as_bytes()).unwrap()
    };
    assert_eq!(["2", "-7"].map(|it| check("quack", it).finding), [Finding::Wrong; 2]);
    assert_eq!(
        ["one", "-", "", "1x"].map(|it| check("quack", it).finding),
        [Finding::Malformed; 4]
    );
    assert!(matches!(check("quack", "\u{feff}1").reason, Reason::Foreign { line: 1, .. }));
    assert!(matches!(check("quack", "2").reason, Reason::Differs { place: None, .. }));
    let second = check("quack\nquack", "1 2").reason;
    assert!(matches!(second, Reason::Differs { place: Some((Unit::Recording, 2)), .. }));
}

#[test]
fn tables_are_scored() {
    let table = include_str!("../../src/broadcast/package/samples/1.ans");
    for (output, finding, points) in [
        (table.to_owned(), Finding::Right, 9),
        (table.replace('T', "F"), Finding::Wrong, 0),
        (table.replace('T', "X"), Finding::Malformed, 0),
    ] {
        let ruling = Variant::new(Broadcast).check(b"4\n", output.as_bytes()).unwrap();
        assert_eq!(ruling.finding, finding);
        assert_eq!(ruling.score, Some(Score { points, out_of: 16 }));
    }
    assert!(Variant::new(Broadcast).check(b"0\n", b"").is_err());
}

#[test]
fn a_far_rival_is_the_only_doubt() {
    for (shape, letters) in [("rival-two-away", 2), ("rival-three-away", 3)] {
        for game in games(shape) {
            let mut open = Game::new(Player::ALL.map(|player| game.hand(player))).unwrap();
            for turn in &game.turns()[..game.solve().map_or(15, |known| known - 1)] {
                open.ask(turn.player, turn.question).unwrap();
            }
            let nearest = open.explain().candidates.map(|gangs| {
                let distances = gangs.into_iter().map(|gang| (gang & !game.gang()).len());
                distances.filter(|&distance| distance > 0).min().unwrap()
            });
            assert!(nearest.contains(&letters), "{game}");
        }
    }
}
