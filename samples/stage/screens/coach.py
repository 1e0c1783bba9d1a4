"""Teaches each control when it is first of use, until it has been used."""

from footlight import Input

from ..rules.fight import Fight
from ..rules.player import FULL_METER
from ..rules.things import Event, Pose

LESSONS = {
    "move": "{up} {left} {down} {right}  to move",
    "attack": "{attack}  to punch. The third in a row is an uppercut",
    "dodge": "Red means trouble. Step off it, or  {dodge}  to roll through",
    "return": "Punch a shot to send it back",
    "special": "Your companion is ready:  {special}",
}
_PROOFS = {"dodged": "dodge", "returned": "return", "special": "special", "assisted": "attack"}


class Coach:
    """Watches the fights of the first levels."""

    def __init__(self) -> None:
        self.learnt: set[str] = set()
        self._lesson, self._text, self._since = "", "", 0

    def notice(self, event: Event) -> None:
        """Ticks off what the hero has done."""
        if event.who.style == "hero" and event.kind in _PROOFS:
            self.learnt.add(_PROOFS[event.kind])

    def hint(self, fight: Fight, input: Input) -> str:
        """What to say now. A hint stays for three seconds, unless it is taken."""
        arena, player = fight.arena, fight.player
        if fight.level.index > 2 or not arena.ticks or not player.in_control or not player.body.health:
            return ""
        if player.body.pose is Pose.WALK and arena.ticks - player.body.posed_at > 12:
            self.learnt.add("move")
        is_due = {
            "dodge": bool(arena.marks),
            "special": player.meter >= FULL_METER,
            "return": any(not shot.target for shot in arena.shots),
            "move": arena.ticks < 150 or arena.travelling,
            "attack": bool(arena.rivals(player.body)),
        }
        if not self._lesson or self._lesson in self.learnt or not 0 <= arena.ticks - self._since < 180:
            open_lessons = (lesson for lesson, due in is_due.items() if due and lesson not in self.learnt)
            self._lesson, self._since = next(open_lessons, ""), arena.ticks
            self._text = worded(LESSONS[self._lesson], input) if self._lesson else ""
        return self._text


class _Prompts(dict[str, str]):
    def __init__(self, input: Input) -> None:
        self._input = input

    def __missing__(self, action: str) -> str:
        return f"[{self._input.get_action_prompt(action)}]"


def worded(text: str, input: Input) -> str:
    """A text with each {action} replaced by what to press for it."""
    return text.format_map(_Prompts(input))
