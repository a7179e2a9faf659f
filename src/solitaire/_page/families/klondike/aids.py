"""What the coach offers, and the Draw 3 memory aid."""

from solitaire._engine.klondike.position import Position, stock_is_seen
from solitaire._engine.klondike.talon import surfacing
from solitaire._page.families.family import Aids, MemoryAid
from solitaire._text import tr


class KlondikeAids(Aids[Position]):
    has_options = True
    memory_aid_variants = (3,)

    may_be_stuck = staticmethod(stock_is_seen)

    def unseen(self, position: Position) -> int:
        return sum(map(len, position.face_down)) + (
            0 if stock_is_seen(position) else len(position.stock)
        )

    def memory_aid(self, position: Position) -> MemoryAid:
        """The stock cards seen so far, grouped as the next pass would turn them.

        On the last pass there is no next one, so it shows what is left of this one.
        """
        has_next_pass = position.turnovers_left != 0
        talon = position.waste + position.stock if has_next_pass else position.stock
        seen = talon if stock_is_seen(position) else position.waste
        on_top = surfacing(position, has_next_pass)
        cards = [(card if card in seen else None, card in on_top) for card in talon]
        groups = [cards[at : at + position.draw] for at in range(0, len(cards), position.draw)]
        # Translators: This and "This pass" label a row of small cards. 12 letters.
        title = tr("Next pass") if has_next_pass else tr("This pass")
        return title, groups

    def memory_aid_setting(self) -> tuple[str, str]:
        # Translators: "Surface": come to the top of the waste.
        return tr("Draw 3 memory aid"), tr("Seen stock cards; yellow ones will surface")

    # These three load their data only when a dialog needs it.

    def yardsticks(self, mode_key: str) -> list[float]:
        from solitaire._coach.klondike.means import PLAYER_SKILL

        return [PLAYER_SKILL[player][mode_key] for player in ("simple", "coach")]

    def mistake(self, kind: str) -> tuple[str, str]:
        from solitaire._coach.klondike.kinds import KINDS

        name, advice = KINDS.get(kind, KINDS["odds"])
        return tr(name), tr(advice)

    def puzzles(self) -> str:
        from solitaire._coach.klondike.puzzle_set import PUZZLES

        return PUZZLES
