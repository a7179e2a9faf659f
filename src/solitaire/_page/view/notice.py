"""The line or two between the cards and the buttons."""

from solitaire._coach.wording import value_text
from solitaire._engine.game import mode_of, move_count
from solitaire._engine.modes import DEFAULT_MODE, checked_mode
from solitaire._engine.records import MAX_MOVES
from solitaire._engine.rules import score_in_words
from solitaire._page.families import PAGE_FAMILIES
from solitaire._page.layout.notice import NoticePlace, notice_places
from solitaire._page.layout.table import Layout
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.board import Board
from solitaire._page.play.state import State
from solitaire._page.saved.settings import DRAG, HABITS, HIDE_SCORE, ONE_TAP
from solitaire._page.view.markup import Node, aria, button, tag
from solitaire._text import tr, trc


def notice(state: State) -> list[Node]:
    notices, line, previous = state.notices, state.review.line, state.deals.previous
    is_unbegun = not (line or state.game.moves or notices.warning or notices.message)
    offers_habits = is_unbegun and state.settings.is_on(HABITS)
    shown = [tag("p.warning", notices.warning)] if notices.warning else []
    if line:
        from solitaire._page.view.review_bar import line_notice  # Not needed at the start.

        shown.append(line_notice(state.review, line))
    elif move_count(state.game) == MAX_MOVES:
        # Translators: {most} is 10,000.
        limit = tr("A game holds {most} moves at most. Undo, or deal again.", most=MAX_MOVES)
        shown.append(tag("p", limit))
    elif notices.options:
        shown.append(_options(state))
    elif notices.message and notices.offers_way_back:
        shown.append(
            tag("p.choices.way-back", tag("span", notices.message), _way_back(state.deals.current))
        )
    elif notices.message:
        shown.append(tag("p", notices.message))
    elif notices.tip and notices.offer:
        shown.append(tag("p.tip.choices", tag("span", notices.tip), button(*notices.offer)))
    elif previous and (previous.touched or not (notices.tip or offers_habits)):
        shown.append(_last_deal(previous, state.settings.is_on(HIDE_SCORE)))
    elif notices.tip and not notices.warning:
        shown.append(tag("p.tip", notices.tip))
    return shown + [_habits(state)] if offers_habits and not notices.offer else shown


def places_for_notice(board: Board, layout: Layout, spread: str | None) -> list[NoticePlace]:
    return notice_places(layout, board.column_ends(layout, spread))


def _habits(state: State) -> Node:
    """What players of other solitaires are used to. No game is offered in place of a link's."""
    # Translators: Buttons that share a line on a first visit. 14 letters each.
    ways = ((DRAG, trc("habit", "Dragging")), (ONE_TAP, trc("habit", "One-tap moves")))
    offers = [
        button(text, "switch:" + name, aria_pressed=aria(state.settings.is_on(name)))
        for name, text in ways
    ]
    if mode_of(state.game) == DEFAULT_MODE and not state.deals.current.labels.get("chosen"):
        games = [rules for page in PAGE_FAMILIES for rules in page.words.household_games]
        offers += [button(tr(one.title), "offer-mode:" + checked_mode(one).key) for one in games]
    # Translators: A heading for the buttons, for a screen reader.
    return tag("p.habits", *offers, role="group", aria_label=tr("Play as you are used to"))


def _way_back(attempt: Attempt) -> Node:
    """It fixes the result of a deal that could still go on, so it says so."""
    if attempt.is_under_way and attempt.has_secrets:
        # Translators: A button. It ends the deal, and returns to where it could still be won.
        return button(tr("End, and go back to a winnable move"), "go-back")
    return button(tr("Go back to a winnable move"), "go-back")


def _options(state: State) -> Node:
    game, name = state.game, state.board.family.words.short_move_name
    chips = [
        tag(
            "button",
            tag("span", name(game.position, move)),
            tag("b", value_text(game.rules, value)),
            type="button",
            data_do="mark-option:" + move,
            aria_pressed=aria(move == state.notices.hinted),
        )
        for move, value in state.notices.options
    ]
    about = (
        tr("What each move makes on average")
        if game.rules.goal == "cards"
        else tr("The chance to win after each move")
    )
    return tag("p.choices.options", tag("span", about), *chips)


def _last_deal(previous: Attempt, hides_scores: bool) -> Node:
    """A review would end a deal that can go on, so a slip of the finger here must not open one."""
    game = previous.finished_game()
    score = score_in_words(game.rules, game.score)
    if not previous.touched:
        text = tr("The last deal was not begun.")
    elif hides_scores and not game.won:
        text = tr("The last deal is put aside.")
    elif previous.counts_as_it_stands:
        text = tr("Last deal: {score}", score=score)
    else:
        text = tr("Practice: {score}", score=score)
    review = button(trc("control", "Review"), "review-previous")
    # Translators: A small button: return to the deal just left.
    take_back = button(tr("Take back"), "take-back")
    can_review = previous.touched and previous.is_over
    return tag("p.choices", tag("span", text), take_back, review if can_review else None)
