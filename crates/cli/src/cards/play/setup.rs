//! Sets up a new game by asking for its header.

use whodunit_cards::{Game, Notebook, NotebookError};

use super::prompt::Prompt;
use super::say;
use crate::cards::new::game_names;
use crate::cards::source::bad_name;
use crate::failure::Failure;

/// The header of a new notebook, or `None` if the player leaves first.
pub(super) fn header(prompt: &mut Prompt) -> Result<Option<String>, Failure> {
    say(&format!("A new game. Tab completes names. Choose from {}.", game_names()))?;
    prompt.offer(Game::all().iter().map(|game| game.name()));
    let Some(game) = until_right(prompt, &["Game: "], |answers| Game::named(&answers[0]))? else {
        return Ok(None);
    };

    let deck = game.deck();
    prompt.offer(deck.names(deck.cards()));
    say(
        "List the players in seat order. If the hands differ, give their sizes, like this: Ann 5, Bob 5, Cy 4, Dee 4",
    )?;
    let seats = |answers: &[String]| {
        format!("game: {}\nplayers: {}\nface up: {}", game.name(), answers[0], answers[1])
            .parse::<Notebook>()
    };
    let Some(seated) =
        until_right(prompt, &["Players: ", "Cards face up (Enter for none): "], seats)?
    else {
        return Ok(None);
    };

    let table = seated.table();
    prompt.offer(
        table.players().iter().map(|player| player.name.as_str()).chain(deck.names(deck.cards())),
    );
    let seat = |answers: &[String]| {
        (!answers[0].is_empty()).then(|| table.seat_named(&answers[0])).transpose()
    };
    let me = match until_right(prompt, &["Which are you (Enter to watch)? "], seat)? {
        Some(Some(seat)) => &table.players()[seat],
        Some(None) => return Ok(Some(table.header())),
        None => return Ok(None),
    };
    let hand = |answers: &[String]| {
        format!("{}me: {}\nhand: {}", table.header(), me.name, answers[0]).parse::<Notebook>()
    };
    let dealt = until_right(prompt, &[&format!("Your {} cards: ", me.hand_size)], hand)?;
    Ok(dealt.map(|notebook| notebook.table().header()))
}

/// Asks `questions` again and again until `read` accepts the answers.
fn until_right<T>(
    prompt: &mut Prompt,
    questions: &[&str],
    read: impl Fn(&[String]) -> Result<T, NotebookError>,
) -> Result<Option<T>, Failure> {
    loop {
        let answers = questions.iter().map(|question| prompt.ask(question));
        let Some(answers) = answers.collect::<Result<Option<Vec<_>>, _>>()? else {
            return Ok(None);
        };
        match read(&answers) {
            Ok(value) => return Ok(Some(value)),
            Err(error) => drop(bad_name(error).report()),
        }
    }
}
