# `$deal` is whole sentences.
puzzle_opening = { $level ->
    [easy] { $title }, easy puzzle { $seed }. { $deal }
    [medium] { $title }, medium puzzle { $seed }. { $deal }
   *[hard] { $title }, hard puzzle { $seed }. { $deal }
}
# `$groups` is a list of `puzzle_group`.
puzzle_question = These turns of the game prove the solution, and you need every one. Name { $groups }.
puzzle_group = { $hidden } of the { $group }
puzzle_wrong = Not yet: { $card } is not hidden.
puzzle_right = Right: { $cards } { $count ->
        [one] is
       *[other] are
    } hidden. It can be proved in { $steps } { $steps ->
        [one] step
       *[other] steps
    }.

## At the terminal. Words in backticks are typed, and stay as they are.

puzzle_name = the puzzle
puzzle_prompt = solution
puzzle_share = To share it: { $command }
puzzle_start = Type your answer, or `hint`. `help` has more.
puzzle_hinted = That is { $given } of { $steps } steps.
puzzle_all_hinted = That is the whole proof.
puzzle_solution = The solution is { $solution }.
puzzle_help_answer = give your answer
puzzle_help_hint = take the next step of the proof
puzzle_help_resign = give up, and see the whole proof
puzzle_help_turns = show the puzzle again
puzzle_help_quit = leave
