# What the coach says of my choices. `$place` is "turn 3" or "line 7".

coach_no_choice = You have made no choice to judge yet.
coach_no_question = Each choice is judged on what you knew then.
coach_none_sound = { $all ->
        [one] There was a better question than yours, judged on what you knew then.
       *[other] Each of your { $all } questions had a better one, judged on what you knew then.
    }
coach_all_sound = { $all ->
        [one] Your question was about as good as any, judged on what you knew then.
       *[other] Each of your { $all } questions was about as good as any, judged on what you knew then.
    }
coach_some_sound = { $sound } of your { $all } questions { $sound ->
        [one] was
       *[other] were
    } about as good as any, judged on what you knew then.
coach_bits = One bit halves the doubt; the bits are estimates, from a model of how people play.

## Accusing

coach_proof = After { $place } you could prove { $solution }.
coach_proof_in_time = After { $place } you could prove { $solution }, and you accused at your first chance.
coach_proof_beaten = After { $place } you could prove { $solution }, but { $rival } won before your turn.
coach_proof_late = After { $place } you could prove { $solution }, and could have accused { $at_once ->
        [yes] at once
       *[no] on { $first }
    }.
coach_let_pass = You let { $turns } { $turns ->
        [one] turn
       *[other] turns
    } pass.
coach_let_pass_and_lost = You let { $turns } { $turns ->
        [one] turn
       *[other] turns
    } pass, and { $rival } won.
coach_ruled_out = On { $place } you accused what you could already have ruled out.
# `$chance` and `$waiting` are each a `verdict_about`. There are two solutions or more.
coach_gamble = On { $place } you accused with { GROUPED($solutions) } solutions open, and a chance of { $chance }. { $too_soon ->
        [yes] That was too soon
       *[no] That was a sound gamble
    }: by a model of how people play, waiting wins { $waiting } of such games.

## Asking

coach_asked = On { $place } you asked { $player } about { $cards }, { $teaches ->
        [yes] worth { $bits } bits
       *[no] which could tell you next to nothing
    }.
coach_suggested = On { $place } you suggested { $cards }, { $teaches ->
        [yes] worth { $bits } bits
       *[no] which could tell you next to nothing
    }.
coach_none_better = { $rooms ->
        [0] No question was clearly better.
       *[other] No question in { $room } was clearly better.
    }
coach_better_to_ask = { $printed ->
        [yes] Asking { $player } about { $cards }, if on offer,
       *[no] Asking { $player } about { $cards }
    } was worth { $more ->
        [yes] { $bits } bits more
       *[no] { $bits }
    }.
coach_better_to_suggest = { $cards } was worth { $more ->
        [yes] { $bits } bits more
       *[no] { $bits }
    }.
coach_quieter = It would have told the others { $bits } less.
coach_likelier_to_finish = It was likelier to give you the solution.

## Showing

coach_showed = On { $place } you showed { $asker } { $card }.
coach_had_seen = { $asker } had already seen { $other }, so that would have told nothing new.
coach_was_public = Everyone could already work out that you hold { $other }.
coach_would_leave = By estimate, { $other } would have left { $asker } { $more } more solutions.

## Turning points. Here `$place` opens the sentence.

coach_turning_point = { $place } was a turning point: it cut { $mine ->
        [yes] your solutions
       *[no] the solutions of the winner, { $winner },
    } from { GROUPED($before) } to { GROUPED($after) }.

## Accusing by the box's rules

coach_guess = On { $place } you accused with { GROUPED($solutions) } solutions open, and were right in { $chance } of the deals that fit.
