# Why a notebook that was read gives no answer.

# `$place` is such as "Line 6" or "Turn 3", and `$message` a whole sentence.
refusal_placed = { $place }: { $message }
refusal_impossible = No deal fits this notebook.
refusal_doubtful = A line of this notebook is doubtful, and must be mended first.
refusal_every_hand = The review needs every hand.
refusal_too_hard = This position needs more work than the limit allows.
refusal_cancelled = The search was cancelled.
refusal_solutions = Over { $most } different kinds of solution remain, which is the limit.
refusal_hands = The review still needs the cards of { $names }.
refusal_reveals = The review needs every hand; add { $lines }.
refusal_solution = { $at_table ->
    [yes] The review still needs the hidden cards.
   *[no] The review needs the solution; add `reveal hidden: CARDS`.
}
refusal_no_seat = { $at_table ->
    [yes] Advice is for a player, and you are watching.
   *[no] Advice is for a player: give `me:` and `hand:` in the header.
}
refusal_no_question = No legal question fits what is on offer.
refusal_not_a_question = No one question is about `{ $cards }`; offer each question on its own.
refusal_questions = There are over { $most } questions to rank; name a card that the question must include.
refusal_not_utf8 = This is not UTF-8 text; save the file as UTF-8.

## Doubtful lines

doubts_stop = Nothing is proven until { $count ->
    [one] this line is
   *[other] these lines are
} mended.
doubts_more = Also doubtful: { $places }.
doubt_order_at_table = If they go the other way at your table, say so; else check the names and the order of the seats.
doubt_reveal_at_table = The game goes on after it, but only the review uses it.
doubt_reveal_at_table_fix = Say whether all saw these cards during the game.
mend_write = Write `{ $words }`
mend_rule = Play with `{ $rule }`
mend_add = Add { $card }
mend_move = Move it to the end
mend_strike = Leave it out

## Requests from the page

refusal_line = Line { $line }: { $message }
