practice_opening = { $title }, 난이도 { $level ->
    [easy] 쉬움
    [medium] 보통
   *[hard] 어려움
}, 시드 { $seed }. { $deal }

## What is asked of me

practice_suggest = 내 차례입니다. 추리하거나 고발하세요.
practice_ask = 내 차례입니다. 한 명에게 질문하거나 고발하세요.
practice_accuse = 지금 고발하거나 차례를 마치세요.
practice_show = { JOSA($name, "이") } { JOSA($about, "을") } 추리합니다. { JOSA($choice, "을") } 보여 주세요.
practice_show_after_passes = { JOSA($name, "이") } { JOSA($about, "을") } 추리합니다. { JOSA($passers, "은") } 패스했습니다. { JOSA($choice, "을") } 보여 주세요.

## The end

practice_out = 고발이 틀려서 탈락했습니다.
practice_gave_up = 포기했습니다.
practice_solution = 정답은 { $solution }입니다.

## Between moves

practice_proven = 정답이 { $solution }임을 증명할 수 있습니다. `accuse`만 입력하면 이대로 고발합니다.
practice_chances = 정답 후보가 { GROUPED($solutions) }가지 남았습니다. 정답 더미에 있을 확률{ $estimated ->
    [yes] (추정)
   *[no] {""}
}:
practice_likeliest = 정답 후보가 { GROUPED($solutions) }가지 남았습니다. 가장 유력한 후보는 { $cards }이고, 확률은 { $chance }{ $estimated ->
    [yes] 로 추정됩니다
   *[no] 입니다
}.
practice_remain = 정답 후보가 { GROUPED($solutions) }가지 남았습니다.

## At the terminal

practice_prompt = { $due ->
    [suggest] 추리
    [ask] 질문
    [show] 보여 줄 카드
    [accuse] 차례 마치기
    [roll] 이동
    [walk] 방
    [final] 마지막 기회
   *[over] 게임 끝
}
practice_end_turn = Enter를 눌러 차례를 마치거나 `accuse CARDS`로 고발하세요.
practice_example = `{ $example }`처럼 입력하세요. 자세한 내용은 `help`에 있습니다.
practice_mark_it = 언제든 `NAME + CARD`나 `NAME - CARDS`처럼 입력해서 표시하세요.
practice_confirm = { JOSA($card, "은") } 정답 더미에 없다는 것을 이미 알고 있습니다. 그래도 고발할까요?
practice_go_on = 이어서 하려면: whodunit cards practice --file { $file }
practice_review = 모든 자리의 시점에서 복기하려면: whodunit cards review { $file }
practice_is_over = 게임이 끝났습니다. Enter를 누르면 나갑니다.
practice_file_taken = 이미 게임이 들어 있는 파일입니다. 새 파일을 지정하거나, --file만 주어 이어서 하세요.
practice_file_other = 연습 게임이 아닙니다. 같은 규칙으로 연습하려면 --like를 쓰세요.
practice_help = 내 차례에는 `{ $example }`처럼 질문을 입력하세요. 이름은 앞부분만 적어도 되고, Tab 키로 자동 완성됩니다.
practice_help_accuse = 정답 지목하기. 틀리면 게임 끝
practice_help_hint = 최선의 수와 그 이유 듣기
practice_help_auto = 그 수대로 진행하기
practice_help_turns = 지금까지의 진행 보기
practice_help_resign = 포기하고 정답 보기
practice_help_help = 이 도움말 보기
practice_help_quit = 나가기. 게임은 저장되어 있음

## The box's rules

practice_teach_move = Enter를 누르면 주사위를 굴립니다. `passage`나 `stay`도 됩니다. 자세한 내용은 `rules`와 `help`에 있습니다.
practice_teach_walk = 방 이름을 입력하세요.
practice_teach_accuse = { $may_pass ->
    [yes] `accuse CARDS` 또는 `pass`를 입력하세요.
   *[no] `accuse CARDS`를 입력하세요.
}
practice_help_roll = 주사위 굴리기(Enter도 됨). 그다음 방 이름 입력
practice_help_passage = 대신 비밀 통로로 가기
practice_help_stay = 불려 온 방에 머물러 추리하기
practice_help_last = 카드 없이 질문하기. 그다음 반드시 고발
practice_help_table = 각자 앞에 놓인 카드나 말의 위치 보기
practice_help_rules = 게임 방법 읽기
