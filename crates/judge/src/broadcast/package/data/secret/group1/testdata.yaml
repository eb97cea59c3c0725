on_reject: break
range: 0 16
grader_flags: min
