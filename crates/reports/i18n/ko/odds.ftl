## The grid

grid_legend_odds = ✓ 있음이 증명됨   · 없음이 증명됨
grid_seen = 봄
grid_legend_seen = 봄: 그 사람에게 보여 준 카드
grid_face_up = 공개

## How the odds were found

odds_counting = 세는 중
odds_exact = 가능한 배분은 { GROUPED($deals) }가지이고, 확률은 정확한 값입니다.
odds_exact_under_model = 가능한 배분은 { GROUPED($deals) }가지이고, 확률은 모델을 전제로 한 정확한 값입니다.
odds_estimate = 추정: 가능한 배분은 약 { $deals }가지이고, 각 확률의 오차는 { $points }%p 이내입니다. 표시와 정답 후보의 수는 정확합니다.
odds_model = 이 모델에서 플레이어는 저마다의 빈도로 자기 카드를 부르고, 한 번 본 카드는 잘 부르지 않으며, 아직 못 본 카드는 계속 부르고, 보여 준 적 있는 카드를 다시 보여 줍니다.
odds_rest_on_model = 확률은 사람들의 플레이 방식을 본뜬 모델에 따른 값이고, 표시는 모델과 무관합니다. { $model }
odds_badge_exact = 정확한 값
odds_badge_estimate = 추정 ±{ $points }%
odds_badge_model = 모델 기준

## The solutions that remain

odds_all_solutions = 정답 후보가 { GROUPED($count) }가지 남았습니다{ $estimated ->
    [yes] (확률은 추정값)
   *[no] {""}
}:
odds_likeliest_solutions = 정답 후보가 { GROUPED($count) }가지 남았습니다. 유력한 후보{ $estimated ->
    [yes] (추정)
   *[no] {""}
}:
odds_likeliest_of = 정답 후보 { GROUPED($count) }가지 중 가장 유력
odds_solution = 정답은 { $cards }입니다.

## How far to trust the solution

odds_accusation_was_right = { $place }의 고발이 맞았습니다.
odds_unchecked = 근거가 되는 { $turns ->
    [yes] 턴
   *[no] 줄
}을 찾는 데 시간이 너무 오래 걸립니다. 고발하기 전에 모두 확인하세요.
odds_survives_slips = 어느 한 { $turns ->
    [yes] 턴
   *[no] 줄
}을 잘못 적었더라도 이 결론은 그대로입니다.
odds_rests_on = { JOSA($places, "을") } 잘못 적었다면 이 결론은 성립하지 않습니다. 고발하기 전에 확인하세요.
odds_proven_if_recorded_right = 모든 턴을 바르게 기록했다면 증명된 결론입니다.

## What the last turn changed

odds_ruled_out = 정답 후보 { GROUPED($count) }가지가 지워졌습니다.
odds_nothing_new = 개별 카드에 대해 새로 증명된 것은 없습니다.
