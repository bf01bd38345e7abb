"""Times, counts and the names of games."""

from game.language import date_text, listed, number, sentences, tr, tr_count, tr_name
from game.player.daily import date_of, gentle_deal
from game.player.game import HINT, PEEK, SEEN_BEFORE, SEEN_SINCE, WENT_BACK, Game
from game.player.graded_deals import HARD_GRADES


def duration(seconds: float) -> str:
    """`4:07`, or `1:04:07`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def move_count(moves: int) -> str:
    return tr_count("{count} move", "{count} moves", moves)


def facts_line(*facts: str) -> str:
    return " · ".join(filter(None, facts))


def grade_name(grade: str) -> str:
    names = {
        "beginner": tr_name("grade", "Beginner"),
        "easy": tr_name("grade", "Easy"),
        "medium": tr_name("grade", "Medium"),
        "hard": tr_name("grade", "Hard"),
        "expert": tr_name("grade", "Expert"),
        "random": tr_name("grade", "Random"),
    }
    return names.get(grade, "")


def grade_meaning(grade: str) -> str:
    return {
        "beginner": tr("Forgiving: the obvious moves often win."),
        "easy": tr("Needs some planning. Careful play usually wins."),
        "medium": tr("Careful play wins a little under half the time."),
        "hard": tr("Can be won, but usually needs going back."),
        "expert": tr("Can be won, but nearly always needs going back."),
        "random": tr("Any shuffle: it may not be winnable."),
    }[grade]


def hard_warning(grade: str) -> str:
    """What to know before playing a Hard or Expert deal. Nothing for any other."""
    return grade_meaning(grade) if grade in HARD_GRADES else ""


def why_go_back(game: Game, had_no_mistake: bool) -> str:
    """For a lost game whose next step is to go back and win it. Nothing for any other."""
    is_expected = had_no_mistake and game.grade in HARD_GRADES
    way = tr("If you go back and win it, it still counts for its day.") if date_of(game.origin) else ""
    return (
        sentences(
            tr("That is to be expected of a deal this hard."), way or tr("It can still be won by going back.")
        )
        if is_expected
        else way
    )


def label(game: Game) -> str:
    """`Daily, 3 Jan`, `Challenge, 3 Jan`, `Stage 12`, `Practice`, `Easy`, or nothing."""
    if game.is_practice:
        return tr("Practice")
    kind, _, which = game.origin.partition(":")
    if kind == "campaign":
        return tr("Stage {stage}", stage=which)
    if date := date_of(game.origin):
        day = date_text(date, "day")
        is_challenge = kind == "daily" and gentle_deal(date)
        return tr("Challenge, {date}", date=day) if is_challenge else tr("Daily, {date}", date=day)
    return grade_name(game.grade)


def aids_of(game: Game) -> str:
    """`hints and cards seen in another game`."""
    names = {
        WENT_BACK: tr_name("help", "moves taken back"),
        HINT: tr_name("help", "hints"),
        PEEK: tr_name("help", "help that sees every card"),
        SEEN_BEFORE + SEEN_SINCE: tr_name("help", "cards seen in another game"),
    }
    return listed([name for letters, name in names.items() if set(letters) & set(game.aids)])


def how_saved(game: Game) -> str:
    if game.saved_from == game.lost_at:
        return tr("Given up at move {lost}, and won later", lost=number(game.lost_at))
    if not game.saved_from:
        return tr("Lost at move {lost}, saved from the start", lost=number(game.lost_at))
    return tr(
        "Lost at move {lost}, saved from move {saved}",
        lost=number(game.lost_at),
        saved=number(game.saved_from),
    )
