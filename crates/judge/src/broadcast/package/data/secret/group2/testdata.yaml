on_reject: break
range: 0 60
grader_flags: min
