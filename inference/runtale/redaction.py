"""Keeps credentials and control characters out of everything that Runtale shows or saves."""

import re
from functools import lru_cache

MASK = "***"
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_SECRET = (
    r"(?:pass_?(?:word|wd|phrase|code)|pwd|secret|credential|authorization|cookie"
    r"|(?:api|access|private|account|licen[cs]e)_?key|(?:db|user|smtp|admin)_?pass"
    r"|(?:api|access|auth|bearer|refresh|session|hf|hub)_?token)"
)
# These name settings too, such as sort_key and pad_token, whose values read as words.
_DOUBTFUL = r"(?:key|token)s?(?:_|$)|(?:^|_)(?:auth|pass|pw|pat|sig|signature)$"
_WORDS = re.compile(
    r"(?:(?:[A-Z]?[a-z]{1,14}+|[A-Z]{1,5}+)?(?:\d{1,3}+[kmbKMB]?)?+(?:[\W_]++|$))*+"
    r"|[<\[].*|.*\b\d+\.\d+\b.*"
)
_NO_SECRET = re.compile(r"(?i)true|false|none|null|nan|\*\*\*\d*|[-+]?[\d.,]*(?:e[-+]?\d+)?%?")
# A named group is what stays: the start of a URL, a connection string or a header.
_SHAPES = re.compile(
    r"(?P<url>:/+[^\s/:]{0,200}:)(?!\d+/)\S{1,500}(?=@[\w\[$/-])"
    r"|(?P<user>://)[^\s/:@]{16,500}(?=@)"
    r"|(?P<dsn>(?<![^\s=\"'])\w{1,60}:)[^\s@/]{1,200}"
    r"(?=@(?!sha256)(?:tcp\(|[\w.-]+(?::\d{4}|/[a-z])))"
    r"|(?P<header>\bBearer |(?i:authorization)\W{1,4}(?:Basic|Token) )[\w.~+/=-]{6,}"
    r"|(?P<command>\bcurl\b.{0,200}? (?:-u|--user) ?[^\s:]{1,60}:|\bmysql\w* .{0,200}?(?<= )-p"
    r"|\b(?:wandb|hf auth|huggingface-cli) login (?:--\w+ )*+)\S+"
    r"|(?P<hook>hooks\.slack\.com/services/|/api/webhooks/)[\w/-]+"
    r"|(?<![^\W_])(?:[sr]k[-_]|hf_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|dapi|A[KS]IA|AIza)"
    r"(?=[\w-]{0,200}[A-Za-z\d]{16})[\w-]+"
    r"|(?<!\d)\d{8,10}:AA[\w-]{20,}"
    r"|\beyJ[\w-]{8,}+\.[\w-]++\.[\w-]*"
    r"|-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*"
)
_ASSIGNMENT = re.compile(
    r"""(?<![\w.-])(?=
    ( --[\w-]{1,80}+ (?:\ |\\?["'],\ ?)                     # a flag, in a line or in a list
    | [\w.-]{1,80}+ \\?["'],\ ?\\?["'][Vv]alue\\?["']:\ ?   # {"name": ..., "value": ...}
    | (?<=env:)\w{1,80}+,\ ?                                # the default in Hydra's ${oc.env:...}
    | [\w.-]{1,80}+ \\?["']?\ ?[=:]\ ? )
    (?: \\?"([^"\n]{1,500}?)\\?" | '([^'\n]{1,500})' | (\[[^\]\n]{1,500}\])
    | (?P<bare> [^\s,;&'"{}]{1,500}+                        # up to the next name=value
        (?: [,;&] (?![\w.-]{0,80}+[=:]) [^\s,;&'"{}]{1,100}+ ){0,5}+ ) ))""",
    re.VERBOSE,
)


def printable(text: object) -> str:
    """A name must not move the cursor or recolour the screen. Names that differ still do."""
    return _CONTROL.sub(lambda m: " " if m[0] in "\t\n\r" else ascii(m[0])[1:-1], str(text))


def clean(text: object) -> str:
    return printable(Masks().hide(str(text)))


@lru_cache(maxsize=4096)
def _secrecy(name: str) -> int:
    """3 for db_password, 2 for api_key_prod, 1 for sort_key, and 0 for tokenizer."""
    key = re.sub(r"\W+|(?<=[a-z])(?=[A-Z])", "_", name[-200:]).lower().strip("_")
    patterns = {3: f"{_SECRET}$", 2: f"{_SECRET}s?(?:[_0-9]|$)", 1: _DOUBTFUL}
    return next((level for level, pattern in patterns.items() if re.search(pattern, key)), 0)


def is_secret(name: str, value: str) -> bool:
    secrecy = _secrecy(name)
    if not secrecy or _NO_SECRET.fullmatch(value):
        return secrecy == 3 and value.isdigit() and len(value) > 3
    return secrecy > 1 or not _WORDS.fullmatch(value)


class Masks(dict[str, str]):
    """Numbers each secret, so that values which differed are still told apart."""

    def __missing__(self, secret: str) -> str:
        return self.setdefault(secret, f"{MASK}{len(self) + 1 if self else ''}")

    def hide(self, text: str, name: str = "") -> str:
        """`name` is that of the column, if the text is one of its cells."""
        if is_secret(name, text):
            return self[text]
        text = _SHAPES.sub(self._hide_shape, text)
        parts, done = [], 0
        for match in _ASSIGNMENT.finditer(text):
            start, end = match.span(match.lastindex or 0)
            # In "cookie: recall 0.9", the cookie is a class.
            is_prose = ": " in match[1] and match["bare"] and _WORDS.fullmatch(match["bare"])
            if start >= done and not is_prose and is_secret(match[1], text[start:end]):
                parts += [text[done:start], self[text[start:end]]]
                done = end
        return "".join(parts) + text[done:]

    def _hide_shape(self, match: re.Match[str]) -> str:
        kept = match[match.lastgroup] if match.lastgroup else ""
        secret = match[0][len(kept) :]
        return kept + (secret if secret.startswith(MASK) else self[secret])
