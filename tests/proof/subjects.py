"""What is claimed of each function in `subjects/`."""

from dataclasses import dataclass

import z3

import cases
from facts import Model, Term
from specification import Axis, least, most, on_board, on_plane
from words import Word


@dataclass(frozen=True)
class Subject:
    name: str
    parameters: str
    width: int
    low: int
    high: int

    @property
    def arguments(self) -> list[Word]:
        names = self.parameters.split()
        return [Word(z3.Int(name), self.width, self.low, self.high) for name in names]

    @property
    def domain(self) -> list[Term]:
        return [z3.And(self.low <= it.term, it.term <= self.high) for it in self.arguments]

    def read(self, model: Model) -> list[int]:
        return [model.eval(it.term, model_completion=True).as_long() for it in self.arguments]

    def call(self, row: list[int]) -> str:
        named = zip(self.parameters.split(), row, strict=True)
        return f"{self.name}({', '.join(f'{name}={value}' for name, value in named)})"

    def claim(self) -> tuple[Term, list[cases.Case]]:
        """What the function must return, and the cases in which to prove it."""
        *edges, x1, y1, x2, y2 = (argument.term for argument in self.arguments)
        match edges:
            case [left, bottom, right, top]:
                x = Axis(x1, x2, least(left, right), most(left, right))
                y = Axis(y1, y2, least(bottom, top), most(bottom, top))
            case [width, height]:
                x, y = Axis(x1, x2, 0, width - 1), Axis(y1, y2, 0, height - 1)
            case _:
                return on_plane(z3.Abs(x2 - x1), z3.Abs(y2 - y1)), cases.plane(x1, y1, x2, y2)
        return on_board(x, y), cases.board(x, y)


BOARD = Subject("board", "left bottom right top x1 y1 x2 y2", 32, -(2**31), 2**31 - 1)
PLANE = Subject("plane", "x1 y1 x2 y2", 32, -(2**31), 2**31 - 1)
PLANE_I64 = Subject("plane_i64", "x1 y1 x2 y2", 64, -(2**63), 2**63 - 1)
SMALL_BOARD = Subject("small_board", "width height x1 y1 x2 y2", 8, 0, 2**8 - 1)
ANY_BOARD = Subject("any_board", "width height x1 y1 x2 y2", 32, 0, 2**32 - 1)
