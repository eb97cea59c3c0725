## What is handed in

class_zip = not a folder, nor a zip that can be read: { $cause }
class_many_files = more than { GROUPED($most) } files
class_many_megabytes = more than { GROUPED($most) } MB once unpacked
class_deep_zips = zips within zips, more than { $most } deep
class_notebook = the notebook is damaged, or not in Python
class_nothing = nothing was handed in
class_no_program = no program in a known language among { $files }
class_pasted = text was pasted in, and no file says what language it is in
class_chosen = { $file } was graded rather than { $others }, { $why ->
        [start] since the program starts there
        [name] for its name
        [latest] as the latest
        [top] as the nearest to the top
        [better] for the better score
       *[last] as the last by name
    }
class_unread = { $file } was not read: { $cause }
class_late = late
class_not_handed_in = no table was handed in for this N
class_folders_hint = each file is graded apart; for a row for each folder, give --layout folders
class_encoding = expected an encoding, such as cp949, shift_jis or windows-1252

## Grades

class_column_student = student
class_full_marks = Full marks for { $full } of { $count ->
        [one] 1 student
       *[other] { $count } students
    }.
class_page_score = { $verdict }: { $score } of 100 points
class_page_file = File: { $file }
class_points = It earns { $score } of 100 points.

## A problem in a folder

problem_unknown = no such folder, and the built-in problems are vienna (3915), broadcast (34111) and ducks (12933)
problem_no_variants = a problem in a folder has no variants, so it takes no such flag as --call or --files
problem_stage = preparing the problem
problem_fault = the problem is at fault, not the program: { $file }: { $cause }
problem_no_tests = the problem's folder has no tests: no data/secret, no .in file with its .out or .ans, and no generator beside a solution named correct
problem_no_answer = there is no answer for it, in a .ans or .out file or from a solution named correct
problem_unsupported = { $file }: `{ $what }` is not supported in a problem
problem_not_settings = expected lines of `key: value`
problem_not_number = { $key } needs a positive number, such as 2 or 0.5
problem_not_text = not UTF-8 text; see --encoding
problem_outside = a link that leads out of the problem's folder; put a copy in its place
problem_large = more than { GROUPED($most) } MB of tests
problem_no_language = no program in a known language
problem_no_testlib = it includes testlib.h, which is not in or above the folder; see --testlib
problem_refused = it does not compile: { $said }
problem_failed = it failed ({ $ending }){ $is_silent ->
        [yes] {""}
       *[no] : { $said }
    }
problem_illegal = the validator refuses this input: { $said }
problem_disagrees = it does not give the answer in { $answer }
problem_refuses_answer = it refuses the problem's own answer
problem_checker_refuses = the problem's checker refuses the output
problem_size = { GROUPED($bytes) } bytes
