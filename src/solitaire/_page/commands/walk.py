"""The walk through a review's key moments, on the table."""

from solitaire._coach.wording import OF_CARDS, choice_text, fall_text
from solitaire._engine.game import Game
from solitaire._page.commands import quizzes
from solitaire._page.families.family import Place
from solitaire._page.play.board import Board
from solitaire._page.play.line import Line
from solitaire._page.play.open_review import Quiz
from solitaire._page.play.state import State
from solitaire._text import tr


def show_moment(state: State, number: str) -> None:
    """From 0."""
    if 0 <= int(number) < len(state.review.moments):
        state.dialog.close()
        put_on_table(state, int(number))


def put_on_table(state: State, step: int) -> None:
    """A card's moment shows the table after its move, and any other the table before."""
    review = state.review
    if not review.subject:
        return
    game, moment = review.subject.game, review.moments[step]
    is_a_card = moment["verdict"] in OF_CARDS
    state.requests.cancel("try", "way-back")
    state.hand.put_back()
    made = moment["at"] - (not is_a_card)
    line = Line("own", game, game.moves[:made], made, made)
    review.show(line, moment["text"], step)
    if is_a_card:
        review.mark_new_cards(_new_cards(line.game))
    state.effects.say(tr("{step} of {steps}", step=step + 1, steps=len(review.moments)))
    state.effects.say(fall_text(game.rules, moment["verdict"], moment["before"], moment["after"]))
    decision = review.decision
    if not decision or not decision["better"]:
        state.effects.say(moment["text"])
        return
    state.effects.say(choice_text(game.rules, decision["played"]))
    quizzes.ask(state, Quiz(decision["played"], decision["better"]))
    if step in review.solved_steps:
        quizzes.show_answer(state)


def _new_cards(game: Game) -> list[Place]:
    """The top cards that its last move has turned face up."""
    earlier = game.copy()
    earlier.undo()
    before, now = Board(earlier), Board(game)
    places = [now.top(pile) for pile in now.shape.piles]
    return [
        place for place in places if now.card_at(place) and _is_new(before, now, place.pile or "")
    ]


def _is_new(before: Board, now: Board, pile: str) -> bool:
    """Its top card was face down in it, or a tap on another pile has dealt it."""
    if len(now.contents(pile)[0]) < len(before.contents(pile)[0]):
        return True
    buttons = now.family.gestures.buttons
    has_dealt = any(now.size(button) < before.size(button) for button in buttons)
    return has_dealt and now.size(pile) > before.size(pile)


def step_on(state: State) -> None:
    """After the last moment comes the review again, with its lesson."""
    review = state.review
    if not review.subject or review.step is None:
        return
    if review.step + 1 < len(review.moments):
        show_moment(state, str(review.step + 1))
        return
    moves = review.subject.game.moves
    state.requests.cancel("try")
    state.hand.put_back()
    review.end_walk()
    review.unfold(False)
    review.show(Line("own", review.subject.game, moves, len(moves)))
    state.dialog.open("review")


def step_back(state: State) -> None:
    if state.review.step:
        show_moment(state, str(state.review.step - 1))


def watch(state: State, whose: str) -> None:
    """Plays the "own" or the "better" line, from the moment up to the next new card."""
    review, decision = state.review, state.review.decision
    if not review.subject or not decision or review.is_asking:
        return
    game, made = review.subject.game, decision["at"] - 1
    end = min([at for at in review.story["reveals"] if at > made] + [len(game.moves)])
    rest = tuple(decision["line"]) if whose == "better" else game.moves[made:end]
    line = Line(whose, game, game.moves[:made] + rest, made, made)
    line.watch(state.window.now)
    review.watch(line)
