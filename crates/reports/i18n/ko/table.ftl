## What I am asked

table_roll = 내 차례입니다. 주사위를 굴리세요.
table_roll_or_passage = 내 차례입니다. 주사위를 굴리거나 { $exit } 쪽 비밀 통로로 가세요.
table_roll_or_stay = 내 차례입니다. 주사위를 굴리거나 { $room }에 머물러 추리하세요.
table_roll_stay_or_passage = 내 차례입니다. 주사위를 굴리거나, { $room }에 머물거나, { $exit } 쪽 비밀 통로로 가세요.
table_walk = { $roll }칸이 나왔습니다. { $rooms }에 들어가거나 다른 방으로 향하세요.
table_walk_short = { $roll }칸이 나와서 닿는 방이 없습니다. 향할 방을 고르세요.
table_suggest_in = { $room }에 있습니다. 여기서 추리하거나 고발하세요.
table_ask_when_out = 내 차례입니다. 한 명에게 질문하세요. 고발은 더 할 수 없습니다.
table_must_accuse = 마지막 질문이었습니다. 이제 고발하세요.
table_last_call = 질문이 끝났습니다. 지금 고발하거나 패스하세요. 마지막 기회입니다.

## Labels of moves

table_do_roll = 주사위 굴리기
table_do_passage = { $room } 쪽 비밀 통로
table_do_stay = 여기 머물기
table_do_enter = { $room }에 들어가기
table_do_head = { $room } 쪽으로({ $left }칸 부족)
table_do_step_out = { $room } 문 앞에서 기다리기
table_do_last = 마지막 질문: { $player }에게 { $cards } 묻기
table_do_wait = 차례 마치기

## Waiting, and the end

table_waits = { $name }의 차례입니다.
table_waits_for_card = { JOSA($name, "이") } 보여 줄 카드를 고르고 있습니다.
table_waits_for_last_call = 질문이 끝났습니다. { JOSA($name, "이") } 고발할지 정할 차례입니다.
table_won = { $you ->
    [yes] 내가
   *[no] { JOSA($name, "이") }
} 이겼습니다.
table_outlasted = 다른 사람의 고발이 모두 틀려서 { $you ->
    [yes] 내가
   *[no] { JOSA($name, "이") }
} 이겼습니다.
table_unsolved = 아무도 정답을 찾지 못했습니다.
table_score = 남은 칩으로 { $points }점을 얻습니다.

## Pawns. `$name` opens the sentence, and may be "You".

table_entered = { JOSA($name, "이") } 주사위를 굴렸고, { $roll }칸이 나와 { $room }에 들어갔습니다.
table_headed = { JOSA($name, "이") } 주사위를 굴렸고, { $roll }칸이 나와 { $room } 쪽으로 갔습니다. { $left }칸 남았습니다.
table_stepped_out = { JOSA($name, "이") } 주사위를 굴렸고, { $roll }칸이 나와 { $room } 문 앞으로 나갔습니다.
table_took_passage = { JOSA($name, "이") } 비밀 통로로 { $room }에 갔습니다.
table_summoned = { $you ->
    [yes] 내가
   *[no] { JOSA($name, "이") }
} { $room }에 불려 왔습니다.

## What lies on the table

table_free_choice = 자유 선택
table_half_free = { $fixed } 자유 선택
table_on_offer = { $any ->
    [yes] 고를 수 있는 카드: { $cards }.
   *[no] 고를 수 있는 카드가 없습니다.
} 남은 칩: { $pool }개.
table_laid = { $cards }({ $chips })
table_my_searches = 내 탐색 카드: { $cards }.
table_squares = 내 말({ $suspect })에서 각 방까지의 칸 수: { $ways }.
table_pawn_in = { $suspect }, { $room } 안
table_pawn_on_its_way = { $suspect }, { $room }까지 { $left }칸
table_pawn_at_start = { $suspect }, 출발 칸

## How to play

rules_aim = 카드 { $hidden }장이 숨겨져 있습니다. 가장 먼저 맞히세요. 누군가 가진 카드는 정답이 아닙니다.
rules_first_shows = 내 차례에 카드를 추리합니다. 다른 사람들이 차례로 답하고, 추리에 나온 카드를 한 장이라도 가진 첫 사람이 나에게만 한 장을 보여 줍니다.
rules_everyone_shows = 내 차례에 카드를 추리합니다. 추리에 나온 카드를 한 장이라도 가진 사람은 모두 나에게만 한 장을 보여 줍니다.
rules_search = 내 차례에 한 명에게 속성 한두 가지를 묻습니다. 그런 카드가 몇 장인지는 모두가 듣고, 속성이 둘이면 나는 그 카드도 봅니다.
rules_count = 내 차례에 한 명에게 몇 가지 카드에 대해 묻습니다. 그중 몇 장을 가졌는지 모두가 { $asks_next ->
    [yes] 듣고, 답한 사람이 다음에 질문합니다.
   *[no] 듣습니다.
}
rules_peek = 상대가 보여 줄 카드가 없으면 뒷면 더미의 카드 한 장을 봅니다.
rules_free = 어느 차례에든 아무 질문이나 할 수 있습니다.
rules_piles = 더미 맨 위의 카드로 질문합니다. 모두가 한 번씩 질문을 받은 뒤에는, 칩이 없는 카드를 아직 그 카드에 답하지 않은 사람에게 옮겨도 됩니다.
rules_chips = 대답한 장수만큼 그 카드 위에 칩을 놓습니다. 칩이 { $stop }개 이하로 남거나 쓸 카드가 없으면 각자 마지막으로 한 번 고발할 수 있습니다. 이긴 사람은 남은 칩 하나에 { $points }점을 얻습니다.
rules_search_cards = 내 탐색 카드 { $count }장 중 한 장으로 질문하고, 새로 한 장을 뽑습니다.
rules_last_question = 카드 없이 마지막 질문을 할 수도 있습니다. 그러면 반드시 고발해야 합니다.
rules_walk = 먼저 주사위를 굴려 걷거나 비밀 통로로 갑니다. 방에 들어갈 때만 추리할 수 있고, 그 방을 넣어 추리해야 합니다.
rules_summons = 추리에 나온 용의자는 그 방으로 불려 옵니다. 내 말이 불려 왔다면 다음 차례에 그 방에 머물러 추리해도 됩니다.
rules_accuse = 고발은 내 차례에 한 번만 할 수 있습니다. 틀리면 이길 수 없지만 { $asks ->
    [yes] 대답과 질문은
   *[no] 대답은
} 계속합니다.
