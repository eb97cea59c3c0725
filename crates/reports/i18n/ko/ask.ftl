## A question

ask_suggest = { $cards } 추리
ask_inquire = { $player }에게 { $cards } 질문

## What it tells

ask_summary = { $amount ->
    [none] 얻을 정보 없음
    [tiny] 0.01비트 미만
    [estimated] 약 { $bits }비트
   *[exact] { $bits }비트
}, { $settling ->
    [never] 정답을 확정할 수 없음
    [unseen] 정답이 확정될 기미 없음
   *[may] 정답이 확정될 확률 { $chance }
}

## Its replies

ask_reply_count = { $player }에게 { $count }장 있음
ask_reply_cards = { $player }에게 { $cards } 있음
ask_reply_none = { $player }에게 한 장도 없음
ask_reply_shows = { JOSA($player, "이") } { JOSA($card, "을") } 보여 줌
ask_reply_nobody = 아무도 보여 주지 않음
ask_reply_peek = 아무도 보여 주지 않아 뒷면 더미의 카드 한 장을 확인

## When no question tells anything

ask_solved = 더 물어볼 것이 없습니다. 정답은 { $cards }입니다.
ask_nothing_in_room = 이 방에서는 더 알아낼 것이 { $exact ->
    [yes] 없습니다
   *[no] 거의 없습니다
}.
ask_nothing_with = { JOSA($cards, "이") } 들어간 질문으로는 더 알아낼 것이 { $exact ->
    [yes] 없습니다
   *[no] 거의 없습니다
}.
ask_nothing_at_all = 어떤 질문도 하나만으로는 더 알아낼 것이 { $exact ->
    [yes] 없습니다
   *[no] 거의 없습니다
}.
ask_nothing_on_offer = 지금 고를 수 있는 질문으로는 더 알아낼 것이 { $exact ->
    [yes] 없습니다
   *[no] 거의 없습니다
}.

## Under the table

ask_footing = 질문 { GROUPED($count) }개의 순위를 매겼{ $rest_tell_nothing ->
    [yes] 고, 나머지 질문으로는 알아낼 것이 없습니다
   *[no] 습니다
}. { $exact ->
    [listed] 무작위 배분으로 고른 질문이며, 수치는 정확한 값입니다.
    [some] "약"이 붙은 수치는 무작위 배분으로 구한 추정값입니다.
   *[all] 수치는 정확한 값입니다.
}
ask_player_has_no_use = 이 게임에서는 모두를 상대로 추리하므로 --player를 쓸 수 없습니다
