## A table or a move that the rules do not allow

illegal_over = 게임이 끝났습니다.
illegal_out = 고발이 틀린 뒤에는 대답은 계속하지만 이길 수는 없습니다.
illegal_not_due_ask = 질문하거나 고발하세요.
illegal_not_due_accuse = 고발하거나 차례를 마치세요.
illegal_card = 추리에 나온 카드 중 내 카드 한 장을 보여 주세요.
illegal_question = 정확히 이 카드들을 묻는 질문은 없습니다.
illegal_accusation = 고발할 카드를 지목하세요.
illegal_table = 추리는 모두를 상대로 합니다.
illegal_seat = 다른 플레이어 한 명을 지목하세요.
illegal_deck = 다른 덱의 카드입니다.
illegal_seats = 플레이어는 2명부터 { $most }명까지 가능합니다.

## The board

player_no_board = 이 판본의 게임판은 알지 못합니다. 대신 갈 수 있는 방을 알려 주세요.
player_not_a_room = { JOSA($card, "은") } 방이 아닙니다.
player_roll = 주사위 눈은 최대 { $most }입니다.

## Practice and puzzles

player_levels = 난이도는 `easy`, `medium`, `hard` 중 하나입니다.
player_not_practice = 연습 게임이 아닙니다. `# practice: level easy, seed 7` 같은 줄이 없습니다.
player_bad_label = { $line }번 줄을 `# practice: level easy, seed 7`처럼 적되, 이 게임의 시드를 쓰세요.
player_other_deal = 이 연습 게임의 시드로는 머리말의 패가 나오지 않습니다. 둘 다 원래대로 되돌리거나 새 게임을 시작하세요.
player_misfit = { $line }번 줄이 이 연습 게임의 배분과 맞지 않습니다. 이어서 하려면 그 줄부터 끝까지 지우세요.
player_bad_mark = 표시는 `bob + rope`나 `cy - plum hall`처럼 적으세요.
player_end_or_accuse = Enter를 눌러 차례를 마치거나 `accuse CARDS`를 입력하세요.
player_show_one = { JOSA($cards, "을") } 보여 주세요.
player_no_puzzle = 이 규칙으로는 이 난이도의 퍼즐을 찾지 못했습니다. 다른 난이도를 골라 보세요.

## Speed Clue

bot_referee = { $port }번 포트의 심판
bot_hung_up = `done`을 보내기 전에 연결을 끊었습니다
bot_malformed = 심판이 Speed Clue 메시지가 아닌 내용을 보냈습니다: `{ $message }`
bot_no_game = 심판이 `reset`보다 먼저 `{ $message }` 메시지를 보냈습니다
bot_impossible = 심판이 보낸 `{ $message }` 메시지는 있을 수 없는 내용입니다. { $cause }

## The box's rules

illegal_turn = 내 차례가 아닙니다.
illegal_unreadable = 알 수 없는 행동입니다.
illegal_offer = 고를 수 없는 카드이거나, 그 사람이 이미 답한 카드입니다.
illegal_search = 내 탐색 카드로는 할 수 없는 질문입니다.
illegal_last = 이 게임에는 마지막 질문이 없습니다.
illegal_room = { $room }에 있으므로 그 방을 넣어 추리해야 합니다.
illegal_passage = 여기에는 비밀 통로가 없습니다.
illegal_stay = 추리로 방금 불려 온 방에만 머물 수 있습니다.
illegal_not_due_move = 먼저 말을 움직이거나 고발하세요.
illegal_not_due_walk = 들어가거나 향할 방을 하나 고르세요.
player_puzzle_seats = 이 게임의 퍼즐은 { $least }명부터 { $most }명까지 가능합니다.
