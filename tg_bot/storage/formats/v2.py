"""Format 2, which is written today. Every field is always written, so there are no defaults.

A document's name holds its key, so the key is not among its fields.
"""

from typing import Literal

from typing_extensions import TypedDict

VERSION = 2

# Every house rule by name. One that is absent is newer than the document, and so is off.
House = dict[str, str | int | bool]


class Options(TypedDict):
    house: House
    by_hand: bool
    match: Literal["deal", "round", "wins", "points"]
    goal: int
    hints: bool
    picture: bool
    turn_seconds: int


class Seat(TypedDict):
    user: int
    name: str
    computer: str
    left: Literal["", "table", "group"]
    missed: int


class Table(TypedDict):
    kind: Literal["group", "invited", "solo"]
    group: int
    home: str
    title: str
    emblem: str
    invitation: str
    options: Options
    opener: int
    seats: list[Seat]
    removed: list[int]
    queue: list[Seat]
    tonight: dict[int, float]
    tonight_deals: int
    number: int
    deck: str
    salt: str
    moves: list[str]
    sheet: list[list[int]]
    waiting_since: float
    reminders: int
    stood_in: list[int]
    coached: int
    held: int | None
    walkouts: list[int]
    stop_votes: list[int]
    stopped: bool
    ending: Literal["", "asked", "idle", "empty", "replaced"]
    ended_by: list[Seat]
    filed: bool
    previous: "EarlierTable | None"
    departed: list[int]
    unlisted: list[int]
    handled: list[str]


class EarlierTable(Table):
    id: str


class Player(TypedDict):
    tables: list[str]
    groups: list[int]


class Standing(TypedDict):
    name: str
    mu: float
    sigma: float
    deals: int
    wins: int


class Standings(TypedDict):
    players: dict[int, Standing]
    counted: list[str]


class Tutorial(TypedDict):
    passed: int
    own_moves: list[str]


class Played(TypedDict):
    id: str
    players: int
    seat: int
    house: House
    deck: str
    moves: list[str]
    stood_in: list[int]
    number: int
    reviewed: bool


class Drill(TypedDict):
    before: Played
    played: str
    due: float
    passed: int


class Learner(TypedDict):
    tutorial: Tutorial
    lessons: list[str]
    rating: float
    puzzles: list[str]
    weaknesses: dict[str, float]
    deals: list[Played]
    deal_count: int
    above_par: float
    losses: dict[int, float]
    mistakes: dict[str, int]
    solved: int
    rating_change: float
    drills: list[Drill]
    beaten: list[str]
    last_day: int
    days_running: int


class DailyPuzzle(TypedDict):
    due: float
    asked_at: float


class Person(TypedDict):
    language: str
    heard: str
    visit: str
    visit_at: float
    seen_in: int
    pending: str
    always_private: bool
    opponents: int
    level: str
    coach: bool


Check = Literal["ephemeral", "edit", "picture", "mention", "link"]


class Selftest(TypedDict):
    user: int
    name: str
    language: str
    message: int
    ephemeral: int
    due: float
    asked: bool
    faults: dict[Check, str]


class Tally(TypedDict):
    deals: int
    hands: dict[str, int]


class Chat(TypedDict):
    options: Options
    language: str
    admins_only: bool
    topics: list[int]
    failed: list[Check]
    moved_from: int


class Button(TypedDict):
    label: str
    data: str | None
    url: str | None
    style: Literal["primary", "success", "danger"] | None
    app: str | None


class CardsPicture(TypedDict):
    table: str
    hand: str
    marked: str
    flipped: str


class ChartPicture(TypedDict):
    outlook: list[float]
    par: float
    losses: list[float]
    costliest: list[int]


class TablePicture(TypedDict):
    layout: str
    stock: int
    capture: str
    points: int
    flipped: str


class Screen(TypedDict):
    html: str
    keyboard: list[list[Button]]
    picture: CardsPicture | ChartPicture | TablePicture | None
    alt: str


class Post(TypedDict):
    screen: Screen | None
    message: int
    thread: int
    deal: str


class Shown(TypedDict):
    message: int
    deal: str
    occasion: str
    digest: str
    photo: bool


class Room(TypedDict):
    language: str
    table: str
    record: str
    news: int
    shown: Shown
    reminder: Shown
    notice: Shown
    prompts: list[Shown]
    thread: int
    busy_until: float
    chatter: int
    chatter_at: float
    checked_at: float
    posts: list[Post]
    handled: list[str]
    newest: int
    maybe_sent: bool
    suspects: list[int]
    barred: bool
    unbarred_at: float
    no_photos: bool
    moved_to: int
    moved_from: int
    moved_at: float


class Leftover(TypedDict):
    chat: int
    message: int


class Hand(TypedDict):
    chat: int
    news: int
    shown: Shown
    page: Literal["hand", "hint", "options", "counter", "why"]
    page_moment: str
    always_private: bool
    language: str
    failures: int
    busy_until: float
    late_until: float
    no_photos: bool
    marked: bool
    leftovers: list[Leftover]


class Waiter(TypedDict):
    deadline: float
    gone_at: float


class Budget(TypedDict):
    full_at: float
    paused_until: float
    short_until: float
    waiting: dict[str, Waiter]


class Allowance(TypedDict):
    full_at: float
    warned_at: float


class Description(TypedDict):
    place: str
    cards: str
    players: int
    language: str
    at: float


class Place(TypedDict):
    chat: int
    topic: int


class Request(TypedDict):
    id: int
    kind: Literal["tap", "command", "text", "added", "rights", "left", "migrated"]
    place: Place
    user: int
    name: str
    title: str
    language: str
    data: str
    tap: str
    message: int
    ephemeral: int
    thread: int
    anonymous: bool
    admin: bool
    photo: bool


KINDS: dict[str, type] = {
    "table": Table,
    "player": Player,
    "standings": Standings,
    "learner": Learner,
    "daily": DailyPuzzle,
    "person": Person,
    "chat": Chat,
    "selftest": Selftest,
    "tally": Tally,
    "room": Room,
    "hand": Hand,
    "budget": Budget,
    "allowance": Allowance,
    "description": Description,
    "request": Request,
}
