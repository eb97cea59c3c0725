## Everywhere

page_back_up = 백업
page_cancel = 취소
page_close = 닫기
page_save = 저장
page_stop = 중단
page_stopped = 중단했습니다.
page_try_again = 다시 시도
page_undo = 실행 취소
page_working = 계산 중…
page_opening = 노트를 여는 중…
page_turn = { $turn }턴
page_so_many_of = { $picked }/{ $due }
page_hide = 화면 가리기
page_hidden = 화면을 가렸습니다
page_no_peeking = 엿보기 금지
page_tap_to_return = 누르면 돌아갑니다
page_not_saved = 저장하지 못했습니다. 브라우저의 저장 공간이 가득 찼거나 꺼져 있습니다.
page_newer = 새 버전이 준비되었습니다.
page_reload = 새로 고침
page_other_tab = 다른 탭에서 이 게임을 바꿨습니다.
page_just_changed = 방금 게임이 바뀌어서 저장하지 않았습니다.
page_form_dropped = 입력하던 내용을 버렸습니다.
page_done = { $edit }.
page_undone = 실행 취소: { $edit }.
page_redone = 다시 실행: { $edit }.

## The engine and its host

page_needs_server = 이 페이지는 턴마다 서버 컴퓨터와 연결되어 있어야 합니다.
page_no_server = 서버가 응답하지 않습니다. 컴퓨터에서 whodunit이 아직 실행 중인가요?
page_new_link = 컴퓨터가 모르는 링크입니다. 지금 컴퓨터에 표시된 링크를 여세요.
page_too_long = 노트로 쓰기에는 너무 깁니다.
page_engine_failed = 엔진에 오류가 생겼습니다.
page_needs_host = 이 페이지를 열려면 서버에 연결되어 있어야 합니다.
page_offline = 오프라인에서도 쓸 수 있습니다.
page_fetching = 엔진을 내려받는 중…
page_no_engine = 엔진을 불러오지 못했거나 메모리가 부족합니다.

## Games and files

page_games = 게임 목록
page_keeping = 게임은 이 브라우저에만 저장되고, Safari는 7일 동안 방문하지 않으면 게임을 지웁니다. 계속 보관하려면 시작하기 전에 이 페이지를 홈 화면에 추가하거나(공유 → 홈 화면에 추가) 백업하세요.
page_back_up_all = 모두 백업
page_open_file = 파일 열기
page_unread = 읽지 못한 노트
page_is_open = 열림
page_progress = { $practice ->
    [yes] 연습: { $title }
   *[no] { $title }
}, { $turns }턴
page_download = { $players }, { $date } 다운로드
page_delete = { $players }, { $date } 삭제
page_delete_for_good = 영구 삭제
page_keep_it = 그대로 두기
page_not_opened = { $file } 파일을 열지 못했습니다. { $reason }
page_file_too_long = 노트로 쓰기에는 너무 깁니다.
page_file_unreadable = 읽을 수 없는 파일입니다.
page_backup_damaged = 백업 파일이지만 내용이 바뀌었거나 잘렸습니다.
page_games_restored = 게임 { $restored }개를 복원했습니다. { $here }개는 이미 있었습니다.
page_decks_restored = 덱 { $restored }개를 복원했습니다.
page_tables_restored = 테이블 { $restored }개를 복원했습니다.
page_deck_renamed = “{ $taken }” 덱이 이미 있어서 “{ $title }” 덱으로 저장했습니다.

## Setting up

