"""The worker's jobs count work and never time, do no more than they are asked, and can rest."""

from dataclasses import dataclass
from itertools import count

import pytest

from game.analysis import jobs, last_win, runner
from game.analysis.hints import choice
from game.analysis.jobs import Assess, FindLastWinnable, Job, Solve
from game.analysis.runner import Runner, unpack
from game.analysis.solver import strategy
from game.app.worker import Urgency, Worker
from game.engine import Position
from game.engine.steps import Stepped, finished
from tests.cases import case

START = Position.deal(1)


def stop_the_device(monkeypatch):
    """A minute passes between any two looks at the clock."""
    clock = count(step=60)
    for module in strategy, last_win, runner:
        monkeypatch.setattr(module, "perf_counter", clock.__next__)


@pytest.mark.parametrize("job", [Solve(START), FindLastWinnable(START, tuple(case("dead-15")[1][1:2] * 5))])
def test_a_device_that_keeps_stopping_gives_the_same_answer_and_shows_progress(monkeypatch, job):
    monkeypatch.setattr(jobs, "_NODES_FOR_A_GAME", (8_000,))
    answer = finished(job.run())
    stop_the_device(monkeypatch)
    shares = list(steps := Stepped(job.run()))
    assert steps.found == answer and shares == sorted(shares) and shares[-1] > 0


def test_a_report_that_stops_at_a_stage_searches_less_and_says_the_same(monkeypatch):
    start, moves = case("mistake-34")
    searched, search = [], choice._choosing
    monkeypatch.setattr(choice, "_choosing", lambda view: searched.append(view) or search(view))
    choice.forget_choices()
    reports, counts = {}, []
    for stage in "verdict", "mistakes", "whole":
        reports[stage] = finished(Assess(start, tuple(moves), None, stage).run())
        counts.append(len(searched))
    verdict, mistakes, whole = reports.values()
    assert [report.stage for report in reports.values()] == list(reports)
    assert (verdict.verdict, verdict.par, mistakes.mistakes) == (whole.verdict, whole.par, whole.mistakes)
    assert counts[0] < counts[1] < counts[2] == len(set(searched))


STEPS = []


@dataclass(frozen=True)
class Counting(Job):
    def run(self):
        for step in range(5):
            STEPS.append(step)
            yield step / 5
        return "done"


class Line:
    """A page and its worker."""

    def __init__(self):
        self.page, self.runner = Worker(), Runner()
        STEPS.clear()

    def turn(self):
        answer = self.page.answer(Counting(START), Urgency.AWAITED)
        if ask := self.page.request():
            assert ask.has_work == bool(unpack(ask.request))
            self.runner.receive(ask.request)
        if self.runner.busy() and (reply := self.runner.step()):
            self.page.receive(reply)
        return answer


@pytest.mark.parametrize("steps_before", [0, 2])
def test_a_hidden_page_starts_no_job_and_rests_one_that_then_goes_on_where_it_was(steps_before):
    line = Line()
    for _ in range(steps_before):
        line.turn()
    line.page.is_resting = True
    assert not any(line.turn() for _ in range(10)) and len(STEPS) == steps_before
    line.page.is_resting = False
    assert [line.turn() for _ in range(10)][-1] == "done" and list(range(5)) == STEPS
