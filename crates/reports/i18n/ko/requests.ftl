request_no_notebook = 노트도 백업 파일도 아닙니다.
request_not_utf8 = 읽을 수 없는 글자가 있습니다. UTF-8로 저장한 뒤 다시 여세요.
request_seats = 플레이어는 2명부터 { $most }명까지 가능합니다.
request_any_cards = 카드

## Heads of the grid's columns

request_you = 나
request_hidden = 정답
request_face_down = 뒷면

## Endings

request_won = { $you ->
    [yes] 내가
   *[no] { JOSA($name, "이") }
} 이겼습니다: { $cards }.
request_nobody_won = 모두의 고발이 틀려서 이긴 사람이 없습니다.

## Edits, with no full stop

request_recorded = { $turn }턴 기록됨
request_corrected = { $turn }턴 수정됨
request_deleted = { $turn }턴 삭제됨
request_moved = { $corrected ->
    [yes] { $turn }턴 수정 후
   *[no] { $turn }턴에서
} { $to }턴으로 이동됨
request_revealed = 패 공개됨
request_forgotten = 공개한 패 지워짐
request_swapped = 패 맞바뀜
request_reseated = 게임 설정 변경됨
request_retyped = 텍스트 변경됨