page_new_game = 새 게임
page_start = 게임 시작
page_the_game = 게임 설정
page_game = 게임
page_box = 판본
page_house_rules = 하우스 룰:
page_as_in_box = 기본 규칙대로
page_who_answers = 추리에 답하는 사람
page_answers = { $way ->
    [left] 왼쪽으로 돌아 카드를 가진 첫 사람
    [right] 오른쪽으로 돌아 카드를 가진 첫 사람
   *[everyone] 카드를 가진 사람 모두
}
page_suggestion_names = 추리할 때 부르는 카드
page_names_cards = { $any ->
    [0] 분류마다 한 장씩
   *[other] 아무 카드나 { $any }장
}
page_cards_hidden = 숨기는 카드 수
page_we_roll = 주사위
page_dice = { $dice }개
page_the_seats = 자리
page_players = 플레이어
page_player = 플레이어 { $seat }
page_in_turn_order = 차례 순서대로
page_cards_held = 카드 장수
page_seat_name = { $seat }번 자리의 이름
page_move_on = { $name } 한 자리 뒤로 옮기기
page_seat_cards = { $seat }번 자리의 카드 { $step ->
    [fewer] 줄이기
    [more] 늘리기
   *[count] 장수
}
page_i_am = 내 자리
page_watching = 관전만 하기
page_unsure = 누가 카드를 더 받았는지 모름
page_leftover_cards = 남는 카드 { $step ->
    [fewer] 줄이기
    [more] 늘리기
   *[count] 장수
}
page_left_over = 남는 카드: { $cards }장
page_face_up = 공개
page_face_down = 뒷면
page_lower_hands = 남는 카드가 있으면 그만큼 패의 장수를 줄이세요.
page_deal_as_box = 기본 규칙대로 나누기
page_your_cards = 내 카드
page_face_up_for_all = 모두가 보는 공개 카드
page_who_are_you = 내 자리를 고르세요
page_too_many = 패의 합이 { $cards }장 많습니다
page_your_cards_due = 내 카드: { $picked }/{ $due }
page_face_up_due = 공개 카드: { $picked }/{ $due }
page_players_and_rules = 플레이어와 규칙
page_turns_follow = 각 턴은 그 플레이어를 따라가고, 패스는 다시 계산합니다.

## Decks of one's own

page_custom_deck = 직접 만든 덱
page_last_deck = 지난 게임의 덱
page_my_deck = 내 덱
page_numbered_deck = { $title } { $number }
page_deck_title = 덱 이름
page_deck_title_hint = 이 덱을 저장할 이름
page_a_turn = 턴 진행 방식
page_turn_kind = { $kind ->
    [search] 이름 속 단어로 질문
    [inquiry] 한 명에게 장수 질문
    [everyone] 추리하면 가진 사람 모두가 보여 줌
   *[first] 추리하면 가진 첫 사람이 보여 줌
}
page_group = 분류 { $group }
page_group_name = 분류 { $group }의 이름
page_name = 이름
page_hidden_cards = 숨길 장수
page_group_hidden = 분류 { $group }에서 숨길 { $step ->
    [fewer] 장수 줄이기
    [more] 장수 늘리기
   *[count] 장수
}
page_group_cards = 분류 { $group }의 카드
page_group_cards_hint = 쉼표로 구분한 카드 이름
page_remove_group = 분류 { $group } 삭제
page_group_removed = { $group }번 분류를 삭제했습니다.
page_add_group = 분류 추가
page_finish_deck = 덱을 완성하세요
page_forget_deck = 이 덱 삭제
page_deck_forgotten = “{ $title }” 덱을 삭제했습니다.
page_deck_changed = “{ $title }” 덱에 바뀐 내용을 저장했습니다.
page_example_suspects = 용의자
page_example_suspect_cards = 집사, 요리사, 정원사, 상속녀, 목사
page_example_motives = 동기
page_example_motive_cards = 질투, 공포, 탐욕, 사랑, 자존심, 복수

## The table

page_views = 화면
page_grid = 추리표
page_turns = 턴
page_ask_tab = 조언
page_review = 복기
page_record_whose = { $mine ->
    [yes] 내 턴 기록
   *[no] { $name }의 턴 기록
}
page_next_game = 다음 게임
page_redo = 다시 실행
page_solved_as = 해결: { $cards }
page_may_peek = 뒷면 더미의 카드 한 장을 볼 수 있습니다.
page_note_it = 기록하기
page_unreadable = 이 노트를 읽을 수 없습니다
page_mend_text = 텍스트 고치기
page_standing = 수사 현황
page_solved = 해결
page_no_odds = 추리표에 확률은 없지만, 증명된 것은 모두 나와 있습니다.
page_record_every_turn = 내 턴과 다른 사람의 턴을 모두 기록하세요.
page_slip = 잘못 적은 곳이 있습니다
page_correct = 수정
page_correct_turn = { $turn }턴 수정
page_remove = 삭제
page_remove_turn = { $turn }턴 삭제
page_table_is_wrong = 내 패, 자리 또는 규칙 고치기
page_doubt = 어떤 뜻인가요?

