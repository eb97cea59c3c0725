#!/usr/bin/env python3
"""Exits 42 if standard input is a legal Multi Communication input, and 43 if not."""

import sys

if sys.stdin.buffer.read() not in (b"4\n", b"32\n", b"48\n"):
    print("the input is one line with 4, 32 or 48", file=sys.stderr)
    sys.exit(43)
sys.exit(42)
