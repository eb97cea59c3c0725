//! Reads the `players:` line: names in seat order, and hand sizes that add up.

use super::error::{NotebookError, Parsed};
use super::words::Phrase;
use crate::rules::mistake::{Cause, Mistake};
use crate::table::setup::Setup;

#[derive(Clone, Copy, PartialEq)]
enum Size {
    Stated(usize),
    /// `?`
    Unknown,
    LeftOut,
}

type Seated<'a> = (Phrase<'a>, Size);

/// Gives `setup`, whose leftovers are known, the players of `list`.
pub(super) fn seat(
    setup: &mut Setup,
    list: Phrase<'_>,
    blame: impl Fn(Mistake) -> NotebookError,
) -> Parsed<()> {
    let seats = sized(&list.items());
    let stated = |size| if let Size::Stated(size) = size { Some(size) } else { None };
    setup.players = seats.iter().map(|&(name, size)| (name.typed(), stated(size))).collect();
    refuse_run_ons(&seats, setup.cards_to_deal().saturating_sub(setup.face_down))?;

    let watched = Setup { hand: Default::default(), ..setup.clone() }.table().map_err(&blame)?;
    let open = watched.players().iter().filter(|player| player.may_hold_extra).count();
    if open == 0 || seats.iter().any(|seat| seat.1 == Size::Unknown) {
        return Ok(());
    }
    // Only here can `Bob?` be nothing but Bob with a hand of unknown size.
    let mut sizeless = setup.players.iter_mut().filter(|seat| seat.1.is_none());
    if sizeless.all(|(name, _)| name.ends_with('?')) {
        let sizeless = setup.players.iter_mut().filter(|seat| seat.1.is_none());
        sizeless.for_each(|(name, _)| name.truncate(name.len() - 1));
        return Ok(());
    }
    let known: usize = setup.players.iter().filter_map(|seat| seat.1).sum();
    let cards = setup.cards_to_deal() - setup.face_down - known;
    Err(blame(Cause::Uneven { cards, players: open, sizes: setup.sizes() }.into()))
}

/// The words of `list` that name the player in `seat`.
pub(super) fn name(list: Phrase<'_>, place: usize) -> Option<Phrase<'_>> {
    sized(&list.items()).get(place).map(|seated| seated.0)
}

fn sized<'a>(items: &[Phrase<'a>]) -> Vec<Seated<'a>> {
    let seats = Vec::from_iter(items.iter().map(|&item| {
        let last = item.len() - 1;
        match item.words[last].number() {
            _ if last == 0 => (item, Size::LeftOut),
            Some(size) => (item.before(last), Size::Stated(size)),
            None if item.words[last].is_any(&["?", "(?)"]) => (item.before(last), Size::Unknown),
            None => (item, Size::LeftOut),
        }
    }));
    // In `Player 1, Player 2` the numbers are not hand sizes.
    let names = Vec::from_iter(seats.iter().map(|seat| seat.0.folded()));
    let repeated = (1..names.len()).any(|place| names[..place].contains(&names[place]));
    let counts_up = |(seat, number): (&Seated<'_>, usize)| {
        [Size::LeftOut, Size::Stated(number)].contains(&seat.1)
    };
    match repeated && seats.iter().zip(1..).all(counts_up) {
        true => items.iter().map(|&item| (item, Size::LeftOut)).collect(),
        false => seats,
    }
}

/// With no sizes to add up, a missing comma or space would silently make another table.
fn refuse_run_ons(seats: &[Seated<'_>], dealt: usize) -> Parsed<()> {
    let sizeless = || seats.iter().filter(|seat| seat.1 == Size::LeftOut).map(|seat| seat.0);
    if let Some(word) = sizeless().find_map(|name| Some(name.word(name.find(&["and", "&"])?))) {
        return Err(word.blame(Cause::OneSeatOrTwo));
    }
    let inside = |name: Phrase<'_>| name.find(&["?"]).filter(|&place| place > 0);
    let mut unknown = seats.iter().filter(|seat| seat.1 == Size::Unknown);
    if let Some(word) = unknown.find_map(|seat| Some(seat.0.word(inside(seat.0)?))) {
        return Err(word.end().blame(Cause::CommaBetweenPlayers));
    }
    let glued = |name: Phrase<'_>| {
        name.folded().rsplit(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u8>().ok()
    };
    let numbers = Vec::from_iter(sizeless().filter_map(glued).map(usize::from));
    let numbered = numbers.windows(2).all(|pair| pair[1] == pair[0] + 1);
    if numbers.len() == seats.len() && !numbered && numbers.iter().sum::<usize>() == dealt {
        return Err(seats[0].0.blame(Cause::SizesOrNames));
    }
    Ok(())
}
