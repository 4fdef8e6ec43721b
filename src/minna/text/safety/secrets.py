"""Find secrets in text and replace them with `[REDACTED:kind]`.

Every repetition in a pattern is bounded, or can start only once in a run, so time is linear.
"""

import re

from minna.text.safety.credentials import is_credential, is_stand_in, secret_kind
from minna.text.safety.markers import Rule, apply_rules

_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt]))"  # also after an escaped line break, as in JSON
_CJK = r"\u2018-\u201d\u3000-\u9fff\uac00-\ud7af\uff00-\uffef"

_PRIVATE_KEY = (
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----"
    r"(?:(?:[^-]|-(?!----))*+-----END [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----"
    # A key that was cut short has no last line.
    r"|(?:(?:\s|\\[nr])*+(?:[A-Za-z0-9+/=]{16,}+|(?:Proc-Type|DEK-Info|Version): \S++))++)"
)

_KEYWORD = (
    r"(?:pass(?:word|wd|phrase|code)?|pwd|secret|token|credentials?|key|密码|口令|[密秘私]钥|令牌)"
)
_NAME = rf"(?:(?:api|access|secret|private|signing|license)[ ]|[\w.-]{{0,60}}?){_KEYWORD}"
_VERB = r"(?:is(?: now| still| set to)?|was|(?:(?:was|is|has been) )?(?:changed|reset|set) to|to)"
_ASSIGNMENT = rf"""(?ix)
    (?:(?<![\w.-])|(?=[密秘私口令]))(?P<name>{_NAME}(?:[_-][a-z0-9]{{1,12}}|\d{{1,3}})?)
    (?P<link>
        (?:\\?["']|[`*]{{1,2}})?[ \t]{{0,20}}(?::=|=>|=(?!=)|[:：])(?:\*\*[ ])?[ \t]{{0,20}}
      | (?:[ ](?:for|of|on|to)(?:[ ][\w.@'-]{{1,40}}){{1,4}}?)?
        (?:[ ]{_VERB.replace(" ", "[ ]")}:?|:)[ ]
      | [ ]?(?:就?是|为|(?:改|设|设置|重置)[为成])[:：]?[ ]?
      | [ ]
    )
    (?![\w.-]{{0,60}}?{_KEYWORD}(?:[ ]?[:=：]|[ ]))
    (?:
        (?:\\?["'`]|[“‘「])(?P<quoted>(?:[^"'`”’」\\\n]|\\[^"\n]|(?<=\w)'(?=\w)){{1,4096}}+)
        (?=\\?["'`]|[”’」])
      | ["'`]?(?P<bare>(?:
            (?-i:[^\s"'`,;&.)}}{_CJK}])
          | [,;&](?![\w.-]{{1,40}}[=:]|[\s"']|$)
          | [.)}}](?![.,;)}}]{{0,3}}(?:[\s"']|$))
        )++)
    )
"""


def _is_random(match: re.Match[str]) -> bool:
    """Tell a key from a hyphenated name such as `sk-learn-compatible-estimators`."""
    token = match[0]
    return bool(re.search(r"[A-Za-z0-9]{16}", token)) or (
        token != token.lower() and any(map(str.isdigit, token))
    )


def _is_given(match: re.Match[str]) -> bool:
    return not is_stand_in(match["secret"])


def _is_bearer(match: re.Match[str]) -> bool:
    return is_credential(match["secret"], "secret", literal=False)


def _assigned_kind(match: re.Match[str]) -> str | bool:
    name, link = match["name"], match["link"]
    kind = secret_kind(name)
    if kind is None:
        return False
    value = match["quoted"] or match["bare"]
    ends_line = match.string[match.end() : match.end() + 1] in ("", "\r", "\n")
    is_flag = link == " " and name.startswith("--") and not value.startswith("-")
    if link in (" ", " to ") and not is_flag:
        # Nothing says that a value follows, so only its look can tell.
        long_enough = kind == "password" or len(value) >= 16
        has_digit = any(map(str.isdigit, value))
        return long_enough and has_digit and is_credential(value, kind, literal=False) and kind
    literal = bool(match["quoted"]) or "=" in link or (link.strip() == ":" and ends_line)
    return is_credential(value, kind, literal=literal) and kind


