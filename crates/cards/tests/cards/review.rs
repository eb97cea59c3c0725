use whodunit_cards::{Error, Event, Notebook, Owner, Seat};
use whodunit_vienna as contest;

use crate::plain::played;

#[test]
fn the_review_agrees_with_the_contest_solver() {
    for number in 0..25 {
        let notebook: Notebook = played("vienna-contest", 3, number).parse().unwrap();
        let (review, deck) = (notebook.review().unwrap(), notebook.table().deck());
        let letters = |cards| deck.names(cards).concat().parse().unwrap();
        let mut game =
            contest::Game::new([0, 1, 2].map(|seat| letters(review.deal.hand(Seat(seat).owner()))))
                .unwrap();
        for entry in notebook.entries() {
            let Event::Inquiry { asked, cards, .. } = entry.event else { unreachable!() };
            game.ask(contest::Player::ALL[asked], letters(cards)).unwrap();
        }
        let first = review.players.iter().filter_map(|player| player.knew_after).min();
        assert_eq!(game.solve().map(|turn| review.lines[turn]), first);
        for (turn, gangs) in game.explain().remaining.iter().enumerate() {
            assert_eq!(
                gangs.map(|count| count as u64),
                [0, 1, 2].map(|seat| review.players[seat].solutions[turn + 1])
            );
        }
    }
}

const CLUE: &str =
    "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Hall, Study, Kitchen\n";
const HANDS: &str = "\nreveal Bob: White, Mustard, Knife, Pipe, Lounge, Library\n\
                     reveal Cy: Peacock, Wrench, Revolver, Ballroom, Conservatory, Dining Room";

fn review(events: &str, hands: &str) -> Result<whodunit_cards::Review, Error> {
    format!("{CLUE}{events}{hands}").parse::<Notebook>().unwrap().review()
}

#[test]
fn a_shown_card_is_known_to_the_asker_where_the_hands_leave_no_doubt() {
    let sure = review("Bob suggests Scarlet, Wrench, Hall: Cy shows", HANDS).unwrap();
    assert_eq!(
        (&sure.players[1].solutions[..], &sure.players[1].unknown_cards[..]),
        (&[112, 84][..], &[][..])
    );
    let unsure = review("Bob suggests Peacock, Wrench, Hall: Cy shows", HANDS).unwrap();
    assert_eq!(
        (&unsure.players[1].solutions[..], &unsure.players[1].unknown_cards[..]),
        (&[112, 111][..], &[5][..])
    );
}

#[test]
fn notes_are_mine_alone() {
    let review = review("hidden has Scarlet, Candlestick, Billiard Room", HANDS).unwrap();
    assert_eq!(
        Vec::from_iter(review.players.iter().map(|player| player.knew_after)),
        [Some(5), None, None]
    );
}

#[test]
fn a_search_of_two_traits_shows_its_cards_to_the_asker() {
    let text = "game: sleuth\nplayers: Ann, Bob, Cy, Dee, Eve\nAnn asks Bob about blue pearl: 2";
    let mut notebook: Notebook = text.parse().unwrap();
    let deck = Vec::from_iter(notebook.table().deck().cards().iter());
    for (seat, hand) in Seat::each(deck.chunks_exact(7)) {
        notebook.reveal(Owner::Player(seat), hand.iter().copied().collect()).unwrap();
    }
    let review = notebook.review().unwrap();
    let [asker, onlooker] = [0, 3].map(|seat| &review.players[seat].solutions[..]);
    assert_eq!((asker, onlooker), (&[29, 27][..], &[29, 29][..]));
}

#[test]
fn a_reveal_points_at_the_slip() {
    let Err(Error::Impossible(conflict)) =
        review("Ann suggests White, Rope, Hall: Bob passes", HANDS)
    else {
        panic!()
    };
    assert_eq!(conflict.lines, [5, 6]);
}

#[test]
fn only_the_review_minds_missing_or_mistyped_hands() {
    assert_eq!(
        review("", HANDS.rsplit_once('\n').unwrap().0).unwrap_err(),
        Error::HandsMissing(vec![Seat(2)])
    );
    assert!(
        matches!(review("", "reveal Bob: Whyte"), Err(Error::Unreadable(error)) if error.line == 5)
    );
    assert!(format!("{CLUE}reveal Bob: Whyte").parse::<Notebook>().unwrap().odds().is_ok());
}

#[test]
fn a_wrong_accuser_is_not_first_to_know() {
    let solving = "Bob suggests Scarlet, Candlestick, Billiard Room: nobody shows";
    assert_eq!(review(solving, HANDS).unwrap().first_to_know(), [Seat(1)]);
    let wrong = "Bob accuses Scarlet, Rope, Hall: wrong";
    let out = review(&format!("{wrong}\n{solving}"), HANDS).unwrap();
    assert_eq!((out.players[1].knew_after, out.players[1].out_since), (Some(6), Some(5)));
    assert_eq!(out.first_to_know(), []);
    assert_eq!(review(&format!("{solving}\n{wrong}"), HANDS).unwrap().first_to_know(), [Seat(1)]);
}

#[test]
fn the_winning_accusation_is_no_clue() {
    let review = review("Bob accuses Scarlet, Candlestick, Billiard Room: right", HANDS).unwrap();
    for player in review.players {
        assert_eq!((player.knew_after, player.solutions[1]), (None, player.solutions[0]));
    }
}

#[test]
fn a_card_shown_in_secret_counts_for_the_asker_alone() {
    let told =
        |reply: &str| review(&format!("Bob suggests Peacock, Wrench, Hall: Cy {reply}"), HANDS);
    let [unseen, secret, seen] = ["shows", "secretly shows Wrench", "shows Wrench"]
        .map(|reply| Vec::from_iter(told(reply).unwrap().players.iter().map(|p| p.solutions[1])));
    assert_eq!(secret[..2], [unseen[0], seen[1]]);
    assert!(unseen[0] > seen[0] && unseen[1] > seen[1]);
    assert!(matches!(told("secretly shows Hall"), Err(Error::Impossible(_))));
}

#[test]
fn the_review_of_a_game_for_two_needs_the_solution() {
    let text = "game: clue\nplayers: Ann 7, Bob 7\nface down: 4\n\
                reveal Ann: Plum, Green, Rope, Pipe, Hall, Study, Kitchen\n\
                reveal Bob: White, Mustard, Knife, Wrench, Lounge, Library, Ballroom\n";
    let review = |more: &str| format!("{text}{more}").parse::<Notebook>().unwrap().review();
    assert_eq!(review("").unwrap_err(), Error::SolutionMissing);
    let deal = review("reveal hidden: Scarlet, Revolver, Conservatory").unwrap().deal;
    assert_eq!(deal.hand(Owner::FaceDown).len(), 4);
}

#[test]
fn a_secret_accusation_teaches_only_its_accuser() {
    let hands = "reveal Ann: ABCDEFGH\nreveal Bob: IJKLMNOP\nreveal Cy: QRSTUVWX";
    let text =
        format!("game: black-vienna\nplayers: Ann, Bob, Cy\nAnn accuses X, Y, Z: wrong\n{hands}");
    let review = text.parse::<Notebook>().unwrap().review().unwrap();
    let lost = review.players.iter().map(|player| player.solutions[0] - player.solutions[1]);
    assert_eq!(Vec::from_iter(lost), [1, 0, 0]);
}
