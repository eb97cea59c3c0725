//! A notebook as the page shows it.

use serde::Serialize;
use whodunit_cards::{Draft, Event, Notebook, Owner, Seat, Table};
use whodunit_player::{Practice, View};
use whodunit_reports::{DoubtReport, Language, PracticeReport, TableReport, Voice, say};

use super::form::{DeckView, Form};
use super::header::Header;
use super::places::{column_of, places};
use super::record::Record;
use super::refusal::{Answer, Failure, Refusal};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Notebook"))]
pub(super) struct Reading {
    text: String,
    title: String,
    /// The start of a name for its file.
    file_name: String,
    header: Header,
    deck: DeckView,
    form: Form,
    players: Vec<Player>,
    /// The heads of the grid's columns. The last is the hidden pile.
    owners: Vec<String>,
    me: Option<Seat>,
    hand: Vec<usize>,
    face_up: Vec<usize>,
    turns: Vec<WrittenTurn>,
    /// Whose turn it probably is.
    next: Seat,
    /// Whether I may now look at one of the cards face down.
    may_peek: bool,
    /// How the game ended, if it has.
    outcome: Option<String>,
    practice: Option<Practising>,
    reveals: Vec<Reveal>,
    bad_reveal: Option<Refusal>,
    doubts: Vec<DoubtReport>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Player {
    name: String,
    /// They hold from `size` to `most` cards.
    size: usize,
    most: usize,
    /// The other seats, in the order in which they answer.
    others: Vec<Seat>,
    /// My cards that I have shown them.
    seen: Vec<usize>,
}

/// A turn as the notebook has it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WrittenTurn {
    number: usize,
    lines: Vec<usize>,
    text: String,
    comment: String,
    record: Record,
    /// Whose turn a missed one just before this would probably have been.
    due: Seat,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Reveal {
    owner: usize,
    cards: Vec<usize>,
}

/// How a game against the program stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Practising {
    opening: String,
    table: TableReport,
}

pub(super) fn read(text: &str, language: Language) -> Answer<Reading> {
    let draft: Draft = text.parse()?;
    let notebook = draft.notebook();
    let (table, voice) = (notebook.table(), Voice::at_table(notebook).speaking(language));
    let (my_view, practice) = (View::new(notebook).ok(), practising(text, language));
    let players = table.seats().zip(table.players()).map(|(seat, player)| Player {
        name: player.name.clone(),
        size: player.hand_size,
        most: *player.hand_sizes().end(),
        others: table.seats_after(seat).collect(),
        seen: my_view.map(|view| places(view.shown_to(seat))).unwrap_or_default(),
    });
    let reveals = notebook
        .reveals()
        .unwrap_or_default()
        .iter()
        .map(|(_, hand)| Reveal { owner: column_of(table, hand.owner), cards: places(hand.cards) });

    let is_practice = practice.is_some();
    let reading = Reading {
        text: text.to_owned(),
        title: language.title(table.rules()),
        file_name: file_name(table),
        header: Header::of(table),
        deck: DeckView::of(table.deck(), language),
        form: Form::of(table, language),
        players: players.collect(),
        owners: table.owners().map(|owner| heading(voice, owner)).collect(),
        me: table.me(),
        hand: places(table.hand()),
        face_up: places(table.face_up()),
        turns: turns(notebook, text),
        next: notebook.next_player().unwrap_or_default(),
        may_peek: notebook.may_peek(),
        outcome: match &practice {
            Some(game) => game.table.ending.as_ref().map(|ending| ending.text.clone()),
            None => outcome(voice),
        },
        practice,
        reveals: reveals.collect(),
        bad_reveal: notebook.reveals().err().map(|error| Failure::from(error).worded(language)),
        doubts: DoubtReport::with_mends(voice, &draft),
    };
    Ok(if is_practice { reading.unnamed(language) } else { reading })
}

impl Reading {
    /// For a game in which nobody asked my name, so that the notebook has a stock one.
    pub(super) fn unnamed(mut self, language: Language) -> Self {
        let Some(me) = self.me else { return self };
        self.owners[me] = say!(language, request_you);
        if let Some(practice) = &mut self.practice {
            practice.table.seats[me].name = self.owners[me].clone();
        }
        self
    }
}

/// `None` for an ordinary game, as a practice game becomes if its text is changed by hand.
fn practising(text: &str, language: Language) -> Option<Practising> {
    let practice = Practice::is_practice(text).then(|| Practice::resume(text))?.ok()?;
    let voice = Voice::at_table(practice.notebook()).speaking(language);
    let opening = PracticeReport::new(voice, &practice).opening;
    Some(Practising { opening, table: TableReport::of_practice(language, &practice) })
}

fn turns(notebook: &Notebook, text: &str) -> Vec<WrittenTurn> {
    let comment = |line| str::split_once(line, '#').unwrap_or_default().1;
    let comments = Vec::from_iter(
        Notebook::lines(text).map(|line| comment(line).trim_start_matches('#').trim()),
    );
    let (table, mut so_far) = (notebook.table(), notebook.until(0));
    let turns = notebook.turns().into_iter().zip(1..).map(|(turn, number)| {
        let due = so_far.next_player().unwrap_or_default();
        so_far.push(turn.event.clone()).expect("the whole notebook has room for it");
        let note = turn.note.map(|seen| format!("; {}", table.line(&Event::Note(seen))));
        let comments = Vec::from_iter(turn.lines.iter().map(|line| comments[line - 1]));
        WrittenTurn {
            number,
            text: table.line(&turn.event) + &note.unwrap_or_default(),
            comment: comments.join(" ").trim().to_owned(),
            record: Record::of_turn(table, &turn.event),
            lines: turn.lines,
            due,
        }
    });
    turns.collect()
}

fn heading(voice: Voice<'_>, owner: Owner) -> String {
    match owner {
        Owner::Hidden => say!(voice.language(), request_hidden),
        Owner::FaceDown => say!(voice.language(), request_face_down),
        _ => voice.notebook().table().name(owner).to_owned(),
    }
}

fn file_name(table: &Table) -> String {
    let names = table.players().iter().map(|player| player.name.as_str());
    let plain = |name: &str| name.chars().filter(|c| c.is_alphanumeric()).take(12).collect();
    let parts: Vec<String> = [table.rules().title()].into_iter().chain(names).map(plain).collect();
    parts.join("-")
}

fn outcome(voice: Voice<'_>) -> Option<String> {
    let (notebook, table) = (voice.notebook(), voice.notebook().table());
    if let Some(&Event::Accusation { accuser, cards, .. }) =
        notebook.winning_accusation().map(|entry| &entry.event)
    {
        let (you, name) = (table.me() == Some(accuser), &table.players()[accuser].name);
        let cards = table.deck().names(cards).join(", ");
        return Some(say!(voice.language(), request_won, you, name, cards));
    }
    let all_out = table.seats().all(|seat| notebook.out_since(seat).is_some());
    all_out.then(|| say!(voice.language(), request_nobody_won))
}
