"""Everyday English and Chinese words, which tell names from the text around them."""


def word_set(words: str) -> frozenset[str]:
    """The whitespace-separated words, as a set."""
    return frozenset(words.split())


FUNCTION_WORDS = word_set("""
    a about above across after again against all almost along already also although always am among
    an and another any anyone anything anyway are around as at be because been before behind being
    below besides between both but by can cannot could did do does don doesn didn down during each
    either else even ever every everybody everyone everything except few for from had has have he
    hello her here hers hey hi him his how however i if in inside instead into is isn it its just
    least less let many may maybe me meanwhile might more most much must my neither never no nobody
    none nor not nothing now of off often oh ok okay on once one only onto or other otherwise our
    ours out outside over per perhaps please rather shall she should since so some someone something
    sometimes soon sorry still such than thank thanks that the their them then there therefore these
    they this those though through thus to today together tomorrow tonight too under unless until up
    upon us very via was we well were what whatever when whenever where whether which while who
    whose why will with within without would wow yeah yep yes yesterday yet you your
    two three four five six seven eight nine ten first second third last next several
""")

# Base forms only: inflections are matched by stem.
CONTENT_WORDS = word_set("""
    absolute access account actual add address agree alert allow amazing answer apparent apply
    approve ask assume attempt avoid awesome back backup bad basic begin believe best better big
    block branch break bring broke broken bug build built bump buy cache call cancel case certain
    change chat check choose chose clean clear click client close code come comment commit compare
    config configure confirm congrats congratulation connect consider continue cool copy correct
    create current customer daily data database date day deadline debug decide decision default
    define definite delete dependency deploy deployment describe detail developer disable discuss
    doc document documentation done download drop early easy edit email enable end enjoy ensure
    error event exact example excite expect explain fact fail failure false favorite favourite
    feature feel fetch field file fill final find fine finish fix folder follow forget format found
    full fun function general generate get give glad goal going good got great guess handle happy
    hard help high hold honest hope idea ignore implement important improve include input install
    invoice issue item job keep kept key kid know large late latest learn leave lesson life like
    limit line lint list live load local lock log login long look lot love low luck made main make
    man meet meeting memory mention merge message met migrate migration miss morning move name need
    new nice night nightly normal note number old open option order output overall page pass
    password path people person pick pin plan play port possible prefer preference prepare previous
    print probable problem process production project provide publish pull push put query question
    queue quick ran read ready real reason recent refactor release remember reminder remove rename
    replace reply report request require reset resolve response restart result retry return revert
    review right rotate rule run said same save saw say schedule script search secret see seem send
    sent server service session set setting setup share ship short show simple skip slow small sound
    split start state status step stop store stuff success summary support sure switch system tab
    table take talk task team tell temporary test text thing think thought ticket time timeout
    todo token took tool total treat true try turn type typical unfortunate update upgrade upload
    use user usual validate value verify version wait want warning watch way week went woman work
    worker write wrong wrote year
""")

# Function words and common verbs: a run of Chinese nouns ends at any of them.
CHINESE_BREAKS = word_set("""
    的 了 是 在 和 与 及 或 把 被 从 到 对 向 给 让 为 于 用 做 有 要 会 能 不 没 也 都 就 还 又
    很 最 而 但 这 那 我 你 他 她 它 请 吗 呢 吧 啊 着 个
    每 只 已 将 由 跟 叫 去 住 再 才 该 等 比 写 放
    我们 你们 他们 她们 它们 这个 那个 这些 那些 这里 那里 一个 一些 一下 什么 怎么 如何 为什么 哪里
    因为 所以 如果 但是 而且 并且 或者 以及 然后 虽然 通过 关于 对于 由于 为了 作为 基于 根据 之前
    之后 以后 以前 现在 目前 已经 正在 总是 一直 经常 通常 每天 每次 每周 所有 非常 比较 其中 时候
    可以 可能 应该 必须 需要 不要 不能 没有 使用 采用 改用 改为 改成 换成 用于 用来 喜欢 讨厌 偏好
    希望 认为 觉得 知道 决定 记得 记住 负责 依赖 调用 运行 部署 支持 包含 包括 提供 进行 实现 完成
    开始 发现 属于 位于 来自 成为 保存 放在 迁移 升级 连接 发送 返回 启用 禁用 开启 关闭 修复 导致
    处理 创建 删除 添加 修改 选择 安装 默认 今天 明天 昨天 禁止 允许 习惯 倾向
""")

# Nouns that hold one of the breaks above and must not be cut there.
CHINESE_COMPOUNDS = word_set("""
    用户 应用 用例 费用 信用 作用 用途 用法 引用 通用 专用 可用性 在线 对象 对话 对账 对比 向量 方向
    会议 会话 会员 会计 社会 机会 大会 委员会 协会 工会 学会 功能 性能 智能 技能 能力 能源 要求 摘要
    需求 要点 行为 华为 目的 个人 个性 请求 申请 邀请 等级 比例 比赛 比特币 路由 路由器 理由 自由
    有效期 有限 所有权 所有者 共和国 和平 住址 住房 成都 首都 京都 都市 只读 读写 写入 写作 开放
    处理器 连接池 连接数 返回值 默认值 安装包 运行时 依赖项 选择器 负责人 还款 就业 人才 从库 主从
""")
