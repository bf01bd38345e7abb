"""What the search counts for and against a position. `python -m bench.solver tune` makes them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class SolverWeights:
    """Costs, so lower is better. "Per rank" counts from the 7."""

    # Any card in a column.
    card: float = 3.39
    card_per_rank: float = 0.587
    face_down: float = 6.6
    # A column's bottom card.
    floor: float = -4.38
    king_on_floor: float = -1.04
    # A card on its parent.
    link_over_own_suit: float = 2.75  # over a lower card of its suit
    # A break: a card on something that is not its parent.
    break_card: float = -0.2
    break_per_rank: float = -0.658
    break_per_run_below: float = 2.7
    break_per_rank_above_lowest: float = 1.36
    break_on_lower_card: float = 6.21
    break_per_rank_of_rise: float = -0.367
    break_over_last_copy: float = 7.42  # of a lower card of its suit
    break_per_parent_below: float = 7.35
    break_king: float = 5.73
    break_delayed: float = 0.243  # its second copy must wait long for the Devil's Six
    # A break, for each card that it covers.
    covered_per_rank: float = -0.128
    covered_devils_twin: float = 2.88
    covered_urgent: float = 0.0255  # needed by a Devil's card that holds up lower ones

    # The foundations and the Devil's Six.
    devil_card: float = 14.1
    devil_gap: float = 5.21  # each card that must go up before a Devil's card
    urgent_card_home: float = -0.104
    uneven_suit: float = 0.508  # each rank between a suit's two foundations
    # Too few parents would be left for the cards that must wait for a Devil's card.
    short_of_parents: float = 31.3
    short_per_foundation: float = 16.9
    short_per_rank: float = 3.79
    spare_head: float = -17.4  # a card that eases the shortage by waiting without a parent
    spare_head_doubt: float = 0.611  # a factor, for each card under it whose twin must then go up

    stock_card: float = 8.4
    skipped: float = 3.88  # each King run that deals pass by
    skipped_per_stock_card: float = 0.653

    # Times the square root of the nodes already tried that are like this one.
    family_crowding: float = 22.9
    endgame_family_crowding: float = 15.2
    likeness_crowding: float = 23.6
    sibling_crowding: float = 2.21  # for a dealt position, of the family that it was dealt from
    staleness: float = 20  # by how much a priority may be out of date
    # Nodes in a queue's turn.
    turn: float = 4.74
    turn_per_deal: float = 1.1
    endgame_turn: float = 28.1
