"""What a forecast comes to."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from combat.rules.forecast import Forecast, ForecastResult
from combat.rules.matchmaking import Difficulty, difficulty_of

OUTCOMES = {
    ForecastResult.CLEAN: gettext_lazy("A win, and nobody falls"),
    ForecastResult.FAINTS: gettext_lazy("A win, but someone faints"),
    ForecastResult.DEATHS: gettext_lazy("A win, but someone dies"),
    ForecastResult.DRAW: gettext_lazy("A stalemate"),
    ForecastResult.LOSS: gettext_lazy("The party falls"),
}
VERDICTS = {
    Difficulty.EASY: gettext_lazy("An easy fight."),
    Difficulty.FAIR: gettext_lazy("A fair fight."),
    Difficulty.HARD: gettext_lazy("A hard fight."),
    Difficulty.DEADLY: gettext_lazy("It could go either way."),
    Difficulty.CRUSHING: gettext_lazy("The party is likely to be crushed."),
}


def verdict(played: Forecast) -> str:
    if played.share(ForecastResult.DRAW) > 0.5:
        return _("Neither side can win.")
    return str(VERDICTS[difficulty_of(played)])
