"""Compiles the library once, to both the IR that is proved and the code that is run."""

import os
import struct
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from subjects import Subject

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
FIRST_CLANG_WITH_PLAIN_POINTERS = 15
# Clang would otherwise remove undefined behaviour before the proof could see it. With these, a
# variable that was never set holds 0xAA in each byte, and the other kinds become traps.
KEEP_UNDEFINED_BEHAVIOUR = [
    "-ftrivial-auto-var-init=pattern",
    "-fsanitize=undefined",
    "-fsanitize-trap=undefined",
    # This one asks where a table lies. The translator checks each address against its table.
    "-fno-sanitize=pointer-overflow",
]


@dataclass(frozen=True)
class Target:
    name: str
    compiler: str
    emulator: str = ""


DESKTOP = Target("x86_64-unknown-linux-gnu", "cc -Wno-unused-result")
FIRMWARE = Target(
    "thumbv6m-none-eabi", "arm-none-eabi-gcc -mcpu=cortex-m0 -nostdlib -z noexecstack", "qemu-arm"
)
# Only `SmallBoard` has code of its own here.
BYTES = Target("avr-none", "avr-gcc -mmcu=atmega328p -std=c99", os.environ["AVR_SIMULATOR"])


def output(*command: str | Path, flags: str = "") -> bytes:
    environment = os.environ | {"RUSTFLAGS": flags}
    return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout


@dataclass(frozen=True)
class Build:
    target: Target
    ir: str
    library: Path

    def run(self, subject: Subject, rows: list[list[int]]) -> list[int]:
        """What the real code returns for each row of arguments."""
        word, places = f"uint{subject.width}_t", range(len(subject.arguments))
        data = ("{" + ", ".join(f"{it % 2**subject.width}u" for it in row) + "}" for row in rows)
        header = f"""
            uint{max(subject.width, 32)}_t {subject.name}({", ".join(word for _ in places)});
            #define CALL(row) {subject.name}({", ".join(f"row[{at}]" for at in places)})
            static const {word} ROWS[][{len(places)}] = {{{", ".join(data)}}};
        """
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "rows.h").write_text(header)
            program = Path(scratch, "call")
            options = f"{self.target.compiler} -O1 -Wl,--gc-sections".split()
            output(*options, "-I", scratch, HERE / "call.c", "-lgcc", self.library, "-o", program)
            results = output(*self.target.emulator.split(), program)
        return list(struct.unpack(f"<{len(rows)}Q", results))


def build(target: Target, root: Path = ROOT) -> Build:
    find_core = 'source "$0" && core_flags "$1"'
    flags = output("bash", "-c", find_core, ROOT / "tests/firmware/toolchain.sh", target.name)
    products = root / "target/proof"
    ir = products / f"{target.name}.ll"
    output(
        *f"cargo rustc --quiet --locked --release --target {target.name}".split(),
        *("--manifest-path", root / "tests/proof/subjects/Cargo.toml", "--target-dir", products),
        *("--", f"--emit=llvm-ir={ir}"),
        flags=flags.decode().strip(),
    )
    return Build(target, ir.read_text(), products / target.name / "release/libsubjects.a")


def build_c(arduino: Path = ROOT / "src/arduino/src") -> Build:
    """The Arduino header in that folder and a header of `knight table`, as clang compiles them."""
    products = ROOT / "target/proof/c"
    products.mkdir(parents=True, exist_ok=True)
    (products / "any_board.h").write_bytes(output(os.environ["KNIGHT"], "table", "--board", "any"))
    # Up to version 14, a pointer in the IR has a type unless this is asked for.
    is_old = int(output("clang", "-dumpversion").split(b".")[0]) < FIRST_CLANG_WITH_PLAIN_POINTERS
    clang = ["clang", "-O2", "-fPIC", *(["-mllvm", "-opaque-pointers"] if is_old else [])]
    ir, library = products / "in_c.ll", products / "in_c.o"
    # Without strict aliasing a load has no metadata, and each function stays scalar.
    options = "-std=c99 -Wall -Wextra -Werror -fno-strict-aliasing -fno-slp-vectorize -S -emit-llvm"
    source = HERE / "subjects/in_c.c"
    folders = "-I", arduino, "-I", products
    output(*clang, *options.split(), *KEEP_UNDEFINED_BEHAVIOUR, *folders, source, "-o", ir)
    # What is run is made from the IR that is proved, with no more optimisation.
    output(*clang, "-O0", "-c", ir, "-o", library)
    return Build(DESKTOP, ir.read_text(), library)
