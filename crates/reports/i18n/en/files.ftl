terminal_error = error: { $cause }
terminal_note = note: { $remark }
# These head a quoted line of a notebook, and its fix.
terminal_error_label = error
terminal_help_label = help
terminal_searching = Searching
terminal_interrupt = Ctrl-C stops
cause_on_line = line { $line }: { $cause }
file_standard_input = standard input
file_not_found = No such file or directory
file_forbidden = Permission denied
file_is_folder = Is a directory
file_not_text = this is not UTF-8 text
file_not_picture = this file is not a picture, so --svg will not replace it
