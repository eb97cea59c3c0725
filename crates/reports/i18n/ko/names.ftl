name_of_game = { $game ->
    [clue] 클루
    [clue-orchid] 클루(오키드 박사판)
    [clue-2023] 클루(2023년판)
    [master-detective] 마스터 디텍티브
    [black-vienna] 블랙 비엔나
    [vienna-contest] 블랙 비엔나(대회 규칙)
    [sleuth] 슬루스
   *[other] { $title }
}
name_of_group = { $group ->
    [suspects] 용의자
    [weapons] 도구
    [rooms] 방
    [letters] 글자
    [gems] 보석
   *[other] { $group }
}
