# `$deal` is whole sentences.
practice_opening = { $level ->
    [easy] { $title } against easy rivals, seed { $seed }. { $deal }
    [medium] { $title } against medium rivals, seed { $seed }. { $deal }
   *[hard] { $title } against hard rivals, seed { $seed }. { $deal }
}

## What is asked of me

practice_suggest = Your turn: make a suggestion, or accuse.
practice_ask = Your turn: ask a player, or accuse.
practice_accuse = Accuse now, or end your turn.
practice_show = { $name } suggests { $about }. Show { $choice }?
practice_show_after_passes = { $name } suggests { $about }. { $passers } passed. Show { $choice }?

## The end

practice_out = Your accusation was wrong, so you are out.
practice_gave_up = You gave up.
practice_solution = The solution was { $solution }.

## Between moves

practice_proven = You can prove it: { $solution }. `accuse` names these.
practice_chances = { $estimated ->
    [yes] { GROUPED($solutions) } solutions remain. The chance of being hidden, by estimate:
   *[no] { GROUPED($solutions) } solutions remain. The chance of being hidden:
}
practice_likeliest = { $estimated ->
    [yes] { GROUPED($solutions) } solutions remain. The likeliest, by estimate: { $cards }, at { $chance }.
   *[no] { GROUPED($solutions) } solutions remain. The likeliest: { $cards }, at { $chance }.
}
practice_remain = { GROUPED($solutions) } solutions remain.

## At the terminal. Words in backticks are typed, and stay as they are.

practice_prompt = { $due ->
    [suggest] suggest
    [ask] ask
    [show] show
    [accuse] end turn
    [roll] move
    [walk] room
    [final] last chance
   *[over] over
}
practice_end_turn = Press Enter to end your turn, or `accuse CARDS`.
practice_example = Type it like `{ $example }`. `help` has more.
practice_mark_it = Mark it at any time, like `NAME + CARD` or `NAME - CARDS`.
practice_confirm = You know that { $card } is not hidden. Accuse anyway?
practice_go_on = To go on: whodunit cards practice --file { $file }
practice_review = For every seat's view: whodunit cards review { $file }
practice_is_over = The game is over; Enter leaves.
practice_file_taken = This already holds a game; name a new file, or resume it with --file alone.
practice_file_other = This is not a practice game; for one with its rules, use --like.
practice_help = On your turn, type a question such as `{ $example }`. The start of a name will do, and Tab completes it.
practice_help_accuse = name the solution; if you are wrong, the game is over
practice_help_hint = hear the best move, and why
practice_help_auto = make that move
practice_help_turns = list the game so far
practice_help_resign = give up, and see the solution
practice_help_help = show this
practice_help_quit = leave; the game is saved

## The box's rules

practice_teach_move = Enter rolls; or type `passage` or `stay`. `rules` and `help` have more.
practice_teach_walk = Type the name of a room.
practice_teach_accuse = { $may_pass ->
    [yes] Type `accuse CARDS`, or `pass`.
   *[no] Type `accuse CARDS`.
}
practice_help_roll = roll the dice, as Enter does; then name a room
practice_help_passage = take the secret passage instead
practice_help_stay = suggest in the room that you were brought to
practice_help_last = ask with no card; then you must accuse
practice_help_table = see what lies before each player, or where they stand
practice_help_rules = read how to play
