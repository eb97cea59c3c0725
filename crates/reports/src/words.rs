//! Figures and marks that every language writes alike.

use std::fmt::Display;

use whodunit_cards::{CardSet, Table};

/// `a`, `a and b`, or `a, b and c`, with `last` in place of "and".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `1 deal` or `1,200 deals`, for a whole `number` of any size.
pub fn counted(number: impl Display, noun: &str) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    format!("{grouped} {noun}{}", plural(digits == "1"))
}

fn plural(one: bool) -> &'static str {
    if one { "" } else { "s" }
}

/// A chance in whole percent. Only exactly 0 and 1 read `0%` and `100%`.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

pub(crate) fn names(table: &Table, cards: CardSet) -> Vec<String> {
    table.deck().owned_names(cards)
}

/// `text` with quotation marks in place of each pair of backticks.
pub fn quoted(text: &str) -> String {
    let parts = text.split('`').enumerate();
    parts
        .map(|(place, part)| if place % 2 == 1 { format!("“{part}”") } else { part.into() })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_reads_as_certainty() {
        let chances = [0.0, 1e-100, 0.004, 0.005, 0.5, 0.9951, 1.0f64.next_down(), 1.0];
        assert_eq!(chances.map(percent), ["0%", "<1%", "<1%", "1%", "50%", ">99%", ">99%", "100%"]);
    }

    #[test]
    fn numbers_are_grouped_and_nouns_agree() {
        assert_eq!(
            [1, 100, 1234567].map(|n| counted(n, "deal")),
            ["1 deal", "100 deals", "1,234,567 deals"]
        );
    }
}
