//! What the board allows: as flags, and as it is typed after `ask`, `advise` or `where`.

use whodunit_cards::{CardSet, Offer, Table};
use whodunit_player::Reach;
use whodunit_reports::say;

use crate::failure::Failure;

/// More than the engine will rank, so that it is the one to refuse.
const MAX_TOPICS: usize = 100_000;

/// What the board allows.
#[derive(clap::Args)]
pub(super) struct OfferFlags {
    /// A card that the question must include, such as the room I stand in
    #[arg(long, visible_alias = "room", value_name = "CARD")]
    with: Vec<String>,
    /// An inquiry or search card on offer; repeat for each
    #[arg(long, value_name = "CARDS")]
    offer: Vec<String>,
    /// A player who may be asked; repeat for each
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
}

impl OfferFlags {
    pub(super) fn offer(&self, table: &Table) -> Result<Offer, Failure> {
        if table.rules().answers().is_suggestion() && !self.player.is_empty() {
            return Err(Failure::new(say!(crate::language(), ask_player_has_no_use)));
        }
        let cards = |lists: &[String]| {
            lists.iter().map(|list| table.cards_named(list)).collect::<Result<Vec<_>, _>>()
        };
        let including = cards(&self.with)?.into_iter().collect();
        let mut offer = Offer { including, ..Offer::default() };
        for card in &self.offer {
            offer.topics.extend(table.topics_named(card)?);
        }
        offer.seats =
            self.player.iter().map(|name| table.seat_named(name)).collect::<Result<_, _>>()?;
        Ok(offer)
    }
}

/// Takes each of `keywords` out of `words`, and says whether there was one. Dashes may precede it.
fn take(words: &mut Vec<&str>, keywords: &[&str]) -> bool {
    let count = words.len();
    words.retain(|word| !keywords.contains(&word.trim_start_matches('-').to_lowercase().as_str()));
    words.len() < count
}

/// The rooms or the cards on offer and who may be asked; and whether `discreet` was typed.
pub(super) fn typed(table: &Table, line: &str) -> Result<(Offer, bool), Failure> {
    let (mut words, mut offer) = (Vec::from_iter(line.split_whitespace()), Offer::default());
    let discreet = take(&mut words, &["discreet", "discreetly"]);
    let choices;
    (offer.seats, choices) = table.choices_named(&words.join(" "))?;
    match choices[..] {
        _ if !table.rules().answers().is_suggestion() => offer.topics = choices,
        [including] => offer.including = including,
        _ => {
            let topics = choices.iter().flat_map(|&cards| table.rules().topics(cards, MAX_TOPICS));
            offer.topics = topics.take(MAX_TOPICS).map(|topic| topic.cards).collect();
        }
    }
    Ok((offer, discreet))
}

/// The same, or where my pawn is: `at hall roll 7 moved`. After `where`, one room is such a place.
pub(super) fn with_reach(
    table: &Table,
    line: &str,
    is_where: bool,
) -> Result<(Offer, Reach), Failure> {
    let mut words = Vec::from_iter(line.split_whitespace());
    if !table.rules().answers().is_suggestion() || words.is_empty() {
        return Ok((typed(table, line)?.0, Reach::Anywhere));
    }
    let (at, moved) = (take(&mut words, &["at", "from", "roll"]), take(&mut words, &["moved"]));
    let roll = words.pop_if(|word| word.parse::<u8>().is_ok_and(|roll| roll > 0));
    let (roll, place) = (roll.and_then(|roll| roll.parse().ok()), words.join(" "));
    if at || moved || roll.is_some() || is_where && table.card_named(&place).is_ok() {
        let at = table.card_named(place.trim_end_matches(','))?;
        return Ok((Offer::default(), Reach::From { at, roll, moved }));
    }
    let choices = table.choices_named(&place).map(|found| found.1).unwrap_or_default();
    let (named, groups) = (CardSet::from_iter(choices), table.deck().groups());
    match groups.last().filter(|_| groups.len() > 1) {
        Some(rooms) if !named.is_empty() && named.is_subset(rooms.cards) => {
            Ok((Offer::default(), Reach::Rooms(named)))
        }
        _ => Ok((typed(table, line)?.0, Reach::Anywhere)),
    }
}
