## The bound

broadcast_size = { $people }명이면 { GROUPED($turns) }턴입니다.
broadcast_no_turns = 모두가 시작 글자만으로 부모를 압니다.
broadcast_no_fewer =
    더 줄일 수는 없습니다. { $fewer }턴으로 된다고 가정해 봅시다.
      처음 { $after }턴 동안 한 사람이 읽은 글자는 { $people }명 중 최대 2^{ $after } = { $reached }명에게만 달려 있습니다.
      따라서 적어도 { $people } - { $reached } = { $alike }명은 누가 부모여도 똑같아 보입니다.
      남은 { $rest }턴으로는 최대 2^{ $rest } = { $patterns }명만 구별할 수 있는데, { $patterns } < { $alike }입니다.
broadcast_suffice =
    그만큼이면 충분합니다.
      처음 { $spread }턴 동안 부모를 포함해 2^{ $spread } = { $reached }명에게 소식이 퍼집니다.
      나머지는 후보 { $people } - { $reached } = { $suspects }명을 { $bisect }턴 동안 절반씩 줄입니다. 2^{ $bisect } = { $patterns }이므로 충분합니다.

## A verdict

broadcast_valid = 올바른 표입니다. { $people }명에 { GROUPED($turns) }턴{ $optimal ->
    [yes] 이며, 이보다 줄일 수 없습니다.
   *[no] 이지만, { $optimum }턴으로도 가능합니다.
}
broadcast_score = 점수: { $score }
broadcast_inconsistent = 일관성이 없습니다. { $turn }턴에 { $person }번이 읽지 않은 정보에 따라 행동합니다.
broadcast_ambiguous = 부모를 구별하지 못합니다. { $person }번은 부모가 { $first }번인지 { $second }번인지 끝까지 모릅니다.
broadcast_alike =
    부모가 { $first }번이든 { $second }번이든 { $person }번은 똑같이
      F로 시작합니다
broadcast_alike_turn = { $turn }턴에 { JOSA($writes, "을") } 쓰고 { $reads }번을 읽어 { JOSA($sees, "을") } 봅니다
broadcast_differ =
    그런데 { $turn }턴에는
      부모가 { $first }번이면 { JOSA($writes, "을") } 쓰고 { $reads }번을 읽습니다
      부모가 { $second }번이면 { JOSA($other_writes, "을") } 쓰고 { $other_reads }번을 읽습니다

## A trace

broadcast_heading = { $people }명, 부모 { $parent }번, { GROUPED($turns) }턴
broadcast_heading_one = { $heading }: { $person }번 사람
broadcast_person_starts = 시작할 때 { $person }번{ $count ->
    [1] 은 부모가 { $who }번임을 압니다
   *[other] 의 부모 후보는 { $who }입니다
}
broadcast_start = 시작할 때 { $people }명 중 { $sure }명이 부모를 압니다
broadcast_after_turn = { $turn }턴: 이 턴이 끝나면 { $people }명 중 { $sure }명이 부모를 압니다
broadcast_rule = T의 뜻: { $others ->
    [0] 내가 부모다
    [1] 부모는 나 또는 원에서 내 바로 다음 사람이다
   *[other] 부모는 나 또는 원에서 내 다음 { $others }명 중 한 명이다
}
broadcast_doings = { $writes } 쓰고 { $reads }번 읽어 { $sees } 확인
broadcast_knowledge = { $count ->
    [1] 확정 { $who }
   *[other] 후보 { $who }
}
broadcast_means_nothing = 부모가 누구든 같음
broadcast_means_not = 후보에서 { $who } 제외
broadcast_means_among = { $count ->
    [1] 부모는 { $who }번
   *[other] 부모는 { $who } 중 한 명
}
broadcast_in_all = ... (모두 { $count }명)
broadcast_turn = { $turn ->
    [0] 시작
   *[other] { $turn }턴
}
broadcast_person = 사람
broadcast_key_circles = 원 안의 수는 그 사람의 부모 후보 수이고, 부모를 알아내면 원이 진해집니다.
broadcast_key_lines = 선은 후보를 줄인 읽기입니다. 보드가 T이면 실선, F이면 점선입니다.
broadcast_key_bars = 막대는 부모 후보의 수를 로그 눈금으로 나타냅니다.
broadcast_listing_limit = 모두를 나열하는 것은 { $most }명까지만 가능합니다. --person으로 한 명을 고르세요
broadcast_drawing_limit = 모두를 그리는 것은 { $most }명까지만 가능합니다. --person으로 한 명을 고르세요
broadcast_picture_limit = 그림에는 행동을 { $most }개까지만 담을 수 있습니다. --person으로 한 명을 고르세요

## Bad input

broadcast_part_turns = 턴의 수
broadcast_part_parent = 부모 { $parent }번의 시작을 알리는 줄 `{ $parent }`
broadcast_part_writes = T 또는 F(부모 { $parent }번, { $person }번 사람, { $turn }턴)
broadcast_part_reads = 1부터 { $people }까지의 번호(부모 { $parent }번, { $person }번 사람, { $turn }턴)
broadcast_part_end = N = { $people }인 표의 끝
broadcast_unexpected = { JOSA($part, "이") } 와야 할 자리에 { JOSA($found, "이", "`") } 있습니다
broadcast_cut_short = 표가 중간에 끊겼습니다. { JOSA($part, "이") } 와야 합니다
broadcast_empty = 입력이 비어 있습니다. 표는 턴의 수로 시작합니다
broadcast_too_many_turns = 표가 너무 큽니다. 이 인원에서는 { $most }턴까지만 가능합니다
broadcast_too_many_situations = 표가 너무 큽니다. 서로 다른 상황은 모두 합쳐 { $most }개까지만 가능합니다
broadcast_people = N은 1 이상 { $most } 이하여야 하는데 { $people }입니다
broadcast_no_such_person = { $person }번 사람은 없습니다. 번호는 1번부터 { $people }번까지입니다
broadcast_nobody = N은 1 이상이어야 하는데 0입니다
broadcast_not_a_number = 사람 수 N이 와야 할 자리에 { JOSA($found, "이", "`") } 있습니다
broadcast_no_number = 입력이 비어 있습니다. 사람 수 N이 와야 합니다
broadcast_left_over = N 뒤에 다른 내용이 남아 있습니다
broadcast_long_input = 입력이 너무 깁니다
