## What I am asked

table_roll = Your turn: roll the dice.
table_roll_or_passage = Your turn: roll, or take the secret passage to { $exit }.
table_roll_or_stay = Your turn: roll, or stay in { $room } and suggest.
table_roll_stay_or_passage = Your turn: roll, stay in { $room }, or take the secret passage to { $exit }.
table_walk = You rolled { $roll }. Enter { $rooms }, or head for another room.
table_walk_short = You rolled { $roll }, which reaches no room. Choose one to head for.
table_suggest_in = You are in { $room }: make a suggestion here, or accuse.
table_ask_when_out = Your turn: ask a player. You can no longer accuse.
table_must_accuse = That was your last question: now accuse.
table_last_call = The asking has stopped. Accuse now, or pass for good.

## Labels of moves

table_do_roll = Roll the dice
table_do_passage = Passage to { $room }
table_do_stay = Stay here
table_do_enter = Enter { $room }
table_do_head = Towards { $room } ({ $left } short)
table_do_step_out = Wait outside { $room }
table_do_last = Last question: ask { $player } about { $cards }
table_do_wait = End turn

## Waiting, and the end

table_waits = { $name } is playing.
table_waits_for_card = { $name } is showing a card.
table_waits_for_last_call = The asking has stopped. { $name } may accuse.
table_won = { $you ->
    [yes] You win.
   *[no] { $name } wins.
}
table_outlasted = { $you ->
    [yes] You win
   *[no] { $name } wins
}, as everyone else has accused wrongly.
table_unsolved = Nobody found the solution.
table_score = The chips left score { $points } points.

## Pawns. `$name` opens the sentence, and may be "You".

table_entered = { $name } rolled { $roll } and entered { $room }.
table_headed = { $name } rolled { $roll } and headed for { $room }, with { $left } { $left ->
    [one] square
   *[other] squares
} to go.
table_stepped_out = { $name } rolled { $roll } and stepped outside { $room }.
table_took_passage = { $name } took the secret passage to { $room }.
table_summoned = { $you ->
    [yes] You were
   *[no] { $name } was
} brought to { $room }.

## What lies on the table

table_free_choice = free choice
table_half_free = { $fixed } free choice
table_on_offer = { $any ->
    [yes] On offer: { $cards }.
   *[no] No card is on offer.
} Chips left: { $pool }.
table_laid = { $cards } ({ $chips })
table_my_searches = Your search cards: { $cards }.
table_squares = Squares from your pawn, { $suspect }: { $ways }.
table_pawn_in = { $suspect }, in { $room }
table_pawn_on_its_way = { $suspect }, { $left } { $left ->
    [one] square
   *[other] squares
} from { $room }
table_pawn_at_start = { $suspect }, at the start

## How to play

rules_aim = { $hidden ->
    [one] One card is hidden. Be the first to name it.
   *[other] { $hidden } cards are hidden. Be the first to name them.
} Whatever somebody holds is not hidden.
rules_first_shows = On your turn, suggest some cards. The others answer in turn, and the first who holds any shows one to you alone.
rules_everyone_shows = On your turn, suggest some cards. Everyone who holds any shows one to you alone.
rules_search = On your turn, ask one player about one trait or two. All hear how many such cards they hold; with two traits, you also see them.
rules_count = On your turn, ask one player about some cards. All hear how many of them that player holds{ $asks_next ->
    [yes] , and that player asks next.
   *[no] .
}
rules_peek = If your rival cannot answer, you look at one of the cards face down.
rules_free = Any question may be put on any turn.
rules_piles = You ask with the top card of a pile. Once everybody has been asked, you may instead move a card that has no chips to somebody who has not answered it.
rules_chips = Each answer is laid on its card in chips. With { $stop } chips or fewer left, or no card to play, each player gets one last chance to accuse. The winner scores { $points } for each chip left.
rules_search_cards = You ask with one of your { $count } search cards, and draw another.
rules_last_question = Or put a last question, with no card. Then you must accuse.
rules_walk = First roll and walk, or take a secret passage. You suggest only on entering a room, and must name that room.
rules_summons = A suggestion brings its suspect into the room. If that is your pawn, you may stay and suggest there on your next turn.
rules_accuse = Accuse on your own turn, and only once. If you are wrong you cannot win, but still { $asks ->
    [yes] answer and ask.
   *[no] answer.
}
