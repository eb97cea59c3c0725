"""Prints this Python's path, then that of one with its libraries but not their start-up hooks."""

import sys
from pathlib import Path

print(sys.executable, flush=True)
import venv  # noqa: E402

venv.create("bare", symlinks=True)
[packages] = Path("bare").glob("lib/*/site-packages")
(packages / "libraries.pth").write_text("\n".join(sys.path), "utf-8")
print(Path("bare/bin/python").absolute())
