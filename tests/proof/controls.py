"""Faults that are planted in a copy of the source. The proof must find each."""

import shutil
from dataclasses import dataclass

from build import DESKTOP, FIRMWARE, ROOT, Build, Target, build, build_c
from subjects import BOARD, PLANE, SMALL_BOARD, Subject

BOTH_SQUARES = "knight_distance::plane_distance(Square::new(x1, y1), Square::new(x2, y2))"

OPEN_IN_C = "const number open = knight_small_on_plane(dx, dy);"


@dataclass(frozen=True)
class Control:
    name: str
    target: Target
    subject: Subject
    file: str
    right: str
    wrong: str
    # A pattern for the failure that it must cause.
    failure: str

    def build(self) -> Build:
        copy = ROOT / "target/proof/control"
        skipped = shutil.ignore_patterns("target", ".git")
        shutil.rmtree(copy / "src", ignore_errors=True)
        # Fresh times make Cargo see that the last control's fault has gone.
        shutil.copytree(ROOT, copy, ignore=skipped, copy_function=shutil.copy, dirs_exist_ok=True)
        before, after = (copy / self.file).read_text().split(self.right)
        (copy / self.file).write_text(before + self.wrong + after)
        in_c = self.file.endswith(".h")
        return build_c((copy / self.file).parent) if in_c else build(self.target, copy)


CONTROLS = [
    Control(
        "a wrong constant",
        DESKTOP,
        PLANE,
        "src/solver/desktop/plane.rs",
        "0x5555_5555_5555_5556",
        "0x5555_5555_D555_5556",
        r"RefutedError: plane\(.*\) returns \d+ when it is run, not \d+",
    ),
    Control(
        "a dropped corner test",
        DESKTOP,
        BOARD,
        "src/solver/desktop/mod.rs",
        "(is_corner(from, last) | is_corner(to, last))",
        "(is_corner(from, last) | is_corner(to, last) & false)",
        r"RefutedError: board\(.*\) returns 2 when it is run, not 4",
    ),
    Control(
        "a fault in the header's thirds",
        DESKTOP,
        SMALL_BOARD,
        "src/arduino/src/KnightDistance.h",
        "n * 171u >> 9",
        "n * 172u >> 9",
        r"RefutedError: small_board\(.*\) returns \d+ when it is run, not \d+",
    ),
    Control(
        "a variable in C that one input never sets",
        DESKTOP,
        SMALL_BOARD,
        "src/arduino/src/KnightDistance.h",
        OPEN_IN_C,
        "number open, *const result = &open; const number found = knight_small_on_plane(dx, dy);"
        "if (dx != 111 || dy != 7) *result = found;",
        r"RefutedError: small_board\(.*\) returns 170 when it is run, not 56",
    ),
    Control(
        "a shift in C that is too far for one input",
        DESKTOP,
        SMALL_BOARD,
        "src/arduino/src/KnightDistance.h",
        OPEN_IN_C,
        "const number found = knight_small_on_plane(dx, dy);"
        "const number open = dx == 111 && dy == 7 ? (number)(found << dx) : found;",
        r"RefutedError: small_board\(.*\) has undefined behaviour",
    ),
    Control(
        "a fault at a single input",
        FIRMWARE,
        PLANE,
        "src/solver/distance/plane.rs",
        "    if cfg!(desktop) { desktop::plane::between",
        "if matches!((from.x, from.y, to.x, to.y), (31_415_926, -27_182_818, -1618, 1_414_213))"
        "{ return 7; } if cfg!(desktop) { desktop::plane::between",
        r"RefutedError: plane\(x1=31415926, y1=-27182818, x2=-1618, y2=1414213\) returns 7 .*",
    ),
    Control(
        "a load out of bounds",
        DESKTOP,
        PLANE,
        "tests/proof/subjects/lib.rs",
        BOTH_SQUARES,
        f'unsafe {{ *b"0123456789abcde".as_ptr().add(x1 as usize % 16) as u32 + {BOTH_SQUARES} }}',
        r"RefutedError: plane\(.*\) has undefined behaviour",
    ),
    Control(
        "an unknown instruction",
        DESKTOP,
        PLANE,
        "tests/proof/subjects/lib.rs",
        BOTH_SQUARES,
        f"{BOTH_SQUARES}.count_ones()",
        r"UnknownError: llvm\.ctpop",
    ),
]