## The grid

page_grid_caption = 각 카드를 누가 가지고 있는지 보여 줍니다. 숫자는 백분율입니다.
page_card = 카드
page_me = (나)
page_mine = (내 카드)
page_lies_face_up = 공개
page_yes = 있음
page_no = 없음
page_just_proven = 방금 증명됨
page_has_seen_it = 본 적 있음
page_trend = { $up ->
    [yes] 상승
   *[no] 하락
}
page_legend_has = 있음
page_legend_lacks = 없음
page_legend_percent = 확률(%)
page_legend_moved = 방금 바뀜
page_legend_seen = 내 카드를 봄
page_legend_tap = 표시를 누르면 증명을 볼 수 있습니다.
page_cross = 가위표
page_ringed_cross = 동그라미 친 가위표
page_explain = 카드 설명 보기
page_read_tells = 행동 단서 읽기: 묻고 보여 준 카드로 짐작하기
page_which_card = 어느 카드인가요?
page_about = 대상
page_anyone = 누구든
page_critical = 꼭 필요
page_rests_on = 근거가 되는 턴
page_deal_fits = 모든 턴에 들어맞는 배분
page_other_deal_fits = 역시 들어맞는 배분

## Turns

page_no_turns = 아직 기록이 없습니다. 기록한 턴은 여기에서 고치거나 옮길 수 있습니다.
page_add_missed = 빠뜨린 턴 추가
page_edit_text = 텍스트로 편집
page_could_be_slip = 잘못 적었을 수 있음
page_in_conflict = 모순
page_move_turn = { $turn }턴 옮기기
page_where_was_it = 어디로 옮길까요?
page_put_first = 맨 앞으로
page_put_after = { $turn }턴 뒤로
page_as_text = 노트 텍스트
page_notebook = 노트
page_text_is_older = 이 내용을 입력한 뒤에 게임이 바뀌었습니다. 저장하면 바뀐 내용을 덮어씁니다.
page_record_turn = { $turn }턴 기록
page_delete_turn = 이 턴 삭제
page_move_this_turn = 이 턴 옮기기
page_save_and_next = 저장하고 다음
page_whose_turn = 누구의 차례
page_kind_of_turn = 턴의 종류
page_suggests = 추리
page_asks = 질문
page_accuses = 고발
page_shows_everyone = 모두에게 공개
page_own_note = 내 메모
page_pick_cards = 카드를 고르세요
page_who_showed = 카드를 보여 준 사람
page_who_showed_due = 누가 보여 주었나요?
page_nobody = 아무도 없음
page_missed_it = 놓침
page_not_sure = 잘 모름
page_which_shown = { $you ->
    [yes] 내가 보여 준 카드는?
   *[no] { $name } 님이 보여 준 카드는?
}
page_showed = { $later ->
    [yes] { $name } 님이 보여 준 카드(게임이 끝난 뒤에 알게 됨)
   *[no] { $name } 님이 보여 준 카드
}
page_who_asked = 질문을 받은 사람
page_who_asked_due = 누구에게 물었나요?
page_about_what = 무엇을 물었나요?
page_inquiry_card = 질문 카드
page_traits = 물어본 속성
page_one_by_one = 카드를 한 장씩 고르기
page_printed_cards = 질문 카드에서 고르기
page_how_many_held = 가지고 있는 장수
page_cards_seen = 또는 내가 본 카드
page_which_cards = 어느 카드인가요?
page_how_many = 몇 장인가요?
page_it_was = 결과
page_wrong = 틀림
page_right = 맞음
page_secret = 틀림(카드 비공개)
page_wrong_or_right = 맞았나요, 틀렸나요?
page_i_learned = 알게 된 대상
page_holds = 보유 여부
page_has = 있음
page_lacks = 없음
page_exactly = 정확히
page_at_least = 적어도
page_at_most = 많아야
page_how_many_of_them = 그중 몇 장
page_about_whom = 누구에 대한 메모인가요?

## Advice

