"""Holds the exported validators to `whodunit judge`, on files with one small change each.

usage: twins.py WHODUNIT PACKAGES TABLE_VALIDATOR
"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

whodunit, packages, table_validator = sys.argv[1], Path(sys.argv[2]), sys.argv[3]
rng = random.Random(1)


def run(*command: object, stdin: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(list(map(str, command)), input=stdin, capture_output=True, check=False)


def changed(text: bytes, alphabet: bytes) -> bytes:
    at = rng.randrange(len(text))
    return text[:at] + bytes(rng.choices(alphabet, k=rng.randrange(2))) + text[at + 1 :]


def compare_input_validators(problem: str, alphabet: bytes) -> None:
    validator = packages / problem / "input_validators/validate.py"
    codes = set()
    for seed in range(120):
        text = run(whodunit, "judge", "generate", problem, "--seed", seed).stdout
        text = changed(text, alphabet) if seed % 6 else text
        ours = run(whodunit, "judge", "validate", problem, stdin=text).returncode
        assert run(sys.executable, validator, stdin=text).returncode == 42 + ours, text
        codes.add(ours)
    assert codes == {0, 1}


def score(checker: list[str], case: Path, table: bytes) -> tuple[int, list[str]]:
    with tempfile.TemporaryDirectory() as feedback:
        code = run(*checker, case, case.with_suffix(".ans"), feedback, stdin=table).returncode
        return code, [path.read_text() for path in Path(feedback).glob("score.txt")]


def compare_table_validators() -> None:
    codes = set()
    for case in sorted((packages / "broadcast").glob("data/**/*.in")):
        for _ in range(100):
            table = changed(case.with_suffix(".ans").read_bytes(), b"TTFF1234 \n")
            ours = score([whodunit, "judge", "check", "broadcast", "--kattis"], case, table)
            assert score([table_validator], case, table) == ours, table
            codes.add(ours[0])
    assert codes == {42, 43}


compare_input_validators("vienna", b"0123ABRSa \n")
compare_input_validators("ducks", b"quackQz \n")
compare_input_validators("broadcast", b"02348 \n")
compare_table_validators()
