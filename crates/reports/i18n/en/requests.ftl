# What the engine tells the web page about its games and files.

request_no_notebook = It is not a notebook or a backup.
request_not_utf8 = Some of its letters cannot be read. Save it as UTF-8, and open it again.
request_seats = A table seats 2 to { $most } players.
request_any_cards = cards

## Heads of the grid's columns

request_you = You
request_hidden = Hidden
request_face_down = Face down

## Endings

request_won =
    { $you ->
        [yes] You won: { $cards }.
       *[no] { $name } won: { $cards }.
    }
request_nobody_won = Everyone accused wrongly, so nobody won.

## Edits, with no full stop

request_recorded = Turn { $turn } recorded
request_corrected = Turn { $turn } corrected
request_deleted = Turn { $turn } deleted
request_moved =
    { $corrected ->
        [yes] Turn { $turn } corrected and moved to { $to }
       *[no] Turn { $turn } moved to { $to }
    }
request_revealed = Hand revealed
request_forgotten = Hand forgotten
request_swapped = Hands swapped
request_reseated = Table changed
request_retyped = Text changed