page_what_to_do = 지금 할 일
page_only_watching = 관전 중에는 조언을 받을 수 없습니다.
page_mend_first = 잘못 적은 곳을 먼저 고치세요.
page_game_over = 게임이 끝났습니다.
page_take_advice = 조언대로 하기
page_each_room = 방마다 가장 좋은 질문
page_next_best = 그다음으로 좋은 질문
page_bits = { $bits }비트
page_bits_hint = 1비트는 정답의 불확실성을 절반으로 줄입니다. 질문을 누르면 그 질문을 씁니다.
page_rivals = 상대
page_i_am_in = 내 위치
page_any_room = 아무 방이나
page_and_i = 지금 상황
page_suggest_here = 여기서 추리
page_yet_to_roll = 주사위 굴리기 전
page_must_leave = 이 방에서 나가야 함
page_rolled = 주사위 눈 { $roll }
page_only_ask = 질문 대상 제한
page_on_offer = 고를 수 있는 질문:
page_every_card = 모든 카드
page_cards_on_offer = 고를 수 있는 질문 카드
page_not_listed = 목록에 없는 카드
page_add_to_offer = 목록에 추가
page_clear = 비우기
page_offer_cleared = 목록을 비웠습니다.

## The review

page_invitation = 게임이 끝나면 모두의 카드를 입력해서 누가 가장 먼저 알 수 있었는지 확인해 보세요.
page_could_have_known = 누가 알 수 있었을까
page_hands = 각자의 패
page_reveal = 공개
page_reveal_whose = { $name } 공개
page_change = 변경
page_change_whose = { $name } 변경
page_cards_of = { $owner ->
    [hidden] 정답 카드
    [down] 뒷면 더미의 카드
   *[player] { $name }의 카드
}
page_proven_picked = 증명된 카드는 미리 골라 두었습니다.
page_forget_hand = 이 패 지우기
page_swap = 맞바꾸기
page_swap_whose = { $name }의 패 맞바꾸기
page_with = 바꿀 상대
page_with_whose = 누구의 패와 바꿀까요?
page_chart = 턴마다 각 플레이어에게 남은 정답 후보의 수입니다. 결과는 아래 목록에 있습니다.
page_lessons = 배울 점
page_smaller_points = 사소한 점

## Practice and puzzles

page_practice = 연습
page_practice_welcome = 프로그램과 겨루거나 짧은 퍼즐의 정답을 찾아보세요.
page_challenge = 도전 설정
page_level = 난이도
page_level_name = { $level ->
    [easy] 쉬움
    [medium] 보통
   *[hard] 어려움
}
page_notes = 추리표 작성
page_fills_itself = 자동으로 채우기
page_on_paper = 종이에 하듯 직접 표시
page_deal_number = 배분 번호
page_deal_number_hint = 같은 배분으로 다시 할 때 쓰는 번호
page_deal = 카드 나누기
page_dealing = 카드를 나누는 중…
page_a_puzzle = 퍼즐 풀기
page_others_playing = 상대가 플레이하는 중…
page_take_turn = 내 차례 진행
page_my_turn = 내 차례
page_my_accusation = 내 고발
page_i_suggest = 추리
page_i_ask = 질문
page_i_accuse = 고발
page_suggest = 추리하기
page_ask = 질문하기
page_accuse = 고발하기
page_wrong_ends = 고발이 틀리면 게임이 끝납니다.
page_hint = 힌트
page_give_up = 포기
page_really_give_up = 포기하고 정답을 볼까요?
page_play_on = 계속하기
page_pencil_has = 있음
page_pencil_lacks = 없음
page_pencil_legend = 칸을 한 번 누르면 ×, 두 번 누르면 ✓가 되고, 한 번 더 누르면 지워집니다.
page_mark_card = 카드 표시하기
page_check_marks = 내 표시 검사
page_my_marks = 내 표시
page_show_marks = 내 표시 보기
page_see_for_yourself = 직접 볼 수 있는 카드입니다.
page_not_proven = 증명되지 않음
page_could_have_proved = 증명할 수 있었던 것
page_puzzle = 퍼즐
page_puzzle_answer = 정답
page_argument = 증명
page_answer = 답 제출
page_checking = 확인 중…
page_another_puzzle = 다른 퍼즐
page_share = 공유
page_link = 링크
page_copy_link = 링크 복사
page_in_terminal = 터미널에서:

