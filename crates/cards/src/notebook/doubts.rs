//! Events that the rules allow, but that were probably meant another way.

use crate::rules::card::CardSet;
use crate::rules::deck::Group;
use crate::rules::mistake::Doubt;
use crate::rules::question::Subject;
use crate::table::event::{Event, Response};
use crate::table::seat::Seat;
use crate::table::seated::Table;

impl Table {
    pub(super) fn doubt_about(&self, event: &Event) -> Option<Doubt> {
        let Event::Suggestion { asker, cards, ref responses } = *event else {
            return None;
        };
        match self.group_left_out(cards) {
            Some(group) => {
                Some(Doubt::GroupLeftOut { group: group.name.clone(), named: cards.len() })
            }
            None => self.out_of_order(asker, responses),
        }
    }

    pub(super) fn group_left_out(&self, suggested: CardSet) -> Option<&Group> {
        let is_left_out = |group: &&Group| group.hidden > 0 && !group.cards.meets(suggested);
        let group = self.deck().groups().iter().find(is_left_out);
        group.filter(|_| self.rules().subject() == Subject::Solution)
    }

    fn out_of_order(&self, asker: Seat, responses: &[(Seat, Response)]) -> Option<Doubt> {
        let answers = Some(self.rules().answers()).filter(|answers| answers.stops_at_first())?;
        // The show ends the replies, wherever it is written.
        let who = |shows| responses.iter().filter(move |reply| reply.1.shows() == shows);
        let spoke = who(false).chain(who(true)).map(|reply| reply.0);
        let turn = |seat| self.seats_after(asker).position(|other| other == seat);
        let pair = spoke.clone().zip(spoke.skip(1)).find(|pair| turn(pair.0) > turn(pair.1))?;
        let [first, second] = [pair.0, pair.1].map(|seat| self.player(seat).to_owned());
        Some(Doubt::OutOfOrder { first, second, answers })
    }
}
