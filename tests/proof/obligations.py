"""Each thing to be proved, as a list of tasks that can run side by side."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import z3

import ir
from build import Build
from cases import check_cover
from facts import Facts, Term
from recurrence import Recurrence
from samples import samples
from subjects import Subject
from translate import Run
from words import TRUE, Scope, Word, either

Task: TypeAlias = Callable[[], None]


class RefutedError(Exception):
    """The claim is false."""


class MistranslatedError(Exception):
    """The translation and the running code disagree."""


def specification_covered(recurrence: Callable[[], Recurrence]) -> None:
    check_cover(recurrence().domain, recurrence().cases)


def specification_holds(recurrence: Callable[[], Recurrence], number: int) -> None:
    stated = recurrence()
    facts = Facts(*stated.domain, *stated.cases[number])
    for claim in stated.claims:
        if (model := facts.counterexample(claim)) is not None:
            raise RefutedError(f"the specification breaks the recurrence at {model}")


def of_specification(recurrence: Callable[[], Recurrence]) -> list[Task]:
    numbers = range(len(recurrence().cases))
    tasks: list[Task] = [partial(specification_holds, recurrence, number) for number in numbers]
    return [partial(specification_covered, recurrence), *tasks]


def compare(
    build: Build, subject: Subject, rows: list[list[int]], facts: Facts, result: Term
) -> None:
    """Also shows that the translator's assumptions have not ruled these inputs out."""
    for row, returned in zip(rows, build.run(subject, rows), strict=True):
        given = [it.term == value for it, value in zip(subject.arguments, row, strict=True)]
        if facts.counterexample(z3.Not(z3.And(*given, result == returned))) is None:
            raise MistranslatedError(f"{subject.call(row)} returns {returned} when it is run")


def code_covered(subject: Subject) -> None:
    check_cover(subject.domain, subject.claim()[1])


def code_holds(build: Build, subject: Subject, number: int) -> None:
    expected, cases = subject.claim()
    rows = samples(subject, cases[number], seed=number)
    if not rows:
        return
    facts = Facts(*subject.domain, *cases[number])
    undefined: list[Term] = []
    word = Run(ir.parse(build.ir), facts, undefined).call(subject.name, subject.arguments)
    result = Scope(facts, TRUE).read(word).term
    if (model := facts.counterexample(z3.Not(either(*undefined)))) is not None:
        raise RefutedError(f"{subject.call(subject.read(model))} has undefined behaviour")
    if (model := facts.counterexample(result == expected)) is not None:
        row, right = subject.read(model), model.eval(expected, model_completion=True).as_long()
        (returned,) = build.run(subject, [row])
        if returned == right:
            raise MistranslatedError(f"{subject.call(row)} is right when it is run")
        raise RefutedError(f"{subject.call(row)} returns {returned} when it is run, not {right}")
    compare(build, subject, rows, facts, result)


def translate_alone(instruction: str) -> None:
    """Translates a function of `%x` that has this one instruction."""
    text = f"define i32 @f(i32 %x) unnamed_addr {{\n  %y = {instruction}\n  ret i32 %y\n}}"
    Run(ir.parse(text), Facts(), []).call("f", [Word(z3.Int("x"), 32, 0, 2**32 - 1)])


def of_code(build: Build, subject: Subject) -> list[Task]:
    numbers = range(len(subject.claim()[1]))
    tasks: list[Task] = [partial(code_holds, build, subject, number) for number in numbers]
    return [partial(code_covered, subject), *tasks]
