## The usual mistakes

pitfall_likely = 출력이 흔한 실수와 일치합니다. 확실하지는 않지만 원인은 아마 이것입니다. { $mistake }
pitfall_counts_calls = 울음의 수를 세고 있습니다. 울음을 끝낸 오리는 다시 울 수 있습니다.
pitfall_unfinished = 녹음이 끝났을 때 모든 울음이 끝났는지 확인하지 않습니다.
pitfall_only_length = 길이만 확인합니다. 끝나지 않은 울음들의 길이를 합쳐도 울음 길이의 배수가 될 수 있습니다.
pitfall_any_letter_wakes = 울음의 첫 글자가 아닌 글자에서도 새 오리를 추가합니다.
pitfall_left_over = 오리를 한 마리씩 지워 나가면서 남은 글자를 확인하지 않습니다.
pitfall_ignores_order = 글자의 개수만 세고 순서는 확인하지 않습니다.
pitfall_whole_deal = 일당만 알면 되는데, 모든 카드의 위치를 알 때까지 기다립니다.
pitfall_card_by_card = 대답을 하나씩만 보고 추론해서, 여러 대답을 합쳐야 드러나는 사실을 놓칩니다.
pitfall_opponents_apart = 상대를 한 명씩만 검사합니다. 두 상대의 패에는 겹치는 카드가 없어야 합니다.
pitfall_near_gangs = 실제 일당과 글자가 겹치는 일당만 확인합니다.
pitfall_one_swap = 실제 배분에서 카드를 한 번만 맞바꾼 배분만 확인합니다.
pitfall_peeks = 그 사람이 읽은 글자가 아니라 실제 부모를 보고 행동을 고릅니다.
pitfall_untold = 모두가 부모를 구별하기 전에 끝납니다. 부모가 있다는 소식을 들어도 누구인지 아는 것은 아닙니다.
pitfall_from_zero = 사람의 번호를 1이 아니라 0부터 매깁니다.

## A program that is too slow

slow_but_right = 작은 입력 { $count }개에서는 답이 맞으므로, 속도만 개선하면 될 수도 있습니다.
slow_and_wrong = 다음 작은 입력에서는 답도 틀립니다: { $reason }
slow_on_all = 가장 작은 입력에서도 끝나지 않아서 답이 맞는지는 알 수 없습니다.

## Outputs pasted into the page

outputs_missing = 아직 출력 { $missing }개가 남았습니다.
outputs_wrong = 틀렸습니다: 입력 { $given }개 중 { $wrong }개에서 답이 다릅니다.
outputs_right = 모두 맞았습니다!! 다만 이 입력들은 흔한 실수만 잡아내며, 속도는 확인하지 않습니다.
outputs_scored = 모든 표가 올바릅니다. { $out_of }점 중 { $points }점입니다.
outputs_points = { $reason } ({ $out_of }점 중 { $points }점)

## The page's limits

explore_heard = { $player }번 플레이어에게 { $question }에 대해 물었고, 대답은 { $answer }장입니다.
explore_nothing_heard = 아직 아무 질문도 하지 않았습니다.
explore_games_limit = 이 페이지에서는 { $turns }턴짜리 게임 { $games }개까지만 가능합니다. 더 큰 입력에는 `whodunit vienna`를 쓰세요
explore_letters_limit = 이 페이지에서는 { GROUPED($most) }글자까지만 가능합니다. 더 큰 입력에는 `whodunit ducks`를 쓰세요
explore_people_limit = 이 페이지에서는 { $most }명까지만 가능합니다. 더 큰 입력에는 `whodunit broadcast`를 쓰세요