_RULES = (
    Rule("private_key", ("private key",), _PRIVATE_KEY),
    Rule("minna_token", ("minna_",), r"minna_[0-9a-f]{64}"),
    Rule("anthropic_key", ("sk-ant-",), _START + r"sk-ant-[\w-]{20,}", _is_random),
    Rule("openai_key", ("sk-",), _START + r"sk-[\w-]{20,}", _is_random),
    Rule(
        "github_token",
        ("ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"),
        r"gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{30,}",
    ),
    Rule(
        "gitlab_token",
        ("glpat-", "gldt-", "glrt-", "glptt-"),
        r"gl(?:pat|dt|rt|ptt)-[\w-]{20,}(?:\.[\w-]{2,})*",
    ),
    Rule("aws_key", ("akia", "asia"), _START + r"(?:AKIA[A-Z0-9]{16,}|ASIA[A-Z0-9]{16}\b)"),
    Rule(
        "google_key",
        ("aiza", "ya29.", "gocspx-"),
        r"AIza[\w-]{30,}|ya29\.[\w.-]{20,}[\w-]|GOCSPX-[\w-]{20,}",
    ),
    Rule("slack_token", ("xox", "xapp-"), r"(?:xox[abeoprs]|xapp)-\d[A-Za-z0-9-]{9,}"),
    Rule(
        "webhook",
        ("hooks.slack.com", "/api/webhooks/"),
        r"(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks)/(?P<secret>[\w/-]{20,})",
    ),
    Rule(
        "stripe_key",
        ("k_live_", "k_test_", "whsec_"),
        _START + r"(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}",
    ),
    Rule("huggingface_token", ("hf_",), _START + r"hf_[A-Za-z0-9]{30,}"),
    Rule("npm_token", ("npm_",), _START + r"npm_[A-Za-z0-9]{30,}"),
    Rule("pypi_token", ("pypi-",), r"pypi-Ag[\w-]{30,}"),
    Rule("sendgrid_key", ("sg.",), _START + r"SG\.[\w-]{16,32}\.[\w-]{30,}"),
    Rule("telegram_token", (":aa",), r"(?<!\d)\d{8,10}:AA[\w-]{30,}"),
    Rule(
        "api_key",
        ("gsk_", "xai-", "pplx-", "r8_", "_v1_", "shpat_", "lin_api_", "ntn_", "dckr_pat_"),
        _START + r"(?:(?:gsk|r8|do[por]_v1|shpat|lin_api|ntn)_|xai-|pplx-)[A-Za-z0-9]{30,}"
        r"|dckr_pat_[\w-]{20,}",
    ),
    Rule("jwt", ("eyj",), r"(?:(?<![\w-])|(?<=\\[nrt]))eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*"),
    Rule("password", ("://",), r"://[^\s:/@\[]{0,100}:(?P<secret>[^\s/\"]{1,500})@", _is_given),
    Rule(
        "password",
        ("curl ",),
        r"curl [^\n]{0,200}?(?<= )(?:-u|--user) [\"']?[\w.@-]{1,100}:(?P<secret>[^\s\"']++)",
        _is_given,
    ),
    Rule(
        "password",
        ("mysql", "mariadb"),
        r"(?:mysql|mariadb)[^\n]{0,200}?(?<= )-p[\"']?(?P<secret>[^\s\"']{4,}+)",
        _is_given,
    ),
    Rule(
        "authorization",
        ("bearer ", "authorization"),
        r"(?i)(?:authorization[\"']?[:=] ?[\"']?(?:(?:basic|bearer|token|bot|apikey) "
        r"|(?=[\w+/-]{20}))|\bbearer (?=[\w.~+/-]{12}))(?P<secret>[\w~+/-]++(?:\.[\w~+/-]++)*+=*)",
        _is_bearer,
    ),
    Rule(
        "secret",
        ("pass", "pwd", "secret", "token", "credential", "key", "密码", "口令", "钥", "令牌"),
        _ASSIGNMENT,
        _assigned_kind,
    ),
)


def redact(text: str) -> tuple[str, list[str]]:
    """Return the text with each secret replaced by `[REDACTED:kind]`, and the kinds found.

    Redacting the result again changes nothing.
    """
    text, kinds = apply_rules(text, _RULES)
    found = kinds
    while found:  # a marker can expose a secret that was joined to the one it replaced
        text, found = apply_rules(text, _RULES)
        kinds = list(dict.fromkeys(kinds + found))
    return text, kinds


def is_secret_name(name: str) -> bool:
    """Whether an attribute or key holds a secret (`db_password`), not facts about one."""
    return secret_kind(name) is not None


def redact_value(name: str, value: str) -> tuple[str, list[str]]:
    """Redact a value stored under `name`: a credential under a secret name is hidden too."""
    value, kinds = redact(value)
    kind = secret_kind(name)
    if kind is None:
        return value, kinds
    words = rf"(?P<secret>[^\s\"'`{_CJK}]+)"
    alone = len(value.split()) == 1

    def is_secret(match: re.Match[str]) -> bool:
        word = match[0] if alone else match[0].strip(".,;:()")
        whole = alone and len(word) >= len(value.strip()) - 2
        return is_credential(word, kind, literal=whole) and (alone or not word.isalpha())

    if is_stand_in(value.strip()):
        return value, kinds
    value, found = apply_rules(value, [Rule(kind, ("",), words, is_secret)])
    return value, list(dict.fromkeys(kinds + found))
