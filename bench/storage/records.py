"""The storage of someone who has played five games a day for a long time."""

import datetime
import random
import re

from game.engine import CHURCHILL_1, History
from game.player import campaign, catalogue, daily_deal, packing
from game.player.game import LOST, WON, Game, StoredReview
from game.player.notices import Noticeboard
from game.player.saves.rows import Rows
from game.player.saves.store import Store
from game.player.storage import MemoryStorage

GAMES_A_DAY = 5


def long_record(days: int, today: datetime.date, sample: History) -> MemoryStorage:
    """Only its size is true to life, and none of its games can be replayed.

    A win has as many moves as the sample and a loss half as many, each drawn at random from the sample's, so
    that they compress no better than real ones.
    """
    chance, rows, stage = random.Random(days), [], 1
    codes = re.findall("[0-9]{2}|[a-s]", packing.pack(sample))

    def letters(count: int) -> str:
        return "".join(chance.choices("0123456789abcdefghijklmnopqrstuvwxyz", k=count))

    for age in reversed(range(days)):
        date = today - datetime.timedelta(days=age)
        for game in range(GAMES_A_DAY):
            entry, origin, won = chance.choice(catalogue()), "", chance.random() < 0.5
            if game == 0:
                entry, origin, won = daily_deal(date), f"daily:{date}", chance.random() < 0.8
            elif game == 1 and stage <= len(campaign.DEALS):
                entry, origin, stage = campaign.DEALS[stage - 1], f"campaign:{stage}", stage + won
            moves = len(codes) // (1 if won else 2) + chance.randrange(-20, 20)
            verdict = "won" if won else chance.choice(["cards", "both", "you"])
            result = Game(
                id=f"{date:%Y%m%d}{letters(5)}",
                profile=CHURCHILL_1.name,
                deal=entry.number,
                outcome=WON if won else LOST,
                moves=moves,
                seconds=chance.randrange(600, 2400),
                aids=chance.choice(["", "", "u", "uh"]),
                origin=origin,
                grade=entry.grade,
                played=(date - datetime.date(1970, 1, 1)).days * 86_400
                + game * 9000
                + chance.randrange(9000),
                review=StoredReview(chance.randrange(17), 16, verdict, chance.choice(["", "early-deal"])),
            )
            steps = "".join(chance.choices(codes, k=moves))
            rows.append(
                result._replace(
                    edits=f"{letters(4)}:{moves}",
                    steps=steps,
                    lost_at=moves * (not won),
                    lost_line=steps * (not won),
                ).to_text()
            )
    Rows(Store(storage := MemoryStorage(), Noticeboard()), "games").put(*rows)
    return storage
