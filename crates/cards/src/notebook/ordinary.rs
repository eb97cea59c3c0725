//! Everyday words that happen to start a name, as `no` starts Noah.

/// Words that speak of people or amounts.
const ANYWHERE: &str = "i me my mine we us our you your he him his she her it its they them their \
    who no not none nor never nobody noone nothing neither one two all both each any anyone anybody \
    anything some someone somebody something every everyone everybody other others another else \
    next last same the this that these those then also and but or yes maybe unknown player players";

/// Words that stand beside a card. As a player, `a` or `an` can only be short for a name.
const BESIDE_CARDS: &str = "a an card cards at as by for from if in is of on so to too up with";

fn listed(words: &str, folded: &str) -> bool {
    let word = folded.trim_end_matches(['.', '!']).replace([' ', '-'], "");
    words.split(' ').any(|ordinary| ordinary == word)
}

pub(super) fn among_players(folded: &str) -> bool {
    listed(ANYWHERE, folded)
}

pub(super) fn among_cards(folded: &str) -> bool {
    listed(ANYWHERE, folded) || listed(BESIDE_CARDS, folded)
}
