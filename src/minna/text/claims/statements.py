"""The preferences, decisions and requests to remember that a message states outright.

A missed statement is still found in its message, while a wrong one is served as a fact. So a
sentence must open with a known form, and make sense without the conversation around it.
"""

import re
from itertools import takewhile
from typing import NamedTuple

from minna.text.sentences import sentences

_LONGEST = 300
_CONFIDENCE = {"fact": 0.9, "preference": 0.8, "decision": 0.8}

_CODE = r"(?sm)(```|~~~).*?(?:\1|\Z)|^[ \t]*/\*.*?(?:\*/|\Z)|^[ \t]*>[^\n]*"
_QUOTED = r"\"[^\"\n]*\"|“[^“”]*”|「[^「」]*」"
_LONGEST_TERM = 40
# What follows such a sentence is someone else's text, or is only supposed.
_HANDS_OVER = (
    r"(?i)(?:\b(?:says?|said|wrote|writes|reads|here(?:'s| is| are) (?:the|an?|what)|example"
    r"|output|log|error)\b|写着|写道|[他她档]说|如下|例如|比如|报错).{0,60}[:：]$"
    r"|^(?:(?:please|let's|can you|could you) )?"
    r"(?:suppose|imagine|pretend|hypothetically|translate|proofread|rephrase)\b"
    r"|^(?:请|帮我)*(?:假设|假如|想象|翻译|润色)"
)
_LEAD = (
    r"(?i)(?:[-*•]\s+)?(?:(?:ok(?:ay)?|yes|yeah|yep|well|so|also|and|but|actually|personally|btw"
    r"|fyi|oh|anyway|honestly|by the way|in general|for the record|alright)\b[,:!]?\s+"
    r"|(?:好的?|嗯|对了|另外|还有|其实|那么?|所以)[，,]?\s*){0,3}"
)
_REMEMBER = (
    r"(?i)(?:(?:please,? )?(?:remember(?: that\b|:)|(?:keep|bear) in mind(?: that\b|:)"
    r"|(?:don't|do not) forget that\b)|please remember,? (?=(?:i|my|we|our)\b)"
    r"|remember (?=(?:my|our) )|for future reference[,:]"
    r"|(?:请你?|麻烦你?|帮我)记住(?![了吗])[，,：:]?|记住(?:[，,：:]|(?=我))|别忘了(?:[，,：:]|(?=我)))\s*"
)
_OFTEN = r"(?:(?:really|much|strongly|generally|usually|always|definitely|personally|still|do) )?"
# "I love the idea" and "I love hearing from you" answer someone; they state no taste.
_COURTESY = r"(?:the|that|how|what|when|where|all|both|to|you|hearing|seeing|our)\b"
_FORMS = {
    "preference": (
        rf"(?:i|we) {_OFTEN}(?:prefer|dislike|can't stand|(?:don't|do not) like|hate(?! to\b)) ",
        rf"(?:i|we) {_OFTEN}(?:love|enjoy) (?!{_COURTESY})",
        r"i(?:'m| am) (?:not )?a (?:big|huge) fan of ",
        r"(?:i|we) (?:always|never) use ",
        r"my (?:all-time |absolute )?(?:favou?rite|preferred) (?:[\w'-]+ ){1,4}(?:is|are) ",
        r"(?:from now on|going forward),? (?:please|always|never|use|don't|do not|we|call me)\b",
        r"(?:please )?(?:always|never) (?!run (?:into|out|across)\b)"
        r"(?:use|run|commit|push|write|reply|answer|respond) ",
        r"我们?(?:个人|一直|一般|通常|还是)?(?:更喜欢|比较喜欢|最喜欢|不喜欢|偏好|更?倾向于|讨厌|习惯用)",
        r"(?:以后|今后|从现在开始|从现在起)[，,]?(?:请(?!多)|都|一律|统一|不要|别(?![的人]))",
    ),
    "decision": (
        r"(?:i|we|the team)(?:'ve| have| has)? (?:finally |just |already |also )?"
        r"(?:decided (?:to|on|against|not to)|settled on|standardi[sz]ed on) ",
        r"(?:we|the team)(?:'ve| have| has)? (?:(?:agreed|decided) (?:to|on|that)|chose) ",
        r"(?:final )?decision: (?!tb[ad]\b|pending|none|open\b|undecided)",
        r"(?:我们?|团队)(?:已经?|最终|最后)?(?:决定|选定|商定)(?![的先])",
    ),
}
# Doubt, a condition, a joke, or something wanted only for the moment.
_UNSETTLED = (
    r"(?i)[?？]|[:：…]$|\.\.\.|\b(?:if|maybe|perhaps|might|probably|not sure|i think|i guess|unless"
    r"|kidding|for now|this time|right now|today|tonight|at the moment|hypothetically|lol|jk)\b"
    r"|\s/s$|\bchanged (?:my|our) minds?\b"
    r"|如果|要是|也许|可能|或许|暂时|这次|今天|开玩笑|还没|不了|[吗呢吧][。！!]?$"
)
# A question that was typed without its mark.
_ASKS = (
    r"(?i), (?:right|ok(?:ay)?|correct)\W*$|, (?:is|are|do|does|can|should) (?:there|i|we|you)\b"
    r"|\b(?:prefer|use|on) (?:which|what)\b"
    r"|哪|什么|怎么|是否|(.)不\1|[^我们人直般常]\s*还是|了没"
)
# Words that stand for something said elsewhere.
_LEANING = (
    r"(?i)\b(?:it|this|these|those|them|him|his|her|he|she|they|here|the (?:former|latter|same)"
    r"|the idea|(?:first|second|third|last|other) (?:one|option|version)|option \w|your|ones?"
    r"|above|below)\b"
    r"|\b(?:prefer|like|use|do|on|with|to|for|about|of|try) that\b|\bthat\W*$"
    r"|[这那][个些样种里么]|[它他她你]|第[一二三]个|前者|后者"
)
# "Remember that trip?" recalls an occasion; a fact has a verb.
_RECALLS = (
    r"(?i)(?:time|day|night|one|when)\b"
    r"|[a-z]+ (?:from|with|about|we|i)\b(?!.*\b(?:is|are|has|have|must|needs?|should|can)\b)"
)
_CONSOLES = r"(?i)\b(?:you|you're|life|everyone|important)\b"


