## Comments in a new file

starter_title = { $title }. # 뒤는 주석이고, 이름은 앞부분만 적어도 됩니다.
starter_players = 플레이어를 자리 순서대로, 각자의 카드 장수와 함께 적습니다.
starter_seat = 아래 두 줄의 #을 지우고 내 자리와 카드를 적으세요.
starter_hand = 아래 두 줄의 #을 지우고 내 카드를 적으세요.
starter_leftovers = 남는 카드는 `face up: CARDS`나 `face down: 4` 같은 줄에 적습니다.
starter_events = 그다음 아래처럼 일어난 일을 한 줄에 하나씩 적으세요.
starter_face_up = 모두가 볼 수 있는 남는 카드 { $face_up }장을 적고, { $face_down ->
    [0] `face down:` 줄은 지우세요
   *[other] `face down: { $face_down }` 줄을 넣으세요
}.

## Setting up by asking

setup_games = 새 게임입니다. Tab 키로 이름을 자동 완성할 수 있습니다. { $games } 중에서 고르세요.
setup_editions = 다른 판본으로는 { JOSA($editions, "이") } 있습니다.
setup_game = 게임:
setup_seats = 플레이어를 자리 순서대로 적으세요. 패의 장수가 서로 다르면 장수도 적고, 모르면 ?를 적으세요. 예: Ann 5, Bob 5, Cy 4, Dee 4
setup_players = 플레이어:
setup_rule = { $face_up ->
    [0] 공개 카드 또는 하우스 룰(없으면 Enter, 도움말은 ?):
   *[other] 공개 카드 { $face_up }장 또는 하우스 룰(도움말은 ?):
}
setup_another_rule = 다른 규칙 또는 공개 카드(없으면 Enter):
setup_face_down = 카드 { $count }장은 뒷면으로 놓아두세요.
setup_again = { $title } 새 게임입니다. 플레이어는 { $names }입니다.
setup_face_up = 공개 카드 { $count }장:
setup_extras = 카드가 { $most }장인 사람은 누구인가요(모르면 Enter)?
setup_too_many = { $count }명까지만 적으세요.
setup_me = 나는 누구인가요(관전하려면 Enter)?
setup_hand = 내 카드 { $size }장:
house_face_up = 앞면으로 공개해 두는 남는 카드
house_face_down = 뒷면으로 놓아두는 남는 카드의 장수
house_right = 자리 순서의 반대로 답하기
house_everyone = 카드를 가진 사람이 모두 보여 주기. 첫 사람만 보여 주려면 `answers: left`
house_any = 아무 카드나 두 장으로 추리하기. 다른 장수도 가능
house_dice = 주사위를 두 개가 아니라 한 개만 굴리기
house_deck = 직접 만든 덱의 분류 하나

## The session

play_greeting = { $title } 게임을 { $file }에 기록합니다. 일어난 일을 입력하세요. 도움말은 `help`입니다.
play_greeting_new = { $title } 게임을 { $file }에 기록합니다. 일어난 일을 `{ $example }`처럼 입력하세요. 도움말은 `help`입니다.
play_set_up_meanwhile = 그사이 이 파일에 다른 게임이 만들어져서 그 게임을 이어 갑니다.
play_already_a_game = 이미 게임이 들어 있는 파일입니다. 새 파일을 지정하거나, --like 없이 이어서 하세요.
play_not_a_turn = { $line }번 줄은 턴이 아닙니다. `lines`로 목록을 볼 수 있습니다.
play_unchanged = 바뀐 것이 없습니다.
play_keep_anyway = 그래도 { $line }번 줄을 기록할까요?
play_not_kept = 기록하지 않았습니다.
play_kept = 기록했습니다. 어느 줄이 틀렸는지 알게 되면 `fix`로 고치거나 `drop`으로 빼세요.
play_taken_back = 취소한 기록:
play_undone = 마지막 변경을 취소했습니다.
play_redone = 변경을 다시 적용했습니다.
play_mended = { $line }번 줄을 고쳤습니다.
play_no_undo = 취소할 기록이 없습니다.
play_no_redo = 다시 적용할 것이 없습니다.
play_stale_redo = 그렇게 고친 뒤에 노트가 바뀌었습니다. 직접 다시 고치세요.
play_no_mend = 그런 수정안은 없습니다.
play_mends = { $line }번 줄을 고치려면 다음 중 하나를 입력하세요:
play_stopped = 중단했습니다. 노트는 저장되어 있습니다.
play_nothing_new = 새로 증명된 것은 없습니다.
play_peek = 뒷면 더미의 카드 한 장을 보고 `face down has CARD`처럼 입력하세요.
play_help_turns = 턴마다 입력하세요. 이름은 앞부분만 적어도 되고, Tab 키로 자동 완성됩니다. `{ $name }>`에서는:
play_help_lines = 노트에 쓰는 줄을 그대로 입력해도 됩니다:
play_help_commands = 다음 명령도 쓸 수 있습니다:
usage_undo = 마지막 턴이나 수정 취소하기
usage_redo = `undo`로 취소한 것 되살리기
usage_insert = 빠뜨린 턴을 그 줄 앞에 넣기
usage_fix = 그 줄 고치기
usage_drop = 그 줄을 주석으로 바꾸기
usage_mend = 모호한 줄을 그 수정안대로 고치기
usage_review = 게임 복기하기. 각자의 패는 `reveal NAME: CARDS`로 추가
usage_play_help = 이 도움말 보기
usage_play_quit = 나가기. 모두 저장되어 있음

## The prompt and the file

prompt_confirm = { $question } [y/N]
prompt_answer_first = 그 줄은 이어서 처리합니다. 먼저 y 또는 n으로 답하세요.
prompt_not_utf8 = UTF-8 텍스트가 아닌 줄이 있어서 무시했습니다.
prompt_paste_not_utf8 = 그 줄은 UTF-8 텍스트가 아닙니다. 그 줄과, 함께 또는 그 뒤에 붙여 넣은 내용을 모두 무시했습니다. 터미널을 UTF-8로 설정하고 다시 입력하세요.
store_read_only = 읽기 전용 파일입니다
store_no_file = 노트를 저장할 파일이 필요합니다.
store_not_saved = 변경을 저장하지 못했습니다: { $error }.
store_changed = 방금 파일이 바뀌어서 변경을 저장하지 않았습니다. 다시 시도하세요.
