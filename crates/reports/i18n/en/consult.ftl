# The commands that every session has. A `consult_usage_` says what one does, as after "to".

consult_usage_grid = show the odds; `tells` also weighs how people play
consult_usage_why = prove where a card is; `why NAME CARD` for one mark
consult_usage_rivals = see which of my cards each has seen, and how close they are
consult_usage_advise = { $suggests ->
        [yes] hear what to do, and why; `advise hall / study` in those rooms
       *[no] hear what to do, and why; `advise CARDS / CARDS` of those on offer
    }
consult_usage_where = see the best question in each room; `where hall 7` with my room and roll
consult_usage_show = choose a card to show for that suggestion
consult_usage_ask = list what each question tells; add `discreet` for the order of the advice
consult_usage_lines = list the notebook with its line numbers

consult_misuse = type `{ $usage }` to { $meaning }
consult_no_command = `{ $line }` is not a command; `help` lists them
consult_nobody_shows = in this game nobody chooses a card to show
consult_show_what = type `show CARDS`, or `show NAME CARDS`
