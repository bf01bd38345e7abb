"""A friend's result on a deal, set against the player's best try at it."""

from game.engine import Refusal
from game.engine.link import SharedResult, link_fields, read_result, result_link
from game.player.game import Game
from game.player.notices import Kind, Notice
from game.player.player import Player
from game.table.markup import Html
from game.table.record.friends import shared, side_by_side


def note_friend(player: Player, theirs: SharedResult) -> None:
    """A result's link has just opened the game in hand. It may be the player's own."""
    game, tries = player.games.in_hand, _tries(player, player.games.in_hand)
    own = [shared(each) for one in tries for each in (one, one.loss())]
    # The clock of a lost game runs on if the player goes on with it, so a link may have an earlier time.
    is_own = any(
        (each.moves, each.cards_home) == (theirs.moves, theirs.cards_home)
        and (each.seconds == theirs.seconds or game.friend)
        for each in own
    )
    if not is_own and (link := result_link(game.history, theirs)) != game.friend:
        player.games.keep(game._replace(friend=link))
    tell_of_friend(player)


def tell_of_friend(player: Player) -> None:
    """Once the game has ended, its Result has the two."""
    game = player.games.in_hand
    if not game.has_ended and _claim(game):
        best = next(iter(_tries(player, game)), None)
        own = best and (best.has_moves or best.cards_home) and result_link(game.history, shared(best))
        player.board.post(Notice(Kind.FRIEND, about=game.friend, cause=own or ""))


def comparison(player: Player, game: Game) -> Html | None:
    """For the Result of a game that has ended."""
    if not (theirs := _claim(game)):
        return None
    tries = [each for each in _tries(player, game) if each.has_moves or each.cards_home]
    return side_by_side(shared(tries[0] if tries else game), theirs, is_best_try=len(tries) > 1)


def _claim(game: Game) -> SharedResult | None:
    try:
        return read_result(link_fields(game.friend))
    except Refusal:
        return None


def _tries(player: Player, game: Game) -> list[Game]:
    """The games of its deal that count, the best first: by cards home, then clean, then fewest moves."""
    found = (each for each in player.saved.of_deal(game.deal, game.profile) if each.counts)
    return sorted(
        found, key=lambda each: (-shared(each).cards_home, shared(each).play != "clean", each.moves)
    )
