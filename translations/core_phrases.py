"""Collects what core says to users, as a source file for the window and for lupdate.

Usage: core_phrases.py ROOT OUTPUT

A message is a string inside `throw` or one of SPEAKERS. Each of its sentences is listed by itself, with %1, %2... for
what is filled in. One that names a command or a flag is advice for the terminal, which the window leaves out.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

FOLDERS = ("core", "app/readers")
# Its messages are about a caller's mistakes, and are for developers.
LEFT_OUT = "core/learning/engine"
# Even one word counts in these.
NAMERS = {"phrase", "report", "for_each_note"}
SPEAKERS = NAMERS | {
    *("Error", "check_count", "check_range", "check_size", "expect", "refuse", "report_skipped"),
    *("require", "require_officer", "require_setting", "warn_if_unused"),
}
TOKEN = re.compile(r"""R"\((?s:.*?)\)"|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)+'|//.*|[\w:]{2,}|\w|\S""")
CLOSERS = {"(": ")", "{": "}", "[": "]"}
SLOT = "{}"

type Expression = list[str | Expression]


def nest(tokens: Iterator[str], closer: str = "") -> Expression:
    """What is between brackets becomes a list of its own."""
    nested: Expression = []
    for token in tokens:
        if token == closer:
            break
        if token in {"{", "["}:
            nested.append("+")  # So that the name before it is not taken for a function's
        if not token.startswith("//"):
            nested.append(nest(tokens, CLOSERS[token]) if token in CLOSERS else token)
    return nested


def strings_in(expression: Expression, takes_words: bool) -> Iterator[str]:
    """Strings that are added together are one, with a slot for each operand that is no string."""
    text, before = "", ""
    for part in [*expression, ","]:
        if isinstance(part, list):
            yield from strings_in(part, takes_words=False)
            text += SLOT
        elif part.startswith('"'):
            text += re.sub(r"\{[^{}]*\}", SLOT, part[1:-1])
        elif part in {",", "?", ":", ";"}:
            if " " in text or takes_words or before in {"?", ":"}:
                yield text
            text, before = "", part
        elif part != "+":
            text += SLOT


def messages_in(expression: Expression) -> Iterator[str]:
    for place, part in enumerate(expression):
        if part == "throw" and ";" in expression[place:]:
            yield from strings_in(expression[place + 1 : expression.index(";", place)], takes_words=False)
        elif isinstance(part, list):
            caller = expression[place - 1]
            if isinstance(caller, str) and caller in SPEAKERS:
                yield from strings_in(part, takes_words=caller in NAMERS)
            yield from messages_in(part)


def sentences_of(message: str) -> Iterator[str]:
    """Without the place that a message starts with, nor slots that stand for other sentences."""
    message = re.sub(
        r"^(\{\}(, \w+ \{\})?)?: |^\{\} ?(?=[A-Z][a-z ])|(?<=\.)( ?\{\})+$",
        "",
        re.sub(r"(\{\})+", SLOT, message).strip(),
    )
    for sentence in re.split(r"(?<=[.?]) ", message):
        if re.search(r"[A-Za-z]{2}|ε", sentence):
            first, *rest = sentence.split(SLOT)
            yield first + "".join(f"%{number}{piece}" for number, piece in enumerate(rest, 1))


def collect(root: Path) -> dict[str, str]:
    """Each sentence, with the whole of a message that has it."""
    found: dict[str, str] = {}
    for path in sorted(path for folder in FOLDERS for path in (root / folder).rglob("*.[ch]*")):
        if path.suffix in {".cpp", ".h"} and not path.is_relative_to(root / LEFT_OUT):
            for message in messages_in(nest(iter(TOKEN.findall(path.read_text(encoding="utf-8"))))):
                for sentence in sentences_of(message):
                    found.setdefault(sentence, message)
    return found


def source_of(sentences: dict[str, str]) -> str:
    shown, advice = "", ""
    for sentence, message in sorted(sentences.items()):
        if re.search(r"`|(^| )--[a-z%]", sentence):
            advice += f'    "{sentence}",\n'
        else:
            shown += f"    //: {message.strip()}\n" if re.search(r"[.?] \S", message) else ""
            shown += f'    QT_TRANSLATE_NOOP("Core", "{sentence}"),\n'
    return f"""// Written by translations/core_phrases.py
#include "ui/shared/core_phrases.h"
#include <QtGlobal>
namespace {{
constexpr const char* shown[] = {{\n{shown}}};
constexpr const char* advice[] = {{\n{advice}}};
}}
std::span<const char* const> fcm::ui::core_phrases() {{ return shown; }}
std::span<const char* const> fcm::ui::terminal_advice() {{ return advice; }}
"""


if __name__ == "__main__":
    output, source = Path(sys.argv[2]), source_of(collect(Path(sys.argv[1])))
    if not output.exists() or output.read_text(encoding="utf-8") != source:
        output.write_text(source, encoding="utf-8")
