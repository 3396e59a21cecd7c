"""What a name in a stage's `checkpoints` folder says of its being a checkpoint."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import IntEnum


class Series(IntEnum):
    """Numbers compare only within one. Of the numbered, the highest that is present is resumed."""

    # model.pt, which is a result until it is seen to be written again and again.
    PLAIN_FILE = 0
    # ckpt.pt, last.ckpt
    IN_PLACE = 1
    # unet_0300.pt, which may as well be data.
    PLAIN_NUMBER = 2
    EPOCH = 3
    # ckpt_300.pt, which does not say what it counts.
    COUNT = 4
    STEP = 5
    # A folder checkpoint-300.
    TRAINER = 6


def _word(words: str) -> str:
    return rf"(?<![a-z])(?:{words})(?![a-z])"


NAME = re.compile(r"checkpoint-(\d+)")
WEIGHTS = r"\.(?:pth?|ckpt|chkpt|h5|hdf5|keras|safetensors|bin|pkl|pickle|joblib|npz|msgpack|tar)"
RESULT = r"best|final|pretrain|\d-of-\d|\(\d+\)|" + _word(
    "te?mp|partial|incomplete|done|merged|samples?|preds?|predictions?|embeddings?|features?"
    "|logits|results?|logs?|history|metrics|stats"
)
DATA = _word(
    "train|val|valid|test|eval|data|dataset|shard|part|chunk|batch|split|cache|tokens?|tokenizer"
    "|vocab|meta|config|args|scaler|fold|seed|rank|layer|run|trial|exp|version"
)
# Weights, or something with no suffix; and no result.
POSSIBLE = rf"(?!\.)(?!.*(?:{RESULT}))(?=.*{WEIGHTS}$|(?!.*\.[a-z]\w*$))"
NUMBER = r"[-_=. ]?(\d+)"
STEP = r"(?:steps?|iter(?:ation)?s?|(?<![a-z])itr?)" + NUMBER
COUNT = r"(?:checkpoint|ch?kpt|snapshot)" + NUMBER
EPOCH = r"(?:epochs?|(?<![a-z])ep)" + NUMBER
PLAIN_NUMBER = r"(?:^|[-_=.]|(?<![a-z])(?:model|net|weights))(\d+)(?![a-z\d])"
LAST = _word("last|latest")
IN_PLACE = rf"(?=.*{WEIGHTS}$).*(?:checkpoint|(?<!\.)ch?kpt|snapshot|resume|{LAST})"

# For stage_site and a rehearsal's view, which go by names alone.
NUMBERED = rf"(?i){POSSIBLE}(?:.*(?:{STEP}|{COUNT}|{EPOCH})|(?!.*{DATA}).*{PLAIN_NUMBER}).*"
MARKED = rf"(?i){POSSIBLE}(?:.*(?:{STEP}|{COUNT}|{EPOCH})|{IN_PLACE}).*"

AUXILIARY = re.compile(_word(r"opt|optim\w*?|sched\w*?|rng|ema|scaler"), re.IGNORECASE)
# A number this long is a date, and the time follows it.
DATE_DIGITS = 8


@dataclass(frozen=True)
class Rank:
    """Names of the same rank are parts of one checkpoint, as G_100.pth and D_100.pth are."""

    series: Series
    order: tuple[int, ...] = ()
    number: int = 0

    @property
    def is_in_place(self) -> bool:
        return self.series <= Series.IN_PLACE

    @property
    def is_plain(self) -> bool:
        return self.series in (Series.PLAIN_FILE, Series.PLAIN_NUMBER)


def rank_of(name: str, is_folder: bool) -> Rank | None:
    if is_folder and (match := NAME.fullmatch(name)):
        return Rank(Series.TRAINER, (int(match[1]),), int(match[1]))
    name = name.lower()
    if not re.match(POSSIBLE, name):
        return None
    for series, pattern in (Series.STEP, STEP), (Series.COUNT, COUNT), (Series.EPOCH, EPOCH):
        if match := re.search(pattern, name):
            return _numbered(series, match)
    if re.search(LAST, name) if is_folder else re.match(IN_PLACE, name):
        return Rank(Series.IN_PLACE)
    has_weights = bool(re.search(f"{WEIGHTS}$", name))
    if re.search(DATA, name) or has_weights == is_folder:
        return None
    if match := re.search(PLAIN_NUMBER, name):
        return _numbered(Series.PLAIN_NUMBER, match)
    return None if is_folder else Rank(Series.PLAIN_FILE)


def family_of(name: str) -> str:
    """A name without its numbers, or the version that Lightning adds to one that is taken."""
    return re.sub(r"\d+", "#", re.sub(r"-v\d+(?=\.ckpt$)", "", name))


def _numbered(series: Series, match: re.Match[str]) -> Rank:
    # Some scripts count steps within each epoch.
    epoch = re.search(EPOCH, match.string)
    time = re.findall(r"\d+", match.string[match.end() :]) if len(match[1]) >= DATE_DIGITS else []
    order = (int(epoch[1]) if epoch else 0, int(match[1]), *map(int, time))
    return Rank(series, order, int(match[1]))
