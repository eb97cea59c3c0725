//! Black Vienna's validator and solutions.

use super::text::games;
use crate::materials::{Materials, Sample, Subtask, fill, solutions};
use crate::variant::Variant;

const FEW_TURNS: usize = 5;

pub(crate) fn of(rules: &Variant) -> Materials {
    let sizes = [("games", rules.games.to_string()), ("turns", rules.turns.to_string())];
    let few_turns = |input: &str| games(input).iter().all(|game| game.turns().len() <= FEW_TURNS);
    Materials {
        title: "Black Vienna",
        uuid: "276aebf1-e48f-4891-8372-0cf423e3b0c6",
        source: "After ICPC Mid-Central USA 2009, problem D",
        credit: "This is a retelling of problem D of the 2009 ICPC Mid-Central USA Regional \
                 Contest, with new data.",
        remark: String::new(),
        samples: [include_str!("package/samples/1.in"), include_str!("package/samples/2.in")]
            .map(Sample::new)
            .into(),
        subtasks: vec![
            Subtask::new(20, format!("every game has at most {FEW_TURNS} turns"), few_turns),
            Subtask::new(30, "there is only one game", |input| games(input).len() == 1),
            Subtask::rest(50),
        ],
        validator: fill(include_str!("package/validate.py.in"), &sizes),
        checker: None,
        solutions: solutions![
            "accepted/hand_pairs.cpp",
            "accepted/hand_pairs.py",
            "time_limit_exceeded/every_owner.py",
            "wrong_answer/card_by_card.py",
            "wrong_answer/near_gangs.cpp",
            "wrong_answer/one_swap.py",
            "wrong_answer/opponents_apart.py",
            "wrong_answer/whole_deal.cpp",
        ],
    }
}
