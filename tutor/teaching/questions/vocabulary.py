"""The words that questions are made of, from `vocabulary/`, and the mending of typos."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import ascii_lowercase

HAN, THAI, CYRILLIC = "\u3400-\u9fff", "\u0e01-\u0e4e", "\u0430-\u044f"
LONGEST_WORD, SHORTEST_STEM, SHORTEST_MENDED_STEM = 20, 3, 5
CLAUSE = "clause."  # starts the name of each concept in a file's [clause] table

# Simplified then Traditional, for the characters that questions use.
_PAIRS = (
    "么麼 为為 说說 释釋 干幹 谓謂 样樣 几幾 凭憑 谁誰 时時 吗嗎 没沒 无無 计計 点點 数數 价價 "
    "捡撿 钓釣 带帶 凑湊 对對 组組 丢丟 垫墊 张張 颜顏 里裡 裏裡 头頭 场場 间間 过過 开開 发發 "
    "须須 强強 条條 标標 准準 门門 槛檻 总總 赢贏 胜勝 输輸 规規 则則 会會 骤驟 游遊 戏戲 轮輪 "
    "库庫 叠疊 补補 庄莊 顺順 现現 见見 结結 个個 较較 错錯 该該 还還 记記 来來 议議 荐薦 帮幫 "
    "选選 领領 后後 战戰 况況 换換 啰囉 问問 于於 与與 们們 这這 应應 请請 诉訴 给給 让讓 经經 "
    "话話 盘盤 办辦 处處 东東 别別 断斷 决決 响響 关關 系係 谢謝 红紅 儿兒 两兩 块塊 砖磚 爱愛 "
    "国國 钩鉤 获獲 负負 绍紹 讲講 刚剛 觉覺 继繼 续續 从從 当當 边邊 种種 义義 确確 达達 实實 "
    "体體 乐樂 书書 买買 亏虧 俩倆 写寫 军軍 区區 华華 单單 卖賣 厅廳 厉厲 双雙 号號 呗唄 备備 "
    "够夠 夹夾 妈媽 嬷嬤 学學 寻尋 将將 师師 帐帳 弹彈 归歸 惨慘 扫掃 报報 拢攏 择擇 搁擱 搂摟 "
    "摆擺 摇搖 摊攤 显顯 术術 树樹 档檔 检檢 欢歡 涛濤 涨漲 满滿 烟煙 猫貓 电電 画畫 盖蓋 码碼 "
    "碍礙 积積 稳穩 简簡 篮籃 级級 线線 绝絕 职職 联聯 脑腦 脸臉 荣榮 营營 蓝藍 虾蝦 装裝 裤褲 "
    "订訂 讨討 词詞 译譯 语語 赚賺 赛賽 车車 运運 进進 钱錢 钻鑽 铁鐵 铺鋪 锅鍋 长長 队隊 阶階 "
    "难難 顶頂 题題 风風 饭飯 饮飲 马馬 驾駕 骗騙 鸡雞 麽麼 龟龜 "
    "业業 举舉 习習 优優 传傳 余餘 兑兌 内內 减減 创創 删刪 剧劇 动動 励勵 历歷 压壓 厕廁 变變 "
    "听聽 启啟 喽嘍 围圍 图圖 坏壞 声聲 复複 奖獎 孙孫 宝寶 导導 岁歲 弃棄 录錄 恶惡 恼惱 惩懲 "
    "扑撲 抢搶 拦攔 挂掛 捞撈 捣搗 据據 暂暫 机機 权權 残殘 气氣 汉漢 湾灣 灯燈 烂爛 烦煩 礼禮 "
    "离離 窍竅 签簽 约約 纪紀 纯純 纵縱 练練 细細 终終 统統 绩績 绿綠 编編 罗羅 罚罰 脚腳 视視 "
    "览覽 触觸 认認 训訓 许許 设設 诀訣 证證 评評 试試 诗詩 详詳 误誤 课課 调調 谜謎 谱譜 责責 "
    "货貨 费費 资資 赔賠 转轉 辞辭 远遠 连連 适適 递遞 针針 钟鐘 钮鈕 银銀 链鏈 销銷 键鍵 闭閉 "
    "陆陸 随隨 顾顧 预預 颗顆 额額 验驗 鱼魚 "
)
_TRADITIONAL = {pair[0]: pair[1] for pair in _PAIRS.split()}
_TRADITIONAL_CHARACTERS = set(_TRADITIONAL.values())
_FOLDED = str.maketrans(
    _TRADITIONAL
    | dict(zip("áéíóúüñÁÉÍÓÚÜÑ", "aeiouunAEIOUUN", strict=True))
    | {"仨": "三個", "倆": "兩個", "俩": "兩個", "'": "", "’": ""}
)
# Spellings that sound alike in Spanish or Basque, where an h is silent.
_ALIKE = (("b", "v"), ("s", "z"), ("s", "c"), ("y", "ll"), ("k", "qu"), ("n", "m"), ("ai", "ahai"))
_SOUNDS = (*_ALIKE, *((other, one) for one, other in _ALIKE), ("", "h"))
_CYRILLIC_LETTERS = "".join(map(chr, range(ord(CYRILLIC[0]), ord(CYRILLIC[-1]) + 1)))
_PHRASE_SYMBOLS = {"~": r"(?:\S+ ){0,3}?", "^": "^", "$": r"(?=[^\w#@]*$)"}


def folded(text: str) -> str:
    """Without accents or apostrophes, and in Traditional characters."""
    return text.translate(_FOLDED)


def chinese_script(text: str) -> str:
    """The kind of Chinese that `text` is in, or just "zh" if both would write it so."""
    simplified = sum(each in _TRADITIONAL and each not in "裏干系后准游里" for each in text)
    traditional = sum(each in _TRADITIONAL_CHARACTERS for each in text)
    if simplified == traditional:
        return "zh"
    return "zh-Hans" if simplified > traditional else "zh-Hant"


class Vocabulary:
    """Its patterns match words that are each followed by a space. A Chinese character is a word."""

    def __init__(self) -> None:
        phrases: dict[str, list[str]] = defaultdict(list)
        self.words: dict[str, set[str]] = defaultdict(set)
        self._stems: dict[str, set[str]] = defaultdict(set)
        self._meaningful: set[str] = set()  # all but the filler words
        for file in sorted(Path(__file__).with_suffix("").glob("*.toml")):
            concepts = tomllib.loads(file.read_text("utf-8"))
            concepts |= {CLAUSE + name: listed for name, listed in concepts.pop("clause").items()}
            for concept, listed in concepts.items():
                if concept not in ("filler", "card_words") or file.stem == "zh":
                    phrases[concept] += [each.strip() for each in listed.split(",") if each != "-"]
                for word, star in re.findall(rf"([a-z{THAI}{CYRILLIC}]+)(\*?)", listed):
                    (self._stems if star else self.words)[word].add(file.stem)
                    if concept != "filler" and not concept.startswith(CLAUSE):
                        self._meaningful.add(word)
        # Mending one typo looks up a thousand spellings, so stems are indexed by how they start.
        self._stems_by_start: dict[str, list[str]] = defaultdict(list)
        for stem in sorted(self._stems, key=len, reverse=True):
            if len(stem) >= SHORTEST_STEM:
                self._stems_by_start[stem[:SHORTEST_STEM]].append(stem)
        self._starts = {w[:end] for w in (*self.words, *self._stems) for end in range(len(w) + 1)}
        self.patterns = {
            concept: re.compile(r"(?<!\S)(?:" + "|".join(map(_pattern, longest_first)) + ")")
            for concept, listed in phrases.items()
            if (longest_first := sorted(listed, key=len, reverse=True))
        }

    def languages(self, word: str) -> set[str]:
        """The languages in which `word` is known."""
        return self.words.get(word) or self._stems.get(self._stem(word)) or set()

    def mended(self, word: str, language: str) -> str:
        """The known word that one typo would turn into `word`, or else `word`. It must be of
        `language`, unless that is empty."""
        if not 3 <= len(word) <= LONGEST_WORD:
            return word
        corrections = list(_corrections(word, self._starts))
        whole = (
            each for each in corrections if each in self.words and len(each) >= min(4, len(word))
        )
        stemmed = (each for each in corrections if len(self._stem(each)) >= SHORTEST_MENDED_STEM)
        for found in (whole, stemmed):
            if known := [each for each in found if language in {"", *self.languages(each)}]:
                return max(known, key=lambda each: each in self._meaningful)
        return word

    def _stem(self, word: str) -> str:
        """The longest known stem that `word` starts with, or an empty string."""
        for stem in self._stems_by_start.get(word[:SHORTEST_STEM], ()):
            if word.startswith(stem):
                return stem
        return ""


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()


def _pattern(phrase: str) -> str:
    def word(text: str) -> str:
        spaced = re.sub(f"([{HAN}])(?=.)", r"\1 ", text).replace("*", f"[a-z{CYRILLIC}]*")
        return _PHRASE_SYMBOLS.get(text) or f"{spaced} "

    first, *others = [[word(each) for each in part.split("/")] for part in phrase.split()] or [[""]]
    rest = "".join(f"(?:{'|'.join(choices)})" for choices in others)
    # `re` rejects an alternative much faster if it starts with a letter, and not with a group.
    return "|".join(start + rest for start in first)


def _corrections(word: str, known_starts: set[str]) -> Iterator[str]:
    """The spellings one typo away from `word`, likeliest first. Short words get fewer, because
    a changed letter would often make a different real word."""
    letters = ascii_lowercase if word.isascii() else _CYRILLIC_LETTERS
    # The letters before a typo are right, so they must be the start of a known word.
    cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1) if word[:at] in known_starts]
    yield from (a + b[1] + b[0] + b[2:] for a, b in [("", word), *cuts] if len(b) > 1)
    yield from (word.replace(one, other, 1) for one, other in _SOUNDS if one in word)
    yield from (a + b[1:] for a, b in cuts if b and (len(word) > 4 or b[0] == a[-1]))
    if len(word) > 3:
        yield from (a + letter + b for a, b in cuts for letter in letters)
    if len(word) > 4:
        yield from (a + letter + b[1:] for a, b in cuts if b for letter in letters)
