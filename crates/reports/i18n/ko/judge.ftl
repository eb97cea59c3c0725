## Inputs

judge_valid = 올바른 입력입니다
judge_invalid = 잘못된 입력입니다: { $cause }
judge_far_too_long = 조건에 맞는 어떤 입력보다도 훨씬 깁니다
judge_empty = 입력이 비어 있습니다
judge_byte_order_mark = BOM이 있습니다. 파일을 일반 ASCII로 저장하세요
judge_no_break_space = 줄 바꿈 없는 공백(NBSP)이 있습니다. 일반 공백을 쓰세요
judge_carriage_return = 캐리지 리턴(CR)이 있습니다. 줄은 LF만으로 끝나야 합니다
judge_tab = 탭이 있습니다. 단어는 공백 하나로 구분해야 합니다
judge_byte = 바이트 { JOSA($byte, "은") } 출력 가능한 ASCII 문자가 아닙니다
judge_unended = 마지막 줄은 줄 바꿈(LF)으로 끝나야 합니다
judge_layout = { $expected_is ->
    [end] 입력이 끝나야
   *[text] { JOSA($expected, "이", "`") } 와야
} 하는데 { $found_is ->
    [end] 입력이 끝났습니다
    [blank] 빈 줄이 있습니다
   *[text] { JOSA($found, "이", "`") } 있습니다
}
judge_no_game = 게임이 적어도 하나 있어야 합니다
judge_many_games = 게임은 { $most }개까지만 가능합니다
judge_turns = 한 게임은 2턴 이상 { $most }턴 이하여야 하는데 { $turns }턴입니다
judge_self_question = { $turn }턴에 { $player }번 플레이어가 자기 자신에게 질문합니다
judge_letter = { $at }번째 글자 '{ $letter }'에 문제가 있습니다. { $letters }만 쓸 수 있습니다
judge_length = 녹음은 { $least }글자 이상 { $most }글자 이하여야 합니다
judge_not_people = N이 와야 할 자리에 { JOSA($word, "이", "`") } 있습니다
judge_after_people = N 뒤에는 아무것도 없어야 하는데 { JOSA($word, "이", "`") } 있습니다
judge_other_people = N은 { $legal }만 가능한데 { $people }입니다
judge_no_shape = { $problem }에는 `{ $name }` 유형이 없습니다. 있는 유형은 { $names }입니다

## Variants and packages

judge_only_for = { $owner }에만 있는 기능이므로 { $given }에는 쓸 수 없습니다
judge_call_letters = 울음에는 a부터 z까지의 글자만 쓸 수 있습니다
judge_call_repeats = `{ $call }`에는 글자 { JOSA($letter, "이") } 반복되어, 카운터로는 풀 수 없는 훨씬 어려운 문제가 됩니다. `croak`처럼 글자가 모두 다른 울음을 고르세요
judge_range = { $what ->
    [call] 울음의 길이는
    [people] N은
    [values] N 값의 개수는
   *[most] 상한은
} { $least } 이상 { $most } 이하여야 하는데 { $value }입니다
judge_not_empty = 폴더가 비어 있지 않습니다. 기존 파일은 덮어쓰지 않습니다
judge_no_files = { $format } 형식은 프로그램에 표준 입력만 줍니다. 파일 입출력은 cms 형식에서만 됩니다
judge_fresh_seed = 비공개 데이터는 --seed { JOSA($seed, "으로") } 만들었습니다. 같은 데이터가 다시 필요하면 `grade`나 `export`에 이 옵션을 주세요
judge_seed_unused = 입력이 N뿐이므로 --seed를 주어도 달라지는 것이 없습니다. --people을 참고하세요
judge_kattis_name = Kattis는 a-z와 0-9로 된 폴더 이름만 받습니다
judge_cms_name = CMS는 이름에 영문자, 숫자, _, -만 받으므로 문제 이름을 { JOSA($name, "으로") } 정했습니다
judge_load_domjudge = 폴더 자체가 아니라 폴더 안의 내용을 zip으로 압축해서 가져오세요
judge_load_cms = cmsImportTask로 폴더를 가져오세요
judge_load_dmoj = 폴더를 채점기의 문제 폴더로 옮기세요. 사이트에서는 statement.md를 붙여 넣고, 부분 점수를 허용하고, 제한을 { $seconds }초와 { $kilobytes } KB로 설정하세요

