"""Lifts the engine's wording out of its C++ sources, as templates that the console matches finished text against.

A template is one clause. %1 stands for a name, which is shown as it is, and %L1 for more of the engine's wording.
"""

import errno
import itertools
import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

NAME, WORDING = "\x01", "\x02"

TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|^\#[^\n]*|u?R"(\w*)\(.*?\)\1"|(?P<literal>(?:"(?:\\.|[^"\\])*"\s*)+)"""
    r"""|(?P<code>u?'(?:\\.|[^'\\])+'|\w[\w']*(?:::\w+)*|::|[-+=!<>]=|<<|\S)""",
    re.S | re.M)
# As in ui/Phrasebook.cpp. What is in brackets or quotes stays together.
CLAUSE_END = re.compile(r'\([^()]*\)|"[^"]*"|([.:;] |\.?\n|\.$|(?<=\?) | → )')
FIELD = re.compile(r"\{\{|\}\}|\{(\w*)(?::[^}]*)?\}")
FINDING_FIELD = re.compile(r"\{(who|what|where|decoys)\}")

FORMATTERS = {"fmt::format", "fail", "refuse", "failErrno"}
# These say "cannot ACTION", where the action is their last argument.
CHECKERS = {"checked", "ownFd"}
# Calls whose text is for a log or a comparison, or is lupdate's to find.
UNSHOWN_CALL = re.compile(r"spdlog::\w+|fmt::print|static_assert|(\w+::)*(tr|translate)|QT_TRANSLATE_NOOP"
                          r"|starts_with|ends_with|mentions|find|split|matches|triesTo\w+|QString|QRegularExpression")
# SQL, HTTP, command lines, the content of files, and patterns for what other programs say.
UNSHOWN_TEXT = re.compile(r"\b(SELECT|INTO|UPDATE|DELETE|CREATE|PRAGMA|BEGIN|WHERE|AND|OR|IN|IS|BY|ON|GLOB|FROM)\b"
                          r"|HTTP/1|\r|</|^-|^#|^deb |^console=|\n.*\n.*\n|^[A-Za-z].* .*[\w)]\*$")
# An argument is a name unless its expression says that it is wording.
WORDING_ARGUMENT = re.compile(
    r"(?<!place)(?<!list)[iI]nWords|\b(message|reason|words|nameOf|requirement|alternatives|anyOf|titleOf|how|m_kind)\b"
    r"|^(what|which|why|within|cause|action|first|last|where|m_name|consequence|awaited \(  \)|whereabouts \(  \))$"
    r"|^link\b.*title|^joinFirst \( places")
# What some expressions can be, where the sentence would not survive being cut there. A line feed is whole sentences.
KNOWN_VALUES = {"claim . deed": ["wrote to", "reached for"], "summary": ["\n"], "mishap": ["\n"],
                'headlineOf ( findings . front (  ) )': ["\n"]}
# Wording that no literal shows as prose: single words, and clauses that are put together in several places.
MORE_TEMPLATES = """allowed|simulated|denied|looser|stricter|changed|older|newer|yes|no|none|never|bytes|second|seconds
|minute|minutes|hour|hours|day|days|week|weeks|year|years|policy|manifest|command|output|recording|artifact|trace
|traffic|checkpoint|index|image|layer|key|deny|simulate|allow|native|folder|read-only|closed-world|raw|process
|filesystem|namespace|memory|maps it|works in it|has a mount of it|has descriptor %1 open on it|process %1 (%2) %L3
|created|truncated|jail|socket|lease|%1 added|%1 changed|%1 removed
|a host's name or address|a header's name|four plain numbers
|Text with a colon goes in quotes|%1 must be sha256|and 64 lower-case hex digits, not %1
|%1 is %L2 (%3), which can never be listed|%1 is %2, which frames or routes a request and cannot carry a secret"""
COMMON_ERRNOS = """EACCES EADDRINUSE EAGAIN EBADF EBUSY ECONNREFUSED ECONNRESET EDQUOT EEXIST EFBIG EHOSTUNREACH EINVAL
    EIO EISDIR ELOOP EMFILE ENAMETOOLONG ENETUNREACH ENODEV ENOENT ENOEXEC ENOMEM ENOSPC ENOSYS ENOTDIR ENOTEMPTY
    ENXIO EOPNOTSUPP EPERM EPIPE EROFS ESRCH ETIMEDOUT EXDEV""".split()
NOT_TEMPLATES = re.compile(
    # These join names, which ui/Phrasebook.cpp does with more care.
    r"%1 and (%2|%2 more|many more)|%1 on %2|\(as %1\)|The tool|the name %1"
    # Parts of other templates, or too little to know a text by.
    r"|%1\w.*|[-,] .*|cannot %1|the %L1 %2|%L1 it|%1 Text .*|and of|works in|has a mount of|.* open on|wrote to"
    r"|reached for"
    # Identifiers, and words for other programs.
    r"|(deploy|corp|east|engine,|Mayfly secret|Unable to locate) .*|install ok installed|model name|image build"
    r"|(gateway|jail) (jail|files|keeper)|(line|argument) %1|Method not found|Bad Gateway|Mayfly gateway"
    r"|pass|fail|error")


@dataclass
class Literal:
    text: str

    def __str__(self) -> str:
        return '""'


Node = str | Literal | list["Node"]


def parse(source: str) -> list[Node]:
    """The tokens, with a nested list for each pair of brackets."""
    stack: list[list[Node]] = [[]]
    for token in TOKEN.finditer(source):
        code = token["code"]
        if token["literal"] or code and re.fullmatch(r"'.'", code):
            quoted = "".join(re.findall(r'"((?:\\.|[^"\\])*)"', token[0])) if not code else code[1]
            stack[-1].append(Literal(re.sub(r"\\(.)", lambda escape: {"n": "\n", "r": "\r"}.get(escape[1], escape[1]),
                                            quoted)))
        elif code in ("(", "[", "{"):
            stack.append([])
        elif code in (")", "]", "}"):
            group = stack.pop()
            stack[-1].append(group)
        elif code:
            stack[-1].append(code)
    return stack[0]


