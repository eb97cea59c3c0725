//! Figures and marks that every language writes alike.

/// A chance in whole percent. Only exactly 0 and 1 read `0%` and `100%`.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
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
}
