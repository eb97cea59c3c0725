#!/usr/bin/env python3
"""Exits 42 if standard input is a legal Ducks input, and 43 if not."""

import re
import sys

if not re.fullmatch(rb"[quack]{5,2500}\n", sys.stdin.buffer.read()):
    print("the input is one line of 5 to 2500 letters from q, u, a, c, k", file=sys.stderr)
    sys.exit(43)
sys.exit(42)
