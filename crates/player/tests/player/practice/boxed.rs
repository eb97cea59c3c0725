//! Strategies, practice and the coach under the box's rules.

use whodunit_cards::{Game, Notebook, Rules, Seat};
use whodunit_game::{stock_setup, undealt};
use whodunit_player::{
    Error, Lesson, Level, Match, Mode, Move, Practice, Prompt, Series, Strategy,
};
use whodunit_player::{advise_at, coach_match, notebook_text};

use super::rules;

fn series(rules: Rules, players: usize, strategy: Strategy) -> Series {
    let table = undealt(&stock_setup(rules, Some(players)).unwrap()).unwrap();
    Series {
        table,
        mode: Mode::Boxed,
        challenger: strategy,
        rivals: vec![Strategy::Notepad],
        seed: 1,
    }
}

fn start(game: &str, players: usize, seed: u64) -> Practice {
    let setup = Practice::setup(rules(game), Some(players)).unwrap();
    Practice::start(&setup, Mode::Boxed, Level::Easy, seed).unwrap()
}

fn my_move(practice: &Practice) -> Option<Move> {
    Some(Strategy::Notepad.choose(practice.view(), practice.due()?, 1).unwrap())
}

/// The match refuses any move that is not legal, and that would be an error here.
#[test]
fn whole_games_end_at_every_preset_and_size() {
    let variants = [2, 3].map(|hidden| rules("sleuth").with_hidden(hidden).unwrap());
    let one_die = rules("clue").with_dice(1).unwrap();
    for rules in Game::all().iter().map(|game| game.rules()).chain(variants).chain([one_die]) {
        for players in rules.seats() {
            let game = series(rules.clone(), players, Strategy::Notepad).play(0, |_| ()).unwrap();
            assert_eq!(game.due(), None, "{} for {players}", rules.title());
            assert!(game.winner().is_some() || rules.piles().is_some());
        }
    }
}

#[test]
fn every_strategy_makes_legal_moves_at_every_kind_of_prompt() {
    use Strategy::*;
    let mut seen = Vec::new();
    for (game, players, number) in
        [("clue", 3, 0), ("black-vienna", 5, 0), ("black-vienna", 6, 1), ("sleuth", 3, 0)]
    {
        let mut moments = Vec::<Match>::new();
        series(rules(game), players, Notepad)
            .play(number, |game| moments.push(game.clone()))
            .unwrap();
        // The late ones are quickest to think about.
        for moment in moments.iter().rev() {
            let (seat, prompt) = moment.due().unwrap();
            let (view, kind) = (moment.view(seat), (game, std::mem::discriminant(&prompt)));
            if seen.contains(&kind) || view.notebook().solutions().unwrap() == 1 {
                continue;
            }
            seen.push(kind);
            let strategies = [Reasoner, Isolator, Bluffer, Random, Advised, Discreet];
            let choices = strategies.map(|it| it.choose(view, prompt, 0).unwrap());
            let expert = Expert.choose(view, prompt, 0).unwrap();
            if !matches!(prompt, Prompt::Show { .. }) && expert != Move::Roll {
                let advised = advise_at(view, prompt).unwrap();
                assert_eq!(advised.action.first_move(prompt), expert);
                assert_eq!(advised.mode, Mode::Boxed);
            }
            for choice in choices.into_iter().chain([expert]) {
                assert_eq!(view.check(prompt, choice), Ok(()), "{game}: {choice}");
            }
        }
    }
    assert!(seen.len() >= 8, "{seen:?}");
}

#[test]
fn a_game_resumes_from_its_text_alone_at_every_move() {
    let mut moves = Vec::new();
    for (game, players, seed) in
        [("clue", 3, 1), ("clue", 2, 2), ("black-vienna", 3, 4), ("sleuth", 3, 5)]
    {
        let mut practice = start(game, players, seed);
        while let Some(choice) = my_move(&practice) {
            let mut resumed = Practice::resume(practice.text()).unwrap();
            assert_eq!((resumed.text(), resumed.due()), (practice.text(), practice.due()));
            assert_eq!(resumed.game().layout(), practice.game().layout());
            // Passing at the last call leaves no line in the notebook.
            let choice = if practice.due() == Some(Prompt::LastCall) { Move::Wait } else { choice };
            moves.push((practice.due(), choice));
            practice.play(choice).and(resumed.play(choice)).unwrap();
            assert_eq!(resumed.text(), practice.text());
        }
        let end = Practice::resume(practice.text()).unwrap();
        assert_eq!((end.due(), end.winner(), end.game().due()), (None, practice.winner(), None));
        end.notebook().review().unwrap();
        let theirs: Notebook = notebook_text(end.game(), Seat(1)).unwrap().parse().unwrap();
        assert_eq!(
            theirs.review().unwrap().deal.hand(whodunit_cards::Owner::Hidden),
            end.solution().unwrap()
        );
    }
    assert!(moves.contains(&(Some(Prompt::LastCall), Move::Wait)));
}

