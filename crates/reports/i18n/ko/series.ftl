series_playing = 게임 진행 중
series_played = { $title }, { $players }명, { GROUPED($games) }게임, 평균 { $turns }턴.
series_won = 그중 도전자가 { $wins }게임을 이겼습니다.
series_share = 추정 승률은 { $share }입니다(95% 신뢰 구간 { $low }~{ $high }). 실력이 같다면 { $fair }입니다.
series_seats = { $title }의 플레이어 수는 { $seats }명입니다
