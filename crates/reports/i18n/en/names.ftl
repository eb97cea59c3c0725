# The presets' own names. A notebook always has them in English.

name_of_game = { $game ->
    [clue] Clue
    [clue-orchid] Clue with Dr. Orchid
    [clue-2023] Clue (2023)
    [master-detective] Master Detective
    [black-vienna] Black Vienna
    [vienna-contest] Black Vienna, contest rules
    [sleuth] Sleuth
   *[other] { $title }
}
name_of_group = { $group ->
    [suspects] suspects
    [weapons] weapons
    [rooms] rooms
    [letters] letters
    [gems] gems
   *[other] { $group }
}
