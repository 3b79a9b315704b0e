"""Format 1, which is only read. It left out fields at their default, so these never change."""

from typing import Any, Literal

from pydantic import BaseModel


class House(BaseModel):
    black_aces: Literal["by_players", "none", "spade", "both"] = "by_players"
    red_nine: Literal[10, 9] = 10
    double_red_five: Literal[0, 10, 20] = 0
    peek: bool = False
    redeal: bool = False
    scoring: Literal["standard", "thai"] = "standard"


class Options(BaseModel):
    house: House = House()
    spade_with_two: bool = False
    by_hand: bool = False
    match: Literal["deal", "round", "wins", "points"] = "deal"
    goal: int = 0
    hints: bool = True
    picture: bool = True
    turn_seconds: int = 90


class Seat(BaseModel):
    user: int
    name: str
    computer: str = ""
    left: bool = False
    missed: int = 0


class Table(BaseModel):
    id: str
    options: Options
    waiting_since: float
    opener: int = 0
    seats: list[Seat] = []
    deck: str = ""
    salt: str = ""
    moves: list[str] = []
    sheet: list[list[int]] = []
    hints_switched: bool | None = None
    reminders: int = 0
    stood_in: list[int] = []
    coached: int = -1
    stop_votes: list[int] = []
    stopped: bool = False


class Canvas(BaseModel):
    message: int = 0
    drawn: str = ""


class Window(BaseModel):
    table: str
    ephemeral: bool = False
    message: int = 0
    page: Literal["hand", "hint", "options", "counter", "coach", "why"] = "hand"
    step: int = 0
    held: int = 0
    always_private: bool = False
    language: str = "en"


class Button(BaseModel):
    label: str
    data: str | None = None
    url: str | None = None
    style: Literal["primary", "success", "danger"] | None = None


class Screen(BaseModel):
    html: str
    keyboard: list[list[Button]] = []
    picture: dict[str, Any] | None = None


class Post(BaseModel):
    screen: Screen | None
    message: int = 0


class Place(BaseModel):
    chat: int
    topic: int = 0


class Room(BaseModel):
    title: str = ""
    language: str = "en"
    table: Table | None = None
    last_finished: Table | None = None
    unfiled: list[Table] = []
    canvas: Canvas = Canvas()
    reminder: Canvas = Canvas()
    windows: dict[int, Window] = {}
    posts: list[Post] = []
    handled: list[str] = []
    newest: int = 0
    maybe_sent: bool = False
    suspects: list[int] = []
    barred: bool = False
    no_photos: bool = False
    moved_to: int = 0
    moved_from: int = 0


class Standing(BaseModel):
    name: str
    mu: float = 25
    sigma: float = 25 / 3
    deals: int = 0
    wins: int = 0


class Chat(BaseModel):
    options: Options = Options()
    language: str = ""
    standings: dict[int, Standing] = {}
    counted: list[str] = []
    moved_from: int = 0


class Person(BaseModel):
    language: str = ""
    always_private: bool = False
    opponents: int = 1
    level: str = "normal"
    coach: bool = False


class Tutorial(BaseModel):
    passed: int = 0
    own_moves: list[str] = []


class Played(BaseModel):
    id: str
    players: int
    seat: int
    house: House
    deck: str
    moves: list[str]
    stood_in: list[int] = []
    number: int = 0
    reviewed: bool = False


class Learner(BaseModel):
    tutorial: Tutorial = Tutorial()
    lessons: list[str] = []
    rating: float = 1000
    puzzles: list[str] = []
    weaknesses: dict[str, float] = {}
    deals: list[Played] = []
    deal_count: int = 0
    above_par: float = 0
    losses: dict[int, float] = {}
    mistakes: dict[str, int] = {}


class Budget(BaseModel):
    full_at: float = 0
    paused_until: float = 0


class Allowance(BaseModel):
    full_at: float = 0


class Request(BaseModel):
    id: int
    kind: Literal["tap", "command", "text", "added", "rights", "left", "migrated"]
    place: Place
    user: int
    name: str
    title: str
    language: str = ""
    data: str = ""
    tap: str = ""
    message: int = 0
    ephemeral: int = 0
    anonymous: bool = False
    admin: bool = False
    photo: bool = False


KINDS: dict[str, type[BaseModel]] = {
    "room": Room,
    "chat": Chat,
    "person": Person,
    "learner": Learner,
    "budget": Budget,
    "allowance": Allowance,
    "request": Request,
}
