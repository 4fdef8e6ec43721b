import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minna.text.claims.statements import statements


@pytest.mark.parametrize(
    ("text", "kind", "content"),
    [
        (
            "Hi! Actually, I prefer pnpm over npm. Go on.",
            "preference",
            "I prefer pnpm over npm",
        ),
        ("I don’t like trailing commas", "preference", "I don’t like trailing commas"),
        ('I prefer "double quotes".', "preference", 'I prefer "double quotes"'),
        ("Some rules:\n- Never push to main", "preference", "Never push to main"),
        ("Remember that tags from CI are signed", "fact", "tags from CI are signed"),
        ("我还是更喜欢 Vim", "preference", "我还是更喜欢 Vim"),
        ("Never push to main.", "preference", "Never push to main"),
        ("we've decided to drop Python 3.9.", "decision", "we've decided to drop Python 3.9"),
        ("Remember that the VPN is at vpn.corp.io.", "fact", "The VPN is at vpn.corp.io"),
        ("Please remember: kubectl needs --context", "fact", "kubectl needs --context"),
        ("Remember that I prefer short answers", "preference", "I prefer short answers"),
        ("对了，我更喜欢用空格缩进。帮我改一下。", "preference", "我更喜欢用空格缩进"),
        ("我们决定用 PostgreSQL 做主库。", "decision", "我们决定用 PostgreSQL 做主库"),
        ("请记住，测试环境的端口是 8443。", "fact", "测试环境的端口是 8443"),
    ],
)
def test_an_outright_statement_is_found(text, kind, content):
    assert [(each.type, each.content) for each in statements(text)] == [(kind, content)]


@pytest.mark.parametrize(
    "text",
    [
        "Do I prefer tabs?",
        "Remember that trip to Rome?",
        "Remember that time we broke the build.",
        "I remember that the port was open.",
        "If I prefer tabs, reformat.",
        "I prefer the second one.",
        "I prefer that.",
        "I prefer tabs for now.",
        "We haven't decided to move.",
        "She said I prefer tabs.",
        "> I prefer tabs",
        "```\nI prefer tabs\n```",
        "你还记住了吗？",
        "我更喜欢这个。",
        "我们还没决定用什么。",
        "The docs say:\nAlways use HTTPS.\nNever commit secrets.",
        "Suppose:\nWe decided to use Mongo.",
        "Translate the following.\nI love cats.",
        'He said "No. I prefer tabs."',
        "~~~\nAlways use UTC\n~~~",
        "/*\n * Never use eval in handlers\n */",
        "Never run into such a bug before.",
        "Decision: TBD",
        "Remember that bug from last week",
        "Remember that the build failed, right",
        "I prefer tabs /s",
        "他说：“好。我更喜欢 Vue。”",
        "文档里写着：\n以后都用 pnpm。",
        "我们决定用 Redis 还是 Mongo",
        "我们决定用哪个数据库",
        "以后都用 pnpm 行不行",
        "我们决定的方案有问题",
    ],
)
def test_a_question_a_quotation_or_a_passing_remark_is_not(text):
    assert statements(text) == []


PARTS = [
    "I prefer ",
    "Remember that ",
    "tabs ",
    "请记住",
    "我们决定",
    ". ",
    "\n",
    "?",
    "`",
    ":",
    "’",
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PARTS), max_size=12).map("".join))
def test_a_statement_is_always_in_its_writers_words(text):
    assert all(each.content and each.content.lower() in text.lower() for each in statements(text))
