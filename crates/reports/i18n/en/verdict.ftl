# What `advise`, `show` and `rivals` say.

## What to do: sentences without their full stop. `$cards` is a list with commas.

verdict_accuse = Accuse now: { $cards }
verdict_not_yet = Do not accuse yet
verdict_ask = Ask { $player } about { $cards }
verdict_suggest = Suggest { $cards }
verdict_enter = Enter { $room } and suggest { $cards }
verdict_head_for = Head for { $room }, and there suggest { $cards }
verdict_passage = Take the secret passage and suggest { $cards }
verdict_passage_and_walk = Take the secret passage, head for { $room }, and there suggest { $cards }
verdict_via = Get into { $entry }, take its secret passage on the turn after, and suggest { $cards }
verdict_out_and_back = Step out of { $room }, come back on the turn after, and suggest { $cards }
# `$plan` is one of the sentences above.
verdict_wait = Do not accuse yet. Next turn: { $plan }
verdict_roll = Roll the dice. The plan: { $plan }
verdict_stay = Stay here. { $plan }
verdict_last = Use your last question, and then accuse. { $plan }
verdict_move_on = Move on when you can. Until then: { $plan }
verdict_last_question = Use your last question first: { $plan }.

## Why. `$right`, `$after`, `$plain` and `$waiting` are each a `verdict_times`.

verdict_times = about { $times ->
        [one] { $times } time
       *[other] { $times } times
    } in { $games }
verdict_proven = Nothing else fits what you have seen.
verdict_out = You accused wrongly, so you cannot win, but you still take your turn to ask.
verdict_now_or_never = It is not proven, but it is your best guess, and you get no other chance.
verdict_gamble = You are right { $right }, and waiting wins only { $waiting }.
verdict_gamble_in_danger = You are right { $right }, and a rival will probably win before your next turn, most likely { $rival }.
verdict_too_soon = Your best guess is right only { $right }, and waiting wins { $waiting }.
verdict_long_shot = Your best guess is still a long shot, and waiting wins { $waiting }.
verdict_nothing_to_learn = { $rooms ->
        [0] Next to nothing more can be learned from the questions on offer.
        [one] Next to nothing more can be learned in this room.
       *[other] Next to nothing more can be learned in these rooms.
    }
verdict_travel = You will learn enough there to make up for the walk.
verdict_finish = After the reply, your best guess will be right { $after }.
verdict_peek = { $rival } cannot answer it, so you get to look at a face-down card.
verdict_isolate = { $rivals ->
        [one] You hold { $own }, so any reply tells you about { $open }.
       *[other] You hold { $own }, so any reply tells you about { $open }, and the others learn less.
    }
verdict_learn = It helps you most for what it gives away.
verdict_learn_so_much = It helps you most for what it gives away: your best guess is right { $right } now, and { $after } after it.
verdict_reads_tells = That counts what the rivals' choices give away: by the grid alone, your guess is now right { $plain }.
# A whole percent, such as "61%".
verdict_about = about { $percent }
verdict_outlook = { $free ->
        [yes] With any question on offer, you win { $chance } of such games: an estimate, against rivals who deduce everything and wait for proof.
       *[no] You win { $chance } of such games: an estimate, against rivals who deduce everything and wait for proof.
    }

## The list of rooms

verdict_rooms = The best in each room, with an estimate of what it tells you, tells included:
verdict_bits = { $bits } bits
verdict_room_spent = { $room }: next to nothing more can be learned
verdict_room_far = { $cards } (about { $turns } turns)

## Which card to show

verdict_show = Show { $card }
verdict_pass = Pass
verdict_show_none = You hold none of these cards.
verdict_show_only = It is the only one that you hold.
verdict_show_seen = { $asker } has seen it already.
verdict_show_public = Everyone can already work out that you hold it.
verdict_show_alike = By estimate, { $other } would give { $asker } about as much.
verdict_show_leaves = By estimate it leaves { $asker } about { $left } { $left ->
        [one] solution
       *[other] solutions
    }, and { $other } would leave { $fewer }.

## The rivals. `$seen` counts `$cards`.

verdict_rival = { $seen ->
        [0] { $name } has seen none of your cards.
       *[other] { $name } has seen your { $cards }.
    } Chance of knowing the solution: { $chance }.
verdict_rival_out = { $seen ->
        [0] { $name } is out, and has seen none of your cards.
       *[other] { $name } is out, and has seen your { $cards }.
    }
verdict_rivals_model = The chances are estimates, from a model in which rivals deduce everything, show again what they have shown, and accuse as soon as they know.
