//! The moves that no line of a notebook records, kept as comments where they happened.

use whodunit_cards::{Draft, Notebook, NotebookError};

use crate::{Move, Prompt};

/// Says that the next question was put with no card.
pub(super) const LAST: &str = "last";
const WIDTH: usize = 80;

/// What to note of `choice`, made at `prompt`, after which `next` is due. The end of a turn is
/// otherwise plain from whatever follows it.
pub(super) fn of(prompt: Prompt, choice: Move, next: Option<Prompt>) -> Option<String> {
    match choice {
        Move::Roll | Move::Passage | Move::Stay | Move::Walk(_) => Some(choice.to_string()),
        Move::Wait if prompt == Prompt::LastCall || next == Some(Prompt::LastCall) => {
            Some(choice.to_string())
        }
        Move::Last(_) => Some(LAST.to_owned()),
        Move::Wait | Move::Ask(_) | Move::Show(_) | Move::Accuse(_) => None,
    }
}

pub(super) fn write(draft: &mut Draft, note: &str) -> Result<(), NotebookError> {
    let end = if draft.text().contains("\r\n") { "\r\n" } else { "\n" };
    let text = draft.text().trim_end();
    let last = Notebook::lines(text).last().filter(|line| line.len() < WIDTH);
    *draft = match last.and_then(listed) {
        Some(_) => format!("{text}, {note}{end}"),
        None => format!("{text}{end}# moves: {note}{end}"),
    }
    .parse()?;
    Ok(())
}

/// Every note, with its line.
pub(super) fn read(text: &str) -> Vec<(usize, &str)> {
    let lists =
        Notebook::lines(text).zip(1..).filter_map(|(line, number)| Some((number, listed(line)?)));
    lists
        .flat_map(|(number, list)| list.split(',').map(move |note| (number, note.trim())))
        .collect()
}

fn listed(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("moves:")
}
