"""An adventure, or some entries of a library, apart from any campaign."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from campaigns.library.kinds import KINDS
from campaigns.pictures.storage import Picture
from campaigns.rules.names import Name, OptionalName, Text, fold
from campaigns.stage.backdrops.choices import Backdrop
from campaigns.world.actions import MAX_PICTURES
from campaigns.world.models import PageKind, Reward
from characters.rules.sheet import InStock
from characters.rules.specs import Coins, ThingSpec
from characters.trade.actions.merchants import MAX_WARES

MAX_ENTRIES = 3000
MAX_MERCHANTS = 100
MAX_TABLES = 200

EntryKey = Annotated[str, StringConstraints(pattern=r"^[-_a-zA-Z0-9]{1,50}$")]
PictureName = Annotated[str, StringConstraints(max_length=200)]
"""Names one of the bundle's `pictures`, or is empty."""


class BundlePart(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class BundledPicture(BundlePart):
    file: PictureName
    caption: OptionalName = ""
    secret: bool = False


class BundledPage(BundlePart):
    """Of a scene, `text` is read aloud and `secret` is the GM's notes."""

    name: Name
    kind: PageKind = PageKind.SCENE
    text: Text = ""
    secret: Text = ""
    backdrop: Backdrop | None = None
    reward: Reward = 0
    pictures: Annotated[tuple[BundledPicture, ...], Field(max_length=MAX_PICTURES)] = ()
    pages: tuple["BundledPage", ...] = ()

    def outline(self, depth: int = 0) -> Iterator[tuple["BundledPage", int]]:
        """Yields this page and all inside it in reading order, each with its depth."""
        yield self, depth
        for page in self.pages:
            yield from page.outline(depth + 1)


class BundledEntry(BundlePart):
    """Other specs name it by its `key`. Its `spec` is the kind's own, or that spec's fields."""

    kind: str
    key: EntryKey
    spec: Any
    hidden: bool = True
    picture: PictureName = ""

    @model_validator(mode="before")
    @classmethod
    def _read_spec(cls, given: Any) -> Any:
        if given["kind"] not in KINDS:
            raise ValueError(f"no library has the kind {given['kind']}")
        return {**given, "spec": KINDS[given["kind"]].codec.adapter.validate_python(given["spec"])}


class BundledWare(BundlePart):
    """It is the library's `thing`, at that one's price, unless a `spec` or a `price` is given."""

    thing: EntryKey | None = None
    spec: ThingSpec | None = None
    price: Coins | None = None
    quantity: InStock | None = None

    @model_validator(mode="after")
    def _is_something(self) -> "BundledWare":
        if not (self.thing or self.spec):
            raise ValueError("a ware needs a thing or a spec")
        return self


class BundledMerchant(BundlePart):
    name: Name
    description: Text = ""
    sells_at_list: bool = True
    picture: PictureName = ""
    wares: Annotated[tuple[BundledWare, ...], Field(max_length=MAX_WARES)] = ()


class Bundle(BundlePart):
    """A key that none of its `entries` has means the campaign's entry, or the starter set's."""

    adventure: BundledPage | None = None
    # Pages of the world outside the adventure.
    tables: Annotated[tuple[BundledPage, ...], Field(max_length=MAX_TABLES)] = ()
    entries: Annotated[tuple[BundledEntry, ...], Field(max_length=MAX_ENTRIES)] = ()
    merchants: Annotated[tuple[BundledMerchant, ...], Field(max_length=MAX_MERCHANTS)] = ()
    pictures: dict[PictureName, Picture] = Field(default_factory=dict, exclude=True)

    @model_validator(mode="after")
    def _is_consistent(self) -> "Bundle":
        keys = {(entry.kind, entry.key) for entry in self.entries}
        names = {(entry.kind, fold(entry.spec.name)) for entry in self.entries}
        if min(len(keys), len(names)) < len(self.entries):
            raise ValueError("two entries of one kind share a key or a name")
        if any(table.pages for table in self.tables):
            raise ValueError("a table outside an adventure holds no pages")
        titles = [page.name for page in self.all_pages] + [one.name for one in self.merchants]
        if not all(map(fold, titles)) or not all(name for _, name in names):
            raise ValueError("a name is invisible")
        return self

    @property
    def own_pages(self) -> list[BundledPage]:
        """Returns the adventure's page and those inside it, in reading order."""
        return [page for page, _ in self.adventure.outline()] if self.adventure else []

    @property
    def all_pages(self) -> list[BundledPage]:
        return [*self.own_pages, *self.tables]

    @property
    def picture_names(self) -> list[str]:
        """Returns the name of a picture for each place where one is used."""
        names = [picture.file for page in self.all_pages for picture in page.pictures]
        names += [one.picture for one in self.entries if one.picture]
        return names + [one.picture for one in self.merchants if one.picture]
