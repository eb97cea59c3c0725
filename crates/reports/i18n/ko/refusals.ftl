refusal_placed = { $place }: { $message }
refusal_impossible = 이 노트에 들어맞는 배분이 없습니다.
refusal_doubtful = 노트에 모호한 줄이 있어서 먼저 고쳐야 합니다.
refusal_every_hand = 복기하려면 모두의 패가 필요합니다.
refusal_too_hard = 이 상황은 계산 한도를 넘습니다.
refusal_cancelled = 탐색을 취소했습니다.
refusal_solutions = 남은 정답 후보의 유형이 한도인 { $most }가지를 넘습니다.
refusal_hands = 복기하려면 { $names }의 카드가 더 필요합니다.
refusal_reveals = 복기하려면 모두의 패가 필요합니다. { $lines } 줄을 넣으세요.
refusal_solution = { $at_table ->
    [yes] 복기하려면 정답 카드가 더 필요합니다.
   *[no] 복기하려면 정답이 필요합니다. `reveal hidden: CARDS` 줄을 넣으세요.
}
refusal_no_seat = { $at_table ->
    [yes] 관전 중에는 조언을 받을 수 없습니다.
   *[no] 조언은 플레이어만 받을 수 있습니다. 머리말에 `me:`와 `hand:`를 적으세요.
}
refusal_no_question = 고를 수 있는 것 중에 규칙에 맞는 질문이 없습니다.
refusal_not_a_question = `{ $cards }` 전체를 한 번에 묻는 질문은 없습니다. 질문을 하나씩 따로 적으세요.
refusal_questions = 순위를 매길 질문이 { $most }개를 넘습니다. 질문에 꼭 들어갈 카드를 지정하세요.
refusal_not_utf8 = UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 저장하세요.

## Doubtful lines

doubts_stop = { $count ->
    [1] 이 줄을
   *[other] 이 줄들을
} 고치기 전에는 아무것도 증명하지 않습니다.
doubts_more = { $places }도 모호합니다.
doubt_order_at_table = 반대 방향으로 답하고 있다면 그렇게 설정하세요. 아니라면 이름과 자리 순서를 확인하세요.
doubt_reveal_at_table = 이 기록은 복기에만 쓰이는데, 그 뒤에도 게임이 이어집니다.
doubt_reveal_at_table_fix = 게임 중에 모두가 이 카드를 보았는지 알려 주세요.
mend_write = { JOSA($words, "으로", "`") } 고치기
mend_rule = `{ $rule }` 규칙 쓰기
mend_add = { $card } 추가하기
mend_move = 맨 끝으로 옮기기
mend_strike = 빼기

## Requests from the page

refusal_line = { $line }번 줄: { $message }
