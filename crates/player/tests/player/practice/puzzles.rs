use whodunit_cards::{Card, CardSet, Fact, Game, Notebook, Owner, Reason, Seat};
use whodunit_player::{Level, Puzzle};

use super::rules;

/// Every solution that fits, found without the engine by trying each owner for each card.
fn solutions(notebook: &Notebook) -> Vec<CardSet> {
    let table = notebook.table();
    let (deck, me) = (table.deck(), Owner::Player(Seat(0)));
    let mut facts = Vec::from_iter(notebook.entries().iter().flat_map(|e| e.event.facts(table)));
    for (seat, player) in table.seats().zip(table.players()) {
        let size = player.hand_size;
        facts.push(Fact::between(Owner::Player(seat), size, size, deck.cards()));
    }
    facts.retain(|fact| fact.owner != me);
    let unseen = deck.cards() - table.hand() - table.face_up();
    let candidates = deck.groups().iter().fold(vec![CardSet::EMPTY], |partial, group| {
        let picks = (group.cards & unseen).choose(group.hidden);
        picks.flat_map(|pick| partial.iter().map(move |&cards| cards | pick)).collect()
    });
    let fits = |&hidden: &CardSet| {
        can_share(&facts, &Vec::from_iter((unseen - hidden).iter()), [CardSet::EMPTY; 2])
    };
    candidates.into_iter().filter(fits).collect()
}

/// Whether `cards` can be added to the two rivals' `hands` so that every fact holds.
fn can_share(facts: &[Fact], cards: &[Card], hands: [CardSet; 2]) -> bool {
    let undealt = CardSet::from_iter(cards.iter().copied());
    let may_hold = |fact: &Fact| {
        let held = (hands[usize::from(fact.owner == Owner::Player(Seat(2)))] & fact.cards).len();
        held <= fact.most && held + (undealt & fact.cards).len() >= fact.least
    };
    facts.iter().all(may_hold)
        && cards.split_first().is_none_or(|(&card, rest)| {
            can_share(facts, rest, [hands[0] | card, hands[1]])
                || can_share(facts, rest, [hands[0], hands[1] | card])
        })
}

#[test]
fn every_puzzle_has_one_answer_and_no_turn_to_spare() {
    for game in Game::all() {
        let seeds = if game.edition_of().is_some() { 1 } else { 3 };
        for (level, seed) in Level::ALL.into_iter().flat_map(|l| (0..seeds).map(move |s| (l, s))) {
            let puzzle = Puzzle::new(&game.rules(), 3, level, seed).unwrap();
            let notebook: Notebook = puzzle.text().parse().unwrap();
            assert_eq!(notebook.entries(), puzzle.notebook().entries());
            assert_eq!(solutions(&notebook), [puzzle.solution()], "{}", puzzle.text());
            for place in 0..notebook.entries().len() {
                let mut shorter = notebook.clone();
                shorter.remove(place).unwrap();
                assert_eq!(shorter.certainties().unwrap().solution(), None, "{}", puzzle.text());
            }
            let steps = &puzzle.proof().steps;
            assert!(Puzzle::steps(&game.rules(), 3, level).contains(&steps.len()));
            assert!(steps.iter().all(|step| step.reason != Reason::Searched));
        }
    }
}

#[test]
fn a_seed_chooses_the_puzzle() {
    let text =
        |seed| Puzzle::new(&rules("clue"), 3, Level::Medium, seed).unwrap().notebook().to_string();
    assert_eq!(text(5), text(5));
    assert_ne!(text(5), text(6));
}

#[test]
fn an_answer_is_right_wrong_or_no_solution_at_all() {
    let puzzle = Puzzle::new(&rules("clue"), 3, Level::Easy, 1).unwrap();
    let (solution, groups) = (puzzle.solution(), puzzle.notebook().table().deck().groups());
    let wrong = groups.iter().filter_map(|group| (group.cards - solution).first()).collect();
    assert_eq!(puzzle.is_solved_by(solution), Ok(true));
    assert_eq!(puzzle.is_solved_by(wrong), Ok(false));
    assert!(puzzle.is_solved_by(solution | wrong).is_err());
}

#[test]
fn a_puzzle_seats_as_many_as_were_asked_for() {
    for (game, players) in [("clue", 4), ("clue", 6), ("black-vienna", 4), ("sleuth", 5)] {
        let puzzle = Puzzle::new(&rules(game), players, Level::Medium, 1).unwrap();
        assert_eq!(puzzle.notebook().table().players().len(), players);
        assert_eq!(puzzle.notebook().certainties().unwrap().solution(), Some(puzzle.solution()));
    }
    for players in [2, 7] {
        let refusal = Puzzle::new(&rules("clue"), players, Level::Easy, 1).unwrap_err();
        assert_eq!(refusal, whodunit_player::Error::PuzzleSeats(3, 6));
    }
}