## Outputs

judge_finding = { $finding ->
    [right] 맞았습니다!!
    [wrong] 틀렸습니다:
   *[malformed] 출력 형식이 잘못되었습니다:
} { $reason }
judge_with_points = { $reason } ({ $most }점 중 { $points }점)
judge_right = { $count ->
    [1] 답이 맞습니다
   *[other] 답 { $count }개가 모두 맞습니다
}
judge_differs = 정답은 { $expected }인데 { $got_is ->
    [answer] { JOSA($got, "을") } 출력했습니다
    [nothing] 아무것도 출력하지 않았습니다
   *[word] { JOSA($got, "을", "`") } 출력했습니다
}
judge_in_game = { $number }번째 게임: { $reason }
judge_in_recording = { $number }번째 녹음: { $reason }
judge_surplus = 마지막 답 뒤에 { JOSA($word, "이", "`") } 더 있습니다
judge_valid_table = L = { $turns }인 올바른 표입니다
judge_inconsistent = 일관성이 없습니다. { $person }번은 { $turn }턴 전까지 부모가 { $one }번인지 { $other }번인지 구별할 수 없는데도 다르게 행동합니다
judge_ambiguous = { $person }번은 부모가 { $one }번인지 { $other }번인지 끝까지 구별하지 못합니다
judge_spelling = { JOSA($word, "을", "`") } 출력했는데, { $is_letter ->
    [yes] T와 F는 대문자여야 합니다
   *[no] 수 앞에는 부호나 0을 붙일 수 없습니다
}
judge_no_file = { $name } 파일이 없거나 비어 있습니다
judge_flood = 출력이 { $megabytes } MB를 넘습니다
judge_respaced = 공백이 정답 파일과 다릅니다
judge_long_file = { $megabytes } MB를 넘습니다
judge_jury_wrong = 정답 파일이 올바르지 않습니다: { $reason }
judge_one_standard_input = 표준 입력으로는 파일 하나만 받을 수 있습니다
judge_late_flag = { JOSA($flag, "은", "`") } 없는 옵션이거나, 파일보다 앞에 써야 하는 옵션입니다
judge_expected_words = { $usage } 형식으로 입력하세요
judge_not_output_only = 출력만 제출하는 문제는 broadcast뿐입니다
judge_many_outputs = N마다 하나씩 파일 { $most }개가 필요한데 { $given }개입니다
judge_entry = { $file }: { $finding }
judge_no_entry = 없음

## Score sheets

judge_column_points = 점수
judge_points = { $points } / { $most }
judge_total = 합계

## Runs

judge_verdict = { $verdict ->
    [accepted] 맞았습니다!!
    [wrong_answer] 틀렸습니다
    [time_limit] 시간 초과
    [memory_limit] 메모리 초과
    [output_limit] 출력 초과
    [run_error] 런타임 에러
    [compile_error] 컴파일 에러
   *[not_graded] 채점 불가
}
judge_over_time = CPU 시간이 { $seconds }초를 넘었습니다
judge_over_clock = 실제 시간으로 { $seconds }초가 지나도 끝나지 않았습니다
judge_over_memory = 메모리를 { $megabytes } MB 넘게 썼습니다
judge_over_output = { $megabytes } MB 넘게 출력했습니다
judge_compiler_slow = 컴파일이 1분 넘게 걸립니다
judge_compiler_large = 컴파일에 메모리가 2 GB 넘게 필요합니다
judge_wanted_file = { $name } 파일을 읽는 프로그램이라면 --files를 주세요

## What keeps a program from being tested

