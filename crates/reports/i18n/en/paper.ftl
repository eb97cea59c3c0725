## One cell of my own grid. `$role` says whose column it is in.

paper_false_tick = { $role ->
    [you] You marked that you hold { $card }, but you do not hold { $card }.
    [hidden] You marked that { $card } is hidden, but { $card } is not hidden.
    [face_down] You marked that { $card } is face down, but { $card } is not face down.
   *[player] You marked that { $name } has { $card }, but { $name } does not have { $card }.
}
paper_false_cross = { $role ->
    [you] You marked that you do not hold { $card }, but you hold { $card }.
    [hidden] You marked that { $card } is not hidden, but { $card } is hidden.
    [face_down] You marked that { $card } is not face down, but { $card } is face down.
   *[player] You marked that { $name } does not have { $card }, but { $name } has { $card }.
}
# `$places` is a list of `paper_place`.
paper_unfounded_tick = { $role ->
    [you] Nothing proves that you hold { $card }: it could be { $places }.
    [hidden] Nothing proves that { $card } is hidden: it could be { $places }.
    [face_down] Nothing proves that { $card } is face down: it could be { $places }.
   *[player] Nothing proves that { $name } has { $card }: it could be { $places }.
}
paper_unfounded_cross = { $role ->
    [you] Nothing proves that you do not hold { $card }: it could be { $places }.
    [hidden] Nothing proves that { $card } is not hidden: it could be { $places }.
    [face_down] Nothing proves that { $card } is not face down: it could be { $places }.
   *[player] Nothing proves that { $name } does not have { $card }: it could be { $places }.
}
paper_place = { $role ->
    [you] with you
    [hidden] hidden
    [face_down] face down
   *[player] with { $name }
}
paper_missed_tick = { $role ->
    [you] You could prove that you hold { $card }.
    [hidden] You could prove that { $card } is hidden.
    [face_down] You could prove that { $card } is face down.
   *[player] You could prove that { $name } has { $card }.
}
paper_missed_cross = { $role ->
    [you] You could prove that you do not hold { $card }.
    [hidden] You could prove that { $card } is not hidden.
    [face_down] You could prove that { $card } is not face down.
   *[player] You could prove that { $name } does not have { $card }.
}

## All of it

paper_sound = No mark is unfounded.
paper_false = You have { $wrong } false { $wrong ->
        [one] mark
       *[other] marks
    }.
paper_unfounded = You have { $unfounded } unfounded { $unfounded ->
        [one] mark
       *[other] marks
    }.
paper_both = You have { $wrong } false { $wrong ->
        [one] mark
       *[other] marks
    } and { $unfounded } unfounded { $unfounded ->
        [one] mark
       *[other] marks
    }.
paper_missed = { $missed ->
    [0] You missed nothing.
    [one] You could prove 1 more fact.
   *[other] You could prove { $missed } more facts.
}

## At the terminal. Words in backticks are typed, and stay as they are.

paper_legend = ✓ ticked   × crossed off
paper_erased = rubbed out: { $cards }
paper_proofs = `check 1` to `check { $last }` give the proofs.
paper_help_tick = tick cards; `has` will do too, and `hidden` is a name
paper_help_cross = cross cards off; `lacks` will do too
paper_help_erase = rub out their marks; `NAME ? CARDS` for one column
paper_help_grid = show my marks
paper_help_check = list unfounded marks and missed facts; `check N` proves one