class Statement(NamedTuple):
    """`type` is `preference`, `decision` or `fact`."""

    type: str
    content: str
    confidence: float


def statements(text: str) -> list[Statement]:
    """What a message's writer states, in their words. Code and quotations are not theirs."""
    said = sentences(re.sub(_QUOTED, _unless_prose, re.sub(_CODE, "\n", text)))
    own = takewhile(lambda each: not re.search(_HANDS_OVER, each.replace("’", "'")), said)
    found = (_statement(sentence) for sentence in own if len(sentence) <= _LONGEST)
    return list(dict.fromkeys(filter(None, found)))


def _unless_prose(quoted: re.Match[str]) -> str:
    """A quoted term is part of its sentence."""
    is_term = len(quoted[0]) <= _LONGEST_TERM and len(sentences(quoted[0][1:-1])) <= 1
    return quoted[0] if is_term else "…\n"


def _statement(sentence: str) -> Statement | None:
    content = _after(_LEAD, sentence)
    requested = _after(_REMEMBER, content)
    asked, content = requested != content, requested.rstrip(" .!。！")
    plain = content.replace("’", "'")
    kind = next((kind for kind in _FORMS if _opens(kind, plain)), "fact" if asked else None)
    if kind is None or re.search(_UNSETTLED, sentence) or re.search(_LEANING, plain):
        return None
    if re.search(_ASKS, plain) or (kind == "fact" and not _is_claim(plain)):
        return None
    opening = content.split()[0]
    if opening.isalpha() and opening.lower() in ("the", "my", "our", "we", "i", "a", "an"):
        content = content[0].upper() + content[1:]
    return Statement(kind, content, _CONFIDENCE["fact" if asked else kind])


def _after(opening: str, text: str) -> str:
    found = re.match(opening, text.replace("’", "'"))
    return text[found.end() :] if found else text


def _opens(kind: str, text: str) -> bool:
    return any(re.match(rf"(?i){form}.*\w", text) for form in _FORMS[kind])


def _is_claim(text: str) -> bool:
    is_whole = len(text.split()) >= 3 or (not text.isascii() and len(text) >= 5)
    return is_whole and not re.match(_RECALLS, text) and not re.search(_CONSOLES, text)
