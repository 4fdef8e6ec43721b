"""Tell a name that holds a secret, and a value that is one, from prose and placeholders."""

import re

_WORDS = r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+"
_PASSWORD = r"(?:password|passwd|passphrase|passcode|pwd|密码|口令)$"
_SECRET = (
    r"(?:secret|token|apikey|accesskey|secretkey|privatekey|credentials?|密钥|秘钥|私钥|令牌)$"
)
_VARIANT = r"value|base|prod|production|staging|dev|test|live|local|old|new"
_PASS_OWNER = r"db|database|mysql|pg|postgres|redis|smtp|mail|ftp|ssh|admin|root|user|wifi"
_KEY_OWNER = (
    r"api|access|secret|private|signing|encryption|licen[cs]e|master|auth|client|app|account"
    r"|subscription|deploy|ssh|hmac|aes|jwt|openai|anthropic|stripe"
)
# Keys of tables and tokens of parsers open nothing.
_STRUCTURAL = (
    r"primary|foreign|sort|partition|cache|public|hash|range|unique|idempotency|object|project"
    r"|pad|eos|bos|cls|sep|mask|unk|stop|next|page|max|per|design|color|cancellation"
)

_REFERENCE = r"""(?x)
    \$[{(].* | \$[A-Z_][A-Z0-9_]* | \$[a-z_:]+[A-Za-z_]* | %\w+% | %\(?\w*\)?s
  | \#?\{.* | <.* | \[.*
  | [A-Za-z_][A-Za-z_.]*(?:\(.*\)|\[.*\]|[(\[]["'A-Za-z_.]*)   # a call or a lookup
  | [A-Za-z_]+(?:\.[A-Za-z_]+)+                                # settings.password
  | [A-Z][A-Z0-9]*(?:_[A-Z]+[0-9]?)+                           # a variable's name
  | (?:~|\.{1,2})[/\\].* | /[a-z.][a-z0-9_.-]*/[\w./-]* | [A-Za-z]:\\.*
  | [a-z]+(?:/[a-z][a-z_.-]*)+ | \.[a-z.]+
  | [a-z][a-z0-9+]*://.* | (?:vault|env|file|ssm|arn|keyring):.*
"""
_PLACEHOLDER = r"""(?ix)
    [\W_x]* | .*(?:\.\.\.|…|\*\*\*) | (?:your|example|dummy|placeholder|insert|replace)[a-z_ -]*
  | [a-z_ -]*[_ -]here | change[_-]?(?:me|it) | pass | todo | tbd | n/a
  | none | null | nil | true | false | empty | blank | unset | unknown | optional | hidden | same
  | missing | invalid | wrong | incorrect | default | (?:secret)?str(?:ing)? | bytes
  | vault | keychain | keyring | 1password | bitwarden | lastpass | keepass(?:xc)?
  | (?:sha|md|aes|rsa|[hre]s|base|utf|oauth|pbkdf|argon|ed|x)-?\d{1,5}(?:id|-[a-z]+)? | bcrypt
  | \d{1,4}-?(?:[smhd]|ms|min|sec|second|minute|hour|day|bit|byte|char|character|digit)s?
  | \d{4}-\d\d-\d\d | v?\d+(?:\.\d+)+
"""
_PROSE_WORD = (
    r"[A-Z]?[a-z]{1,19}(?:[-_/'][A-Za-z][a-z]{0,19}){0,2}|[A-Z]{1,12}|(?:[A-Z][a-z]{2,}){2}"
)


def secret_kind(name: str) -> str | None:
    """Return `password` or `secret` when a value under this name would be one."""
    name = name[-100:]
    words = [word.lower() for word in re.findall(_WORDS + r"|[一-鿿]+", name)]
    while words and re.fullmatch(_VARIANT, words[-1]):
        words.pop()
    owner, last = ["", "", *words][-2:]
    if re.search(_PASSWORD, last) or (last == "pass" and re.fullmatch(_PASS_OWNER, owner)):
        return "password"
    if re.fullmatch(_STRUCTURAL, owner):
        return None
    if last == "key" and owner and (name.isupper() or re.fullmatch(_KEY_OWNER, owner)):
        return "secret"
    return "secret" if re.search(_SECRET, last) else None


def is_stand_in(value: str) -> bool:
    """Whether the value only stands for a secret: a placeholder, a variable or a location."""
    value = value[:200]
    return bool(
        "[REDACTED:" in value
        or re.fullmatch(_REFERENCE, value)
        or re.fullmatch(_PLACEHOLDER, value)
        or (re.fullmatch(r"[A-Za-z_-]+", value) and secret_kind(value))
    )


def is_credential(value: str, kind: str, *, literal: bool) -> bool:
    """Whether a value given for a secret of this kind is the secret itself.

    A `literal` value was quoted or assigned, so even a dictionary word counts as a password.
    In running text it must not read as a word.
    """
    if len(value) < (4 if kind == "password" else 6) or is_stand_in(value):
        return False
    if literal and kind == "password":
        return not re.fullmatch(r"[A-Za-z]{4,}ed", value)  # required, rotated, expired
    if value.isdigit():
        return len(value) >= (6 if kind == "password" else 10)
    return len(value) >= 6 and " " not in value and not re.fullmatch(_PROSE_WORD, value)
