## The grid

grid_legend_odds = ✓ proven to have it   · proven not to
# A cell has room for four columns.
grid_seen = seen
grid_legend_seen = seen: they have been shown it
grid_face_up = face up

## How the odds were found

odds_counting = Counting
odds_exact =
    { $one ->
        [yes] 1 deal fits; the odds are exact.
       *[no] { GROUPED($deals) } deals fit; the odds are exact.
    }
odds_exact_under_model =
    { $one ->
        [yes] 1 deal fits; the odds are exact under a model.
       *[no] { GROUPED($deals) } deals fit; the odds are exact under a model.
    }
odds_estimate = Estimate: about { $deals } deals fit, and each percentage is within { $points } points. The marks and the number of solutions are exact.
odds_model = Each player names their own cards at a rate of their own, tends to drop a card once it has been shown to them and to keep naming one that has not, and shows again what they have shown.
odds_rest_on_model = The percentages rest on a model of how people play; the marks do not. { $model }
odds_badge_exact = Exact
odds_badge_estimate = Estimate ±{ $points }%
odds_badge_model = By a model

## The solutions that remain

odds_all_solutions =
    { $estimated ->
        [yes] { GROUPED($count) } solutions remain, by estimate:
       *[no] { GROUPED($count) } solutions remain:
    }
odds_likeliest_solutions =
    { $estimated ->
        [yes] { GROUPED($count) } solutions remain. The likeliest, by estimate:
       *[no] { GROUPED($count) } solutions remain. The likeliest:
    }
odds_likeliest_of =
    { $count ->
        [one] Likeliest of 1 solution
       *[other] Likeliest of { GROUPED($count) } solutions
    }
odds_solution = The solution is { $cards }.

## How far to trust the solution. `$turns` says that the reader sees turns, not lines.

odds_accusation_was_right = The accusation on { $place } was right.
odds_unchecked =
    { $turns ->
        [yes] It takes too long to find the turns that it rests on: check all before you accuse.
       *[no] It takes too long to find the lines that it rests on: check all before you accuse.
    }
odds_survives_slips =
    { $turns ->
        [yes] It survives any single wrong turn.
       *[no] It survives any single wrong line.
    }
odds_rests_on =
    { $count ->
        [one] It does not survive a slip in { $places }: check that before you accuse.
       *[other] It does not survive a slip in { $places }: check those before you accuse.
    }
odds_proven_if_recorded_right = It is proven if every turn was recorded right.

## What the last turn changed

odds_ruled_out =
    { $count ->
        [one] It ruled out 1 solution.
       *[other] It ruled out { GROUPED($count) } solutions.
    }
odds_nothing_new = It proved nothing new about any one card.
