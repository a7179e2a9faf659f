"""The page's Python without a browser: storage, clocks, a Worker and a screen, all in memory."""

import itertools
import json
from binascii import crc32

from solitaire._engine.starters import STARTERS
from solitaire._page.page import Page
from solitaire._page.saved.statistics import category_named
from solitaire._worker.worker import Worker
from tests.page.shared_core import SharedCore

OWN = "solitaire:tab:"

_TIP = {"class": "tip"}


class Storage(dict):
    is_full = is_unreadable = False

    def __init__(self, *contents):
        super().__init__(*contents)
        self.openings = itertools.count()

    def read(self, key, most=None):
        return None if self.is_unreadable else self.get(key, "")[:most]

    def keys_set_aside(self):
        return [key for key in self if key.startswith("solitaire:set-aside:")]

    def data(self, name):
        return json.loads(self["solitaire:" + name])["data"]

    def put(self, name, data, version):
        text = json.dumps(data)
        self["solitaire:" + name] = (
            f'{{"format":{version},"crc32":{crc32(text.encode())},"data":{text}}}'
        )

    def write(self, key, text):
        if text and self.is_full:
            return False
        self[key] = text
        if not text:
            del self[key]
        return True


def _is_teaching(tree):
    return tree[1] == _TIP or tree[1].get("class") == "habits"


def text_of(trees):
    """The words in a part of the scene."""
    words = [tree if isinstance(tree, str) else text_of(tree[2:]) for tree in trees]
    return " ".join(filter(None, words))


def nodes_in(trees):
    nodes = [tree for tree in trees if isinstance(tree, list)]
    return [inner for node in nodes for inner in (node, *nodes_in(node[2:]))]


def buttons_in(trees):
    return [node for node in nodes_in(trees) if node[1].get("data-do")]


def actions_in(trees):
    """What each button in a part of the scene does."""
    return [node[1]["data-do"] for node in buttons_in(trees)]


