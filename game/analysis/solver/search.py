# mypy: ignore-errors
"""Best-first search, with one queue for each deal of the stock."""

import random
from heapq import heappop, heappush, heapreplace
from math import sqrt

# A card is 13 * suit + rank - 1. Its kind (rank and colour) decides what it stacks on.
RANKS, SUITS = "A23456789TJQK", "CDHS"
RANK = [card % 13 + 1 for card in range(52)]
RED = [SUITS[card // 13] in "DH" for card in range(52)]
KIND = [1 << 2 * RANK[card] + RED[card] for card in range(52)]
TAKES = [1 << 2 * RANK[card] - 2 + (not RED[card]) for card in range(52)]
KINGS = 3 << 26
LOWER = [sum(1 << low for low in range(card - card % 13, card)) for card in range(52)]
PARENTS = [sum(1 << p for p in range(52) if TAKES[p] == KIND[card]) for card in range(52)]

# Costs (lower is better), tuned on deals 100201-112200. "Per rank" counts from the 7.
CARD, CARD_PER_RANK = 1.6, 0.67  # any card in the tableau
FACE_DOWN, FACE_DOWN_BASE = 10.5, -1.5
BASE, BASE_PER_RANK, KING_BASE = -4.0, -0.43, -0.2  # a column's bottom card
# OVER_SUIT: above a lower card of its suit. OVER_BOTH: whose twin is there too, or is a Devil's card.
RUN_OVER_SUIT, RUN_OVER_BOTH = 3.6, 0.4
BREAK, BREAK_PER_RANK, BREAK_PER_BREAK = -0.6, -1.02, 2.2  # a card out of sequence
BREAK_OVER_SUIT, BREAK_OVER_BOTH, BREAK_OVER_PARENT = 2.0, 7.2, 6.0
BREAK_ABOVE_LOWEST, BREAK_RISING, BREAK_KING = 1.3, 7.2, 7.7
DEVIL_CARD, DEVIL_GAP = 12.1, 4.6
STOCK_CARD, KING_RUN, KING_RUN_PER_STOCK_CARD = 8.7, 2.6, 0.65
MOVE, FAMILY_CROWDING, LOOKALIKE_CROWDING = 0.13, 14.7, 15.2
TURN, LAST_TURN = 11, 20  # nodes a queue expands before the next queue's turn
STAGES = 12
SLACK = 15  # how stale a queued priority may be before it is queued again
FIRST_ATTEMPT, LARGEST_ATTEMPT, JITTER = 5000, 60000, 6  # nodes, nodes, cost


class Pile:
    """An immutable column. Equal columns are one object, so each is scored only once."""

    __slots__ = (
        "above",
        "below",
        "bit",
        "break_cost",
        "breaks",
        "card",
        "cost",
        "in_devil",
        "king",
        "lowest",
        "offers",
        "once",
        "run",
        "takes",
        "twice",
        "up",
    )

    @classmethod
    def empty(cls, devil, break_cost):
        pile = cls()
        pile.below = pile.card = None
        pile.up = pile.king = False
        pile.run = pile.breaks = pile.once = pile.twice = pile.bit = pile.offers = pile.cost = 0
        pile.lowest, pile.takes, pile.above = 14, KINGS, {}
        pile.in_devil, pile.break_cost = sum(1 << card for card in set(devil)), break_cost
        return pile

    def add(self, card, up=True):
        """This column with one more card on it."""
        key = card if up else ~card
        pile = self.above.get(key)
        if pile:
            return pile
        pile = self.above[key] = Pile()
        rank, bit, once = RANK[card], 1 << card, self.once
        cost = self.cost + CARD + CARD_PER_RANK * (rank - 7)
        if self.up and self.takes & KIND[card]:  # It continues a run.
            pile.run, pile.king, pile.breaks = self.run + 1, self.king, self.breaks
            pile.offers = self.offers | KIND[card]
            if once & LOWER[card]:
                cost += RUN_OVER_SUIT + (RUN_OVER_BOTH if self.twice & LOWER[card] else 0)
        else:
            pile.run, pile.king, pile.breaks, pile.offers = 1, False, self.breaks + 1, KIND[card]
            if not up:
                cost += FACE_DOWN if once else FACE_DOWN + FACE_DOWN_BASE
            if not once:  # It is the bottom card.
                pile.king = up and rank == 13
                cost += KING_BASE if pile.king else BASE + BASE_PER_RANK * (rank - 7)
            else:  # It breaks the sequence: charge for what it buries.
                cost += self.break_cost[card] + BREAK_PER_BREAK * self.breaks
                if rank > self.lowest:
                    cost += BREAK_ABOVE_LOWEST * (rank - self.lowest)
                    if rank > RANK[self.card]:
                        cost += BREAK_RISING
                    if once & LOWER[card]:
                        cost += BREAK_OVER_SUIT + (BREAK_OVER_BOTH if self.twice & LOWER[card] else 0)
                if rank == 13:
                    cost += BREAK_KING
                elif once & PARENTS[card]:
                    cost += BREAK_OVER_PARENT * (once & PARENTS[card]).bit_count()
        pile.below, pile.card, pile.up, pile.bit, pile.takes = self, card, up, bit, TAKES[card]
        pile.lowest = rank if rank < self.lowest else self.lowest
        pile.once, pile.twice = once | bit, self.twice | (once | self.in_devil) & bit
        pile.cost, pile.above, pile.in_devil, pile.break_cost = cost, {}, self.in_devil, self.break_cost
        return pile

    def turned(self):
        """This column with its top card face up."""
        return self if self.up or not self.bit else self.below.add(self.card)


class Home:
    """The foundations (higher then lower pile of each suit) and the Devil's cards in play order."""

    __slots__ = ("after", "cost", "devil", "eager", "heights", "known", "safe", "takes", "tried")

    def __init__(self, heights, devil, known, eager):
        self.heights, self.devil, self.known, self.eager = heights, devil, known, eager
        self.after, self.tried, self.takes, self.safe = {}, {}, 0, 0
        for pile, height in enumerate(heights):
            if height < 13:
                card = pile // 2 * 13 + height
                self.takes |= 1 << card
                other_colour = min(heights[1], heights[7]) if RED[card] else min(heights[3], heights[5])
                if eager and pile % 2 and (height < 2 or other_colour >= height - 1):
                    self.safe |= 1 << card
        self.cost, reached = DEVIL_CARD * len(devil), list(heights)
        for card in devil:  # Count the cards that must go up before the Devil's can.
            pile = card // 13 * 2
            pile += reached[pile] >= RANK[card]
            self.cost += DEVIL_GAP * max(0, RANK[card] - 1 - reached[pile])
            reached[pile] = max(reached[pile], RANK[card])

    def add(self, card, from_devil=False):
        """These foundations with one more card, and then, if eager, any Devil's cards that fit."""
        key = ~card if from_devil else card
        home = self.after.get(key)
        if not home:
            heights, pile = list(self.heights), card // 13 * 2
            heights[pile + (heights[pile] != RANK[card] - 1)] += 1
            state = tuple(heights), self.devil[from_devil:]
            if state not in self.known:
                self.known[state] = Home(*state, self.known, self.eager).settled()
            home = self.after[key] = self.known[state]
        return home

    def devil_fits(self):
        return self.devil and self.takes >> self.devil[0] & 1

    def settled(self):
        return self.add(self.devil[0], True) if self.eager and self.devil_fits() else self


def card_moves(piles, home, stock_left, pruned):
    """List (move, source, new source pile, target, new target pile, new home) for each move tried.

    When pruned, a safe foundation move is the only move, a King run stays where it is, and a run
    is split only to send the card under the split home (both steps count as one move).
    """
    tops = takes = 0
    for pile in piles:
        tops |= pile.bit
        takes |= pile.takes
    moves = []
    if tops & home.takes:
        forced = tops & home.safe
        wanted = forced or home.takes
        for i, pile in enumerate(piles):
            if pile.bit & wanted:
                moves.append((TO_HOME[i], i, pile.below.turned(), None, None, home.add(pile.card)))
                if forced:
                    return moves, True
    for i, pile in enumerate(piles):
        fits = pile.offers & takes
        if not fits:
            continue
        cards, rest = [], pile
        while fits:
            kind = KIND[rest.card]
            cards.append(rest.card)
            rest = rest.below
            if not fits & kind:
                continue
            fits ^= kind
            if pruned and len(cards) < pile.run:
                if not rest.bit & home.takes:
                    continue
                names, left, new_home = SPLIT[i], rest.below.turned(), home.add(rest.card)
            elif pruned and pile.king:
                continue
            else:
                names, left, new_home = SHIFT[i], rest.turned(), home
            for j, target in enumerate(piles):
                if target.takes & kind:
                    for card in reversed(cards):
                        target = target.above.get(card) or target.add(card)
                    moves.append((names[j], i, left, j, target, new_home))
                    if kind & KINGS and not stock_left:
                        break  # With no deal to come, empty columns are all alike.
    if not pruned and home.devil_fits():
        moves.append(((), 0, piles[0], None, None, home.add(home.devil[0], True)))
    return moves, False


TO_HOME = [(f"{i}-F",) for i in range(1, 11)]
SHIFT = [[(f"{i}-{j}",) for j in range(1, 11)] for i in range(1, 11)]
SPLIT = [[(f"{i}-{j}", f"{i}-F") for j in range(1, 11)] for i in range(1, 11)]


def parse(cards):
    return [SUITS.index(suit) * 13 + RANKS.index(rank) for rank, suit in cards]


def load(position, pruned, attempt):
    """Return the piles, the home and the stock (next card last) of a position."""
    devil = tuple(parse(position["devil"])[::-1])
    rng, jitter = random.Random(attempt), JITTER if attempt else 0
    break_cost = [BREAK + BREAK_PER_RANK * (rank - 7) + rng.uniform(-jitter, jitter) for rank in RANK]
    empty, piles = Pile.empty(devil, break_cost), []
    for column in position["columns"]:
        pile = empty
        for side in ("down", "up"):
            for card in parse(column[side]):
                pile = pile.add(card, side == "up")
        piles.append(pile)
    heights = tuple(h for suit in SUITS for h in sorted(position["foundations"][suit], reverse=True))
    return tuple(piles), Home(heights, devil, {}, pruned), parse(position["stock"])[::-1]


def line_to(node, devil_count):
    """Spell out the moves that lead to a node, with the Devil's moves put back in."""
    path, line = [], []
    while node:
        path.append(node)
        node = node[-1]
    for _, home, *_, move, _ in reversed(path):
        line += move + ("D-F",) * (devil_count - len(home.devil))
        devil_count = len(home.devil)
    return line


def search(position, pruned, attempt, stats):
    """Return a winning line, False if every position was tried, or None if time or nodes ran out.

    Each later attempt is larger, spreads its effort wider and has its costs shaken a little.
    """
    piles, home, stock = load(position, pruned, attempt)
    node_limit = stats["nodes"] + min(FIRST_ATTEMPT << attempt, LARGEST_ATTEMPT)
    spread = min(1 + attempt, 3)
    per_family, per_lookalike = FAMILY_CROWDING * spread, LOOKALIKE_CROWDING * spread
    home = home.settled()
    queues = [[] for _ in range(STAGES)]
    # A node: piles, home, cards left in stock, score, breaks, family, move, parent. A family is
    # a shared count of the nodes tried that descend from one freshly dealt position.
    score = home.cost + STOCK_CARD * len(stock) + sum(pile.cost for pile in piles)
    score += (KING_RUN + KING_RUN_PER_STOCK_CARD * len(stock)) * sum(pile.king for pile in piles)
    root = piles, home, len(stock), score, sum(pile.breaks for pile in piles), [0], (), None
    queues[0 if stock else -1].append((score, 0, root))
    seen, order = {root[:3]}, 0

    while any(queues):
        for stage, queue in enumerate(queues):
            if queue:
                if stats["nodes"] > node_limit:
                    return None
                yield
            turn = TURN if stage < STAGES - 1 else LAST_TURN
            last_node = last_score = None
            while queue and turn:
                priority, tie, node = queue[0]
                piles, home, left, score, breaks, family, _, parent = node
                look = left << 7 | breaks
                lookalikes = home.tried.get(look, 0)
                now = score + per_family * sqrt(family[0]) + per_lookalike * sqrt(lookalikes)
                if now > priority + SLACK * spread:  # Its kind has grown crowded since it was queued.
                    heapreplace(queue, (now, tie, node))
                    continue
                heappop(queue)
                if not (breaks or left or home.devil):
                    return line_to(node, len(position["devil"]))
                stats["nodes"] += 1
                family[0] += 1
                home.tried[look] = lookalikes + 1
                moves, forced = card_moves(piles, home, left, pruned)
                # Forced moves, and an endgame that keeps improving, do not use up the turn.
                if not (forced or (not left and last_node and parent is last_node and score < last_score)):
                    turn -= 1
                last_node, last_score = node, score

                crowding = per_family * sqrt(family[0])
                king_run = KING_RUN + KING_RUN_PER_STOCK_CARD * left
                for move, i, source, j, target, new_home in moves:
                    new = list(piles)
                    old, new[i] = new[i], source
                    new_score = score + MOVE + new_home.cost - home.cost + source.cost - old.cost
                    new_breaks, kings = breaks + source.breaks - old.breaks, source.king - old.king
                    if target:
                        old, new[j] = new[j], target
                        new_score += target.cost - old.cost
                        new_breaks += target.breaks - old.breaks
                        kings += target.king - old.king
                    key = tuple(new), new_home, left
                    if key not in seen:
                        seen.add(key)
                        if kings:
                            new_score += king_run * kings
                        lookalikes = new_home.tried.get(left << 7 | new_breaks, 0)
                        order -= 1
                        heappush(
                            queue,
                            (
                                new_score + crowding + per_lookalike * sqrt(lookalikes),
                                order,
                                (*key, new_score, new_breaks, family, move, node),
                            ),
                        )

                if left and not forced:
                    new, score, breaks, kings = [], home.cost, 0, 0
                    for pile in piles:
                        if left and not pile.king:
                            left -= 1
                            pile = pile.above.get(stock[left]) or pile.add(stock[left])
                        new.append(pile)
                        score += pile.cost
                        breaks += pile.breaks
                        kings += pile.king
                    key = tuple(new), home, left
                    if key not in seen:
                        seen.add(key)
                        score += STOCK_CARD * left + (KING_RUN + KING_RUN_PER_STOCK_CARD * left) * kings
                        order -= 1
                        heappush(
                            queues[min(stage + 1, STAGES - 2) if left else -1],
                            (score, order, (*key, score, breaks, [0], ("deal",), node)),
                        )
    return False
