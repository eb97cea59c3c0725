on_reject: break
range: 0 24
grader_flags: min
