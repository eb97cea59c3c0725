voice_sentence = { $clause }.
voice_and = { STEM($earlier) }고, { $later }
voice_you = 나
voice_hidden = 정답 더미
voice_face_down = 뒷면 더미
voice_lines = { $numbers }번 줄
voice_turns = { $numbers }턴
voice_deal = 처음 배분
voice_revealed = { $pile ->
    [hidden] 공개된 정답
    [face_down] 공개된 뒷면 더미
    [you] 공개된 내 패
   *[player] 공개된 { $name }의 패
}
voice_holds = { $pile ->
    [hidden] { JOSA($cards, "은") } 정답 더미에 있습니다
    [face_up] { JOSA($cards, "은") } 공개되어 있습니다
    [face_down] { JOSA($cards, "은") } 뒷면 더미에 있습니다
   *[player] { JOSA($name, "이") } { JOSA($cards, "을") } 가지고 있습니다
}
voice_lacks = { $pile ->
    [hidden] { JOSA($cards, "은") } 정답 더미에 없습니다
    [face_up] { JOSA($cards, "은") } 공개 카드 중에 없습니다
    [face_down] { JOSA($cards, "은") } 뒷면 더미에 없습니다
   *[player] { $name }에게는 { $count ->
        [1] { JOSA($cards, "이") }
       *[other] { $cards } 중 어느 것도
    } 없습니다
}
voice_several_lack = { $names } 중 누구에게도 { JOSA($cards, "이") } 없습니다.
voice_unwritten_pass = { JOSA($asker, "이") } 한 추리에는 { $shower }보다 { JOSA($passer, "이") } 먼저 답하므로, { JOSA($passer, "은") } { $place }에서 패스한 것으로 보았습니다

## Turns, as they were heard at the table

turn_suggested = { JOSA($asker, "이") } { JOSA($cards, "을") } 추리했습니다.
turn_nobody = 아무도 카드를 보여 주지 않았습니다.
turn_passed = { JOSA($names, "은") } 패스했습니다
turn_showed = { JOSA($name, "이") } { JOSA($cards, "을") } 보여 주었습니다
turn_showed_unseen = { JOSA($name, "이") } 카드 한 장을 보여 주었습니다
turn_then = { STEM($earlier) }고, { $later }
turn_accused = { JOSA($accuser, "이") } { JOSA($cards, "을") } 고발했고, { $right ->
    [yes] 맞았습니다
   *[no] 틀렸습니다
}.
turn_accused_in_secret = { JOSA($accuser, "이") } 비공개로 고발했고, 틀렸습니다.
turn_asked = { JOSA($asker, "이") } { $asked }에게 { $cards }에 대해 물었습니다.
turn_count = { $name }에게는 { $count ->
    [0] 한 장도 없습니다
   *[other] { $count }장이 있습니다
}.
turn_showed_everyone = { JOSA($name, "이") } 모두에게 { JOSA($cards, "을") } 보여 주었습니다.
turn_deal = 자리 순서대로 받은 카드 수: { $hands }.
turn_deal_face_down = 뒷면 더미: { $count }장.
turn_deal_face_up = 공개 카드: { $cards }.

## Lines that cannot all be right

conflict_heading = 이 노트에 들어맞는 배분이 없습니다. { $problem }
conflict_seen = { JOSA($places, "은") } 맞을 수 없습니다. { STEM($truth) }기 때문입니다.
conflict_lines = { $count ->
    [1] { JOSA($places, "은") } { $at_table ->
        [yes] 처음 받은 카드와
       *[no] 머리말과
    } 어긋납니다.
   *[other] { JOSA($places, "이") } 동시에 맞을 수는 없습니다.
}
conflict_no_repair = { $at_table ->
    [yes] 어느 한 턴만의 문제가 아닙니다. 잘못 적은 곳이 둘 이상이거나 게임 설정이 틀렸습니다.
   *[no] 어느 한 줄만의 문제가 아닙니다. 잘못 적은 곳이 둘 이상이거나 머리말이 틀렸습니다.
}
conflict_repair = { JOSA($places, "을") } 지우면 모순이 사라집니다.
conflict_repair_either = { JOSA($first, "과") } { $second } 중 하나를 지우면 모순이 사라집니다.
conflict_repair_any = { $places } 중 어느 하나를 지우면 모순이 사라집니다.
conflict_other_way = 자리 순서도 확인하세요. { $go_left ->
    [yes] 오른쪽
   *[no] 왼쪽
}으로 돌아가며 답한다면 { $at_table ->
    [yes] 게임 설정을 그렇게 바꾸세요
   *[no] 머리말에 `answers: { $go_left ->
        [yes] right
       *[no] left
    }` 줄을 넣으세요
}.
