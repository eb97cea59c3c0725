# After the game: who could have known when.

review_solution = The solution was { $cards }.
review_first = { $names } could have known first, after { $place }.
review_nobody = Nobody still in the game could have proved the solution.
review_knew = { $name } could have known after { $place }.
review_out = { $you ->
    [yes] You were
   *[no] { $name } was
} out after a wrong accusation on { $place }.
review_left = { $name } still had { GROUPED($count) } { $count ->
    [one] solution
   *[other] solutions
} at the end.
review_unknown = { $knew ->
    [yes] Perhaps sooner
   *[no] Perhaps fewer
}: what { $you ->
    [yes] you were
   *[no] { $name } was
} shown on { $places } is unknown.
review_table = Solutions that each player could not rule out, after each line:
review_table_line = line
review_table_key = ✓ one left   · no change{ $key }
review_points = Your game, with what cost you most first:

## The chart

chart_title = Who could have known { $cards }?
chart_solutions = Solutions left
chart_after = { $at_table ->
    [yes] after turn
   *[no] after line
}
chart_deal = deal
chart_points = The rings are the review's points.
