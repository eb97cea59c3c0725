## Inputs

judge_valid = valid
judge_invalid = invalid: { $cause }
judge_far_too_long = far longer than any legal input
judge_empty = the input is empty
judge_byte_order_mark = a byte order mark; save the file as plain ASCII
judge_no_break_space = a no-break space; use a plain one
judge_carriage_return = a carriage return; lines end with a line feed alone
judge_tab = a tab; words are separated by one space
judge_byte = byte { $byte } is not printable ASCII
judge_unended = the last line must end with a line feed
judge_layout = expected { $expected_is ->
        [end] the end of the input
       *[text] `{ $expected }`
    }, found { $found_is ->
        [end] the end of the input
        [blank] a blank line
       *[text] `{ $found }`
    }
judge_no_game = there must be at least one game
judge_many_games = there may be at most { $most ->
        [one] 1 game
       *[other] { $most } games
    }
judge_turns = a game has 2 to { $most } turns, not { $turns }
judge_self_question = player { $player } asks in turn { $turn }, and questions themselves
judge_letter = letter { $at } is '{ $letter }', not { $letters }
judge_length = a recording has { $least } to { $most } letters
judge_not_people = expected N, found `{ $word }`
judge_after_people = expected nothing after N, found `{ $word }`
judge_other_people = N is { $legal }, not { $people }
judge_no_shape = { $problem } has no shape `{ $name }`; it has { $names }

## Variants and packages

judge_only_for = only { $owner } has this, not { $given }
judge_call_letters = a call has only the letters a to z
judge_call_repeats = `{ $call }` repeats the letter { $letter }, which makes it a far harder problem that counters do not solve; choose a call of different letters, such as `croak`
judge_range = { $what ->
        [call] the length of a call
        [people] N
        [values] the number of values of N
       *[most] the limit
    } must be from { $least } to { $most }, not { $value }
judge_not_empty = the folder is not empty, and nothing is ever overwritten
judge_no_files = { $format } gives a program only standard input; of our formats, cms alone has files
judge_fresh_seed = the secret data comes from --seed { $seed }; give that to `grade` or `export` for the same data again
judge_seed_unused = --seed changes nothing here, since the only input is N: see --people
judge_kattis_name = Kattis takes only folder names in a-z and 0-9
judge_cms_name = CMS takes only letters, digits, _ and - in a name, so the task is called { $name }
judge_load_domjudge = zip what is in the folder, not the folder, and import that
judge_load_cms = import the folder with cmsImportTask
judge_load_dmoj = move the folder to the judge's problems. On the site, paste statement.md, allow partial points, and set { $seconds } s and { $kilobytes } KB

## Outputs

judge_finding = { $finding ->
        [right] right
        [wrong] wrong
       *[malformed] malformed
    }: { $reason }
judge_with_points = { $reason } ({ $points } of { $most } points)
judge_right = { $count ->
        [one] the answer is right
       *[other] all { $count } answers are right
    }
judge_differs = expected { $expected }, got { $got_is ->
        [answer] { $got }
        [nothing] nothing
       *[word] `{ $got }`
    }
judge_in_game = game { $number }: { $reason }
judge_in_recording = recording { $number }: { $reason }
judge_surplus = `{ $word }` follows the last answer
judge_valid_table = a valid table with L = { $turns }
judge_inconsistent = inconsistent: person { $person } cannot tell parent { $one } from parent { $other } before turn { $turn }, yet acts differently
judge_ambiguous = ambiguous: person { $person } cannot tell parent { $one } from parent { $other } at the end
judge_spelling = found `{ $word }`, but { $is_letter ->
        [yes] T and F are capitals
       *[no] a number has no sign and no leading zero
    }
judge_no_file = { $name } is missing or empty
judge_flood = the output is longer than { $megabytes } MB
judge_respaced = the white space differs from the jury's
judge_long_file = longer than { $megabytes } MB
judge_jury_wrong = the jury's answer is not right: { $reason }
judge_one_standard_input = only one file can be standard input
judge_late_flag = `{ $flag }` is no flag, or belongs before the files
judge_expected_words = expected { $usage }
judge_not_output_only = only broadcast is an output-only task
judge_many_outputs = expected one file for each N: { $most }, not { $given }
judge_entry = { $file } is { $finding }
judge_no_entry = none

## Score sheets

judge_column_points = points
judge_points = { $points } of { $most }
judge_total = total

## Runs

