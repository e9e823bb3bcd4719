"""Seeded arguments on which to compare the translation with the running code."""

import random

import z3

from facts import Facts, Term
from subjects import Subject
from words import FALSE

PER_CASE = 4


def samples(subject: Subject, case: list[Term], seed: int) -> list[list[int]]:
    """Arguments that lie in the case, or none if it is empty."""
    chance, terms = random.Random(seed), [argument.term for argument in subject.arguments]
    facts, rows = Facts(*subject.domain, *case), []
    if facts.counterexample(FALSE) is None:
        return []
    for _ in range(PER_CASE):
        # Each argument in turn takes a random value, if the case still allows that.
        chosen = [z3.BoolVal(val=True)]
        for term in chance.sample(terms, len(terms)):
            size = 1 << chance.choice([3, chance.randrange(subject.width), subject.width])
            wish = term == chance.randint(max(subject.low, -size), min(subject.high, size))
            if facts.counterexample(z3.Not(z3.And(*chosen, wish))) is not None:
                chosen.append(wish)
        rows.append(subject.read(facts.counterexample(z3.Not(z3.And(*chosen)))))
    return rows
