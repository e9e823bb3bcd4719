"""The specification is the true distance.

If a function is 0 at the target and no move lowers it by more than 1, no route is shorter than
it says. If some move lowers it by 1 wherever else it is finite, a route is just that short.
"""

from dataclasses import dataclass, replace

import z3

import cases
from facts import Term
from specification import OFF_BOARD, UNREACHABLE, Axis, on_board, on_plane

MOVES = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]
# Measured from the target, whose own place then cancels out of the solver's work.
X, Y = (
    Axis(target + start, target, target + first, target + last)
    for target, start, first, last in (z3.Ints("x dx left right"), z3.Ints("y dy bottom top"))
)


@dataclass(frozen=True)
class Recurrence:
    domain: list[Term]
    cases: list[cases.Case]
    claims: list[Term]


def conditions(here: Term, finite: Term, moves: list[tuple[Term, Term]]) -> list[Term]:
    """Each move comes as whether it lands where the distance is finite, and that distance."""
    arrived = z3.And(X.start == X.end, Y.start == Y.end)
    descends = z3.Or(*(z3.And(counts, there == here - 1) for counts, there in moves))
    return [
        z3.And(here >= 0, (here == 0) == arrived),
        *(z3.Implies(counts, z3.And(finite, here <= there + 1)) for counts, there in moves),
        z3.Implies(z3.And(finite, z3.Not(arrived)), descends),
    ]


def neighbours() -> list[tuple[Axis, Axis]]:
    return [(replace(X, start=X.start + x), replace(Y, start=Y.start + y)) for x, y in MOVES]


def plane() -> Recurrence:
    always = z3.BoolVal(val=True)
    moves = [(always, on_plane(x.length, y.length)) for x, y in neighbours()]
    claims = conditions(on_plane(X.length, Y.length), always, moves)
    return Recurrence([], cases.plane(X.start, Y.start, X.end, Y.end), claims)


def board() -> Recurrence:
    here = on_board(X, Y)
    moves = [(on_board(x, y) < OFF_BOARD, on_board(x, y)) for x, y in neighbours()]
    # No distance is large enough to be taken for an error, here or at a neighbour.
    unambiguous = z3.Or(here < OFF_BOARD, here == UNREACHABLE)
    domain = [X.is_on_board, Y.is_on_board, X.side <= 2**32, Y.side <= 2**32]
    claims = [unambiguous, *conditions(here, here != UNREACHABLE, moves)]
    return Recurrence(domain, cases.board(X, Y), claims)
