//! What each rival has seen of my hand, and how close they are.

use whodunit_cards::{CardSet, Fact, Notebook, Owner, Seat};

use crate::chance::seeded;
use crate::error::Error;
use crate::worlds::{History, OVERSIGHT, World};
use crate::{Hands, View};

const DEALS: usize = 400;

/// One other player, as I see them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rival {
    /// Their seat.
    pub seat: Seat,
    /// My cards that I have shown them.
    pub seen: CardSet,
    /// An estimate of the chance that they could name the solution now. It is 1 only if what
    /// everyone has heard proves the solution, and never 0.
    pub knows: f64,
    /// Whether they have accused wrongly.
    pub out: bool,
}

/// The other players, in seat order.
///
/// In each of many deals that fit my notebook, the engine is asked whether the rival's hand,
/// the cards shown to them and the public replies leave a second solution. A deal counts for
/// little if a rival already knew when they last chose not to accuse.
pub fn rivals(view: View<'_>) -> Result<Vec<Rival>, Error> {
    let (table, notebook, random) = (view.table(), view.notebook(), &mut seeded(0));
    let seats = Vec::from_iter(table.seats().filter(|&seat| seat != view.seat()));
    let (history, now) = (History::new(view, false), heard(view, usize::MAX)?);
    let then = |&seat: &Seat| history.last_turn(seat).map(|events| heard(view, events)).transpose();
    let last_turns = seats.iter().map(then).collect::<Result<Vec<_>, _>>()?;
    let knows = |heard: &Notebook, world: &World, seat: Seat, seen: CardSet| {
        let (solution, hand) = (world.hands.hidden(), world.hands.of(seat));
        let mut facts = Vec::from_iter(history.private_facts(world, seen));
        facts.push(Fact::has(Owner::Player(seat), hand));
        facts.push(Fact::lacks(Owner::Player(seat), table.deck().cards() - hand));
        facts.push(Fact::between(Owner::Hidden, 0, solution.len() - 1, solution));
        heard.allows(&facts).map(|another| !another)
    };

    let (mut knowing, mut total) = (vec![0.0; seats.len()], 0.0);
    for deal in notebook.random_deals(DEALS, 0)? {
        let world = history.world(Hands::of_deal(table, &deal), random);
        let (mut weight, mut sure) = (1.0, Vec::new());
        for (place, (&seat, then)) in seats.iter().zip(&last_turns).enumerate() {
            if knows(&now, &world, seat, world.seen[seat])? {
                sure.push(place);
                let knew =
                    then.as_ref().map(|then| knows(then, &world, seat, world.seen_then[seat]));
                weight *= if knew.transpose()? == Some(true) { OVERSIGHT } else { 1.0 };
            }
        }
        sure.into_iter().for_each(|place| knowing[place] += weight);
        total += weight;
    }
    let all_know = now.certainties()?.solution().is_some();
    let margin = 0.5 / DEALS as f64;
    let rival = |(&seat, knowing): (&Seat, f64)| Rival {
        seat,
        seen: view.shown_to(seat),
        knows: if all_know { 1.0 } else { (knowing / total).clamp(margin, 1.0 - margin) },
        out: notebook.out_since(seat).is_some(),
    };
    Ok(seats.iter().zip(knowing).map(rival).collect())
}

/// A spectator's notebook of my first `events`.
fn heard(view: View<'_>, events: usize) -> Result<Notebook, Error> {
    let mut setup = view.table().setup();
    (setup.me, setup.hand) = Default::default();
    let mut notebook = Notebook::new(setup.table()?);
    let mut heard = view.events().take(events).filter_map(|event| event.seen_by(None));
    heard.try_for_each(|event| notebook.push(event))?;
    Ok(notebook)
}
