## The bound

broadcast_size = { GROUPED($turns) } { $turns ->
        [one] turn
       *[other] turns
    } for { $people } { $people ->
        [one] person
       *[other] people
    }.
broadcast_no_turns = Everyone knows the parent from their starting letter.
broadcast_no_fewer =
    No fewer. Suppose that { $fewer } { $fewer ->
        [one] turn
       *[other] turns
    } would do.
      After { $after } { $after ->
        [one] turn
       *[other] turns
    }, what a person has read depends on at most 2^{ $after } = { $reached } of the { $people } people.
      So at least { $people } - { $reached } = { $alike } parents still look alike to them.
      With { $rest } { $rest ->
        [one] turn
       *[other] turns
    } left they can tell at most 2^{ $rest } = { $patterns } apart, and { $patterns } < { $alike }.
broadcast_suffice =
    That many suffice.
      In { $spread } { $spread ->
        [one] turn
       *[other] turns
    } the news spreads from the parent to 2^{ $spread } = { $reached } in all.
      The rest have { $people } - { $reached } = { $suspects } suspects, and halve them for { $bisect } { $bisect ->
        [one] turn
       *[other] turns
    }: 2^{ $bisect } = { $patterns } is enough.

## A verdict

broadcast_valid = Valid: { GROUPED($turns) } { $turns ->
        [one] turn
       *[other] turns
    } for { $people } { $people ->
        [one] person
       *[other] people
    }{ $optimal ->
        [yes] , the fewest possible.
       *[no] ; { $optimum } would do.
    }
broadcast_score = Score: { $score }
broadcast_inconsistent = Inconsistent: in turn { $turn } person { $person } acts on something they have not read.
broadcast_ambiguous = Ambiguous: person { $person } never learns whether the parent is { $first } or { $second }.
broadcast_alike =
    With parent { $first } or parent { $second }, person { $person }
      starts with F
broadcast_alike_turn = in turn { $turn } writes { $writes }, reads { $reads }, sees { $sees }
broadcast_differ =
    Yet in turn { $turn } they
      write { $writes } and read { $reads } with parent { $first }
      write { $other_writes } and read { $other_reads } with parent { $second }

## A trace. `$who` is a list such as `1-2, 7`.

broadcast_heading = { $people } { $people ->
        [one] person
       *[other] people
    }, parent { $parent }, { GROUPED($turns) } { $turns ->
        [one] turn
       *[other] turns
    }
broadcast_heading_one = { $heading }: person { $person }
broadcast_person_starts = At the start person { $person } { $count ->
        [1] knows { $who }
       *[other] suspects { $who }
    }
broadcast_start = At the start the parent is known to { $sure } of { $people }
broadcast_after_turn = Turn { $turn }, after which the parent is known to { $sure } of { $people }
broadcast_rule = T means: { $others ->
        [0] I am the parent
        [1] the parent is me or the next person round the ring
       *[other] the parent is me or one of the next { $others } round the ring
    }
broadcast_doings = writes { $writes }, reads { $reads }, sees { $sees }
broadcast_knowledge = { $count ->
        [1] knows { $who }
       *[other] suspects { $who }
    }
broadcast_means_nothing = as under any parent
broadcast_means_not = parent is not { $who }
broadcast_means_among = { $count ->
        [1] parent is { $who }
       *[other] parent is one of { $who }
    }
broadcast_in_all = ... ({ $count } in all)
broadcast_turn = { $turn ->
        [0] start
       *[other] turn { $turn }
    }
broadcast_person = person
broadcast_key_circles = A circle holds a person's number of suspects, and is dark once they know the parent.
broadcast_key_lines = A line is a read that ruled someone out: solid if the board said T, dashed if F.
broadcast_key_bars = A bar is the number of suspects, on a logarithmic scale.
broadcast_listing_limit = the limit for listing everyone is { $most } people: follow one with --person
broadcast_drawing_limit = the limit for drawing everyone is { $most } people: follow one with --person
broadcast_picture_limit = the limit for a picture is { $most } moves: follow one person with --person

## Bad input. `$part` is one of the next five.

broadcast_part_turns = the number of turns
broadcast_part_parent = the line `{ $parent }` that starts parent { $parent }
broadcast_part_writes = T or F (parent { $parent }, person { $person }, turn { $turn })
broadcast_part_reads = a person from 1 to { $people } (parent { $parent }, person { $person }, turn { $turn })
broadcast_part_end = the end of a table for N = { $people }
broadcast_unexpected = expected { $part }, found `{ $found }`
broadcast_cut_short = the table is cut short: expected { $part }
broadcast_empty = the input is empty: a table starts with its number of turns
broadcast_too_many_turns = the table is too large: the limit is { $most } turns for this many people
broadcast_too_many_situations = the table is too large: the limit is { $most } different situations in all
broadcast_people = N must be from 1 to { $most }, not { $people }
broadcast_no_such_person = there is no person { $person }: they are numbered 1 to { $people }
broadcast_nobody = N must be at least 1, not 0
broadcast_not_a_number = expected N, the number of people, found `{ $found }`
broadcast_no_number = the input is empty: expected N, the number of people
broadcast_left_over = text is left over after N
broadcast_long_input = the input is too long
