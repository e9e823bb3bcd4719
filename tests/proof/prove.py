"""Proves every obligation, and checks that every control fails. Start it with `run`."""

import multiprocessing
import re
import sys
import time
from functools import partial

import recurrence
from build import BYTES, DESKTOP, FIRMWARE, build, build_c
from cases import GapError
from controls import CONTROLS
from facts import UnfinishedError
from ir import UnknownError
from obligations import (
    MistranslatedError,
    RefutedError,
    Task,
    of_code,
    of_specification,
    translate_alone,
)
from subjects import ANY_BOARD, BOARD, PLANE, PLANE_I64, SMALL_BOARD


def attempt(task: Task) -> str | None:
    try:
        task()
    except (GapError, MistranslatedError, RefutedError, UnfinishedError, UnknownError) as error:
        return f"{type(error).__name__}: {error}"
    return None


def first_failure(tasks: list[Task]) -> str | None:
    # The solver's work depends on all that its process has done, so each task has its own.
    with multiprocessing.get_context("fork").Pool(maxtasksperchild=1) as pool:
        return next(filter(None, pool.imap(attempt, tasks)), None)


def check(name: str, tasks: list[Task], expected: str | None = None) -> bool:
    start = time.monotonic()
    failure = first_failure(tasks)
    passed = bool(failure and re.fullmatch(expected, failure)) if expected else not failure
    verdict = ("caught" if expected else "proved") if passed else "FAILED"
    print(f"{verdict}  {name} ({time.monotonic() - start:.0f} s)", flush=True)
    if failure:
        print(f"        {failure}", flush=True)
    return passed


def main() -> int:
    results = [
        check("the specification on the plane", of_specification(recurrence.plane)),
        check("the specification on every rectangle", of_specification(recurrence.board)),
    ]
    for target in (DESKTOP, FIRMWARE):
        built = build(target)
        subjects = PLANE, PLANE_I64, BOARD, SMALL_BOARD
        results += [check(f"{it.name} for {target.name}", of_code(built, it)) for it in subjects]
    results.append(check(f"small_board for {BYTES.name}", of_code(build(BYTES), SMALL_BOARD)))
    in_c = build_c()
    results += [check(f"{it.name} in C", of_code(in_c, it)) for it in (SMALL_BOARD, ANY_BOARD)]
    results += [check(it.name, of_code(it.build(), it.subject), it.failure) for it in CONTROLS]
    for name in ("shl", "lshr", "ashr", "udiv"):
        task = partial(translate_alone, f"{name} i32 %x, poison")
        results.append(check(f"poison in {name}", [task], "UnknownError: .* may be poison"))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
