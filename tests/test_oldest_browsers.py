"""The page and the site use nothing that the README's oldest browsers lack, by MDN's data.

Names are found by their spelling, so this knows nothing of a function's newer arguments.
"""

import base64
import gzip
import json
import re
from functools import cache

import pytest

from builder import BUILT, PACKAGE, ROOT, node
from builder.core import FLAGS
from builder.page import OLDEST_BROWSERS

HOST = PACKAGE / "_site" / "host"
_IN_MDN = {"Chrome": ["chrome"], "Firefox": ["firefox"], "Safari": ["safari", "safari_ios"]}
_GLOBAL_OBJECTS = """AbortSignal Animation Array Blob Crypto Document Element HTMLDialogElement
    HTMLElement HTMLInputElement JSON Map Math Navigator Node Object Promise Set String Uint8Array
    URL URLSearchParams Window"""
# What some browser lacks, and does well enough without.
OPTIONAL_STYLES = {
    ":has": "a few dialogs are narrower or less neat",
    "@property": "theme.js reads the computed background instead",
    "-webkit-tap-highlight-color": "only phones have the highlight",
    "-webkit-touch-callout": "only iOS has the callout",
    "cursor": "an iPhone has no pointer",
    "font-variant-emoji": "each suit is followed by U+FE0E too",
    "forced-color-adjust": "Safari forces no colours",
    "resize": "an iPhone resizes no text box",
    "text-size-adjust": "only phones enlarge text",
    "text-wrap": "lines are less even",
    "word-break:auto-phrase": "Japanese may break inside a word",
}
OPTIONAL_MEMBERS = {
    "bytes": "a variable of ours, after three dots",
    "fromBase64": "parts.js has its own",
    "share": "the text is copied instead",
}


@cache
def mdn():
    return json.loads((node.MODULES / "@mdn" / "browser-compat-data" / "data.json").read_bytes())


def is_lacking(feature):
    """With a prefix counts, since esbuild adds those."""
    support = feature["__compat"]["support"]

    def has(browser, oldest):
        ways = support[browser] if isinstance(support[browser], list) else [support[browser]]
        added = (str(way["version_added"]).lstrip("≤") for way in ways if "flags" not in way)
        return any(since[0].isdigit() and float(since) <= float(oldest) for since in added)

    return not all(has(one, old) for name, old in OLDEST_BROWSERS.items() for one in _IN_MDN[name])


def named(tree):
    """Each feature under `tree`, at any depth."""
    for name, feature in tree.items():
        if name != "__compat":
            yield name, feature
            yield from named(feature)


def lacking_styles(css):
    data, css = mdn()["css"], re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    used = {f"@{name}": data["at-rules"].get(name) for name in re.findall(r"@([\w-]+)", css)}
    for selector in re.findall(r"[^{};]*\{", css):
        used |= {
            f":{one}": data["selectors"].get(one) for one in re.findall(r":([\w-]+)", selector)
        }
    functions = dict(named(data["types"]))
    for name, value in re.findall(r"[{;]\s*([\w-]+)\s*:([^{};]*)(?=[;}])", css):
        used[name] = known = data["properties"].get(name, {})
        used |= {f"{name}:{word}": known.get(word) for word in re.findall(r"[\w-]+", value)}
        used |= {f"{one}()": functions.get(one) for one in re.findall(r"([\w-]+)\(", value)}
    return {name for name, feature in used.items() if feature and is_lacking(feature)}


def lacking_members(script):
    objects = mdn()["api"] | mdn()["javascript"]["builtins"]
    lacking = set()
    for name in set(re.findall(r"\.(\w+)", script)):
        features = [
            objects[owner][key]
            for owner in _GLOBAL_OBJECTS.split()
            for key in (name, f"{name}_static")
            if key in objects[owner]
        ]
        if features and all(map(is_lacking, features)):
            lacking.add(name)
    return lacking


def texts(pattern):
    paths = [*(ROOT / "web").rglob(pattern), *HOST.glob(pattern)]
    return "\n".join(path.read_text("utf-8") for path in paths)


def test_every_style_is_there_or_can_be_done_without():
    lacking = lacking_styles(texts("*.css")) - OPTIONAL_STYLES.keys()
    assert {name for name in lacking if name.split(":")[0] not in OPTIONAL_STYLES} == set()


def test_every_method_and_property_is_there_or_can_be_done_without():
    assert lacking_members(texts("*.js")) - OPTIONAL_MEMBERS.keys() == set()


def test_newer_features_are_noticed():
    css = (
        "a:popover-open { field-sizing: content; color: light-dark(red, blue) } @starting-style {}"
    )
    assert lacking_styles(css) >= {
        ":popover-open",
        "field-sizing",
        "light-dark()",
        "@starting-style",
    }
    assert lacking_members("a.ariaHidden = b.at(0); Object.groupBy(c)") == {"ariaHidden", "groupBy"}


def test_the_core_is_built_for_webassembly_that_they_run():
    in_mdn = {
        "bulk_memory": "bulk-memory-operations",
        "nontrapping_fptoint": "non-trapping-float-to-int-conversions",
        "sign_ext": "sign-extension-operations",
        "simd128": "fixed-width-SIMD",
    }
    (processor,) = (flag for flag in FLAGS if flag.startswith("-mcpu=mvp+"))
    features = processor.split("+")[1:]
    assert [one for one in features if is_lacking(mdn()["webassembly"][in_mdn[one]])] == []


def test_the_interpreter_is_small_enough_for_chrome_to_start_synchronously():
    page = (BUILT / "game.html").read_text("utf-8")
    packed = re.search(r'id="snapshot-part">([^<]*)', page)[1]
    assert len(gzip.decompress(base64.b64decode(packed))) < 8_000_000


@pytest.mark.parametrize("page", ["README.md", "docs/installing.md"])
def test_the_manual_names_the_browsers_that_the_page_is_built_for(page):
    stated = "Chrome {Chrome}, Firefox {Firefox} or Safari {Safari}".format(**OLDEST_BROWSERS)
    assert stated in " ".join((ROOT / page).read_text("utf-8").split())
