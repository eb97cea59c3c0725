on_reject: continue
range: 0 16
grader_flags: first_error