#[test]
fn a_game_that_is_cut_off_anywhere_goes_on_and_a_false_note_is_named() {
    let mut practice = start("clue", 3, 1);
    for _ in 0..12 {
        practice.play(my_move(&practice).unwrap()).unwrap();
    }
    let lines = Vec::from_iter(practice.text().lines());
    let first = lines.iter().position(|line| line.starts_with("# moves:")).unwrap();
    for kept in first..lines.len() {
        for end in ["\n", "\r\n"] {
            assert!(Practice::resume(&lines[..kept].join(end)).unwrap().due().is_some());
        }
    }
    for false_note in ["passage", "walk 99", "accuse 0,6,12", "fly"] {
        let text = practice.text().replacen("roll", false_note, 1);
        assert_eq!(Practice::resume(&text).unwrap_err(), Error::Misfit(first + 1));
    }
}

#[test]
fn typed_moves_leave_out_the_room_and_can_be_a_last_question() {
    let mut practice = start("clue", 3, 1);
    while let Some(prompt) = practice.due().filter(|&it| it != Prompt::Ask) {
        let typed = match prompt {
            Prompt::Move => "",
            Prompt::Walk => "Lou",
            _ => "auto",
        };
        practice.play(practice.read(typed).unwrap().unwrap()).unwrap();
    }
    assert_eq!(practice.read("plum rope"), practice.read("plum rope lounge"));
    practice.play(practice.read("plum rope").unwrap().unwrap()).unwrap();

    let mut practice = start("sleuth", 3, 1);
    practice.play(practice.read("last bob red pearl").unwrap().unwrap()).unwrap();
    assert_eq!(Practice::resume(practice.text()).unwrap().due(), Some(Prompt::MustAccuse));
}

#[test]
fn the_coach_names_only_questions_that_i_could_have_put() {
    let mut faulted = 0;
    for game in ["clue", "black-vienna", "sleuth"] {
        let (mut practice, mut possible, mut reach) =
            (start(game, 3, 2), Vec::new(), Default::default());
        while possible.len() < 3 {
            let (view, prompt) = (practice.view(), practice.due().unwrap());
            match (prompt, view.layout().pawns()) {
                (Prompt::Move, _) => reach = whodunit_cards::CardSet::EMPTY,
                (Prompt::Walk, Some(pawns)) => reach = pawns.in_reach(Seat(0)),
                (Prompt::Ask, _) => possible.push((
                    view.notebook().entries().len(),
                    view.on_cards(),
                    reach | view.room(),
                )),
                _ => {}
            }
            let first = view.legal_moves(prompt, 1)[0];
            practice
                .play(if prompt == Prompt::Ask { first } else { my_move(&practice).unwrap() })
                .unwrap();
        }
        for point in coach_match(practice.view(), practice.game()).unwrap().points {
            let Lesson::Question { better: Some(better), .. } = point.lesson else { continue };
            let entries = practice.notebook().entries();
            let (_, cards, rooms) =
                possible.iter().find(|it| entries[it.0].line == point.line).unwrap();
            let question = better.question;
            assert!(
                cards.as_ref().map_or(question.cards.meets(*rooms), |it| it.contains(&question))
            );
            faulted += 1;
        }
    }
    assert!(faulted >= 2);
}

/// A stored game rolls its dice and shuffles its piles again, so what a seed gives must not change.
#[test]
fn stored_games_open_where_they_stopped() {
    for (text, due) in [
        (include_str!("boxed/clue.txt"), Prompt::Move),
        (include_str!("boxed/black-vienna.txt"), Prompt::Ask),
        (include_str!("boxed/sleuth.txt"), Prompt::MustAccuse),
    ] {
        let practice = Practice::resume(text).unwrap();
        assert_eq!((practice.text(), practice.due()), (text, Some(due)));
    }
}
