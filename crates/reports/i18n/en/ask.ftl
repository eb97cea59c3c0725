## A question

ask_suggest = Suggest { $cards }
ask_inquire = Ask { $player } about { $cards }

## What it tells. `$bits` has two decimals, and `$chance` is a percentage.

# `$amount` is none, tiny, exact or estimated; `$settling` is never, unseen or may.
ask_summary =
    { $amount ->
        [none] nothing to learn
        [tiny] under 0.01 bits
        [estimated] about { $bits } bits
       *[exact] { $bits } bits
    }; { $settling ->
        [never] cannot settle the game
        [unseen] no sign that it can settle the game
       *[may] chance to settle the game: { $chance }
    }

## Its replies

ask_reply_count = { $player } has { $count }
ask_reply_cards = { $player } has { $cards }
ask_reply_none = { $player } has none
ask_reply_shows = { $player } shows { $card }
ask_reply_nobody = nobody shows
ask_reply_peek = nobody shows, so you peek at a face-down card

## When no question tells anything

ask_solved = There is nothing left to ask: the solution is { $cards }.
ask_nothing_in_room =
    { $exact ->
        [yes] Nothing more can be learned from this room.
       *[no] Little or nothing more can be learned from this room.
    }
ask_nothing_with =
    { $exact ->
        [yes] Nothing more can be learned from a question with { $cards }.
       *[no] Little or nothing more can be learned from a question with { $cards }.
    }
ask_nothing_at_all =
    { $exact ->
        [yes] Nothing more can be learned from any one question.
       *[no] Little or nothing more can be learned from any one question.
    }
ask_nothing_on_offer =
    { $exact ->
        [yes] Nothing more can be learned from the questions on offer.
       *[no] Little or nothing more can be learned from the questions on offer.
    }

## Under the table

# `$exact` is all, listed or some.
ask_footing =
    { $count ->
        [one] 1 question ranked
       *[other] { GROUPED($count) } questions ranked
    }{ $rest_tell_nothing ->
        [yes] , of which the rest can tell nothing
       *[no] {""}
    }; { $exact ->
       *[all] the figures are exact.
        [listed] these were picked by random deals, and their figures are exact.
        [some] figures marked "about" are estimates from random deals.
    }
ask_player_has_no_use = in this game a suggestion goes to the whole table, so --player has no use
