## What is handed in

class_zip = 폴더도 아니고 읽을 수 있는 zip 파일도 아닙니다: { $cause }
class_many_files = 파일이 { GROUPED($most) }개를 넘습니다
class_many_megabytes = 압축을 풀면 { GROUPED($most) } MB를 넘습니다
class_deep_zips = zip 안의 zip이 { $most }겹을 넘습니다
class_notebook = Jupyter 노트북이 손상되었거나 Python이 아닙니다
class_nothing = 제출한 파일이 없습니다
class_no_program = 제출물({ $files })에 지원하는 언어의 프로그램이 없습니다
class_pasted = 파일 없이 텍스트만 붙여 넣어 언어를 알 수 없습니다
class_chosen = { $others } 대신 { $file } 파일을 채점했습니다. { $why ->
    [start] 프로그램이 이 파일에서 시작하기 때문입니다
    [name] 파일 이름을 보고 골랐습니다
    [latest] 가장 최근 파일이기 때문입니다
    [top] 가장 바깥에 있기 때문입니다
    [better] 점수가 더 좋기 때문입니다
   *[last] 이름순으로 마지막이기 때문입니다
}
class_unread = { $file } 파일은 읽지 못했습니다: { $cause }
class_late = 지각 제출
class_not_handed_in = 이 N에 대한 표를 제출하지 않았습니다
class_folders_hint = 파일마다 따로 채점합니다. 폴더 하나를 학생 한 명으로 채점하려면 --layout folders를 주세요
class_encoding = cp949, shift_jis, windows-1252 같은 인코딩 이름을 입력하세요

## Grades

class_column_student = 학생
class_full_marks = 학생 { $count }명 중 { $full }명이 만점입니다.
class_page_score = { $verdict }: 100점 중 { $score }점
class_page_file = 파일: { $file }
class_points = 100점 중 { $score }점입니다.

## A problem in a folder

problem_unknown = 그런 폴더가 없습니다. 내장 문제는 vienna(3915), broadcast(34111), ducks(12933)입니다
problem_no_variants = 폴더로 준 문제는 변형할 수 없으므로 --call이나 --files 같은 옵션을 받지 않습니다
problem_stage = 문제 준비 중
problem_fault = 프로그램이 아니라 문제 쪽의 오류입니다: { $file }: { $cause }
problem_no_tests = 문제 폴더에 테스트가 없습니다. data/secret도, .out이나 .ans가 딸린 .in 파일도, 이름이 correct로 시작하는 정답 코드가 딸린 생성기도 없습니다
problem_no_answer = 답이 없습니다. .ans나 .out 파일, 또는 이름이 correct로 시작하는 정답 코드가 필요합니다
problem_unsupported = { $file }: 문제의 `{ $what }` 기능은 지원하지 않습니다
problem_not_settings = `key: value` 형식의 줄이어야 합니다
problem_not_number = { $key } 값은 2나 0.5 같은 양수여야 합니다
problem_not_text = UTF-8 텍스트가 아닙니다. --encoding을 참고하세요
problem_outside = 문제 폴더 밖을 가리키는 링크입니다. 그 자리에 사본을 두세요
problem_large = 테스트가 { GROUPED($most) } MB를 넘습니다
problem_no_language = 지원하는 언어의 프로그램이 없습니다
problem_no_testlib = testlib.h가 필요하지만 이 폴더에도 상위 폴더에도 없습니다. --testlib을 참고하세요
problem_refused = 컴파일되지 않습니다: { $said }
problem_failed = 실행에 실패했습니다({ $ending }){ $is_silent ->
    [yes] {""}
   *[no] : { $said }
}
problem_illegal = 검증기가 이 입력을 거부합니다: { $said }
problem_disagrees = 출력이 { $answer } 파일의 답과 다릅니다
problem_refuses_answer = 문제의 정답조차 오답으로 판정합니다
problem_checker_refuses = 문제의 체커가 출력을 오답으로 판정했습니다
problem_size = { GROUPED($bytes) }바이트
