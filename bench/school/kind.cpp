// Simple players of many styles, and a search for the numbered deals that they win. kind_deals.py drives it.
#include "play.h"

// CPython's random.Random(number), for a number from 32,000 to 2^32 - 1, and the shuffle that draws on it.
static Game numbered(uint32_t number) {
  static const auto fresh = [] {
    std::vector<uint32_t> state{19650218};
    for (int i = 1; i < 624; i++) state.push_back(1812433253 * (state[i - 1] ^ state[i - 1] >> 30) + i);
    return state;
  }();
  uint32_t state[624];
  std::copy(fresh.begin(), fresh.end(), state);
  for (int k = 0, i = 1; k < 624 + 623; k++) {
    uint32_t before = state[i - 1] ^ state[i - 1] >> 30;
    state[i] = k < 624 ? (state[i] ^ before * 1664525) + number : (state[i] ^ before * 1566083941) - i;
    if (++i == 624) state[0] = state[623], i = 1;
  }
  state[0] = 0x80000000;
  auto word = [&, at = 0]() mutable {  // A shuffle takes 206 words, which need no word that is made anew.
    uint32_t y = (state[at] & 0x80000000) | (state[at + 1] & 0x7fffffff);
    y = state[at++ + 397] ^ y >> 1 ^ (y & 1 ? 0x9908b0df : 0);
    y ^= y >> 11, y ^= y << 7 & 0x9d2c5680, y ^= y << 15 & 0xefc60000;
    return y ^ y >> 18;
  };
  u8 deck[104];
  for (int i = 0; i < 104; i++) deck[i] = "\0\3\2\1"[i / 13 % 4] * 13 + i % 13;
  for (int i = 103; i; i--) {
    double high = word() >> 5, low = word() >> 6;
    std::swap(deck[i], deck[int((high * 67108864 + low) / 9007199254740992 * (i + 1))]);
  }
  return Game(deck);
}

struct Dice {
  u64 state;
  int below(int limit) { return (state = state * 6364136223846793005 + 1442695040888963407, state >> 32) * limit >> 32; }
};

// Whether the Devil's cards can still all reach the foundations.
static bool devil_has_room(const Table& t) {
  u8 heights[8];
  memcpy(heights, t.heights, 8);
  for (int k = t.devils; k--;) {
    int rank = rank_of(t.devil[k]), f = t.devil[k] / 13 * 2;
    if (f += heights[f] >= rank; heights[f] >= rank) return false;
    heights[f] = rank;
  }
  return true;
}

// One game's player. It makes the most appealing move that it notices, never looks ahead, and deals when it sees none.
struct Newcomer {
  int devil, home, turn, other;  // the appeal of each kind of move
  int order;                     // among equals: any, the leftmost, the rightmost, or the most cards face down
  int overlooks;                 // moves in 100, while it can deal
  int splits;                    // a run, to send a card home: never, once the stock is gone, or always
  bool moves_any_king;

  explicit Newcomer(Dice& dice) {
    constexpr int APPEALS[][4] = {{4, 3, 2, 1}, {1, 1, 1, 1}, {3, 3, 2, 1}, {4, 2, 3, 1}, {4, 1, 3, 2}, {2, 2, 1, 1}};
    const int* appeal = APPEALS[dice.below(6)];
    devil = appeal[0], home = appeal[1], turn = appeal[2], other = appeal[3];
    order = std::max(0, dice.below(7) - 3);
    overlooks = "\0\12\12\24"[dice.below(4)];
    splits = dice.below(3);
    moves_any_king = dice.below(4);
  }

  Table plays(Game game, Dice& dice) const {
    for (Table& t = game.table;;) {
      Step best = DEAL;
      int most = 0;
      bool is_split = false;
      auto weigh = [&](Step step, int appeal, bool split = false) {
        if (t.stock && dice.below(100) < overlooks) return;
        int from = step.source, place = order == 1 ? 10 - from : order == 2 ? from : order == 3 && from < 10 ? t.down[from] : 0;
        if (int score = 1 + (appeal * 16 + place) * 256 + dice.below(256); score > most) most = score, best = step, is_split = split;
      };
      unsigned takers[2][15] = {};  // by colour and rank, the columns that such a card may go to
      for (int j = 0; j < 10; j++)
        if (t.n[j]) takers[!is_red(last(t, j))][rank_of(last(t, j)) - 1] |= 1 << j;
        else takers[0][13] |= 1 << j, takers[1][13] |= 1 << j;
      auto targets = [&](int card) { return takers[is_red(card)][rank_of(card)]; };
      if (t.devils && fits(t, t.devil[t.devils - 1])) weigh({DEVIL, HOME, 1}, devil);
      for (u8 from = 0; from < 10; from++) {
        if (!t.n[from]) continue;
        if (fits(t, last(t, from))) weigh({from, HOME, 1}, home);
        u8 run = run_length(t, from), *end = t.up[from] + t.n[from];
        bool is_all = run == t.n[from], is_king = rank_of(end[-run]) == 13;
        if (!is_king || (is_all ? t.down[from] : moves_any_king || t.down[from] || !t.stock))
          for (unsigned to = targets(end[-run]); to; to &= to - 1)
            weigh({from, u8(__builtin_ctz(to)), run}, is_all && t.down[from] ? turn : other);
        if (splits > (t.stock > 0))
          for (u8 count = 1; count < run; count++)
            if (unsigned to = targets(end[-count]); to && fits(t, end[-count - 1]))
              weigh({from, u8(__builtin_ctz(to)), count}, 0, true);
      }
      if (!most && !t.stock) return t;
      play(game, best);
      if (is_split) play(game, {best.source, HOME, 1});
    }
  }
};

struct Tally { int won, devil_shut_out; };

static void play_games(const Game& game, int games, Dice& dice, Tally& tally) {
  while (games--) {
    Table end = Newcomer(dice).plays(game, dice);
    tally.won += std::count(end.heights, end.heights + 8, 13) == 8;
    tally.devil_shut_out += !devil_has_room(end);
  }
}

// Games from a numbered deal, after some opening moves of three bytes each.
extern "C" void games_of(uint32_t number, const Step* opening, int moves, int games, Tally* tally) {
  Game game = numbered(number);
  for (int i = 0; i < moves; i++) play(game, opening[i]);
  Dice dice{~u64(number)};
  play_games(game, games, dice, *tally);
}

// The first promising deal from `number` on, or `end`. Most deals are dropped after two games.
extern "C" uint32_t next_promising(uint32_t number, uint32_t end) {
  constexpr int ROUNDS[][2] = {{2, 1}, {4, 3}, {10, 7}, {32, 23}};  // games to play, and the wins needed by then
  for (; number < end; number++) {
    Game game = numbered(number);
    Dice dice{number};
    Tally tally{};
    auto passes = [&](const int* round) { return play_games(game, round[0], dice, tally), tally.won >= round[1]; };
    if (devil_has_room(game.table) && std::all_of(ROUNDS, ROUNDS + 4, passes)) break;
  }
  return number;
}