def split(nodes: list[Node], *separators: str) -> list[list[Node]]:
    return [list(part) for between, part in itertools.groupby(nodes, lambda node: node in separators) if not between]


def spelling(nodes: list[Node]) -> str:
    return " ".join(f"( {spelling(node)} )" if isinstance(node, list) else str(node) for node in nodes)


def joined(parts: list[list[str]]) -> list[str]:
    return ["".join(choice) for choice in itertools.product(*parts)]


class Lifter:
    """Collects in `texts` every text that the expressions of a source can give."""

    def __init__(self) -> None:
        self.texts: list[str] = []

    def search(self, nodes: list[Node]) -> None:
        for expression in split(nodes, ",", ";", "=", "+=", "<<", "return"):
            values = self.values(expression)
            self.texts += values

    def values(self, nodes: list[Node]) -> list[str]:
        if "?" in nodes and ":" in nodes[nodes.index("?"):]:
            question = nodes.index("?")
            depths = itertools.accumulate((node == "?") - (node == ":") for node in nodes[question:])
            colon = question + list(depths).index(0)
            return self.values(nodes[question + 1:colon]) + self.values(nodes[colon + 1:])
        if "+" in nodes:
            return joined([self.values(term) for term in split(nodes, "+")])
        match nodes:
            case [Literal(text)]:
                return [text]
            case [list(inner)] | ["std::string" | "sentence", list(inner)] if "," not in inner and ";" not in inner:
                return self.values(inner)
            case [str(function), list(arguments)] if function in FORMATTERS:
                return self.formatted(arguments)
            case ["counted", list(arguments)]:
                return [f"{NAME} {noun}" for form in split(arguments, ",")[1:] for noun in self.values(form)]
        self.search_calls(nodes)
        expression = spelling(nodes)
        return KNOWN_VALUES.get(expression, [WORDING if WORDING_ARGUMENT.search(expression) else NAME])

    def search_calls(self, nodes: list[Node]) -> None:
        for before, node in itertools.pairwise(["", *nodes]):
            function = before if isinstance(before, str) else ""
            if not isinstance(node, list) or UNSHOWN_CALL.fullmatch(function):
                continue
            if function in FORMATTERS:
                values = self.formatted(node)
            elif function in CHECKERS:
                values = ["cannot " + action for action in self.values(split(node, ",")[-1])]
            else:
                self.search(node)
                continue
            self.texts += values

    def formatted(self, call: list[Node]) -> list[str]:
        pattern, *arguments = split(call, ",")
        values = [self.values(argument) for argument in arguments]
        if not isinstance(pattern[0], Literal):
            self.texts += itertools.chain(*values)
            return [NAME]
        parts, end, following = [], 0, itertools.count()
        for field in FIELD.finditer(pattern[0].text):
            parts.append([pattern[0].text[end:field.start()]])
            parts.append([field[0][0]] if field[1] is None else values[int(field[1] or next(following))])
            end = field.end()
        return joined([*parts, [pattern[0].text[end:]]])


def clauses(text: str) -> Iterator[str]:
    start = 0
    for end in CLAUSE_END.finditer(text):
        if end[1]:
            yield text[start:end.start()].strip()
            start = end.end()
    yield text[start:].strip()


def is_prose(clause: str, source: Path) -> bool:
    if " " in clause:
        return bool(re.search(r"(^|[ (])[A-Za-z][a-z]+([ ,)?']|$)", clause))
    has_labels = source.name in ("PolicyFields.cpp", "History.cpp", "Summary.cpp")
    return has_labels and bool(re.fullmatch("[A-Z][a-z]+", clause))


def numbered(clause: str) -> str:
    numbers = itertools.count(1)
    return re.sub(f"[{NAME}{WORDING}]+", lambda run: f"%{'L' * (WORDING in run[0])}{next(numbers)}", clause)


def pieces(text: str) -> list[str]:
    """A finding stays whole, so that no name in it can pass for a clause. Its headline is also shown alone."""
    finding = FINDING_FIELD.sub(lambda field: WORDING if field[1] == "decoys" else NAME, text)
    return [clause for clause in clauses(text) if clause] if finding == text else [finding, next(clauses(finding))]


def texts_in(source: Path) -> list[str]:
    if source.suffix == ".json":
        return [json.loads(source.read_text())["description"]]
    lifter = Lifter()
    lifter.search(parse(source.read_text()))
    return lifter.texts


def templates(sources: list[Path]) -> dict[str, str]:
    """Each template, with the whole text that it was first seen in."""
    found: dict[str, str] = {}
    for source in sources:
        for text in itertools.filterfalse(UNSHOWN_TEXT.search, texts_in(source)):
            if source.name == "RunState.h" and not NOT_TEMPLATES.fullmatch(text.lower()):
                found.setdefault(text.lower().replace("_", " "), "")
            whole = re.sub(f"[{NAME}{WORDING}]+|\n", "…", text).strip()
            for piece in pieces(text):
                if is_prose(piece, source) and not NOT_TEMPLATES.fullmatch(numbered(piece)):
                    found.setdefault(numbered(piece), whole if len(pieces(text)) > 1 else "")
    for template in re.split(r"\n?\|", MORE_TEMPLATES) + [os.strerror(getattr(errno, name)) for name in COMMON_ERRNOS]:
        found.setdefault(template, "")
    return {template: whole for template, whole in found.items() if re.search("[a-z]", template)}
