"""Whether a rule of thumb, such as "pick the longest option", does better than guessing would."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from coursebank.model.location import Location

# The most that a sound selection risks for one kind of advice, however many files and rules are tried.
FALSE_ALARM_RATE = 0.002
# The part of the way from guessing to full marks that a rule must go. In a large bank, any slight lean is significant.
LEAST_GAIN = 1 / 3


class Trial(NamedTuple):
    """One rule, tried on one question."""

    location: Location
    is_hit: bool
    # The probability of a hit, were the right option placed at random.
    chance: float
    # The advice points at the first of the hits in which this is greatest.
    plainness: float = 0


@dataclass(frozen=True, slots=True)
class Lean:
    trials: Sequence[Trial]

    @property
    def hits(self) -> int:
        return sum(trial.is_hit for trial in self.trials)

    @property
    def expected(self) -> float:
        return sum(trial.chance for trial in self.trials)

    @property
    def files(self) -> int:
        return len({trial.location.path for trial in self.trials})

    @property
    def plainest(self) -> Location:
        return max(self.trials, key=lambda trial: (trial.is_hit, trial.plainness)).location

    def stands_out(self, risk: float) -> bool:
        hits, expected, total = self.hits, self.expected, len(self.trials)
        if hits - expected < max(LEAST_GAIN * (total - expected), 1):
            return False
        # Where the chances differ, the tail at their mean is an upper bound (Hoeffding, 1956).
        return binomial_tail(hits, total, expected / total) <= risk


def binomial_tail(hits: int, total: int, chance: float) -> float:
    """The probability of that many hits or more."""
    log_hit, log_miss, log_orders = math.log(chance), math.log1p(-chance), math.lgamma(total + 1)
    return sum(
        math.exp(log_orders - math.lgamma(k + 1) - math.lgamma(total - k + 1) + k * log_hit + (total - k) * log_miss)
        for k in range(hits, total + 1)
    )


def leans(trials: Sequence[Trial], rules: int = 1) -> Iterator[Lean]:
    """Each file in which a rule works, or all of them as one if it works in the remainder too.

    `rules` is the number of rules that share the risk of a false alarm.
    """
    by_file: dict[Path, list[Trial]] = defaultdict(list)
    for trial in trials:
        by_file[trial.location.path].append(trial)
    # With several files, half of the risk is divided among them, and half is kept for their sum.
    risk = FALSE_ALARM_RATE / rules / (2 if len(by_file) > 1 else 1)
    leaning = {path: lean for path, own in by_file.items() if (lean := Lean(own)).stands_out(risk / len(by_file))}
    if Lean([trial for trial in trials if trial.location.path not in leaning]).stands_out(risk):
        yield Lean(trials)
    else:
        yield from leaning.values()
