"""The sample campaign's lore, and its quest."""

from django.utils.translation import gettext as _

from campaigns.home.sample import Sample
from campaigns.stage.backdrops.choices import Backdrop
from campaigns.world.actions import describe_page, reveal_page, write_page
from campaigns.world.models import PageKind

REWARD = 200


def add_world(sample: Sample) -> None:
    def write(kind: PageKind, name: str, text: str, secret: str = "", reward: int = 0) -> str:
        return write_page(sample.by(sample.gm), kind, name, text, secret, reward).result

    village = write(
        PageKind.PLACE,
        _("Ravenford"),
        _(
            "Forty roofs, a mill and the only ford for two days' ride. A bell used to guide "
            "travellers across in the fog. [[Marfa the Pedlar]] trades at the last crossroads."
        ),
        _("The miller sold the bell. He will lie about it once, and badly."),
    )
    describe_page(sample.by(sample.gm), village, backdrop=Backdrop.VILLAGE)
    quest = write(
        PageKind.QUEST,
        _("The silent bell"),
        _("Nobody has heard the bell of [[Ravenford]] since the thaw. Bring it back."),
        _("It lies in the wyvern's nest, where the buyer's cart ended up."),
        REWARD,
    )
    write(
        PageKind.LEGEND,
        _("Why the ravens keep the ford"),
        _("The first ferryman took a raven across for nothing. They have been repaying him since."),
    )
    for known in (village, quest):
        reveal_page(sample.by(sample.gm), known)
