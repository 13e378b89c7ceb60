"""Recognises the rows of a script that nobody says: directions, scene headings and transitions."""

import re

_BRACKETED = r"[*_]{0,3}(?:\[[^\[\]]{0,600}+\]|\((?:[^()]|\([^()]{0,80}+\)){0,600}+\))\.?[*_]{0,3}"
# Old editions leave a direction's bracket open, and give an entrance none.
_STAGED = (
    r"\[[^\[\]\n]{1,200}+|(?:[A-Z][a-z, ]{2,40}\. ++){0,2}(?:(?:Re-e|E)nter(?=[^.\n]{0,40} [A-Z][A-Za-z])|"
    r"Exeunt|Exit(?=\.|\s*$| [A-Z]| with))(?!\w)(?![^\n]{0,200}\b(?:I|me|my|you|your|thou|thy|we)\b)[^!?\n]{0,200}+"
)
_DIRECTION = re.compile(rf"\s*+(?:{_BRACKETED}|\*[^*\n]++\*|_[^_\n]++_|{_STAGED})\s*")
# A direction that is wrapped is still one row.
_ROW = re.compile(rf"[ \t]*+{_BRACKETED}[^\S\n]*+(?:\n|\Z)|[^\n]*+\n|[^\n]+")
_UNITS = "one|two|three|four|five|six|seven|eight|nine"
NUMBER = (
    r"(?:\d+[a-z]?|[IVXLC]+|(?i:(?:twen|thir|for|fif|six|seven|eigh|nine)(?:teen|ty"
    rf"(?:[- ](?:{_UNITS}))?)|fourteen|ten|eleven|twelve|{_UNITS}))\b"
)
# After a heading's number comes a mark, a capital or nothing. "Scene one was dull" is a sentence.
AFTER_NUMBER = r"(?:\s*+[-–—:.,(\[].*|\s++[^a-z].*)?"
PAGE = (
    rf"(?:(?i:pages?|spread|pg\.?|p[aá]gina|pág\.|seite|पृष्ठ|पेज|पन्ना)\s*{NUMBER}(?:[-–]\d+| of \d+)?|"
    r"第\s*[\d一二三四五六七八九十]+\s*[页頁]|\d+\s*ページ)"
)
_SLUG = re.compile(
    r"(?:\d+[A-Z]?\.?\s+)?(?:(?:INT|EXT)(?:\.?/(?:INT|EXT))?[.: ]|EST\.|I/E[. ]|(?i:int|ext)\. ).*"
)
_SCENE = re.compile(
    rf"(?:\d+\.\s+)?(?i:scene|act|escena|scène|szene)\s*#?{NUMBER}{AFTER_NUMBER}|(?i:scene)\s*[:–—-]\s.*|{_SLUG.pattern}|"
    # A short form may be a speaker's name, so it must not end as a sentence does.
    rf"(?!.*[a-z][.!?…]$)(?:(?i:sc)(?:\.\s*|\s+|(?=\d)){NUMBER}{AFTER_NUMBER}|S\d+[a-z]?(?:\.| [-–—]) +[A-Z].*[^.!?…—-])|"
    r"(?i:sc)\.? ?\d+[a-z]?\b(?:[.:]| [-–—]).*|COLD OPEN|Cold [Oo]pen"
)
_TRANSITION = re.compile(
    r"(?:(?:THE )?END(?: OF [A-Z\d ]+)?|The End|FINIS|CURTAIN|BLACKOUT|LIGHTS (?:UP|DOWN|OUT)|FADE (?:IN|OUT|UP)|"
    r"(?:[A-Z]+ ){0,2}(?:CUT|FADE|DISSOLVE) TO (?:BLACK|WHITE))[.:]?|[A-Z][A-Z -]{1,30} TO:"
)
_HEADING_LENGTH = 120


def rows_of(text: str) -> list[str]:
    return _ROW.findall(text)


def plain(row: str) -> str:
    return row.replace("\xa0", " ").strip().strip("*_#[] ")


def is_direction(row: str) -> bool:
    return bool(_DIRECTION.fullmatch(row.replace("\xa0", " ")))


def is_scene_heading(row: str) -> bool:
    return len(bare := plain(row)) <= _HEADING_LENGTH and bool(_SCENE.fullmatch(bare))


def is_slug(row: str) -> bool:
    """A screenplay's scene heading: `INT. BOAT - NIGHT`."""
    return len(row) <= _HEADING_LENGTH and bool(_SLUG.fullmatch(row))


def is_transition(row: str) -> bool:
    """`CUT TO:`, `CURTAIN`."""
    return bool(_TRANSITION.fullmatch(plain(row)))
