//! Why a move is refused, or the player has no answer, in words.

use whodunit_player::{Error, Foul, FoulKind, Illegal, Prompt};

use crate::{Language, Refusal, Worded, on_line, say};

impl Worded for Illegal {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Mistake(mistake) => mistake.words(language),
            Self::Over => say!(language, illegal_over),
            Self::Out => say!(language, illegal_out),
            Self::NotYourTurn => say!(language, illegal_turn),
            Self::Unreadable => say!(language, illegal_unreadable),
            Self::NotOnOffer => say!(language, illegal_offer),
            Self::NoSearchCard => say!(language, illegal_search),
            Self::NoLastQuestion => say!(language, illegal_last),
            Self::WrongRoom(room) => say!(language, illegal_room, room),
            Self::NoPassage => say!(language, illegal_passage),
            Self::NotSummoned => say!(language, illegal_stay),
            Self::NotDue(Prompt::Move) => say!(language, illegal_not_due_move),
            Self::NotDue(Prompt::Walk) | Self::NotARoom => say!(language, illegal_not_due_walk),
            Self::NotDue(Prompt::MustAccuse) => say!(language, table_must_accuse),
            Self::NotDue(Prompt::LastCall) => say!(language, table_last_call),
            Self::NotDue(Prompt::Ask) => say!(language, illegal_not_due_ask),
            Self::NotDue(Prompt::Accuse) => say!(language, illegal_not_due_accuse),
            Self::NotDue(Prompt::Show { .. }) | Self::NotYourCard => say!(language, illegal_card),
            Self::NoSuchQuestion => say!(language, illegal_question),
            Self::EmptyAccusation => say!(language, illegal_accusation),
            Self::AskTheTable => say!(language, illegal_table),
            Self::NoSuchSeat => say!(language, illegal_seat),
            Self::ForeignCard => say!(language, illegal_deck),
            Self::Seats(most) => say!(language, illegal_seats, most),
        }
    }
}

impl Worded for Error {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Notebook(error) => error.words(language),
            Self::Illegal(illegal) => illegal.words(language),
            Self::NoBoard => say!(language, player_no_board),
            Self::NotARoom(card) => say!(language, player_not_a_room, card),
            Self::Roll(most) => say!(language, player_roll, most),
            Self::NoSuchLevel => say!(language, player_levels),
            Self::NotPractice => say!(language, player_not_practice),
            Self::BadLabel(line) => say!(language, player_bad_label, line),
            Self::OtherDeal => say!(language, player_other_deal),
            Self::Misfit(line) => say!(language, player_misfit, line),
            Self::Name(error) => Refusal::of_cause(language, &error.cause).to_string(),
            Self::BadMark => say!(language, player_bad_mark),
            Self::OnLine(line, error) => on_line(language, *line as u64, &error.words(language)),
            Self::EndOrAccuse => say!(language, player_end_or_accuse),
            Self::ShowOneOf(cards) => say!(language, player_show_one, cards = language.or(cards)),
            Self::PuzzleSeats(least, most) => say!(language, player_puzzle_seats, least, most),
            Self::NoPuzzle => say!(language, player_no_puzzle),
        }
    }
}

impl Worded for Foul {
    fn words(&self, language: Language) -> String {
        let message = &self.message;
        match &self.kind {
            FoulKind::Malformed => say!(language, bot_malformed, message),
            FoulKind::NoGame => say!(language, bot_no_game, message),
            FoulKind::Impossible(it) => {
                say!(language, bot_impossible, message, cause = it.words(language))
            }
        }
    }
}