judge_verdict = { $verdict ->
        [accepted] accepted
        [wrong_answer] wrong answer
        [time_limit] time limit
        [memory_limit] memory limit
        [output_limit] output limit
        [run_error] run error
        [compile_error] compile error
       *[not_graded] not graded
    }
judge_over_time = more than { $seconds } s of CPU time
judge_over_clock = still running after { $seconds } s on the clock
judge_over_memory = more than { $megabytes } MB resident
judge_over_output = more than { $megabytes } MB printed
judge_compiler_slow = the compiler needs more than a minute
judge_compiler_large = the compiler needs more than 2 GB
judge_wanted_file = if it reads { $name }, give --files

## What keeps a program from being tested

judge_no_sources = there is no source file here ({ $extensions })
judge_not_source = not a source file ({ $extensions }); put -- before a command
judge_long_source = the file is longer than 16 MB
judge_link = the file is a link, which may lead to somebody else's; put a copy in its place
judge_cannot_run = cannot run `{ $program }`: { $slip ->
        [not_installed] it is not installed; install it, or see --compile and --run
        [one_word] { $error }; there is no shell, so give the program and each argument as separate words
        [no_dot] { $error }; put ./ before a program in this folder
        [no_interpreter] { $error }; a script needs its interpreter before it
       *[none] { $error }
    }
judge_toolchain = even an empty { $name } program fails here{ $is_silent ->
        [yes] , within these limits
       *[no] : { $said }
    }
judge_unconfinable = cannot confine programs here, which takes { $has_landlock ->
        [yes] user namespaces, or root with the right to change user
       *[no] Linux 6.2 or later with Landlock
    }. --unconfined runs them as you, with your files and your network
judge_unconfined = programs run as you, with your files and your network
judge_override = expected LANGUAGE=COMMAND; the languages are { $names }
judge_quotation = a quotation mark is not closed
judge_seconds = expected seconds, such as 2 or 0.5
judge_megabytes = expected megabytes, such as 256

## Stress tests

judge_stage_testing = testing
judge_stage_shrinking = shrinking
judge_run_number = run { $number }
judge_headline = { $verdict ->
        [wrong_answer] WRONG ANSWER
        [time_limit] TIME LIMIT
        [memory_limit] MEMORY LIMIT
        [output_limit] OUTPUT LIMIT
       *[run_error] RUN ERROR
    }: { $reason }
judge_compile_error = COMPILE ERROR
judge_accepted = ACCEPTED: no failure in { $cases ->
        [one] 1 case
       *[other] { GROUPED($cases) } cases
    }. The slowest took { $seconds } s of CPU time.
judge_unfinished = UNFINISHED: no failure in { $cases ->
        [one] 1 case
       *[other] { GROUPED($cases) } cases
    }, but --cases left { $left ->
        [one] 1 edge case
       *[other] { $left } edge cases
    } unrun.
judge_found = Found in case { $number } ({ $shape }).
judge_found_shrunk = Found in case { $number } ({ $shape }), and shrunk from { $from } to { $to }.
judge_size_letters = { GROUPED($letters) } letters
judge_size_turns = { $games ->
        [one] { $turns } turns
       *[other] { GROUPED($turns) } turns in { $games } games
    }
judge_shrinking_cut = Shrinking ran out of time: a longer --shrink-time may get further.
judge_title_input = Input:
judge_title_expected = Expected:
judge_title_got = Got:
judge_title_errors = Standard error:
judge_title_why = Why:
judge_title_compiler = The compiler says:
judge_nothing = (nothing)
judge_saved = Saved as { $input } and { $answer }
judge_unsaved = cannot save in { $folder }: { $error }

## Grades

judge_stage_grading = grading
judge_graded = graded { $done } of { $count }: { $file }, { $verdict }
judge_stopped = grading stopped: { $cause }
judge_points_lost = { $points } of { $most } for N = { $people }
judge_column_file = file
judge_column_verdict = verdict
judge_column_score = score
judge_column_time = CPU
judge_column_input = input
judge_column_why = why
judge_full_marks = Full marks for { $full } of { $count ->
        [one] 1 file
       *[other] { $count } files
    }.
judge_group = Input { $number } fails { $files }:
judge_more_in_json = ... (--json has it all)
judge_skipped = not graded, as no known language: { $files }
judge_ungraded = no grade for { $file }: { $cause }
judge_one_standard_output = only one of --json and --csv can have standard output
judge_foreign_sheet = this is not a sheet of grades as whodunit left it, so it is not replaced; give --csv another name
