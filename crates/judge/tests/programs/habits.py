"""Writes right programs for Ducks, as pupils save them and as BOJ's users write them.

usage: habits.py ACCEPTED_SOLUTIONS FOLDER
"""

import sys
from pathlib import Path

accepted, folder = map(Path, sys.argv[1:])
cpp, python = ((accepted / f"counters.{end}").read_text() for end in ("cpp", "py"))
c = Path(__file__).with_name("class").joinpath("deep.c").read_text()

NODE = """const heard = [0, 0, 0, 0, 0];
let peak = 0;
for (const letter of require("fs").readFileSync("PATH", "utf8").trim()) {
  const at = "quack".indexOf(letter);
  if (++heard[at] > heard[at - 1]) peak = Infinity;
  peak = Math.max(peak, heard[0] - heard[4]);
}
console.log(peak < Infinity && heard[0] === heard[4] ? peak : -1);
"""
JAVA = """public class 오리 { // 오리의 수
    public static void main(String[] words) {
        int[] heard = new int[5];
        int peak = 0;
        for (char letter : new java.util.Scanner(System.in).next().toCharArray()) {
            int at = "quack".indexOf(letter);
            heard[at]++;
            peak = Math.max(peak, at > 0 && heard[at] > heard[at - 1] ? 9999 : heard[0] - heard[4]);
        }
        System.out.println(peak < 9999 && heard[0] == heard[4] ? peak : -1);
    }
}
"""
RUST = """// 오리의 수
fn main() {
    let (mut heard, mut peak) = ([0; 5], 0);
    for letter in std::io::stdin().lines().next().unwrap().unwrap().chars() {
        heard["quack".find(letter).unwrap()] += 1;
        peak = peak.max(if heard.iter().rev().is_sorted() { heard[0] - heard[4] } else { 9999 });
    }
    println!("{}", if peak < 9999 && heard[0] == heard[4] { peak } else { -1 });
}
"""
OLD = "#include <bits/stdc++.h>\nusing namespace std;\nint ranges;\nvoid f(char *s) { cin >> s; }\n"
SHIM = (Path(__file__).parents[2] / "src/runner/stdc++.h").read_text()

folder.mkdir()
for name, text, encoding in [
    ("boj.cpp", f"#if defined(BOJ) && defined(ONLINE_JUDGE)\n{cpp}#endif\n", "ascii"),
    ("cpp17.cpp", OLD + cpp, "ascii"),
    ("cpp20.cpp", f"{SHIM}static_assert(std::popcount(3U) == 2);\n{cpp}", "ascii"),
    ("plus.C", cpp, "ascii"),
    ("shouted.C", "int new;\n" + c, "ascii"),
    ("sjis.cpp", cpp.replace("    std::cin >>", "    // 可能\r\n    std::cin >>"), "shift_jis"),
    ("cp949.py", "# 오리의 수\n" + python.replace("peak", "최대"), "cp949"),
    ("named.py", "# -*- coding: cp949 -*-\n# 오리의 수\n" + python, "cp949"),
    ("sjis.py", "# 可能\n" + python, "shift_jis"),
    ("utf16.py", python, "utf-16"),
    ("cp949.rs", RUST, "cp949"),
    ("korean.java", JAVA, "utf-8"),
    ("cp949.java", JAVA, "cp949"),
    ("absolute.js", NODE.replace("PATH", "/dev/stdin"), "ascii"),
    ("relative.js", NODE.replace("PATH", "./dev/stdin"), "ascii"),
]:
    (folder / name).write_bytes(text.encode(encoding))
