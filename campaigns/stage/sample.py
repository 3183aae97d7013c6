"""The sample campaign's scene."""

from django.utils.translation import gettext as _

from campaigns.home.sample import Sample
from campaigns.stage.actions import show_source
from campaigns.stage.backdrops.choices import Backdrop
from campaigns.world.actions import describe_page, write_page
from campaigns.world.models import PageKind


def add_scene(sample: Sample) -> None:
    page = write_page(
        sample.by(sample.gm),
        PageKind.PLACE,
        _("The last crossroads"),
        _("The signpost says one mile to [[Ravenford]]. The ravens have all gone quiet."),
        _("Cart ruts turn off towards the hills, and they are deep. The bell went that way."),
    ).result
    describe_page(sample.by(sample.gm), page, backdrop=Backdrop.ROAD)
    show_source(sample.by(sample.gm), "page", page)