class Tab:
    """One opening of the page. Tabs that are given the same storage share it."""

    def __init__(
        self,
        fragment="",
        storage=None,
        size=(390, 664),
        seed="seed",
        date="2026-12-25",
        own=None,
        **browser,
    ):
        """`own` is what a tab keeps through a reload. `browser` adds to the start event."""
        self.own = {} if own is None else own
        self.storage = Storage() if storage is None else storage
        self.seed, self.date, self.now = seed, date, 1000
        self.epoch, self.zone = 1_800_000_000_000, 0
        self.page = Page(self._read, self._write, seed)
        self.state = self.page.state
        self.screen, self.piles, self.reports, self.requests, self.log = {}, {}, [], [], []
        self._worker = None
        opening = {"address": "https://cards.example/", "fragment": fragment.lstrip("#")}
        opening["set_aside"] = self.storage.keys_set_aside()
        self.send("start", in_view=True, width=size[0], height=size[1], **opening | browser)

    def reloaded(self, fragment=""):
        return Tab(
            fragment, self.storage, seed=self._next_seed(), date=self.date, own=dict(self.own)
        )

    def close(self):
        self.send("closing", 0)

    def another_tab(self, fragment=""):
        return Tab(fragment, self.storage, seed=self._next_seed(), date=self.date)

    def _next_seed(self):
        return str(crc32(f"{self.seed} {self.now} {next(self.storage.openings)}".encode()))

    def _read(self, key, *most):
        return self.own.get(key, "") if key.startswith(OWN) else self.storage.read(key, *most)

    def _write(self, key, text):
        if key.startswith(OWN):
            self.own[key] = text
        return key.startswith(OWN) or self.storage.write(key, text)

    @property
    def game(self):
        return self.state.game

    @property
    def attempt(self):
        return self.state.deals.current

    @property
    def held(self):
        return self.state.hand.held and self.state.board.card_at(self.state.hand.held)

    def send(self, event_type, wait=400, **fields):
        """Gives all that the event has changed, once its frame has been painted."""
        scene = self.send_unpainted(event_type, wait, **fields)
        if not scene["is_unfinished"]:
            return scene
        after = self.send_unpainted("painted", 0)
        lists = {name: scene[name] + after[name] for name in ("piles", "reports", "requests")}
        return scene | after | lists

    def send_unpainted(self, event_type, wait=400, **fields):
        self.now += wait
        clocks = {
            "now": self.now,
            "moment": self.epoch + self.now,
            "date": self.date,
            "zone": self.zone,
        }
        event = json.dumps({"type": event_type} | clocks | fields)
        scene = json.loads(self.page.handle(event))
        self.log.append((event, scene))
        self.screen |= scene
        self.piles |= {pile["id"]: pile for pile in scene["piles"]}
        self.reports += scene["reports"]
        self.requests += scene["requests"]
        return scene

    def point(self, target):
        """The strip of a card such as "7H", or the top of a pile such as "3", "FC" or "stock"."""
        for pile in self.piles.values():
            offsets = [card[1:3] for card in pile["cards"] if card[3] == target]
            for x, y in [(0, 0)] if pile["id"] == {"F": "FC"}.get(target, target) else offsets:
                return {"x": pile["box"][0] + x + 9, "y": pile["box"][1] + y + 4}
        raise AssertionError(f"{target} is not on the screen")

    def tap(self, target, wait=400):
        return self.send("press", wait, **self.point(target))

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            if "@" in move:  # Spider has twins, so its cards are found by place.
                source = self.state.board.family.piles.source(self.state.shown_game.position, move)
                left, top, _, _ = self.piles[source.pile]["box"]
                strip = self.piles[source.pile]["cards"][source.index][2]
                self.send("press", x=left + 9, y=top + strip + 1)
                self.tap(move.partition("-")[2])
                continue
            if move.endswith("-C"):  # Only a cell that is free takes a card.
                cells = [name for name in self.piles if name[0] == "C"]
                move = move[:3] + min(name for name in cells if not self.piles[name]["cards"])
            for target in ["stock"] if move == "draw" else move.split("-"):
                self.tap(target)

    def do(self, *actions, typed=""):
        return [self.send("action", action=action, typed=typed) for action in actions][-1]

    def keys(self, *keys):
        for key in keys:
            self.send("key", key=key, repeats=False, on_a_button=False)

    def text(self, part):
        """Without the tips that every new device is given, which `tip` reads."""
        return text_of([tree for tree in self.screen[part] if not _is_teaching(tree)])

    @property
    def tip(self):
        return text_of([tree for tree in self.screen["notice"] if tree[1] == _TIP])

    def work(self, ahead=False):
        """Lets the Worker answer all that it has been asked, and if wanted, also work `ahead`."""
        if not self._worker:
            core = SharedCore()
            self._worker = Worker(
                lambda name, words: json.dumps(core.call(name, json.loads(words)))
            )
        while self.requests or self._worker.is_busy():
            if self.requests:
                request = self.requests.pop(0)
                if ahead or request.get("ticket") != 0:
                    self._worker.take(json.dumps(request))
            elif answer := self._worker.step():
                self.send("answer", 1, **json.loads(answer))

    def export(self):
        scenes = self._steps(self.do("export"), [])
        return "".join(scene["download"]["text"] for scene in scenes)

    def import_(self, text):
        """Gives what the player is told. As in web/files.js, but each member is a piece."""
        try:
            whole = json.loads(text)
        except ValueError:
            whole = None
        head, pieces = whole and dict(whole), []
        for name, part in (whole or {}).items():
            if isinstance(part, dict | list):
                head[name] = type(part)()
                members = part.items() if isinstance(part, dict) else part
                pieces += [{name: type(part)([member])} for member in members]
        self.do("open:statistics")
        first = self.send("file", size=len(text), head=head, pieces=len(pieces))
        return self._steps(first, pieces)[-1]["say"]

    def _steps(self, first, pieces):
        scenes = [first]
        while transfer := scenes[-1].get("transfer"):
            piece = None if transfer["piece"] is None else pieces[transfer["piece"]]
            scenes.append(self.send("transfer", 0, piece=piece))
        return scenes

    def press(self, *texts):
        """The buttons with these words, in the dialog or else on the table."""
        for text in texts:
            trees = self.screen["dialog"] or self.screen["hud"] + self.screen["notice"]
            self.do(
                next(node[1]["data-do"] for node in buttons_in(trees) if text_of([node]) == text)
            )

    def use_up_starters(self):
        """So that a deal of a level takes a search."""
        dealt = [int(deal) for deals in STARTERS.values() for deal in deals.split()]
        self.storage.put("winnable", {f"{key}-starters": dealt for key, _ in STARTERS}, 1)

    def totals(self, mode="vegas-3", unaided=False):
        self.state.storage.begin_event()  # Another tab may have written since.
        return self.state.statistics.results(category_named(mode)).totals(unaided)
