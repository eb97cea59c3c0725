puzzle_opening = { $title }, { $level ->
    [easy] 쉬운
    [medium] 보통
   *[hard] 어려운
} 퍼즐 { $seed }번. { $deal }
puzzle_question = 이 턴들로 정답을 증명할 수 있고, 어느 턴도 빠뜨릴 수 없습니다. { JOSA($groups, "을") } 맞혀 보세요.
puzzle_group = { $group } { $hidden }장
puzzle_wrong = 아직 아닙니다. { JOSA($card, "은") } 정답 더미에 없습니다.
puzzle_right = 맞았습니다!! 정답은 { $cards }입니다. { $steps }단계로 증명할 수 있습니다.

## At the terminal

puzzle_name = 퍼즐
puzzle_prompt = 정답
puzzle_share = 공유하려면: { $command }
puzzle_start = 답이나 `hint`를 입력하세요. 자세한 내용은 `help`에 있습니다.
puzzle_hinted = 전체 { $steps }단계 중 { $given }단계까지입니다.
puzzle_all_hinted = 여기까지가 증명의 전부입니다.
puzzle_solution = 정답은 { $solution }입니다.
puzzle_help_answer = 답 제출하기
puzzle_help_hint = 증명의 다음 단계 보기
puzzle_help_resign = 포기하고 증명 전체 보기
puzzle_help_turns = 퍼즐 다시 보기
puzzle_help_quit = 나가기
