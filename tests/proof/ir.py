"""Reads LLVM's textual IR as far as the translator needs: tables, functions and blocks."""

import re
from dataclasses import dataclass, field
from graphlib import TopologicalSorter

NAME = r'(?:"[^"]*"|[-\w.$]+)'

# None of these can make a value undefined.
HARMLESS_METADATA = r"noundef|noalias|alias\.scope|prof|unpredictable|nosanitize"


class UnknownError(Exception):
    """Something that the translator does not understand, and so cannot vouch for."""


@dataclass
class Function:
    result: str
    parameters: list[str]
    blocks: dict[str, list[str]] = field(default_factory=dict)

    def in_order(self) -> list[str]:
        """Each block after all that lead to it. A loop raises `CycleError`."""
        order: TopologicalSorter[str] = TopologicalSorter()
        for label, instructions in self.blocks.items():
            order.add(label)
            for successor in re.findall(rf"label %({NAME})", instructions[-1]):
                order.add(successor, label)
        return list(order.static_order())


@dataclass
class Module:
    tables: dict[str, bytes]
    functions: dict[str, Function]


def match(pattern: str, text: str) -> tuple[str, ...]:
    """The groups of a pattern that must match the whole text."""
    found = re.fullmatch(pattern, text)
    if not found:
        raise UnknownError(text)
    return tuple(group or "" for group in found.groups())


def split(text: str) -> list[str]:
    """Splits at the commas outside brackets and quotes."""
    parts, depth = [""], 0
    for piece in re.findall(r'"[^"]*"|.', text):
        depth += (piece in ("(", "[")) - (piece in (")", "]"))
        if piece == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += piece
    return [part.strip() for part in parts]


def unescape(text: str) -> bytes:
    pieces = re.findall(r"\\[0-9A-F]{2}|\\\\|.", text)
    return bytes(int(it[1:], 16) if len(it) == len(r"\00") else ord(it[0]) for it in pieces)


def parse_function(result: str, parameters: str, body: str) -> Function:
    function = Function(result, split(parameters))
    # An entry block without a label takes the number after the parameters'.
    label = str(len(function.parameters))
    for line in re.sub(r"\[\n[^]]*]", lambda it: " ".join(it[0].split()), body).splitlines():
        if found := re.match(rf"({NAME}):", line):
            label = found[1]
        elif line.strip() and not line.startswith(";"):
            bare = re.sub(rf", !({HARMLESS_METADATA}) !\d+", "", line)
            function.blocks.setdefault(label, []).append(bare.strip())
    return function


def parse(text: str) -> Module:
    tables = re.findall(rf'^@({NAME}) = [\w ]*constant \[\d+ x i8] c"([^"]*)"', text, re.MULTILINE)
    definition = rf"^define ([^@]*)@({NAME})\(([^\n]*)\) \w*unnamed_addr[^\n]*{{\n(.*?)^}}"
    functions = re.findall(definition, text, re.MULTILINE | re.DOTALL)
    return Module(
        {name: unescape(data) for name, data in tables},
        {name: parse_function(result, given, body) for result, name, given, body in functions},
    )
