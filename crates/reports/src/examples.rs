//! Lines that could be typed at a table, for help and greetings.

use whodunit_cards::{CardSet, Seat, Table};
use whodunit_player::View;

/// A question of mine in the short form, which the table allows now. The room that I am in goes without saying.
pub fn on_offer(view: View<'_>) -> String {
    let (table, pawns) = (view.table(), view.layout().pawns());
    match view.on_cards().unwrap_or_default().first() {
        Some(first) => put(table, first.asked.unwrap_or_default(), first.cards),
        None => put(
            table,
            table.next_asker(view.seat(), None),
            topic(table) - pawns.map(|it| it.board.rooms()).unwrap_or_default(),
        ),
    }
}

fn put(table: &Table, asked: Seat, topic: CardSet) -> String {
    let (asked, cards) = (table.player(asked), words(table, topic));
    match table.rules().answers().is_suggestion() {
        true => cards.to_lowercase(),
        false => format!("{asked} {cards}").to_lowercase(),
    }
}

/// Short forms of turns of the first seat's, unless they name another.
pub(crate) fn turns(table: &Table) -> Vec<String> {
    let (cards, card) = (words(table, topic(table)), table.deck().names(topic(table))[0]);
    let [first, next, third] = three_names(table);
    let own_trait = card.split(' ').find(|word| !cards.contains(word)).unwrap_or_default();
    let mut forms = match table.rules().answers().is_suggestion() {
        true => vec![
            format!("{cards}: {next}"),
            format!("{cards}: {next} {card}"),
            format!("{cards}: {next} {third}"),
            format!("{cards}: -"),
            format!("{cards}: ?"),
            format!("{next} {cards}: {first}"),
        ],
        false => vec![
            format!("{next} {cards} 1"),
            format!("{next} {cards}: {own_trait}"),
            format!("{next} {first} {cards} 0"),
        ],
    };
    let groups = table.deck().groups().iter().map(|group| (group.cards, group.hidden));
    forms.push(format!("{}: wrong", words(table, shortest(table, groups))));
    forms.iter().map(|form| form.to_lowercase()).collect()
}

/// At a table of two, the third is the first again.
fn three_names(table: &Table) -> [&str; 3] {
    [0, 1, 2].map(|steps| table.player(Seat::FIRST.left_by(steps, table.players().len())))
}

fn topic(table: &Table) -> CardSet {
    let printed = table.rules().printed_topics().last();
    printed.map_or_else(|| shortest(table, table.rules().question_parts()), |topic| topic.cards)
}

/// So many cards from each part. The shortest names make the clearest examples.
fn shortest(table: &Table, parts: impl IntoIterator<Item = (CardSet, usize)>) -> CardSet {
    let pick = |(cards, count): (CardSet, usize)| {
        let mut cards = Vec::from_iter(cards.iter());
        cards.sort_by_key(|&card| table.deck().name(card).chars().count());
        cards.into_iter().take(count)
    };
    parts.into_iter().flat_map(pick).collect()
}

fn words(table: &Table, cards: CardSet) -> String {
    match table.deck().names(cards) {
        _ if !table.rules().topic(cards).traits.is_empty() => table.describe(cards),
        names if names.iter().all(|name| name.chars().count() == 1) => names.concat(),
        names => names.join(" "),
    }
}

/// Whole lines of a notebook, which can all be true together.
pub(crate) fn lines(table: &Table) -> Vec<String> {
    let deck = table.deck();
    let pick = |parts: &[(CardSet, usize)], skip: usize| {
        let cards = |&(cards, count): &(CardSet, usize)| {
            cards.iter().cycle().skip(skip * count).take(count)
        };
        CardSet::from_iter(parts.iter().flat_map(cards))
    };
    let [first, second] = [0, 1].map(|skip| pick(&table.rules().question_parts(), skip));
    let ([ann, bob, cy], card) = (three_names(table), deck.names(first)[0]);
    let topic = table.rules().printed_topics().first().map_or(first, |topic| topic.cards);
    let solution = Vec::from_iter(deck.groups().iter().map(|group| (group.cards, group.hidden)));
    let [first, second, topic, solution] =
        [first, second, topic, pick(&solution, 1)].map(|cards| table.describe(cards));
    let mut lines = match table.rules().answers().is_suggestion() {
        true => vec![
            format!("{ann} suggests {first}: {bob} shows {card}"),
            format!("{cy} suggests {second}: {ann} passes, {bob} shows"),
            format!("{bob} suggests {second}: nobody shows"),
        ],
        false => vec![format!("{ann} asks {bob} about {topic}: 1"), format!("{bob} has {card}")],
    };
    lines.push(match table.rules().secret_accusations() {
        true => format!("{cy} accuses: wrong"),
        false => format!("{cy} accuses {solution}: wrong"),
    });
    lines
}
