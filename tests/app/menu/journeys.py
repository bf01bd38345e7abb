"""Real games played in one go, and what the Record then says of them."""

import datetime
import random
import re

from game.app.referee import is_dead
from game.engine import History
from game.engine.moves import DEAL
from game.player.game import Game
from game.table import commands as do
from game.table.commands import Do
from tests.games import winning_line

HARD_DAY = datetime.date(2027, 1, 3)


def result(date="2027-01-03", outcome="won", **changes):
    return Game(date.replace("-", "") + "aaaaa", "churchill/1", 1, outcome, 200, 600, grade="easy")._replace(
        **changes
    )


def win_what_is_dealt(seat, with_undo=False):
    line = winning_line(seat.view.deal)
    if with_undo:
        seat.play("deal")
        seat.run(Do.UNDO)
    seat.referee.record(History.replay(seat.view.deal, [(move,) for move in line[:-1]]))
    seat.run(Do.REFRESH)
    seat.play(line[-1:])


def win_stages(seat, *stages):
    for stage in stages:
        seat.run(do.PlayCampaign(stage))
        win_what_is_dealt(seat)


def lose_what_is_dealt(seat):
    """Deal out the stock, and then make any moves until none is of use."""
    history, rng = History.replay(seat.view.deal), random.Random(0)
    while not is_dead(position := history.position):
        moves = [DEAL] if position.stock else position.legal_moves()
        history = history.play(rng.choice(moves))
    seat.referee.record(history.undo())
    seat.run(Do.REFRESH)
    seat.play(history.moves[-1:])


def against_par(seat):
    seat.run(Do.RECORD)
    return tuple(map(int, re.search(r'data-won="(\d+)" data-played="(\d+)"', seat.view.panel.body).groups()))


def past_games(seat):
    seat.run(do.PastGames(0))
    return seat.panel


def finish(seat, moves):
    for move in moves[len(seat.games.in_hand.history.moves) : -1]:
        seat.referee.record(seat.games.in_hand.history.advance(move))
        seat.referee.watch(seat.games.in_hand.history)
    seat.run(Do.CLOSE)
    seat.play(moves[-1:])
