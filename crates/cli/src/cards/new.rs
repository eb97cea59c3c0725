//! `whodunit cards new`.

use std::io::{self, Write};
use std::path::PathBuf;

use whodunit_cards::{CardSet, Game, Notebook, Table};
use whodunit_reports::words::list;

use super::page::{pad_right, widest};
use super::source::{Source, bad_name};
use crate::failure::{ANSWERED, Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  whodunit cards new clue > game.txt
  whodunit cards new --like game.txt > next.txt";

/// Print a starter notebook, with comments that explain it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[arg(help = GAME_HELP, required_unless_present_any = ["like", "list"])]
    game: Option<String>,
    /// Take the deck, the rules and the players from this notebook
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    like: Option<PathBuf>,
    /// List the games and their editions
    #[arg(long, conflicts_with_all = ["game", "like"])]
    list: bool,
}

pub(super) const GAME_HELP: &str =
    "Such as clue, master-detective, black-vienna or sleuth; `cards new --list` has them all";

/// The games, without their editions.
pub(super) fn game_names() -> String {
    let games = Game::all().iter().filter(|game| game.edition_of().is_none());
    list(games.map(|game| game.name()), "or")
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let text = match (self.game, self.like) {
            (Some(game), _) => starter(Game::named(&game).map_err(bad_name)?)?,
            (None, Some(file)) => next_game(Source::open_quietly(Some(&file))?.notebook.table())?,
            (None, None) => catalogue(),
        };
        io::stdout().write_all(text.as_bytes())?;
        Ok(ANSWERED)
    }
}

fn catalogue() -> String {
    let width = 2 + widest(Game::all().iter().map(|game| game.name()));
    let row = |game: &&Game| format!("{}{}\n", pad_right(game.name(), width), game.title());
    Game::all().iter().map(row).collect()
}

/// The header of `table` before the cards are dealt. It reads as it stands, as a spectator's.
fn next_game(table: &Table) -> Result<String, Failure> {
    let (mut setup, face_up) = (table.setup(), table.face_up().len());
    (setup.me, setup.hand, setup.face_up) = Default::default();
    // Until the new leftovers are named, they are as good as face down.
    setup.face_down += face_up;
    let mut text = setup.table().map_err(Failure::new)?.header();
    if face_up > 0 {
        let change = match table.face_down() {
            0 => "remove the `face down:` line".to_owned(),
            count => format!("write `face down: {count}`"),
        };
        text += &format!(
            "\n# Name the {face_up} leftovers that all can see, and {change}.\n# face up:\n"
        );
    }
    let me = &table.players()[table.me().unwrap_or(0)].name;
    Ok(text
        + "\n# Remove the # from these two lines and give your cards.\n"
        + &format!("# me: {me}\n# hand:\n"))
}

/// It reads as it stands, as a spectator's notebook, and also with its examples uncommented.
fn starter(game: &Game) -> Result<String, Failure> {
    let deck = game.deck();
    let dealt = deck.cards().len() - deck.hidden();
    let sizes = (game.rules().seats())
        .map(|seats| game.rules().dealing(seats).hands)
        .find(|sizes| sizes.iter().sum::<usize>() == dealt);
    let sizes = sizes.unwrap_or_default();
    let seats = ["Ann", "Bob", "Cy", "Dee", "Eve"]
        .iter()
        .zip(&sizes)
        .map(|(name, size)| format!("{name} {size}"));
    let header = format!("game: {}\nplayers: {}", game.name(), Vec::from_iter(seats).join(", "));
    let notebook: Notebook = header.parse().map_err(Failure::new)?;

    // Cards from the middle of the deck, so that my hand and the examples agree.
    let named = |cards: CardSet| deck.names(cards).join(", ");
    let spare =
        deck.groups().iter().flat_map(|group| group.cards.iter().skip(2 * group.hidden + 1));
    let hand = CardSet::from_iter(spare.take(sizes[0]));
    let comment = |text: String| {
        textwrap::fill(
            &text,
            textwrap::Options::new(80).initial_indent("# ").subsequent_indent("#   "),
        )
    };
    let groups = deck.groups().iter().map(|group| {
        comment(format!("{} ({} hidden): {}", group.name, group.hidden, named(group.cards)))
    });
    let examples = examples(notebook.table()).into_iter().map(|line| format!("# {line}\n"));
    Ok(format!(
        "# {}. A # starts a comment, and a prefix of a name will do.\n\
         {}\n\n\
         # The players go in seat order, each with their number of cards.\n\
         {header}\n\n\
         # Remove the # from these two lines and give your own seat and cards.\n\
         # me: Ann\n\
         # hand: {}\n\n\
         # Leftovers go on a line such as `face up: CARDS` or `face down: 4`.\n\n\
         # Then write one line for each event, like these.\n\
         {}",
        game.title(),
        Vec::from_iter(groups).join("\n"),
        named(hand),
        String::from_iter(examples),
    ))
}

/// Lines that could be typed at `table`.
pub(super) fn examples(table: &Table) -> Vec<String> {
    let (deck, name) =
        (table.deck(), |seat: usize| &table.players()[seat % table.players().len()].name);
    let pick = |skip: usize| {
        let groups = deck.groups().iter();
        CardSet::from_iter(groups.flat_map(|group| {
            group.cards.iter().cycle().skip(skip * group.hidden).take(group.hidden)
        }))
    };
    let named = |cards: CardSet| deck.names(cards).join(", ");
    let question = |skip: usize| {
        let parts = table.question_parts().into_iter();
        let cards =
            |(cards, count): (CardSet, usize)| cards.iter().cycle().skip(skip * count).take(count);
        CardSet::from_iter(parts.flat_map(cards))
    };
    let (first, second, card) =
        (named(question(0)), named(question(1)), deck.names(question(0))[0]);
    let mut lines = match table.rules().answers().is_suggestion() {
        true => vec![
            format!("{} suggests {first}: {} shows {card}", name(0), name(1)),
            format!("{} suggests {second}: {} passes, {} shows", name(2), name(0), name(1)),
            format!("{} suggests {second}: nobody shows", name(1)),
        ],
        false => {
            let topic =
                table.printed_topics().first().map_or(first, |topic| table.describe(topic.cards));
            vec![
                format!("{} asks {} about {topic}: 1", name(0), name(1)),
                format!("{} has {card}", name(1)),
            ]
        }
    };
    lines.push(format!("{} accuses {}: wrong", name(2), named(pick(1))));
    lines
}
