"""What the search counts for and against a position. `python -m bench.solver tune` makes them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    """Costs, so lower is better. "Per rank" counts from the 7."""

    # Any card in a column.
    card: float = 3.0
    card_per_rank: float = 0.63
    face_down: float = 8.5
    # A column's bottom card.
    floor: float = -3.5
    king_on_floor: float = -0.7
    # A card on its parent.
    link_over_own_suit: float = 3.7  # over a lower card of its suit
    # A break: a card on something that is not its parent.
    break_card: float = -0.5
    break_per_rank: float = -0.85
    break_per_run_below: float = 2.6
    break_per_rank_above_lowest: float = 1.3
    break_on_lower_card: float = 6.0
    break_over_last_copy: float = 6.8  # of a lower card of its suit
    break_per_parent_below: float = 6.8
    break_king: float = 6.3
    break_delayed: float = 0.3  # its second copy must wait long for the Devil's Six
    # A break, for each card that it covers.
    covered_per_rank: float = -0.14
    covered_devils_twin: float = 2.3
    covered_urgent: float = 0.045  # needed by a Devil's card that holds up lower ones

    # The foundations and the Devil's Six.
    devil_card: float = 14.0
    devil_gap: float = 4.9  # each card that must go up before a Devil's card
    urgent_card_home: float = -0.073
    uneven_suit: float = 0.9  # each rank between a suit's two foundations
    # Too few parents would be left for the cards that must wait for a Devil's card.
    short_of_parents: float = 28.0
    short_per_foundation: float = 12.0
    short_per_rank: float = 2.5
    spare_head: float = -16.6  # a card that eases the shortage by waiting without a parent
    spare_head_doubt: float = 0.7  # a factor, for each card under it whose twin must then go up

    stock_card: float = 8.5
    skipped: float = 3.7  # each King run that deals pass by
    skipped_per_stock_card: float = 0.63

    # Times the square root of the nodes already tried that are like this one.
    family_crowding: float = 19.5
    look_crowding: float = 20.8
    sibling_crowding: float = 2.3  # for a dealt position, of the family that it was dealt from
    staleness: float = 20.0  # by how much a priority may be out of date
    # Nodes in a queue's turn.
    turn: float = 5.3
    turn_per_deal: float = 0.97
    endgame_turn: float = 25.0
