"""What one open app shows: a page, perhaps with a sheet over it."""

from dataclasses import dataclass, field

from pydantic_core import to_jsonable_python

from tg_bot.errors import Refusal
from tg_bot.miniapp import pages, routes
from tg_bot.miniapp.dialogue import Dialogue
from tg_bot.miniapp.felt import Json, Seen
from tg_bot.miniapp.page import Choice, Next, Page, Text
from tg_bot.miniapp.phrases import phrasebook
from tg_bot.miniapp.refusals import worded
from tg_bot.miniapp.subject import Beneath
from tg_bot.wiring import Supplier
from tutor.wording.language import _, spoken

pages.load()


@dataclass
class Window:
    """Holds addresses. What they show is read from the store, except the reply to a question."""

    page: str = ""
    sheet: str = ""
    _shown: list[Page] = field(default_factory=list)
    _shown_sheet: str = ""
    _language: str = ""
    _beneath: Beneath = field(default_factory=Beneath)
    _dialogue: Dialogue = field(default_factory=Dialogue)

    @property
    def tables(self) -> frozenset[str]:
        return frozenset(each.follows for each in self._shown if each.follows)

    @property
    def live(self) -> bool:
        return any(each.live for each in self._shown)

    def move_on(self, step: Next) -> None:
        if step.go or step.swap or step.close:
            self.page, self.sheet = step.go or step.swap or self.page, ""
        self.sheet = step.sheet or self.sheet

    async def view(self, supplier: Supplier, *, even_if_same: bool) -> Json | None:
        """None if the app shows this already."""
        felts = self._shown[0].felts if self._shown else ()
        seen = Seen(felts[0].key, felts[0].frame["step"]) if felts else Seen()
        supplier = supplier.given({Seen: seen})
        if not self.sheet or self.page != self._beneath.address:
            self._dialogue = Dialogue()
        drawn = [await self._draw_page(supplier)]
        if drawn[0].instead:
            self.page = drawn[0].instead
            drawn = [await self._draw_page(supplier)]
        drawn += await self._draw_sheet(self.supplying(supplier))
        if drawn == self._shown and not even_if_same:
            return None
        shown = [
            to_jsonable_python(each) | {"address": address}
            for each, address in zip(drawn, (self.page, self.sheet), strict=False)
        ]
        words = None if spoken() == self._language else phrasebook()
        self._shown, self._shown_sheet, self._language = drawn, self.sheet, spoken()
        return {"page": shown[0], "sheet": shown[1] if self.sheet else None, "words": words}

    def supplying(self, supplier: Supplier) -> Supplier:
        """Adds what pages and actions may know of this window."""
        return supplier.given({Beneath: self._beneath, Dialogue: self._dialogue})

    async def _draw_page(self, supplier: Supplier) -> Page:
        self._beneath = Beneath(self.page)
        drawn = await _drawn(self.page, self.supplying(supplier))
        self._beneath.felt = next(iter(drawn.felts), None)
        return drawn

    async def _draw_sheet(self, supplier: Supplier) -> list[Page]:
        """An open sheet closes once it is refused, as the card counter is when its deal ends."""
        if self.sheet and self.sheet == self._shown_sheet:
            try:
                return [await routes.page.find(self.sheet).make(supplier)]
            except Refusal:
                self.sheet = ""
        return [await _drawn(self.sheet, supplier)] if self.sheet else []


async def _drawn(address: str, supplier: Supplier) -> Page:
    try:
        return await routes.page.find(address).make(supplier)
    except Refusal as refusal:
        back = Choice(_("‹ Back"), look="main", back=True)
        return Page(_("Chinese Ten"), [Text(worded(refusal))], [back])
