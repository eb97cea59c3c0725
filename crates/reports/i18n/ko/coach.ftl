coach_no_choice = 아직 평가할 선택이 없습니다.
coach_no_question = 각 선택은 그때 알던 정보를 기준으로 평가합니다.
coach_none_sound = 그때 알던 정보로 보면, { $all ->
    [1] 내 질문보다
   *[other] { $all }번의 질문 모두에서
} 더 나은 선택이 있었습니다.
coach_all_sound = 그때 알던 정보로 보면, { $all ->
    [1] 내 질문은
   *[other] 내 질문 { $all }개가 모두
} 최선에 가까웠습니다.
coach_some_sound = 그때 알던 정보로 보면, 내 질문 { $all }개 중 { $sound }개가 최선에 가까웠습니다.
coach_bits = 1비트는 불확실성을 절반으로 줄입니다. 비트 값은 사람들의 플레이 방식을 본뜬 모델로 구한 추정값입니다.

## Accusing

coach_proof = { $place } 뒤에는 정답이 { $solution }임을 증명할 수 있었습니다.
coach_proof_in_time = { $place } 뒤에는 정답이 { $solution }임을 증명할 수 있었고, 첫 기회에 고발했습니다.
coach_proof_beaten = { $place } 뒤에는 정답이 { $solution }임을 증명할 수 있었지만, 내 차례가 오기 전에 { JOSA($rival, "이") } 이겼습니다.
coach_proof_late = { $place } 뒤에는 정답이 { $solution }임을 증명할 수 있었고, { $at_once ->
    [yes] 곧바로
   *[no] { $first }에서
} 고발할 수 있었습니다.
coach_let_pass = 차례를 { $turns }번 그냥 넘겼습니다.
coach_let_pass_and_lost = 차례를 { $turns }번 그냥 넘겼고, { JOSA($rival, "이") } 이겼습니다.
coach_ruled_out = { $place }에서는 이미 지울 수 있었던 후보를 고발했습니다.
coach_gamble = { $place }에서는 정답 후보가 { GROUPED($solutions) }가지 남은 채 고발했고, 맞을 확률은 { $chance }였습니다. { $too_soon ->
    [yes] 너무 일렀습니다
   *[no] 해 볼 만한 승부였습니다
}. 사람들의 플레이 방식을 본뜬 모델에 따르면, 이럴 때 기다리면 승률은 { $waiting }입니다.

## Asking

coach_asked = { $place }에서 { $player }에게 { $cards }에 대해 물었{ $teaches ->
    [yes] 고, 그 가치는 { $bits }비트였습니다
   *[no] 지만, 알아낼 것이 거의 없는 질문이었습니다
}.
coach_suggested = { $place }에서 { JOSA($cards, "을") } 추리했{ $teaches ->
    [yes] 고, 그 가치는 { $bits }비트였습니다
   *[no] 지만, 알아낼 것이 거의 없는 추리였습니다
}.
coach_none_better = { $rooms ->
    [0] 뚜렷이 더 나은 질문은 없었습니다.
   *[other] { $room }에서는 뚜렷이 더 나은 질문이 없었습니다.
}
coach_better_to_ask = { $printed ->
    [yes] 그 질문 카드를 고를 수 있었을 경우, { $player }에게
   *[no] { $player }에게
} { $cards }에 대해 물었다면 { $more ->
    [yes] { $bits }비트를 더 얻을 수 있었습니다
   *[no] { $bits }비트를 얻을 수 있었습니다
}.
coach_better_to_suggest = { JOSA($cards, "을") } 추리했다면 { $more ->
    [yes] { $bits }비트를 더 얻을 수 있었습니다
   *[no] { $bits }비트를 얻을 수 있었습니다
}.
coach_quieter = 그랬다면 상대에게 새는 정보도 { $bits }비트 적었을 것입니다.
coach_likelier_to_finish = 그쪽이 정답을 알아낼 가능성이 더 높았습니다.

## Showing

coach_showed = { $place }에서 { $asker }에게 { JOSA($card, "을") } 보여 주었습니다.
coach_had_seen = { JOSA($asker, "은") } { JOSA($other, "을") } 이미 보았으므로, 그 카드를 보여 주었다면 새로 알려 주는 것이 없었습니다.
coach_was_public = 내가 { JOSA($other, "을") } 가지고 있다는 것은 이미 누구나 알아낼 수 있었습니다.
coach_would_leave = { JOSA($other, "을") } 보여 주었다면 { $asker }의 정답 후보가 { $more } 더 많이 남았을 것으로 추정됩니다.

## Turning points

coach_turning_point = { JOSA($place, "이") } 전환점이었습니다. { $mine ->
    [yes] 내
   *[no] 승자 { $winner }의
} 정답 후보가 { GROUPED($before) }가지에서 { GROUPED($after) }가지로 줄었습니다.

## Accusing by the box's rules

coach_guess = { $place }에서는 정답 후보가 { GROUPED($solutions) }가지 남은 채 고발했고, 가능한 배분 중 { $chance }에서 맞는 고발이었습니다.
