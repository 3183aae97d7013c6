"""What a forecast comes to."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from combat.rules.forecast import Forecast, ForecastResult

OUTCOMES = {
    ForecastResult.CLEAN: gettext_lazy("A win, and nobody falls"),
    ForecastResult.FAINTS: gettext_lazy("A win, but someone faints"),
    ForecastResult.DEATHS: gettext_lazy("A win, but someone dies"),
    ForecastResult.DRAW: gettext_lazy("A stalemate"),
    ForecastResult.LOSS: gettext_lazy("The party falls"),
}


def verdict(played: Forecast) -> str:
    if played.share(ForecastResult.DRAW) > 0.5:
        return _("Neither side can win.")
    if played.wins < 0.4:
        return _("The party is likely to be crushed.")
    if played.wins < 0.7:
        return _("It could go either way.")
    if played.share(ForecastResult.CLEAN) < 0.85:
        return _("A hard fight.")
    return _("An easy fight.")
