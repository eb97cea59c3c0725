## A recording, explained. `$letter` comes in quotation marks.

ducks_answer = Line { $line }: { $answer }
ducks_panel = Letters { $first } to { $last }
ducks_duck = duck { $duck }
ducks_one = 1 duck: no two calls need overlap.
ducks_forced = { $ducks } ducks: at letter { $at }, { $ducks } calls must be open at once.
ducks_searched = { $ducks } ducks: { $ducks } calls are open at letter { $at }, and no other way to share out the letters needs fewer.
ducks_not_ready = Impossible: letter { $at } is { $letter }, and no duck can be ready to say it.
ducks_impossible = Impossible: { $cause }.
ducks_stranger = letter { $at } is { $letter }, which is not in `{ $call }`{ $zero ->
        [yes] {" "}(UTF-16 is read only if it starts with a byte order mark)
       *[no] {""}
    }
ducks_unfinished = Unfinished: duck { $duck } starts a call at letter { $since } and never says `{ $rest }`.

## Its picture

ducks_title = Who says what, and when
ducks_heading = Line { $line }. { $finding }
ducks_letter = letter
ducks_recording = recording

## Bad input, and limits

ducks_call_length = a call has 1 to { $most } letters
ducks_call_words = a call is one word, with no white space or control characters
ducks_empty = the input is empty: expected a recording
ducks_picture_limit = the limit for a picture is { $most } letters in all
ducks_work_limit = this call's repeated letters can be shared out in too many ways: the work limit is { $at_once } counters at once and { $in_all } in all
ducks_explaining_limit = this call's repeated letters can be shared out in too many ways to explain: the work limit is { $most } partial ways
ducks_too_long_to_search = with a call that comes back to a letter, the limit is { $most } letters in a recording
ducks_too_long_to_explain = the limit for an explanation is { $most } letters
ducks_exactly = the answer is { $most }
ducks_between = the answer is at least { $least } and at most { $most }
ducks_at_least = the answer is at least { $least }, or else -1
