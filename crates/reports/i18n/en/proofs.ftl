# The steps of a proof. `$claim` and `$given` are clauses from this file; `$given` starts a sentence.

proof_steps = { $count ->
    [one] step { $numbers }
   *[other] steps { $numbers }
}
proof_by_steps = By { $steps }, { $claim }.
proof_impossible = Then { $claim } ({ $steps }), which is impossible.
proof_elimination = Every other place is ruled out ({ $steps }), so { $claim }.
proof_plainly = Plainly { $claim }.
proof_remainder = Given what the others have ({ $steps }), { $claim }.
proof_supposed = Suppose that { $claim }.
proof_refuted = So step { $step } was wrong: { $claim }.
proof_searched = There are too many cases to list, but trying every deal that fits { $places } shows that { $claim }.
proof_so = { $given }, so { $claim }.
proof_unwritten = { $given }; so { $claim }.
proof_showed = { $name } showed { $cards } on { $place }.
proof_passed = { $name } passed on { $place }, so { $claim }.
proof_showed_all = { $name } showed every { $traits } card held on { $place }, so { $claim }.
proof_own_hand = { $holds ->
    [yes] { $name }'s own hand has { $cards }.
   *[no] { $name }'s own hand does not have { $cards }.
}
proof_allowing = { $given }. Allowing for the cards placed in { $steps }, { $claim }.
proof_add_up = { $given }. But add up the separate cards of { $steps }: { $claim }.
proof_already = { $given }. The separate cards of { $steps } already make that many, so { $claim }.
proof_one_way = { $given }. The separate cards of { $steps } leave only one way to make that many: { $claim }.
proof_since = { $clashes ->
    [yes] { $given }. But { $others } ({ $steps }): { $claim }.
   *[no] { $given }. Since { $others } ({ $steps }), { $claim }.
}

## Clauses

claim_nowhere = { $count ->
    [one] { $cards } is nowhere
   *[other] { $cards } are nowhere
}
claim_too_few = too few are left
claim_too_many = that is too many
claim_ruled_out = { $count } cards are ruled out there
claim_share = { $you ->
    [yes] { $name } hold
   *[no] { $name } has
} { $bound ->
    [none] none
    [exactly] exactly { $most }
    [most] at most { $most }
    [between] { $least } to { $most }
   *[least] at least { $least }
} of { $pool ->
    [deck] the cards
    [group] the { $cards }
    [traits] the { $cards } cards
   *[names] { $cards }
}
given_group = Exactly { $count } of the { $group } { $count ->
    [one] is
   *[other] are
} hidden
given_known = We know that { $claim }
given_hand = { $you ->
    [yes] You hold
   *[no] { $name } holds
} { $size } { $most ->
    [one] card
   *[other] cards
}
given_written = { $place } says that { $claim }
given_showed = { $name } showed one of { $cards } on { $place }
given_answered = { $name } answered { $count } about { $cards } on { $place }
given_accused = The accusation of { $cards } on { $place } was { $right ->
    [yes] right
   *[no] wrong
}

## The answer to "why?"

why_open = { $may_be_hidden ->
    [yes] { $card } is not settled: it could be { $places }.
   *[no] { $card } is not hidden, but it could be { $places }.
}
why_with = { $pile ->
    [hidden] hidden
    [face_up] face up
    [face_down] face down
    [you] with { $name }
   *[player] with { $name }
}
why_from_deal = { $at_table ->
    [yes] This was plain from the deal.
   *[no] The header alone proves this.
}
why_none_critical = No single { $at_table ->
    [yes] turn
   *[no] line
} is critical: without any one, the rest of the notebook still proves this.
why_critical = { $count ->
    [one] { $places } is critical: without it, nothing proves this.
    [2] { $places } are critical: without either, nothing proves this.
   *[other] { $places } are critical: without any one of them, nothing proves this.
}
why_one_deal = One deal that fits:
why_another_deal = Another:
