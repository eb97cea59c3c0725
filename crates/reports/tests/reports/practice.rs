//! What practice games, puzzles, the paper check and the coach say.

use whodunit_cards::{Game, Notebook, Owner, Seat};
use whodunit_player::{Level, Mark, Mode, Practice, Prompt, Puzzle, Strategy};
use whodunit_reports::{AnswerReport, CoachReport, PaperReport, PracticeReport, TurnReport, Voice};

fn clue(events: &str) -> Notebook {
    let header = "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\n\
        hand: Plum, Green, Rope, Hall, Study, Kitchen\n";
    format!("{header}{events}").parse().unwrap()
}

#[test]
fn turns_are_told_as_they_were_heard() {
    let notebook = clue(
        "Ann suggests White, Rope, Hall: Cy shows White\n\
         Bob suggests Plum, Knife, Hall: Cy secretly shows Knife\n\
         Cy suggests Mustard, Pipe, Lounge: nobody shows\n\
         Cy accuses Mustard, Pipe, Lounge: wrong\n",
    );
    let told = TurnReport::all(Voice::at_table(&notebook)).into_iter().map(|turn| turn.text);
    let expected = [
        "You suggested White, Rope, Hall. Bob passed; Cy showed White.",
        "Bob suggested Plum, Knife, Hall. Cy showed a card.",
        "Cy suggested Mustard, Pipe, Lounge. Nobody showed a card.",
        "Cy accused Mustard, Pipe, Lounge: wrong.",
    ];
    assert_eq!(Vec::from_iter(told), expected);
}

#[test]
fn the_news_of_a_practice_game_tells_each_turn_once_and_the_solution_last() {
    let free = ["clue", "master-detective", "black-vienna", "sleuth"].map(|it| (it, Mode::Free));
    for (game, mode) in free.into_iter().chain([("clue", Mode::Boxed)]) {
        let setup = Practice::setup(Game::named(game).unwrap().rules(), None).unwrap();
        let (mut practice, mut told) =
            (Practice::start(&setup, mode, Level::Easy, 3).unwrap(), Vec::new());
        let end = loop {
            let report = PracticeReport::new(Voice::at_table(practice.notebook()), &practice);
            told.extend(report.news.iter().map(|line| line.text.clone()));
            let Some(prompt) = practice.due() else { break report };
            let offers_cards = report.due.unwrap().contains(". Show ");
            assert_eq!(offers_cards, matches!(prompt, Prompt::Show { .. }));
            assert!(report.ending.is_none());
            let choice = Strategy::Notepad.choose(practice.view(), prompt, 0);
            practice.play(choice.unwrap()).unwrap();
        };
        assert_eq!(told, Vec::from_iter(end.story.into_iter().map(|line| line.text)));
        let ending = end.ending.unwrap();
        assert_eq!(ending.won, ending.text.starts_with("You win"));
        let solution = practice.notebook().table().deck().names(practice.solution().unwrap());
        assert!(ending.text.ends_with(&format!("The solution was {}.", solution.join(", "))));
    }
}

#[test]
fn a_wrong_answer_gives_away_no_hidden_card() {
    let puzzle = Puzzle::new(&Game::named("clue").unwrap().rules(), 3, Level::Easy, 1).unwrap();
    let (voice, deck) = (Voice::at_table(puzzle.notebook()), puzzle.notebook().table().deck());
    let (rooms, solution) = (deck.groups()[2].cards, puzzle.solution());
    let room = (rooms - solution).first().unwrap();
    let answer = AnswerReport::new(voice, &puzzle, (solution - rooms) | room).unwrap();
    let expected = format!("Not yet: {} is not hidden.", deck.name(room));
    assert_eq!((answer.right, answer.text), (false, expected));
    assert!(AnswerReport::new(voice, &puzzle, solution).unwrap().right);
}

#[test]
fn the_paper_check_says_what_is_amiss_with_each_mark() {
    let notebook = clue("Bob suggests Plum, Knife, Hall: Cy shows\n");
    let card = |name| notebook.table().card_named(name).unwrap();
    let marks = ["Rope", "Lounge"].map(|name| Mark {
        card: card(name),
        owner: Owner::Player(Seat(1)),
        has: true,
    });
    let report = PaperReport::new(Voice::at_table(&notebook), &marks).unwrap();
    let all = report.unfounded.iter().chain(&report.missed);
    let expected = [
        ("You marked that Bob has Rope, but Bob does not have Rope.", true),
        ("Nothing proves that Bob has Lounge: it could be with Cy or hidden.", false),
        ("You could prove that Cy has Knife.", true),
    ];
    assert_eq!(Vec::from_iter(all.map(|mark| (&mark.text[..], !mark.steps.is_empty()))), expected);
    let summary = "You have 1 false mark and 1 unfounded mark. You could prove 1 more fact.";
    assert_eq!(report.summary, summary);
}

#[test]
fn the_top_points_have_every_kind_before_a_second_of_any() {
    let notebook = clue(&format!(
        "{}Cy suggests Plum, Knife, Lounge: Ann shows Plum\n\
         Cy suggests Plum, Rope, Lounge: Ann shows Rope\n\
         Ann suggests White, Knife, Lounge: nobody shows\n\
         Bob accuses White, Knife, Lounge: right\n",
        "Ann suggests Plum, Rope, Hall: nobody shows\n".repeat(6)
    ));
    let report = CoachReport::new(Voice::at_table(&notebook)).unwrap();
    let top = report.main_points();
    let mut kinds = Vec::from_iter(top.iter().map(|point| point.kind));
    kinds.sort_unstable();
    kinds.dedup();
    assert_eq!(kinds, ["late", "question", "show", "turning"]);
    let late = "After turn 9 you could prove White, Knife, Lounge, and could have accused at once. \
        You let 1 turn pass, and Bob won.";
    assert_eq!((top[0].line, top[0].turn, &top[0].text[..]), (13, 9, late));
}