## The first screen

page_language = 언어
page_language_name = 한국어
page_motto = 작은 단서로 숨겨진 것을 알아내세요.
page_solve = 문제 풀기
page_solve_about = 대회 문제 세 개를 힌트와 함께 풀고, 내 프로그램을 검사합니다.
page_play = 게임하기
page_play_about = 보드게임이 없어도 클루, 블랙 비엔나, 슬루스를 즐길 수 있습니다.
page_keep_notes = 노트 쓰기
page_keep_notes_about = 지금 하고 있는 게임의 확률과 다음에 할 질문을 알려 줍니다.
page_start_page = 첫 화면
page_back = 뒤로

## The contest problems

page_problem_title = { $problem ->
    [vienna] 블랙 비엔나
    [broadcast] 멀티 커뮤니케이션
   *[ducks] 오리
}
page_problem_about = { $problem ->
    [vienna] 숨겨진 카드는 무엇일까? POJ 3915
    [broadcast] 부모는 누구일까? BOJ 34111
   *[ducks] 오리는 몇 마리일까? BOJ 12933
}
page_problem_tabs = 문제 메뉴
page_problem_tab = { $tab ->
    [explore] 살펴보기
    [build] 만들기
    [check] 내 코드 검사
   *[read] 문제
}
page_example = 예제
page_input = 입력
page_output = 출력
page_stuck = 막혔다면
page_hint_number = 힌트 { $number }
page_editorial = 전체 풀이
page_solution_in = { $name } 예시 코드
page_turn_before = 이전 턴
page_turn_after = 다음 턴
page_after_turn = { $turn ->
    [0] 시작할 때
   *[other] { $turns }턴 중 { $turn }턴이 끝난 뒤
}
page_recording = 녹음
page_recording_field = 들린 글자
page_games_field = 대회 입력 형식의 게임
page_generate = 게임 만들기
page_game_generated = 새 게임을 만들었습니다.
page_game_number = 게임
page_considers = { $count ->
    [1] { $player }번 플레이어: 일당을 알아냄
   *[other] { $player }번 플레이어: 가능한 일당 { $count }가지
}
page_judge_table = 표 채점
page_table_people = 표의 N
page_table_field = 제출 형식의 표
page_open_table = 표 열기
page_table_opened = { $file } 파일을 열었습니다.
page_watch = 가장 짧은 전략
page_watch_spoils = 보면 풀이를 알게 됩니다.
page_show_protocol = 그래도 보기
page_people = 사람 수
page_parent = 부모
page_ring_key = 색칠된 원은 부모를 아는 사람입니다. 선은 후보를 줄인 읽기이며, T이면 실선, F이면 점선입니다.
page_what_happens = 진행 과정
page_board = 나만의 전략
page_board_about = 지금까지 읽은 글자에 따라 각자 무엇을 쓰고 누구의 보드를 읽을지 고르세요. 첫 글자는 자기 시작 글자이고, 부모는 T입니다. 전략은 이 브라우저에 저장됩니다.
page_turn_count = 턴 수
page_board_turn = 행동을 정할 턴
page_has_read = { $person }번이 읽은 글자: { $read }
page_suspects = { $count ->
    [1] 부모는 { $who }번으로 확정
   *[other] 후보 { $who }
}
page_writes = 쓰기
page_reads = 읽기
page_writes_when = { $person }번이 읽은 글자가 { $read }일 때 쓸 글자
page_reads_when = { $person }번이 읽은 글자가 { $read }일 때 읽을 보드
page_at_the_end = 마지막 턴이 끝난 뒤
page_not_yet = 아직입니다. 다음 사람들이 부모를 모릅니다.
page_start_again = 처음부터 다시
page_board_cleared = 행동을 모두 지웠습니다.
page_download_table = 표 다운로드
page_check_about = 어디서든 내 프로그램에 각 입력을 넣어 실행하고, 출력을 붙여 넣으세요.
page_input_number = 입력 { $number }
page_output_number = 입력 { $number }에 대한 내 출력
page_paste_output = 내 프로그램의 출력
page_copy_input = 입력 복사
page_copied = 복사했습니다.
page_why_so = 이유 보기
page_result = 결과