judge_no_sources = 소스 파일({ $extensions })이 없습니다
judge_not_source = 소스 파일({ $extensions })이 아닙니다. 명령을 실행하려면 앞에 --를 쓰세요
judge_long_source = 파일이 16 MB를 넘습니다
judge_link = 링크는 다른 사람의 파일을 가리킬 수도 있습니다. 그 자리에 사본을 두세요
judge_cannot_run = `{ $program }` 실행에 실패했습니다: { $slip ->
    [not_installed] 설치되어 있지 않습니다. 설치하거나 --compile과 --run을 참고하세요
    [one_word] { $error }. 셸을 거치지 않으므로 프로그램과 각 인자를 따로 주세요
    [no_dot] { $error }. 현재 폴더의 프로그램 앞에는 ./를 붙이세요
    [no_interpreter] { $error }. 스크립트 앞에는 인터프리터를 써야 합니다
   *[none] { $error }
}
judge_toolchain = 여기서는 빈 { $name } 프로그램조차 { $is_silent ->
    [yes] 이 제한 안에서 실행되지 않습니다
   *[no] 실패합니다: { $said }
}
judge_unconfinable = 여기서는 프로그램을 격리할 수 없습니다. 격리하려면 { $has_landlock ->
    [yes] 사용자 네임스페이스나, 사용자를 바꿀 수 있는 root 권한이
   *[no] Landlock을 지원하는 Linux 6.2 이상이
} 필요합니다. --unconfined를 주면 내 권한으로 실행되어 내 파일과 네트워크에 접근할 수 있게 됩니다
judge_unconfined = 프로그램이 내 권한으로 실행되어 내 파일과 네트워크에 접근할 수 있습니다
judge_override = LANGUAGE=COMMAND 형식이어야 합니다. 쓸 수 있는 언어는 { $names }입니다
judge_quotation = 따옴표가 닫히지 않았습니다
judge_seconds = 2나 0.5처럼 초 단위로 입력하세요
judge_megabytes = 256처럼 MB 단위로 입력하세요

## Stress tests

judge_stage_testing = 테스트 중
judge_stage_shrinking = 반례 줄이는 중
judge_run_number = { $number }번째 실행
judge_headline = { $verdict ->
    [wrong_answer] 틀렸습니다
    [time_limit] 시간 초과
    [memory_limit] 메모리 초과
    [output_limit] 출력 초과
   *[run_error] 런타임 에러
}: { $reason }
judge_compile_error = 컴파일 에러
judge_accepted = 맞았습니다!! 테스트 케이스 { GROUPED($cases) }개를 모두 통과했습니다. 가장 오래 걸린 CPU 시간은 { $seconds }초입니다.
judge_unfinished = 채점 미완료: 테스트 케이스 { GROUPED($cases) }개는 통과했지만, --cases 때문에 엣지 케이스 { $left }개를 실행하지 못했습니다.
judge_found = { $number }번째 테스트 케이스({ $shape })에서 찾았습니다.
judge_found_shrunk = { $number }번째 테스트 케이스({ $shape })에서 찾았고, { $from }에서 { JOSA($to, "으로") } 줄였습니다.
judge_size_letters = { GROUPED($letters) }글자
judge_size_turns = { $games ->
    [1] { $turns }턴
   *[other] { $games }게임 { GROUPED($turns) }턴
}
judge_shrinking_cut = 반례를 줄이다가 시간이 다 되었습니다. --shrink-time을 늘리면 더 줄어들 수도 있습니다.
judge_title_input = 입력:
judge_title_expected = 정답:
judge_title_got = 내 출력:
judge_title_errors = 표준 에러:
judge_title_why = 이유:
judge_title_compiler = 컴파일러 메시지:
judge_nothing = (없음)
judge_saved = { $input }, { $answer } 파일로 저장했습니다
judge_unsaved = { $folder }에 저장할 수 없습니다: { $error }

## Grades

judge_stage_grading = 채점 중
judge_graded = { $count }개 중 { $done }개 채점: { $file }, { $verdict }
judge_stopped = 채점이 중단되었습니다: { $cause }
judge_points_lost = N = { $people }에서 { $most }점 중 { $points }점
judge_column_file = 파일
judge_column_verdict = 결과
judge_column_score = 점수
judge_column_time = 시간
judge_column_input = 입력
judge_column_why = 이유
judge_full_marks = 파일 { $count }개 중 { $full }개가 만점입니다.
judge_group = { $number }번 입력에서 실패한 제출({ $files }):
judge_more_in_json = ... (전체는 --json으로 볼 수 있습니다)
judge_skipped = 언어를 알 수 없어 채점하지 않았습니다: { $files }
judge_ungraded = { $file } 파일을 채점하지 못했습니다: { $cause }
judge_one_standard_output = --json과 --csv 중 하나만 표준 출력으로 보낼 수 있습니다
judge_foreign_sheet = whodunit이 저장한 그대로의 성적표가 아니므로 덮어쓰지 않습니다. --csv에 다른 이름을 주세요
