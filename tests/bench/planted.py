"""Faker's phones and addresses, and names that no list has, planted in sentences that give no cue."""

import importlib
import random
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LOCALES = [
    *("en_US", "en_GB", "en_AU", "en_CA", "en_IN", "de_DE", "de_CH", "fr_FR", "it_IT", "es_ES"),
    *("es_MX", "pt_BR", "nl_NL", "sv_SE", "no_NO", "da_DK", "fi_FI", "pl_PL", "cs_CZ", "ja_JP"),
]
PROVINCES = "AB|BC|MB|NB|NL|NS|NT|NU|ON|PE|QC|SK|YT|ACT|NSW|QLD|SA|TAS|VIC|WA"
SENTENCES = (
    "The form says {} and nothing else was filled in.",
    "We were given {} but have not checked it yet.",
    "{} was written on the back of the envelope.",
    "Everything went well, and the last line was {}.",
    "No change overnight; {} is on the board by the desk.",
)
PER_LOCALE = 50
NAME_COUNT = 1000


class Value(NamedTuple):
    type: str
    words: list[tuple[int, int]]


class Marked(NamedTuple):
    text: str
    values: list[Value]


def fold(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", word.lower()) if not unicodedata.combining(c))


def read_word_lists(program: Path) -> dict[str, set[str]]:
    """The standard vocabulary's lists by kind, in lower case."""
    lists = defaultdict(set)
    for line in (program.parents[1] / "share/fedclimask/sources/words.tsv").read_text(encoding="utf-8").splitlines():
        kind, word = line.split("\t")
        lists[kind].add(fold(word))
    return lists


def plant(kind: str, value: str, sentence: str, spared: re.Pattern[str] | None = None) -> Marked:
    start = sentence.index("{}")
    wanted = spared.sub(lambda match: " " * len(match[0]), value) if spared else value
    words = [(start + word.start(), start + word.end()) for word in re.finditer(r"[^\W_]+", wanted)]
    return Marked(sentence.format(value), [Value(kind, words)])


def invented_names(lists: dict[str, set[str]], draw: random.Random) -> Iterator[str]:
    """The start of one listed name with the end of another, where no list has the result."""
    names = sorted(name for name in lists["first_name"] | lists["surname"] if len(name) > 4 and name.isalpha())
    listed = set().union(*lists.values())
    while True:
        name = draw.choice(names)[: draw.randint(3, 5)] + draw.choice(names)[-draw.randint(2, 5) :]
        if name not in listed:
            yield name.title()


def planted_sets(lists: dict[str, set[str]], seed: int, locales: list[str] = LOCALES) -> dict[str, list[Marked]]:
    draw = random.Random(seed)
    # Safe Harbor lets states and countries stay.
    regions = sorted(lists["state"] | lists["country"], key=len, reverse=True)
    codes = "|".join(code.upper() for code in [*lists["state_code"], PROVINCES])
    spared = re.compile(rf"\b((?i:{'|'.join(map(re.escape, regions))})|{codes})\b")
    places = []
    for locale in locales:
        faker = importlib.import_module("faker").Faker(locale)
        faker.seed_instance(seed)
        for _ in range(PER_LOCALE):
            address = faker.address().replace("\n", draw.choice((", ", "\n")))
            places.append(plant("address", address, draw.choice(SENTENCES), spared))
            places.append(plant("phone", faker.phone_number(), draw.choice(SENTENCES)))
    invented = invented_names(lists, draw)
    words = sorted(lists["english"] & (lists["common_first_name"] | lists["common_surname"]))
    names = []
    for _ in range(NAME_COUNT):
        name, sentence = next(invented), draw.choice(SENTENCES)
        names.append(plant("name", name, sentence))
        names.append(plant("name in lower case", name.lower(), sentence.lower()))
        names.append(plant("name in capitals", name.upper(), sentence.upper()))
        names.append(plant("name that is a word", draw.choice(words).title(), sentence))
    draw.shuffle(places)
    return {"planted places": places, "planted names": names}
