"""What one win added to all that went before it."""

import datetime
from collections.abc import Sequence
from itertools import takewhile

from .campaign import Campaign, Stars, chapter_of, stage_played, stars_for
from .daily import DAY, Days, date_of
from .game import Game


class Achievements:
    def __init__(self, win: Game, results: Sequence[Game], today: datetime.date) -> None:
        """`results` are the games that count, oldest first. A saved game wins only a stage or a day."""
        earlier = list(takewhile(lambda each: each.id != win.id, results))
        self._compare_with_wins(win, [each for each in earlier if each.is_win])

        runs = "".join(" w"[each.is_win] for each in earlier).split(" ")
        self.streak = (len(runs[-1]) + 1) * win.is_win
        self.is_best_streak = self.streak > max(map(len, runs))

        self.date, days = date_of(win.origin), Days([*earlier, win])
        self.daily_streak = days.streak(today)
        # A day from long ago, or one that was won already, did nothing for the streak.
        last_day = today if days.is_won(today) else today - DAY
        if (
            not self.date
            or Days(earlier).is_won(self.date)
            or not 0 <= (last_day - self.date).days < self.daily_streak
        ):
            self.daily_streak = 0

        self.stage = stage = stage_played(win.deal, win.profile, win.origin)
        before, self.campaign = Campaign(earlier), Campaign([*earlier, win])
        self.is_new_stage = self.campaign.wins > before.wins
        self.stars = self.campaign.stars[stage] if stage else Stars.TRIED
        self.has_done_better = stars_for(win, stage not in before.stars) < self.stars
        self.is_promoted = self.campaign.rank > before.rank
        ends_chapter = stage and self.is_new_stage and self.campaign.has_completed(chapter_of(stage))
        self.chapter = chapter_of(stage) if stage and ends_chapter else None

    def _compare_with_wins(self, win: Game, wins: list[Game]) -> None:
        alike = [each for each in wins if each.grade == win.grade] if win.grade and win.is_win else [win]
        self.is_first_win = win.is_win and not wins
        self.is_first_clean_win = win.is_clean and not any(each.is_clean for each in wins)
        self.is_first_of_grade = not alike
        self.seconds_saved = max(min((each.seconds for each in alike), default=0) - win.seconds, 0)
        self.moves_saved = max(min((each.moves for each in alike), default=0) - win.moves, 0)
