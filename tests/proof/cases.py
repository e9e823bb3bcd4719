"""Splits a claim into cases, each of which the solver finds easy."""

from itertools import product
from typing import TypeAlias

import z3

from facts import Facts, Term
from specification import Axis, least

Case: TypeAlias = list[Term]


class GapError(Exception):
    """Some input is in no case."""


def either_way(condition: Term) -> list[Term]:
    return [condition, z3.Not(condition)]


def combine(*choices: list[Term]) -> list[Case]:
    return [list(case) for case in product(*choices)]


def offsets(x: Term, y: Term) -> list[Term]:
    """Near, and the four sectors beyond."""
    sectors = [x >= 2 * y, z3.And(x < 2 * y, x >= y), z3.And(y < 2 * x, y > x), y >= 2 * x]
    return [x + y <= 6, *(z3.And(x + y > 6, sector) for sector in sectors)]


def plane(x1: Term, y1: Term, x2: Term, y2: Term) -> list[Case]:
    sectors = offsets(z3.Abs(x2 - x1), z3.Abs(y2 - y1))
    return combine(either_way(x1 <= x2), either_way(y1 <= y2), sectors)


def board(x: Axis, y: Axis) -> list[Case]:
    on_board = z3.And(x.is_on_board, y.is_on_board)
    shapes = [
        z3.And(least(x.side, y.side) > 4, z3.Or(x.side > 16, y.side > 16)),
        z3.And(least(x.side, y.side) > 4, x.side <= 16, y.side <= 16),
        z3.And(x.side > 2, x.side <= 4, y.side > 4),
        z3.And(x.side > 2, y.side > 2, y.side <= 4),
        z3.And(x.side <= 2, y.side > 2),
        y.side <= 2,
    ]
    directions = either_way(x.start <= x.end), either_way(y.start <= y.end)
    return [
        [z3.Not(on_board)],
        *combine([on_board], shapes, *directions, offsets(x.length, y.length)),
    ]


def check_cover(domain: list[Term], cases: list[Case]) -> None:
    missed = Facts(*domain).counterexample(z3.Or(*(z3.And(*case) for case in cases)))
    if missed is not None:
        raise GapError(missed)
