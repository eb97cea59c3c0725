//! Reads the `players:` line: names in seat order, and hand sizes that add up.

use super::error::Parsed;
use super::names::new_name;
use super::words::Phrase;
use crate::model::game::spread;
use crate::{Game, MAX_PLAYERS, Player};

/// Words that mean something else where a player's name could stand.
const RESERVED: [&str; 4] = ["hidden", "nobody", "no one", "face up"];

/// The players, among whom `dealt` cards are shared.
pub(super) fn seats(list: Phrase<'_>, dealt: usize, game: &Game) -> Parsed<Vec<Player>> {
    let items = list.items();
    if let Some(extra) = items.get(MAX_PLAYERS) {
        return Err(extra.error(format!("a table seats at most {MAX_PLAYERS} players")));
    }
    if items.len() < 2 {
        let error = list.error("a game needs at least two players");
        return Err(error.with_fix("list them in seat order, with commas between them"));
    }
    let mut sized = Vec::from_iter(items.iter().map(|&item| {
        let last = item.len() - 1;
        match item.words[last].number() {
            Some(size) if last > 0 => (item.before(last), Some(size)),
            _ => (item, None),
        }
    }));
    // In `Player 1, Player 2` the numbers are not hand sizes.
    if repeated(&sized).is_some()
        && sized.iter().zip(1..).all(|(seat, number)| seat.1.is_none_or(|size| size == number))
    {
        sized = items.iter().map(|&item| (item, None)).collect();
    }
    refuse_run_ons(&sized, dealt)?;
    if let Some(name) = repeated(&sized) {
        let error = name.error(format!("two players are called {}", name.typed()));
        return Err(error.with_fix("add an initial to one of them"));
    }
    let share = even_share(list, &sized, dealt, game)?;
    let player = |&(name, size): &(Phrase<'_>, Option<usize>)| {
        if RESERVED.contains(&name.folded().as_str()) {
            let cause = format!("`{}` has another meaning in a notebook", name.typed());
            return Err(name.error(cause).with_fix("choose another name for this player"));
        }
        Ok(Player { name: new_name(name)?, hand_size: size.unwrap_or(share) })
    };
    sized.iter().map(player).collect()
}

/// With no sizes to add up, a missing comma or space would silently make another table.
fn refuse_run_ons(seats: &[(Phrase<'_>, Option<usize>)], dealt: usize) -> Parsed<()> {
    let sizeless = || seats.iter().filter(|seat| seat.1.is_none()).map(|seat| seat.0);
    if let Some(word) = sizeless().find_map(|name| Some(name.word(name.find(&["and", "&"])?))) {
        let error = word.error("this could be one seat or two");
        return Err(
            error.with_fix("put a comma between two players, or give the hand size of a team")
        );
    }
    let glued = |name: Phrase<'_>| {
        name.folded().rsplit(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u8>().ok()
    };
    let numbers = Vec::from_iter(sizeless().filter_map(glued).map(usize::from));
    let numbered = numbers.windows(2).all(|pair| pair[1] == pair[0] + 1);
    if numbers.len() == seats.len() && !numbered && numbers.iter().sum::<usize>() == dealt {
        let error = seats[0].0.error("these numbers could be hand sizes or parts of the names");
        return Err(error.with_fix("put each hand size after a space, as in `Ann 5`"));
    }
    Ok(())
}

fn repeated<'a>(seats: &[(Phrase<'a>, Option<usize>)]) -> Option<Phrase<'a>> {
    let seen_before =
        |&place: &usize| seats[..place].iter().any(|s| s.0.folded() == seats[place].0.folded());
    (0..seats.len()).find(seen_before).map(|place| seats[place].0)
}

/// The hand size of those who have none written.
fn even_share(
    list: Phrase<'_>,
    seats: &[(Phrase<'_>, Option<usize>)],
    dealt: usize,
    game: &Game,
) -> Parsed<usize> {
    let written = seats.iter().filter_map(|seat| seat.1).fold(0, usize::saturating_add);
    let blank = seats.iter().filter(|seat| seat.1.is_none()).count();
    let cause = match dealt.checked_sub(written) {
        Some(0) if blank == 0 => return Ok(0),
        Some(left) if blank > 0 && left > 0 && left % blank == 0 => return Ok(left / blank),
        Some(left) if blank > 0 => format!("{left} cards do not deal evenly to {blank} players"),
        _ => format!("these hands add up to {written} cards, but {dealt} are dealt"),
    };
    let by_the_rules = game.hand_sizes(seats.len()).map(|sizes| sizes.iter().sum());
    let leftovers =
        by_the_rules.filter(|&sum: &usize| sum < dealt && (written == 0 || written == sum));
    let sizes = seats.iter().zip(spread(dealt, seats.len()));
    let example = Vec::from_iter(sizes.map(|(seat, size)| format!("{} {size}", seat.0.typed())));
    let fix = format!("give each hand's size, as in `players: {}`", example.join(", "));
    Err(list.error(cause).with_fix(match leftovers {
        Some(sum) => {
            format!("list the {} leftover cards on a `face up:` line, or {fix}", dealt - sum)
        }
        None => format!("{fix}, and list any leftovers on a `face up:` line"),
    }))
}
