## A recording, explained

ducks_answer = { $line }번 줄: { $answer }
ducks_panel = { $first }~{ $last }번째 글자
ducks_duck = 오리 { $duck }
ducks_one = 1마리: 울음이 서로 겹치지 않아도 됩니다.
ducks_forced = { $ducks }마리: { $at }번째 글자에서 울음 { $ducks }개가 동시에 진행 중일 수밖에 없습니다.
ducks_searched = { $ducks }마리: { $at }번째 글자에서 울음 { $ducks }개가 진행 중이고, 글자를 달리 나누어도 이보다 줄일 수 없습니다.
ducks_not_ready = 불가능: { $at }번째 글자는 { $letter }인데, 이 글자를 낼 차례인 오리가 없습니다.
ducks_impossible = 불가능: { $cause }.
ducks_stranger = { $at }번째 글자 { JOSA($letter, "은") } `{ $call }`에 없는 글자입니다{ $zero ->
    [yes] (UTF-16은 BOM으로 시작할 때만 읽습니다)
   *[no] {""}
}
ducks_unfinished = 끝나지 않은 울음: { $duck }번 오리가 { $since }번째 글자에서 울기 시작했지만 `{ $rest }` 소리를 끝내 내지 않습니다.

## Its picture

ducks_title = 누가 언제 어떤 소리를 냈는가
ducks_heading = { $line }번 줄. { $finding }
ducks_letter = 글자
ducks_recording = 녹음

## Bad input, and limits

ducks_call_length = 울음은 1글자 이상 { $most }글자 이하여야 합니다
ducks_call_words = 울음은 공백이나 제어 문자가 없는 한 단어여야 합니다
ducks_empty = 입력이 비어 있습니다. 녹음이 와야 합니다
ducks_picture_limit = 그림에는 모두 합쳐 { $most }글자까지만 담을 수 있습니다
ducks_work_limit = 울음에 반복되는 글자를 나누는 방법이 너무 많습니다. 계산 한도는 카운터가 동시에 { $at_once }개, 모두 합쳐 { $in_all }개입니다
ducks_explaining_limit = 울음에 반복되는 글자를 나누는 방법이 너무 많아 설명할 수 없습니다. 계산 한도는 중간 상태 { $most }가지입니다
ducks_too_long_to_search = 같은 글자가 다시 나오는 울음이면 녹음은 { $most }글자까지만 가능합니다
ducks_too_long_to_explain = 설명은 { $most }글자까지만 가능합니다
ducks_exactly = 답은 { $most }입니다
ducks_between = 답은 { $least } 이상 { $most } 이하입니다
ducks_at_least = 답은 { $least } 이상이거나 -1입니다
