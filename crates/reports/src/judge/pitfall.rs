//! A known mistake, named as a likelihood.

use whodunit_judge::Pitfall;

use crate::{Language, Worded, say};

impl Worded for Pitfall {
    fn words(&self, language: Language) -> String {
        let mistake = match self {
            Self::CountsCalls => say!(language, pitfall_counts_calls),
            Self::Unfinished => say!(language, pitfall_unfinished),
            Self::OnlyLength => say!(language, pitfall_only_length),
            Self::AnyLetterWakes => say!(language, pitfall_any_letter_wakes),
            Self::LeftOver => say!(language, pitfall_left_over),
            Self::IgnoresOrder => say!(language, pitfall_ignores_order),
            Self::WholeDeal => say!(language, pitfall_whole_deal),
            Self::CardByCard => say!(language, pitfall_card_by_card),
            Self::OpponentsApart => say!(language, pitfall_opponents_apart),
            Self::NearGangs => say!(language, pitfall_near_gangs),
            Self::OneSwap => say!(language, pitfall_one_swap),
            Self::Peeks => say!(language, pitfall_peeks),
            Self::Untold => say!(language, pitfall_untold),
            Self::FromZero => say!(language, pitfall_from_zero),
        };
        say!(language, pitfall_likely, mistake)
    }
}
