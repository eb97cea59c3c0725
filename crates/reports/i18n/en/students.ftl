## The usual mistakes. Each says what the program seems to do, and not how to solve the problem.

pitfall_likely = Its outputs match a known mistake, so this is likely, but not certain: { $mistake }
pitfall_counts_calls = it counts calls, though a duck that has finished may call again.
pitfall_unfinished = it never checks that every call is finished when the recording ends.
pitfall_only_length = it checks only the length, though unfinished calls can add up to a multiple of a whole one.
pitfall_any_letter_wakes = it lets any letter wake a new duck, and not only the first letter of the call.
pitfall_left_over = it takes out one duck at a time, and never looks at the letters that are left.
pitfall_ignores_order = it counts each letter, but does not check that they come in order.
pitfall_whole_deal = it waits until a player knows where every card is, though only the gang matters.
pitfall_card_by_card = it reasons from one answer at a time, and misses what only several show together.
pitfall_opponents_apart = it checks each opponent alone, though their two hands can share no card.
pitfall_near_gangs = it tries only gangs that share a letter with the true one.
pitfall_one_swap = it tries only deals that differ from the true one by a single swap.
pitfall_peeks = it chooses a move by looking at who the parent is, and not at what that person has read.
pitfall_untold = it stops before everyone can tell the parents apart: hearing that there is a parent is not knowing who.
pitfall_from_zero = it numbers people from 0, and not from 1.

## A program that is too slow

slow_but_right = Its answers are right on { $count } small { $count ->
        [one] input
       *[other] inputs
    }, so speed may be all that it lacks.
slow_and_wrong = It is also wrong on this small input: { $reason }
slow_on_all = It did not finish even the smallest input, so nothing is known of its answers.

## Outputs pasted into the page

outputs_missing = { $missing ->
        [one] One output is
       *[other] { $missing } outputs are
    } still to come.
outputs_wrong = Wrong answer on { $wrong } of { $given } { $given ->
        [one] input
       *[other] inputs
    }.
outputs_right = All right. These inputs catch the usual mistakes, but not every one, and say nothing of speed.
outputs_scored = Every table is valid: { $points } of { $out_of } points.
outputs_points = { $reason } ({ $points } of { $out_of } points)

## The page's limits

explore_heard = Player { $player } is shown { $question }, and holds { $answer } of them.
explore_nothing_heard = Nothing has been asked yet.
explore_games_limit = the page takes at most { $games } games of { $turns } turns; `whodunit vienna` takes more
explore_letters_limit = the page takes at most { GROUPED($most) } letters; `whodunit ducks` takes more
explore_people_limit = the page takes at most { $most } people; `whodunit broadcast` takes more
