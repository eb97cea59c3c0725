consult_usage_grid = 확률 보기. `tells`를 붙이면 플레이 방식도 반영
consult_usage_why = 카드의 위치 증명하기. 표시 하나만 보려면 `why NAME CARD`
consult_usage_rivals = 상대가 본 내 카드와, 상대가 정답에 얼마나 가까운지 보기
consult_usage_advise = 할 일과 그 이유 듣기. { $suggests ->
    [yes] 방을 정하려면 `advise hall / study`
   *[no] 고를 수 있는 질문을 정하려면 `advise CARDS / CARDS`
}
consult_usage_where = 방마다 가장 좋은 질문 보기. 내 방과 주사위 눈을 넣으려면 `where hall 7`
consult_usage_show = 그 추리에 보여 줄 카드 고르기
consult_usage_ask = 질문마다 얻는 정보 보기. `discreet`를 붙이면 조언과 같은 순서
consult_usage_lines = 노트를 줄 번호와 함께 보기
consult_misuse = `{ $usage }` 형식으로 입력하세요({ $meaning })
consult_no_command = { JOSA($line, "은", "`") } 명령이 아닙니다. `help`로 명령 목록을 볼 수 있습니다
consult_nobody_shows = 이 게임에서는 보여 줄 카드를 고르지 않습니다
consult_show_what = `show CARDS` 또는 `show NAME CARDS` 형식으로 입력하세요
