## A game, explained

vienna_game = { $number }번째 게임: 패 { $hands }, 일당 { $gang }
vienna_column_gangs = 아직 가능한 일당의 수
vienna_column_turn = 턴
vienna_column_asked = 대상
vienna_column_about = 질문
vienna_column_holds = 대답
vienna_column_player = { $player }번
vienna_known = 확정
vienna_player = { $player }번 플레이어
vienna_nobody_knows = 답: ?. 마지막 턴이 끝나도 아무도 일당을 모릅니다.
vienna_one_knows = 답: { $turn }. 일당이 { $gang }임을 { $player }번 플레이어가 가장 먼저 알아냅니다.
vienna_two_know = 답: { $turn }. 일당이 { $gang }임을 { $one }번과 { $other }번 플레이어가 가장 먼저 알아냅니다.
vienna_all_know = 답: { $turn }. 일당이 { $gang }임을 세 플레이어가 동시에 알아냅니다.
vienna_doubts = { $player }번 플레이어가 지우지 못한 일당은 { $count }가지입니다:
vienna_why = { $player }번 플레이어의 입장에서 본 이유:
vienna_closest = { $player }번 플레이어가 가장 가깝지만, 다음 두 배분에서는 모든 대답이 같습니다:
vienna_real_deal = 패 { $hands }, 일당 { $gang }  (실제 배분)
vienna_other_deal = 패 { $hands }, 일당 { $gang }
vienna_argument_limit = 증명은 { $most }턴 이하인 게임에서만 보여 줍니다.
vienna_disagreement = 카드 엔진과 대회용 풀이의 결과가 다릅니다. 이것은 버그입니다

## Bad input

vienna_part_length = 게임의 턴 수 또는 끝을 알리는 0
vienna_part_hand = { $player }번 플레이어의 패
vienna_part_gang = 일당
vienna_part_asked = 질문을 받은 플레이어(1~3)
vienna_part_question = 질문
vienna_part_answer = 대답(0~3)
vienna_part_end = 마지막 0 다음에는 입력의 끝
vienna_not_a_card = { JOSA($letter, "은") } 카드가 아닙니다. 카드는 A부터 R까지입니다
vienna_repeated = 한 단어에 카드 { JOSA($card, "이") } 두 번 나옵니다
vienna_dealt_twice = 카드 { JOSA($card, "이") } 두 번 배분되었습니다
vienna_wrong_size = { JOSA($part, "은") } { $size }장이어야 하는데 { JOSA($letters, "은", "`") } { $given }장입니다
vienna_false_answer = { $player }번 플레이어가 { $question }에 { $answer }장이라고 대답했지만, 패 { $hand }에는 그중 { $held }장이 있습니다
vienna_unexpected = { JOSA($part, "이") } 와야 할 자리에 { JOSA($found, "이", "`") } 있습니다
vienna_cut_short = 게임 도중에 입력이 끝났습니다. { JOSA($part, "이") } 와야 합니다
vienna_too_many_turns = 한 게임은 { $most }턴까지만 가능합니다
vienna_empty = 입력이 비어 있습니다. 게임의 턴 수가 와야 합니다
