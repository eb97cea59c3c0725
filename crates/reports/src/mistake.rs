//! Which sentences tell each cause of a mistake.

use whodunit_cards::{Answers, Cause, Doubt as Why, Form, Limit, NameKind, Sizes};

use crate::{Language, Refusal, say};

impl Refusal {
    /// Words a mistake in rules, a table or a line.
    pub fn of_cause(language: Language, cause: &Cause) -> Self {
        use Cause::*;
        /// The key of the message, and perhaps that of its fix, each with its arguments.
        macro_rules! told {
            ($key:ident $(($($given:tt)*))?) => {
                Self::from(say!(language, $key $(, $($given)*)?))
            };
            ($key:ident $(($($given:tt)*))?, $fix:ident $(($($more:tt)*))?) => {
                Self { fix: Some(say!(language, $fix $(, $($more)*)?)), ..told!($key $(($($given)*))?) }
            };
        }
        match cause {
            Over(Limit::Cards, most) => told!(limit_cards(most)),
            Over(Limit::CardsAndShortHands, most) => {
                told!(limit_short_hands(most), limit_short_hands_fix)
            }
            Over(Limit::Players, most) => told!(limit_players(most)),
            Over(Limit::NameLength, most) => told!(limit_name(most), limit_name_fix),
            Over(Limit::Events, most) => told!(limit_events(most)),
            Over(Limit::LineBytes, most) => told!(limit_line(most)),
            Over(Limit::NotebookBytes, most) => told!(limit_notebook(most)),
            Over(Limit::Words, most) => told!(limit_words(most)),
            NameMissing { kind, choices } => told!(
                name_missing(kind = selector(*kind)),
                choose_from(choices = language.or(choices))
            ),
            UnknownName { kind, typed, choices, are_near: false } => told!(
                name_unknown(kind = selector(*kind), typed),
                choose_from(choices = language.or(choices))
            ),
            UnknownName { kind, typed, choices, are_near: true } => told!(
                name_unknown(kind = selector(*kind), typed),
                did_you_mean(choices = language.or(choices))
            ),
            AmbiguousName { kind, typed, choices } => told!(
                name_ambiguous(kind = selector(*kind), typed),
                name_ambiguous_fix(choices = language.or(choices))
            ),
            UnknownLetter { letter, letters } => {
                told!(letter_unknown(letter), letter_unknown_fix(letters))
            }
            BothEditions { old, new } => {
                told!(both_editions(old, new), both_editions_fix(old, new))
            }
            NamedTwice { card, by_trait } => told!(named_twice(card), named_twice_fix(by_trait)),
            NegationInList(typed) => told!(not_in_list(typed), negation_fix),
            ChoiceInList(typed) => told!(not_in_list(typed), choice_fix),
            NoSuchTraits => told!(no_such_traits, no_such_traits_fix),
            EmptyName => told!(name_empty, name_empty_fix),
            ControlInName => told!(name_control, name_control_fix),
            MarkInName(mark) => told!(name_mark(mark), name_mark_fix),
            ReservedName(name) => told!(name_reserved(name), name_reserved_fix),
            GroupTwice(name) => told!(group_twice(name), group_twice_fix),
            CardTwice(name) => told!(card_twice(name), card_twice_fix),
            PlayerTwice(name) => told!(player_twice(name), player_twice_fix),
            HeaderMisread => told!(header_misread, header_misread_fix),
            LineMisread(line) => told!(line_misread(line), line_misread_fix),
            SuggestionSize { most } => told!(suggestion_size(most), suggestion_size_fix),
            NeedsSuggestions { game } => told!(needs_suggestions(game), needs_suggestions_fix),
            HasNoSuggestions { game } => told!(has_no_suggestions(game), has_no_suggestions_fix),
            Dice => told!(dice_count, dice_count_fix),
            HiddenIsFixed => told!(hidden_is_fixed, hidden_is_fixed_fix),
            HiddenCount { least, most } => told!(hidden_count(least, most), hidden_count_fix),
            UnclearSubject => told!(unclear_subject, unclear_subject_fix),
            UnclearGroup => told!(unclear_group, unclear_group_fix),
            TooFewToHide { hidden, cards } => {
                told!(too_few_to_hide(hidden, cards), too_few_to_hide_fix)
            }
            NothingHidden => told!(nothing_hidden, nothing_hidden_fix),
            NoGame { is_empty } => told!(header_no_game(is_empty), header_no_game_fix),
            NoPlayers => told!(header_no_players, header_no_players_fix),
            NoHand(name) => told!(header_no_hand(name), header_no_hand_fix),
            HeadingTwice { heading, first } => {
                told!(heading_twice(first, heading), heading_twice_fix)
            }
            OneSeatOrTwo => told!(one_seat_or_two, one_seat_or_two_fix),
            CommaBetweenPlayers => told!(comma_missing, comma_missing_fix),
            SizesOrNames => told!(sizes_or_names, sizes_or_names_fix),
            FaceDownCount => told!(count_missing, face_down_fix),
            OtherDeck => told!(other_deck),
            InHandAndFaceUp(card) => told!(in_hand_and_face_up(card), in_hand_and_face_up_fix),
            NoneLeftToHide(group) => told!(none_left_to_hide(group), none_left_to_hide_fix),
            TooFewPlayers => told!(too_few_players, too_few_players_fix),
            TooManyFaceDown { face_down, dealt } => {
                told!(too_many_face_down(face_down, dealt), too_many_face_down_fix)
            }
            NoneLeftFor { player, dealt, sizes } => {
                told!(none_left_for(dealt, player)).resized(language, sizes)
            }
            WrongSum { stated, face_down, dealt, sizes } => {
                told!(wrong_sum(face_down, stated, dealt)).resized(language, sizes)
            }
            Uneven { cards, players, sizes } => {
                told!(uneven_deal(cards, players)).resized(language, sizes)
            }
            WhoseHand { example } => told!(whose_hand, whose_hand_fix(example)),
            NoSuchSeat(seat) => told!(table_has_no_seat(seat = seat.number())),
            HandSize { owner, least, most, named } => {
                told!(hand_size(owner, size = language.or(*least..=*most), named), hand_size_fix)
            }
            PlayerGone => told!(player_gone, player_gone_fix),
            HiddenShown => told!(hidden_shown, hidden_shown_fix),
            NoneFaceDown => told!(none_face_down),
            FaceUpOwner => told!(face_up_owner),
            CardsMissing => told!(cards_missing, cards_missing_fix),
            CountTooLarge { most } => told!(count_too_large(most), count_fix(most)),
            CountsReversed { least, most } => {
                told!(counts_reversed, counts_reversed_fix(most, least))
            }
            GroupShare { group, named, due } => {
                told!(group_share(named, group), group_share_fix(due))
            }
            SuggestionCards { named, due } => {
                told!(suggestion_cards(due, named), suggestion_cards_fix(due))
            }
            SolutionCards { named, due } => told!(solution_cards(due, named), solution_cards_fix),
            InquiryCards { named, due } => told!(inquiry_cards(due, named), inquiry_cards_fix),
            SomeSeen => told!(some_seen),
            CountOnly => told!(count_only),
            NotAskedAbout { choices } => {
                told!(not_asked_about, choose_from(choices = choices.join(", ")))
            }
            NotSuggested { card, choices } => {
                told!(not_suggested(card), not_suggested_fix(choices = choices.join(", ")))
            }
            AskerAnswers(name) => told!(asker_answers(name), check_names),
            AnswersTwice(name) => told!(answers_twice(name), check_names),
            SecondShow => told!(second_show, second_show_fix),
            ColonMissing(Form::Heading(heading)) => told!(colon_missing, form_heading(heading)),
            ColonMissing(Form::Reveal) => told!(colon_missing, form_reveal),
            ColonMissing(Form::Accusation) => told!(colon_missing, form_accusation),
            ColonMissing(Form::Inquiry) => told!(colon_missing, form_inquiry),
            ColonMissing(Form::Suggestion) => told!(colon_missing, form_suggestion),
            CountMissing { most } => told!(count_missing, count_fix(most)),
            Misspelt { typed, choices } => told!(
                misspelt(typed),
                did_you_mean(choices = language.or(choices.iter().map(|word| format!("`{word}`"))))
            ),
            DeckLine => told!(deck_line, deck_line_fix),
            Denial => told!(denial, denial_fix),
            WhoSaw => told!(who_saw, who_saw_fix),
            NoForm => told!(no_form, no_form_fix),
            Verdict => told!(wrong_or_right, form_accusation),
            AboutMissing => told!(about_missing, form_inquiry),
            NobodyAndSomebody => told!(nobody_and_somebody, form_suggestion),
            RepliesMissing => told!(replies_missing, replies_missing_fix),
            ReplyVerb => told!(reply_verb, reply_verb_fix),
            AfterPass => told!(after_pass, after_pass_fix),
            SecretPass => told!(secret_pass, secret_pass_fix),
            WhoseTurn => told!(short_whose_turn, short_whose_turn_fix),
            WhoWasAsked => told!(short_who_was_asked),
            WhoShowed => told!(short_who_showed, short_who_showed_fix),
            AsksSelf(name) => told!(short_asks_self(name), short_asks_self_fix),
            AnswerMissing { is_suggestion } => {
                told!(short_no_answer, short_no_answer_fix(is_suggestion))
            }
            TooManyShow => told!(short_too_many_show),
            NoQuestionAbout(typed) => told!(short_no_question(typed)),
            NoSearch => told!(short_no_search, short_no_search_fix),
            TwoReadings(one, other) => {
                told!(short_two_readings(one, other), short_two_readings_fix)
            }
            Incomplete => told!(short_incomplete),
            NoSuchTurn { turns } => told!(no_such_turn(turns)),
            NotATurn { line } => told!(not_a_turn(line)),
            Doubt(Why::OutOfOrder { first, second, answers }) => told!(
                doubt_order(go_left = *answers == Answers::Left, first, second),
                doubt_order_fix(go_left = *answers == Answers::Left)
            ),
            Doubt(Why::EarlyReveal { .. }) => told!(doubt_reveal, doubt_reveal_fix),
            Doubt(Why::OrdinaryWord { typed, name }) => {
                told!(doubt_word(typed, name), doubt_word_fix(name))
            }
            Doubt(Why::ShortOfAccent { typed, name, accented }) => {
                told!(doubt_accent(typed, name, accented), doubt_accent_fix)
            }
            Doubt(Why::OneOf) => told!(doubt_one_of, doubt_one_of_fix),
            Doubt(Why::GroupLeftOut { group, named }) => {
                told!(doubt_group(group), doubt_group_fix(named))
            }
            Doubt(Why::Undotted { typed, dotted, apart }) => {
                told!(doubt_dots(typed, dotted), doubt_dots_fix(dotted, apart))
            }
            Doubt(Why::OneCardOrTwo { typed, one, two }) => {
                told!(doubt_one_or_two(typed), doubt_one_or_two_fix(one, two))
            }
        }
    }

    fn resized(self, language: Language, Sizes { example, face_up, face_down }: &Sizes) -> Self {
        let fix = match (face_up, face_down) {
            (0, 0) => say!(language, sizes_any, example),
            (0, _) => say!(language, sizes_face_down, face_down, example),
            _ => say!(language, sizes_face_up, face_up, example),
        };
        Self { fix: Some(fix), ..self }
    }
}

fn selector(kind: NameKind) -> &'static str {
    match kind {
        NameKind::Player => "player",
        NameKind::Card => "card",
        NameKind::Trait => "trait",
        NameKind::Game => "game",
        NameKind::Answers => "answers",
    }
}
