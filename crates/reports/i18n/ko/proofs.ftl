# Every clause, here and in voice.ftl, ends in 습니다, so that STEM can join it to the next.

proof_steps = { $numbers }단계
proof_by_steps = { $steps }에 따라 { $claim }.
proof_impossible = 그러면 { STEM($claim) }는데({ $steps }), 이는 불가능합니다.
proof_elimination = 다른 곳은 모두 지워졌으므로({ $steps }) { $claim }.
proof_plainly = 당연히 { $claim }.
proof_remainder = 다른 곳에 있는 카드를 빼고 보면({ $steps }) { $claim }.
proof_supposed = { STEM($claim) }다고 가정합니다.
proof_refuted = 따라서 { $step }단계의 가정은 틀렸고, { $claim }.
proof_searched = 경우가 너무 많아 나열할 수는 없지만, { $places }에 들어맞는 배분을 모두 확인해 보면 { $claim }.
proof_so = { STEM($given) }으므로, { $claim }.
proof_unwritten = { $given }. 따라서 { $claim }.
proof_showed = { JOSA($name, "이") } { $place }에서 { JOSA($cards, "을") } 보여 주었습니다.
proof_passed = { JOSA($name, "이") } { $place }에서 패스했으므로, { $claim }.
proof_showed_all = { JOSA($name, "이") } { $place }에서 자기 { $traits } 카드를 모두 보여 주었으므로, { $claim }.
proof_own_hand = { $name }의 패에는 { JOSA($cards, "이") } { $holds ->
    [yes] 있습니다
   *[no] 없습니다
}.
proof_allowing = { $given }. { $steps }에서 위치가 정해진 카드를 감안하면 { $claim }.
proof_add_up = { $given }. 그런데 { $steps }의 서로 겹치지 않는 카드를 더해 보면 { $claim }.
proof_already = { $given }. { $steps }의 서로 겹치지 않는 카드만으로 그 장수가 차므로, { $claim }.
proof_one_way = { $given }. { $steps }의 서로 겹치지 않는 카드로 그 장수를 채우는 방법은 하나뿐이므로, { $claim }.
proof_since = { $given }. { $clashes ->
    [yes] 그런데 { STEM($others) }으므로
   *[no] { STEM($others) }으므로
}({ $steps }), { $claim }.

## Clauses

claim_nowhere = { JOSA($cards, "은") } 어디에도 없습니다
claim_too_few = 남은 카드가 너무 적습니다
claim_too_many = 카드가 너무 많습니다
claim_ruled_out = 그중 { $count }장은 거기에 없습니다
claim_share = { $name }에게는 { $pool ->
    [deck] 전체 카드
    [group] { $cards } 카드
    [traits] { $cards } 카드
   *[names] { $cards }
} 중 { $bound ->
    [none] 한 장도 없습니다
    [exactly] 정확히 { $most }장이 있습니다
    [most] 많아야 { $most }장이 있습니다
    [between] { $least }~{ $most }장이 있습니다
   *[least] 적어도 { $least }장이 있습니다
}
given_group = 정답 더미에는 { $group } 카드가 정확히 { $count }장 있습니다
given_known = { $claim }
given_hand = { JOSA($name, "은") } 카드를 { $size }장 가지고 있습니다
given_written = { $place }에 따르면 { $claim }
given_showed = { JOSA($name, "이") } { $place }에서 { $cards } 중 한 장을 보여 주었습니다
given_answered = { JOSA($name, "이") } { $place }에서 { $cards } 중 { $count ->
    [0] 한 장도 없다고
   *[other] { $count }장이 있다고
} 대답했습니다
given_accused = { $place }에서 { JOSA($cards, "을") } 지목한 고발은 { $right ->
    [yes] 맞았습니다
   *[no] 틀렸습니다
}

## The answer to "why?"

why_open = { $may_be_hidden ->
    [yes] { $card }의 위치는 아직 정해지지 않았습니다. { $places }에 있을 수 있습니다.
   *[no] { JOSA($card, "은") } 정답 더미에 없지만, { $places }에 있을 수 있습니다.
}
why_with = { $pile ->
    [hidden] 정답 더미
    [face_up] 공개 카드
    [face_down] 뒷면 더미
    [you] 내 패
   *[player] { $name }의 패
}
why_from_deal = { $at_table ->
    [yes] 카드를 받았을 때부터 알 수 있던 사실입니다.
   *[no] 머리말만으로 증명됩니다.
}
why_none_critical = 꼭 필요한 { $at_table ->
    [yes] 턴
   *[no] 줄
}은 없습니다. 어느 하나를 빼도 노트의 나머지로 증명됩니다.
why_critical = { JOSA($places, "이") } 꼭 필요합니다. { $count ->
    [1] 이것이 없으면
   *[other] 하나라도 없으면
} 증명되지 않습니다.
why_one_deal = 가능한 배분 하나:
why_another_deal = 또 다른 배분:
