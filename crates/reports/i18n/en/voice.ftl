# How sentences point at players and turns. With `$opens`, the phrase starts a sentence.

voice_sentence = { $clause }.
voice_and = { $earlier } and { $later }
voice_you = { $opens ->
    [yes] You
   *[no] you
}
voice_hidden = { $opens ->
    [yes] The hidden pile
   *[no] the hidden pile
}
voice_face_down = { $opens ->
    [yes] The face-down pile
   *[no] the face-down pile
}
voice_lines = { $count ->
    [one] { $opens ->
        [yes] Line { $numbers }
       *[no] line { $numbers }
    }
   *[other] { $opens ->
        [yes] Lines { $numbers }
       *[no] lines { $numbers }
    }
}
voice_turns = { $count ->
    [one] { $opens ->
        [yes] Turn { $numbers }
       *[no] turn { $numbers }
    }
   *[other] { $opens ->
        [yes] Turns { $numbers }
       *[no] turns { $numbers }
    }
}
voice_deal = { $opens ->
    [yes] The deal
   *[no] the deal
}
voice_revealed = { $pile ->
    [hidden] { $opens ->
        [yes] The revealed solution
       *[no] the revealed solution
    }
    [face_down] { $opens ->
        [yes] The revealed leftovers
       *[no] the revealed leftovers
    }
    [you] { $opens ->
        [yes] Your revealed hand
       *[no] your revealed hand
    }
   *[player] { $name }'s revealed hand
}
voice_holds = { $pile ->
    [hidden] { $count ->
        [one] { $cards } is hidden
       *[other] { $cards } are hidden
    }
    [face_up] { $count ->
        [one] { $cards } is face up
       *[other] { $cards } are face up
    }
    [face_down] { $count ->
        [one] { $cards } is face down
       *[other] { $cards } are face down
    }
    [you] { $name } hold { $cards }
   *[player] { $name } has { $cards }
}
voice_lacks = { $pile ->
    [hidden] { $count ->
        [one] { $cards } is not hidden
       *[other] { $cards } are not hidden
    }
    [face_up] { $count ->
        [one] { $cards } is not face up
       *[other] { $cards } are not face up
    }
    [face_down] { $count ->
        [one] { $cards } is not face down
       *[other] { $cards } are not face down
    }
    [you] { $name } do not hold { $cards }
   *[player] { $name } does not have { $cards }
}
voice_several_lack = { $names } do not have { $cards }.
voice_unwritten_pass = { $you ->
    [yes] You are
   *[no] { $passer } is
} taken to have passed on { $place }, since a question from { $asker } reaches { $passer } before { $shower }

## Turns, as they were heard at the table

turn_suggested = { $asker } suggested { $cards }.
turn_nobody = Nobody showed a card.
turn_passed = { $names } passed
turn_showed = { $name } showed { $cards }
turn_showed_unseen = { $name } showed a card
turn_then = { $earlier }; { $later }
turn_accused = { $accuser } accused { $cards }: { $right ->
    [yes] right
   *[no] wrong
}.
turn_accused_in_secret = { $accuser } accused in secret: wrong.
turn_asked = { $asker } asked { $asked } about { $cards }.
turn_count = { $you ->
    [yes] You hold
   *[no] { $name } has
} { $count ->
    [0] none
   *[other] { $count }
}.
turn_showed_everyone = { $name } showed everyone { $cards }.
turn_deal = Cards dealt, in seat order: { $hands }.
turn_deal_face_down = Face down: { $count }.
turn_deal_face_up = Face up: { $cards }.

## Lines that cannot all be right

conflict_heading = No deal fits this notebook. { $problem }
conflict_seen = { $places } cannot be right: { $truth }.
conflict_lines = { $count ->
    [one] { $at_table ->
        [yes] { $places } cannot be right with the cards as they were dealt.
       *[no] { $places } cannot be right, given the header.
    }
    [2] { $places } cannot both be right.
   *[other] { $places } cannot all be right.
}
conflict_no_repair = { $at_table ->
    [yes] No one turn is to blame: there is more than one slip, or the set-up is wrong.
   *[no] No one line is to blame: there is more than one slip, or the header is wrong.
}
conflict_repair = Removing { $places } would mend { $at_table ->
    [yes] the game
   *[no] the notebook
}.
conflict_repair_either = Removing either { $first } or { $second } would mend { $at_table ->
    [yes] the game
   *[no] the notebook
}.
conflict_repair_any = Removing any one of { $places } would mend { $at_table ->
    [yes] the game
   *[no] the notebook
}.
conflict_other_way = Check the order of the seats too; if replies go to the { $go_left ->
    [yes] right
   *[no] left
}, { $at_table ->
    [yes] say so in the set-up
   *[no] put `answers: { $go_left ->
        [yes] right
       *[no] left
    }` in the header
}.
