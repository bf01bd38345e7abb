"""In whatever state the state machine reaches, all text is translated and follows a change of language."""

from hypothesis import Phase, settings
from hypothesis.stateful import rule, run_state_machine_as_test

from game.app.menu import menu
from game.table.commands import Do
from tests.app import test_any_order as any_order
from tests.app.seat import Seat
from tests.translations.accented import left_by_a_change_of_language, play_accented


class InAnyLanguage(any_order.Anything):
    @rule(tab=any_order.TABS)
    def change_the_language(self, tab):
        assert left_by_a_change_of_language(self.tabs[tab]) == set()


def test_no_text_bypasses_the_catalogue_or_outlasts_a_change_of_language(monkeypatch):
    untranslated = play_accented(monkeypatch)
    few = settings(max_examples=settings().max_examples // 4, stateful_step_count=30, phases=[Phase.generate])
    run_state_machine_as_test(InAnyLanguage, settings=few)
    assert not untranslated, "\n".join(sorted(untranslated))


def test_text_that_bypasses_the_catalogue_is_found(monkeypatch):
    untranslated = play_accented(monkeypatch)
    monkeypatch.setattr(menu, "tr", lambda _: "Hello there")
    Seat().run(Do.GUIDE)
    assert "Hello there" in untranslated
