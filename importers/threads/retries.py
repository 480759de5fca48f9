"""Tell a pupil's second attempt from the next step of the first."""

import re

from importers.threads.records import Attempt
from importers.vocabulary import Scan, ThreadCue

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_SUM = re.compile(r"(?<![\w.,)+*/^-])([\d(][\d.,()]*(?:[-+*/^][\d.,()]+)+)=(-?\d+(?:[.,]\d+)?)")
_SAME_SIGNS = str.maketrans("×·⋅÷:−", "***//-")
_SPACED_SIGN = re.compile(r" ?([-+*/^=]) ?")
_GOES_ON = re.compile(r"[-+*/^]\d")
_TWO_QUESTIONS = re.compile(
    r"\?.*\?|\b[bб]\)|\b(?:and|і|й|та|и) [^\d.?!]*[.?!]?$", re.IGNORECASE | re.DOTALL
)
_STARRED = re.compile(r"\*(?![*\s]|[^*]+\*(?!\w))")  # "*105" corrects; "*105*" is bold
_SECOND_THOUGHTS = frozenset({ThreadCue.REDO, ThreadCue.RETRACT, ThreadCue.DISAGREE})


def starts_again(earlier: Attempt, scan: Scan) -> bool:
    if scan.opens_with(ThreadCue.REDO, within=2):
        return True
    if _STARRED.match(scan.text):
        return True
    if "=" not in earlier.text or "=" not in scan.text:
        return False
    opening, _, rest = scan.text.partition("\n")
    if rest and earlier.text.startswith(f"{opening}\n"):
        return True
    old, new = _sums(earlier.text), _sums(scan.text)
    if any(old[worked] != new[worked] for worked in old.keys() & new.keys()):
        return True
    result = _NUMBER.findall(earlier.text.rpartition("=")[2])[:1]
    numbers = set(_NUMBER.findall(scan.text))
    if not result or result[0] in numbers:
        return False
    if any(again.startswith(worked) for worked in old for again in new):
        return True
    return _has_second_thoughts(scan) or (bool(old) and _returns_to_givens(earlier, numbers))


def _has_second_thoughts(scan: Scan) -> bool:
    opening = (phrase for phrase in scan.phrases if phrase.start < 3)
    return any(p.cues & _SECOND_THOUGHTS and scan.words[p.start].isalpha() for p in opening)


def _returns_to_givens(earlier: Attempt, numbers: set[str]) -> bool:
    """Whether it goes back to the same givens, in a problem that asks only one thing of them."""
    statement = earlier.problem.statement
    givens = set(_NUMBER.findall(earlier.text)) & set(_NUMBER.findall(statement))
    return len(givens) > 1 and givens <= numbers and not _TWO_QUESTIONS.search(statement)


def _sums(text: str) -> dict[str, str]:
    """Each calculation, with the number that it is said to equal."""
    plain = _SPACED_SIGN.sub(r"\1", text.translate(_SAME_SIGNS))
    found = _SUM.finditer(plain)
    return {each[1]: each[2] for each in found if not _GOES_ON.match(plain, each.end())}
