"""How a game went."""

from footlight import Button
from footlight.scenes import ResultsMenu

from ..rules.game import Game, Phase
from ..rules.kinds import WAVES
from .hand_strip import HandStrip


class Results(ResultsMenu):
    """After a win its first button leads to the next table, and after a loss to the same."""

    def present(self, game: Game, *, is_best: bool, notice: str) -> None:
        """Opens with a finished game's figures."""
        won = game.phase is Phase.WON
        busiest = max(game.cards, key=lambda card: game.hand.fired[card.id], default=None)
        rows = {
            "Table": game.table.name,
            "Waves cleared": f"{game.waves_cleared} of {len(WAVES)}",
            "Longest combo": str(game.best_combo),
            "Busiest card": busiest.name if busiest else "none",
        }
        remarks = ["Your best on this table!"] if is_best else []
        if won and game.carried:
            remarks.append(f"You carry on: {', '.join(card.name for card in game.carried)}.")
        self.get_node("%Cards", HandStrip).show_cards(game.cards[-13:])
        self.get_node("%Again", Button).text = "Next table" if won else "Try again"
        self.show_texts(
            Title="Teddy is safe!" if won else "They got Teddy",
            Items="\n".join(rows),
            Amounts="\n".join(rows.values()),
            Score=f"{game.score:,}",
            Remark=notice or " ".join(remarks),
        )
