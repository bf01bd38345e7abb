"""In the page's words: a position's chance, why it is lost, and why a card was left."""

from typing import NamedTuple, assert_never

from game.analysis.autoplay import HeldCard
from game.analysis.solver import visible_loss
from game.analysis.solver.losses import Loss
from game.engine import Card, Position
from game.engine.cards import KING, SUITS, rank_name, suit_name
from game.engine.moves import DEVIL
from game.language import percent, tr, tr_name

from ..slots import IN_PLAY, Grab, showing, stack


class Finding(NamedTuple):
    """A sentence, and the cards on the table that it names."""

    sentence: str
    cards: frozenset[Grab] = frozenset()


def chance_text(chance: float) -> str:
    """Only what is proven reads as 0% or 100%."""
    if 0 < chance < 0.01:
        return tr("under {share}", share=percent(0.01))
    if 0.99 < chance < 1:
        return tr("over {share}", share=percent(0.99))
    return percent(chance)


def what_blocks(position: Position) -> Finding:
    """What a lost game is stuck for. It uses only what is face up, and counts the rest."""
    loss = visible_loss(position)
    if loss and (position.stock or loss.cause in ("three_foundations", "place_taken")):
        return loss_finding(position, loss)
    devil = position.devil[-1:]
    for_devil = [Card(max(h for h in position.heights(suit) if h < rank) + 1, suit) for rank, suit in devil]
    wanted = sorted(
        Card(height + 1, suit) for suit in SUITS for height in position.heights(suit) if height < KING
    )
    free = {*devil, *(up[-1] for _, up in position.columns if up)}
    if not (card := next((each for each in for_devil + wanted if each not in free), None)):
        return Finding(why_lost(Loss("exhausted")))
    lying = [
        _lying(position, grab)
        for grab, each in showing(position).items()
        if each == card and grab.slot in IN_PLAY
    ]
    lying += [Finding(tr("face down"))] * (
        sum(h < card.rank for h in position.heights(card.suit)) - len(lying)
    )
    slots = {"card": card.name, "one": lying[0].sentence, "other": lying[-1].sentence}
    cards, is_single = lying[0].cards | lying[-1].cards, slots["one"] == slots["other"]
    if card not in for_devil:
        text = (
            tr("The {card} is needed next, but it lies {one}.", **slots)
            if is_single
            else tr("The {card} is needed next, but one lies {one}, and the other {other}.", **slots)
        )
        return Finding(text, cards)
    slots["devil"] = devil[0].name
    text = (
        tr("The Devil's {devil} is waiting for the {card}, but that lies {one}.", **slots)
        if is_single
        else tr(
            "The Devil's {devil} is waiting for the {card}, but one lies {one}, and the other {other}.",
            **slots,
        )
    )
    return Finding(text, cards | {Grab(DEVIL, len(position.devil) - 1)})


def _lying(position: Position, grab: Grab) -> Finding:
    """Where a covered card is. It is said to be under the last card that has nowhere to go."""
    if grab.slot == DEVIL:
        return Finding(tr("further down the Devil's Six"), frozenset({grab}))
    cards, profile = stack(position, grab.slot).cards, position.profile
    heads = [at for at in range(grab.at + 1, len(cards)) if not profile.builds_on(cards[at], cards[at - 1])]
    stuck = [at for at in heads if not any(each.takes(cards[at], profile) for each in position.columns)]
    at = (stuck or heads or [grab.at + 1])[-1]
    words = tr("under the {card} in column {column}", card=cards[at].name, column=grab.slot)
    return Finding(words, frozenset({grab, Grab(grab.slot, at)}))


def loss_finding(position: Position, loss: Loss) -> Finding:
    """A card that the sentence names only by its colour is not lit."""
    named = loss.cards[: {"three_foundations": 3, "too_few_parents": 1}.get(loss.cause, 2)]
    slots = {DEVIL} if loss.cause in ("three_foundations", "too_few_parents") else IN_PLAY
    grabs = (grab for grab, card in showing(position).items() if card in named and grab.slot in slots)
    return Finding(why_lost(loss), frozenset(grabs))


def why_lost(loss: Loss) -> str:
    cards = loss.cards
    ranks = [rank_name(card.rank) for card in cards]
    match loss.cause:
        case "no_move":
            return tr("No move is left.")
        case "three_foundations":
            return tr(
                "The Devil's {first}, {second} and {third} of {suit} must go up in that order, "
                "so they need three foundations, and there are only two.",
                first=ranks[0],
                second=ranks[1],
                third=ranks[2],
                suit=suit_name(cards[0].suit),
            )
        case "place_taken":
            return tr(
                "The Devil's {first} and {second} of {suit} must go up in that order, "
                "so they need a foundation each. The other {card} has taken one of the two.",
                first=ranks[0],
                second=ranks[1],
                suit=suit_name(cards[0].suit),
                card=cards[0].name,
            )
        case "too_few_parents":
            return tr(
                "The Devil's {card} can never go up: by then not every {waiting} that has to wait "
                "would have a {parent} to lie on.",
                card=cards[0].name,
                parent=by_colour(cards[1]),
                waiting=by_colour(cards[2]),
            )
        case "devil_blocked":
            return tr(
                "The Devil's {card} can never go up: the {lower} that it needs can never be uncovered.",
                card=cards[0].name,
                lower=cards[1].name,
            )
        case "card_blocked":
            return tr(
                "The {card} in column {column} can never move: no {parent} can be found for it, "
                "nor the {lower} that must go up before it.",
                card=cards[0].name,
                column=loss.column,
                parent=by_colour(cards[2]),
                lower=cards[1].name,
            )
        case "king_blocked":
            return tr(
                "The {card} in column {column} can never move: no empty column can be found for it, "
                "nor the {lower} that must go up before it.",
                card=cards[0].name,
                column=loss.column,
                lower=cards[1].name,
            )
        case "nothing_turns":
            return tr("The stock is empty, and no face-down card can ever be turned up.")
        case "exhausted":
            return tr("Every way to play on has been tried, and none wins.")
        case _:
            assert_never(loss.cause)


def why_held(held: HeldCard) -> str:
    card = held.card
    match held.risk:
        case "twin":
            return tr("The {card} stays for now: the other {card} may need that place first.", card=card.name)
        case "child":
            child = by_colour(Card(card.rank - 1, "S" if card.is_red else "H"))
            return tr(
                "The {card} stays for now: a {child} may need to lie on it.", card=card.name, child=child
            )
        case "deal":
            return tr(
                "The {card} stays for now: lifting it could change which columns a deal skips.",
                card=card.name,
            )
        case _:
            assert_never(held.risk)


def by_colour(card: Card) -> str:
    name = rank_name(card.rank)
    return (
        tr_name("card", "red {rank}", rank=name)
        if card.is_red
        else tr_name("card", "black {rank}", rank=name)
    )
