# `$rest` is every item but the last, with commas between.
list_and = { $rest } and { $last }
list_or = { $rest } or { $last }
