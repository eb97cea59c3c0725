# What the host of a table of friends refuses.

friends_gone = This table is closed.
friends_no_seat = You have no seat at this table.
friends_host_only = Only the host can do that.
friends_no_name = Type a name first.
friends_full = Every seat is taken.
friends_begun = The game has begun.
friends_old_ticket = This link no longer works: it was used or replaced, or the seat’s old phone is still at the table.
friends_too_many = This server has { $most } tables, which is its limit. A host must close one first.
friends_too_long = This table has had all the moves that it can keep. Set a new one.
friends_not_kept = The server could not save this, so nothing has changed: { $reason }
friends_damaged = The table’s log is damaged at entry { $line }.
friends_newer = The table’s log is from a newer version of whodunit.
friends_skipped = { $file } is left as it is. { $reason }

## What everyone is told when a seat changes hands

friends_linked = { $by } made a new link for { $name }’s seat.
friends_claimed = { $name }’s seat moved to another phone, which sees that hand.
friends_returned = { $name } is at the table, on the same phone.
friends_vacated = A program now plays for { $name }.
