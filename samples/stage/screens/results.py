"""The review after a level, a duel or a free game."""

from functools import partial

from footlight import Button, Node2D, Sprite2D, Tween, child
from footlight.scenes import ResultsMenu

from ..cast import HERO, Face
from ..rules.duel import Duel
from ..rules.fight import Fight
from ..rules.tour import Tour
from ..view.bits import Bit, picture

_VERDICTS = ("Booed off", "Polite applause", "Warm cheers", "Standing ovation")
_ENDING = "The Critic stands, and slowly claps. The limelight is back in all twenty worlds!"


class Results(ResultsMenu):
    """Unless "again" is chosen it leads to the map, or where there is no level to the title."""

    face = child("%Face", Face)
    stars = child("%Stars", Node2D)

    _tween: Tween | None = None

    def present(self, tour: Tour) -> None:
        """Opens with what has just ended."""
        bout, level, reward, rows, remark = tour.bout, tour.level, tour.reward, {}, ""
        won = reward.won if reward else not tour.show or bool(tour.show.act.won)
        title, self.face.character = _VERDICTS[2 * won], HERO
        if tour.show:
            rows["Score"] = f"{tour.show.score:,}"
        elif isinstance(bout, Fight):
            rows = {"Best streak": str(bout.player.best_streak), "Health kept": f"{bout.outcome.share:.0%}"}
        elif isinstance(bout, Duel):
            title, self.face.character = f"{bout.winner.body.who.name} wins!", bout.winner.body.who
            rows = {each.body.who.name: str(wins) for each, wins in zip(bout.players, bout.wins, strict=True)}
        if level and reward:
            title, rows["Coins"] = _VERDICTS[reward.stars], f"+{reward.coins}"
            news = (
                _ENDING * (won and level is tour.progress.campaign.levels[-1]),
                f"{reward.recruit.name} joins the company!" if reward.recruit else "",
                f"Rank {tour.progress.rank}: more health, harder punches!" * reward.promoted,
                "Coins are kept, and raise your rank." * (not won and not tour.show),
                tour.progress.notice,
            )
            remark = " ".join(filter(None, news))
        self.face.expression = "happy" if won else "defeated"
        self.get_node("%Onward", Button).text = "Continue" if won else "Give up"
        self.show_texts(Title=title, Items="\n".join(rows), Amounts="\n".join(rows.values()), Remark=remark)
        if not won:
            self.focus_quietly(self.get_node("%Again", Button))
        self._award(reward.stars if reward else None)

    def _award(self, count: int | None) -> None:
        self.stars.visible = count is not None
        if self._tween:
            self._tween.kill()
        tween = self._tween = self.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
        tween.tween_interval(0.2)
        for at, star in enumerate(self.stars.find_children("*", Sprite2D)):
            star.texture, star.scale = picture(Bit.NO_STAR), (0.8, 0.8)
            if at < (count or 0):
                tween.tween_callback(partial(self._light, star))
                tween.tween_property(star, "scale", (1, 1), 0.3).from_((1.9, 1.9))

    def _light(self, star: Sprite2D) -> None:
        star.texture = picture(Bit.STAR)
        if self.visible:
            self.feedback.emit("star")