## The game's table

page_table = 테이블
page_how_to_play = 게임 방법
page_just_dealt = 카드를 나누었습니다.
page_latest = 최근 턴
page_waiting_for = { $name } 님을 기다리는 중…
page_on_turn = (차례)
page_out = 탈락
page_winner = 승리
page_holds_cards = 패 { $cards }장
page_cards_left = { $cards }장 남음
page_stock = 남은 탐색 카드: { $cards }장
page_chips = 칩 { $chips }개
page_map = 저택
page_passage = { $room }까지 비밀 통로
page_on_the_way = { $room }까지 { $left }칸 남음
page_choose_room = 방 고르기
page_whom_to_ask = 질문할 사람
page_whom_to_ask_due = 누구에게 질문할까요?
page_last_question = 마지막 질문
page_then_accuse = 카드가 필요 없지만, 그다음에 반드시 고발해야 합니다.
page_wrong_is_out = 틀리면 이길 수 없습니다.
page_ruled_out = 정답 아님
page_crosses = 가위표가 있는 카드는 내 추리표에서 지워진 카드입니다.
page_plain_facts = 드러난 사실만 채우기
page_free_play = 자유 플레이: 더미와 주사위 없이 무엇이든 질문

## Friends

page_with_friends = 친구와 게임하기
page_back_to_table = { $title } 테이블로 돌아가기
page_phones = 휴대폰
page_phone_each = 각자 한 대씩
page_one_phone = 한 대를 돌려 가며
page_your_name = 내 이름
page_name_due = 이름을 입력하세요
page_names_due = 이름을 둘 이상 입력하세요
page_name_or_program = 이름 (비워 두면 프로그램)
page_programs_fill = 빈자리에는 프로그램이 앉습니다.
page_set_table = 테이블 열기
page_invite = 친구 초대
page_seated = { $seats }명 중 { $taken }명 참가: { $names }
page_code = 링크의 QR 코드
page_only_here = 이 링크는 이 컴퓨터에서만 열립니다. 휴대폰을 쓰려면 whodunit serve --lan을 실행하고, 출력된 링크를 여세요.
page_finding_table = 테이블을 찾는 중…
page_table_gone = 닫혔거나 없는 테이블입니다.
page_forget_table = 목록에서 지우기
page_too_many_phones = 서버에 접속할 수 있는 휴대폰 수가 다 찼습니다.
page_sit_down = 자리에 앉기
page_take_seat = 내 자리로 돌아가기
page_game_begun = 게임이 이미 시작되었습니다. 내 자리가 있다면 방장에게 새 링크를 받으세요. 방장은 참가자 누구에게나 받을 수 있습니다.
page_empty_seat = 빈자리: 아무도 오지 않으면 프로그램이 앉습니다
page_free_seat = { $name } 님 자리 비우기
page_lost_seat = { $name } 님이 자리를 잃었나요?
page_lost_seat_hint = 새 링크는 한 번만 쓸 수 있고, 쓰면 이전 휴대폰은 자리를 잃습니다. 모두에게 알리며, 이전 휴대폰이 아직 테이블에 있으면 링크는 무효가 됩니다.
page_new_seat_link = 새 링크 주기
page_to_program = 프로그램에 넘기기
page_leave_table = 테이블 떠나기
page_leave_hint = 프로그램이 내 자리에 앉습니다.
page_leave_for_good = 지금 떠나기
page_close_table = 테이블 닫기
page_close_hint = 모두의 게임을 끝내고 삭제합니다.
page_close_for_good = 완전히 닫기
page_pass_to = { $name } 님에게 넘기기
page_tap_if = { $name } 님이라면 누르세요
page_whose_review = 복기할 사람
page_rematch = 한 판 더
page_keep_game = 게임 목록에 저장
page_game_kept = 게임 목록에 저장했습니다
page_host = 방장
page_program = 프로그램
page_link_is_out = 새 링크
page_seat_gone = 이 휴대폰은 자리를 잃었습니다.
page_back_to_seat = 프로그램에서 내 자리 되찾기
page_noted = 확인
