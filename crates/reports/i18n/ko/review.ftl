review_solution = 정답은 { $cards }입니다.
review_first = { JOSA($names, "이") } { $place } 뒤에 가장 먼저 알 수 있었습니다.
review_nobody = 탈락하지 않은 사람 중에는 아무도 정답을 증명할 수 없었습니다.
review_knew = { JOSA($name, "은") } { $place } 뒤에 알 수 있었습니다.
review_out = { JOSA($name, "은") } { $place }에서 고발이 틀려 탈락했습니다.
review_left = { $name }에게는 끝까지 정답 후보가 { GROUPED($count) }가지 남아 있었습니다.
review_unknown = { JOSA($name, "이") } { $places }에서 본 카드를 알 수 없으므로, 실제로는 더 { $knew ->
    [yes] 일렀을
   *[no] 적었을
} 수도 있습니다.
review_table = 각 줄 뒤에 플레이어마다 남은 정답 후보의 수:
review_table_line = 줄
review_table_key = ✓ 하나만 남음   · 변화 없음{ $key }
review_points = 내 플레이(손해가 컸던 것부터):

## The chart

chart_title = 정답({ $cards })을 누가 알 수 있었을까?
chart_solutions = 남은 정답 후보
chart_after = { $at_table ->
    [yes] 턴
   *[no] 줄
}
chart_deal = 배분
chart_points = 동그라미는 복기에서 짚은 지점입니다.
