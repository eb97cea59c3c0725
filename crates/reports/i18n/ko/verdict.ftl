## What to do: sentences without their full stop

verdict_accuse = 지금 고발하세요: { $cards }
verdict_not_yet = 아직 고발하지 마세요
verdict_ask = { $player }에게 { $cards }에 대해 물어보세요
verdict_suggest = { JOSA($cards, "을") } 추리하세요
verdict_enter = { $room }에 들어가서 { JOSA($cards, "을") } 추리하세요
verdict_head_for = { JOSA($room, "으로") } 가서 { JOSA($cards, "을") } 추리하세요
verdict_passage = 비밀 통로로 이동해서 { JOSA($cards, "을") } 추리하세요
verdict_passage_and_walk = 비밀 통로로 이동한 다음 { JOSA($room, "으로") } 가서 { JOSA($cards, "을") } 추리하세요
verdict_via = { $entry }에 들어간 다음, 그다음 차례에 비밀 통로로 이동해서 { JOSA($cards, "을") } 추리하세요
verdict_out_and_back = { $room }에서 나갔다가 그다음 차례에 돌아와서 { JOSA($cards, "을") } 추리하세요
verdict_wait = 아직 고발하지 마세요. 다음 차례에는 { $plan }
verdict_roll = 주사위를 굴리세요. 계획: { $plan }
verdict_stay = 여기 머무세요. { $plan }
verdict_last = 마지막 질문을 한 뒤 고발하세요. { $plan }
verdict_move_on = 갈 수 있게 되면 다른 방으로 가세요. 그때까지는 { $plan }
verdict_last_question = 먼저 마지막 질문을 쓰세요. { $plan }.

## Why

verdict_times = { $games }번 중 약 { $times }번
verdict_proven = 지금까지 본 것에 들어맞는 다른 후보는 없습니다.
verdict_out = 고발이 틀려서 이길 수는 없지만, 내 차례에는 계속 질문합니다.
verdict_now_or_never = 증명되지는 않았지만 가장 유력한 후보이고, 다른 기회는 없습니다.
verdict_gamble = 지금 고발하면 { $right } 맞고, 기다리면 { $waiting }밖에 이기지 못합니다.
verdict_gamble_in_danger = 지금 고발하면 { $right } 맞습니다. 기다리면 내 다음 차례 전에 상대가 이길 가능성이 높고, 그중 { JOSA($rival, "이") } 가장 유력합니다.
verdict_too_soon = 가장 유력한 후보도 { $right }밖에 맞지 않고, 기다리면 { $waiting } 이깁니다.
verdict_long_shot = 가장 유력한 후보도 아직 맞을 가능성이 낮고, 기다리면 { $waiting } 이깁니다.
verdict_nothing_to_learn = { $rooms ->
    [0] 지금 고를 수 있는 질문으로는
    [1] 이 방에서는
   *[other] 이 방들에서는
} 더 알아낼 것이 거의 없습니다.
verdict_travel = 이동에 드는 시간이 아깝지 않을 만큼 알아낼 수 있습니다.
verdict_finish = 대답을 듣고 나면 가장 유력한 후보가 { $after } 맞습니다.
verdict_peek = { JOSA($rival, "은") } 여기에 답할 수 없으므로 뒷면 더미의 카드 한 장을 볼 수 있습니다.
verdict_isolate = { JOSA($own, "은") } 내 카드이므로 어떤 대답이 나와도 { $open }에 대해 알게 { $rivals ->
    [1] 됩니다
   *[other] 되고, 상대들은 덜 알게 됩니다
}.
verdict_learn = 내주는 정보에 비해 얻는 것이 가장 많습니다.
verdict_learn_so_much = 내주는 정보에 비해 얻는 것이 가장 많습니다. 가장 유력한 후보가 지금은 { $right } 맞고, 이 질문 뒤에는 { $after } 맞습니다.
verdict_reads_tells = 상대의 행동 단서까지 반영한 값입니다. 추리표만 보면 지금은 { $plain } 맞습니다.
verdict_about = 약 { $percent }
verdict_outlook = { $free ->
        [yes] 어떤 질문이든 할 수 있다면 이런 상황의 승률은 { $chance }입니다. 빠짐없이 추론하고 증명될 때까지 기다리는 상대를 가정한 추정값입니다.
       *[no] 이런 상황의 승률은 { $chance }입니다. 빠짐없이 추론하고 증명될 때까지 기다리는 상대를 가정한 추정값입니다.
    }

## The list of rooms

verdict_rooms = 방마다 가장 좋은 추리와, 행동 단서를 포함해 얻을 정보의 추정값:
verdict_bits = { $bits }비트
verdict_room_spent = { $room }: 더 알아낼 것이 거의 없음
verdict_room_far = { $cards } (약 { $turns }턴)

## Which card to show

verdict_show = { JOSA($card, "을") } 보여 주세요
verdict_pass = 패스하세요
verdict_show_none = 이 중에 내 카드는 없습니다.
verdict_show_only = 이 중에 내 카드는 이것뿐입니다.
verdict_show_seen = { JOSA($asker, "이") } 이미 본 카드입니다.
verdict_show_public = 내가 가지고 있다는 것을 이미 누구나 알아낼 수 있는 카드입니다.
verdict_show_alike = { JOSA($other, "을") } 보여 주어도 { JOSA($asker, "이") } 얻는 정보는 비슷할 것으로 추정됩니다.
verdict_show_leaves = { $asker }의 정답 후보가 이 카드를 보여 주면 약 { $left }가지, { JOSA($other, "을") } 보여 주면 { $fewer }가지 남을 것으로 추정됩니다.

## The rivals

verdict_rival = { $seen ->
    [0] { JOSA($name, "은") } 내 카드를 본 적이 없습니다.
   *[other] { JOSA($name, "은") } 내 카드 중 { JOSA($cards, "을") } 보았습니다.
} 정답을 알고 있을 확률은 { $chance }입니다.
verdict_rival_out = { JOSA($name, "은") } 탈락했고, { $seen ->
    [0] 내 카드를 본 적이 없습니다
   *[other] 내 카드 중 { JOSA($cards, "을") } 보았습니다
}.
verdict_rivals_model = 확률은 추정값입니다. 상대가 빠짐없이 추론하고, 보여 준 적 있는 카드를 다시 보여 주며, 정답을 알면 바로 고발한다고 가정했습니다.
