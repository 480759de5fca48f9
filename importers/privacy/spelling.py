"""The forms that a name takes, in a spelling shared by Ukrainian, Russian and Latin letters.

"Андрій", "Андрий", "Andrii" and "Andriy" all have the skeleton "andri". Case endings and pet
suffixes are added to skeletons, so a name known in one script is inflected in the other.
"""

import re
import unicodedata
from functools import cache, lru_cache

from importers.vocabulary import DATA, fold

# fmt: off
_LETTERS = str.maketrans({
    "а": "a", "б": "b", "в": "v", "г": "g", "ґ": "g", "д": "d", "е": "e", "є": "e", "э": "e",
    "ж": "ž", "з": "z", "и": "i", "і": "i", "ї": "i", "й": "i", "ы": "i", "к": "k", "л": "l",
    "м": "m", "н": "n", "о": "o", "п": "p", "р": "r", "с": "s", "т": "t", "у": "u", "ф": "f",
    "х": "g", "ц": "c", "ч": "č", "ш": "š", "щ": "š", "ю": "iu", "я": "ia", "ь": "", "ъ": "",
    "y": "i", "j": "i", "w": "v", "x": "ks", "h": "g", "ł": "l", "ø": "o", "ß": "s",
})
_DIGRAPHS = {
    "shch": "š", "sch": "š", "sh": "š", "tch": "č", "ch": "č", "zh": "ž", "kh": "g", "ph": "f",
    "ye": "e", "je": "e",
}
# fmt: on
_DIGRAPH = re.compile("|".join(_DIGRAPHS))
_DOUBLED = re.compile(r"(.)\1+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_CYRILLIC = re.compile("[а-яіїєґ]", re.IGNORECASE)

# (ending of the dictionary form, what may replace it); the first that fits is used.
_ADJECTIVE = "i ogo omu im om a aia oi u uiu oiu ih"
_DECLENSIONS = (
    ("ski", " ".join(f"sk{ending}" for ending in _ADJECTIVE.split())),
    ("cki", " ".join(f"ck{ending}" for ending in _ADJECTIVE.split())),
    ("aia", "aia ai ae aiu aeiu aei oi uiu"),
    ("ia", "ia i iu e ie eiu ieiu ei iei in ina"),
    ("ka", "ka ki ke ku ko koiu koi ci k"),
    ("ga", "ga gi ge gu go goiu goi zi si"),
    ("a", "a i e u o oiu oi eiu ei in ina"),
    ("o", "o a u e i om ovi"),
    ("ei", "ei eia eiu e eem eevi ia iu em"),
    ("i", "i ia iu em iem evi ievi e ogo omu im"),
    ("aec", "aec aicia aiciu aicem aicevi aice aeca aecu aecem aecia aeciu"),
    ("ec", "ec cia ca ciu cu cem com cevi ce ecia eca eciu ecu ecem"),
    ("ok", "ok ka ku kom kovi ke oka oku okom"),
    ("ek", "ek ka ku kom kovi ke eka eku ekom"),
    ("ir", "ir ira iru irom ire ora oru orom ore orovi"),
    ("iv", "iv iva ivu ivim ova ovu ovom ove"),
    ("el", "el ela elu elom ele elia eliu elem la lu lom le"),
)
_AFTER_CONSONANT = "a u e i om em ovi evi ia iu im"
_SLAVIC_PET_SUFFIXES = (
    "ka ko ik čik očka ečka enka onka usia iusia iuša iuga unia ulia on ok ič ian an ania usik ička"
)
_ENGLISH_PET_SUFFIXES = ("", "y", "ie", "i", "ey", "o", "s", "z", "sy", "ster")


def is_cyrillic(word: str) -> bool:
    return bool(_CYRILLIC.search(word))


@lru_cache(maxsize=100_000)
def skeleton(word: str) -> str:
    plain = fold(unicodedata.normalize("NFKC", word))
    if not is_cyrillic(plain):
        plain = unicodedata.normalize("NFD", plain)
    plain = _DIGRAPH.sub(lambda match: _DIGRAPHS[match[0]], _ACCENTS.sub("", plain))
    return _DOUBLED.sub(r"\1", plain.translate(_LETTERS).replace("ts", "c"))


def inflections(base: str) -> set[str]:
    """The skeletons of a name's case forms, the vocative among them. Some are not real words."""
    if len(base) < 3:
        return set()
    for ending, replacements in _DECLENSIONS:
        if base.endswith(ending):
            forms = {base.removesuffix(ending) + other for other in replacements.split()}
            break
    else:
        forms = {base + ending for ending in _AFTER_CONSONANT.split()}
        if base.endswith("g"):
            forms.add(f"{base[:-1]}že")
    if base.endswith(("ska", "cka", "ova", "eva", "ina")):
        forms |= {base[:-1] + ending for ending in ("oi", "i", "uiu")}
    return {_DOUBLED.sub(r"\1", form) for form in forms if len(form) > 2}


def pet_forms(name: str) -> set[str]:
    """The skeletons of short and pet forms that no list gives: "Богданчику", "Tobes", "Kir"."""
    base = skeleton(name)
    stem = base.rstrip("aeiou")
    forms: set[str] = set()
    if len(stem) >= 3:
        for pet in (stem + suffix for suffix in _SLAVIC_PET_SUFFIXES.split()):
            forms |= {pet, *inflections(pet)}
    if is_cyrillic(name):
        return forms | ({stem} if len(stem) >= 3 else set())
    starts = (name[:length] for length in range(3, len(name) + 1))
    forms |= {skeleton(start + end) for start in starts for end in _ENGLISH_PET_SUFFIXES}
    if name[1:2] in ("o", "u"):  # Zoe and Lucy are Zo and Lu
        forms.add(skeleton(name[:2]))
    if name[2:3] == "r":  # Harry and Karen are Haz and Kaz
        forms |= {skeleton(name[:2] + end) for end in ("z", "zza")}
    return forms | {skeleton(name[cut:]) for cut in range(2, len(name) - 3)}  # "Liyah"


def _data_lines(name: str) -> list[list[str]]:
    lines = (DATA / name).read_text("utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


@cache
def _families() -> dict[str, list[list[str]]]:
    index: dict[str, list[list[str]]] = {}
    for family in _data_lines("given_names.txt"):
        for base in set(map(skeleton, family)):
            index.setdefault(base, []).append(family)
    return index


def variants(name: str) -> set[str]:
    """Every listed name that someone called `name` may also go by; empty if it is not listed."""
    base = skeleton(name)
    families = _families().get(base, [])
    if is_cyrillic(name):
        families = [family for family in families if is_cyrillic(family[0])] or families
    # A "Jack" may be a John, but his own line is the better guess.
    own = [family for family in families if skeleton(family[0]) == base]
    return {variant for family in own or families for variant in family}


@cache
def _given_names() -> tuple[dict[str, str], dict[str, str]]:
    names = [name for family in _data_lines("given_names.txt") for name in family]
    slavic = [name for name in names if is_cyrillic(name)]
    inflected = {form: name for name in reversed(slavic) for form in inflections(skeleton(name))}
    in_cyrillic = inflected | {skeleton(name): name for name in slavic}
    in_latin = {skeleton(name): name for name in slavic if len(skeleton(name)) > 3}
    return in_cyrillic, in_latin | {fold(name): name for name in names}


@lru_cache(maxsize=100_000)
def given_name(word: str) -> str | None:
    """The listed given name that `word` is a form of."""
    in_cyrillic, in_latin = _given_names()
    if is_cyrillic(word):
        return in_cyrillic.get(skeleton(word))
    return in_latin.get(fold(word)) or in_latin.get(skeleton(word))


def is_formal_name(word: str) -> bool:
    """Whether it heads a line of the list. Short forms too often spell other words."""
    return any(fold(family[0]) == fold(word) for family in _families().get(skeleton(word), ()))


@cache
def _eponyms() -> frozenset[str]:
    bases = {skeleton(name) for line in _data_lines("eponyms.txt") for name in line}
    return frozenset(bases.union(*map(inflections, bases), (f"{base}s" for base in bases)))


def is_eponym(word: str) -> bool:
    return skeleton(word) in _eponyms()
