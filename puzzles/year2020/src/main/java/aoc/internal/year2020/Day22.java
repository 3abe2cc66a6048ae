package aoc.internal.year2020;

import aoc.api.Answer;
import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Day 22: Crab Combat.
 *
 * <p>Of a sub-game only the winner matters, which allows two savings. The highest card is too high
 * to start a game of its own, so it never changes hands, and if player 1 holds it, player 1 wins.
 * And a repetition may be noticed late, so Brent's method, which compares with one saved position,
 * replaces the history. The outer game's score depends on where it stops, so it keeps the history.
 */
@AutoService(Solver.class)
public final class Day22 implements Solver {
  /** A power of two, so that a mask wraps the ring. */
  private static final int MOST_CARDS = 64;

  @Override
  public PuzzleId puzzle() {
    return new PuzzleId(2020, 22);
  }

  @Override
  public String engine() {
    return "ring-buffers";
  }

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("Player 1:\n2\n8\n4\n1\n\nPlayer 2:\n3\n7\n5\n6\n").part1(172).part2(176));
  }

  @Override
  public Answer part1(Input input) {
    return outerGame(input, false);
  }

  @Override
  public Answer part2(Input input) {
    return outerGame(input, true);
  }

  private static Answer outerGame(Input input, boolean recursive) {
    List<List<Integer>> dealt = deal(input);
    Deck first = new Deck(dealt.get(0));
    Deck second = new Deck(dealt.get(1));
    Budget budget = budget();
    Set<List<List<Integer>>> history = new HashSet<>();
    while (first.size() > 0 && second.size() > 0) {
      if (!history.add(List.of(first.toList(), second.toList()))) {
        return repetition(first.toList(), recursive);
      }
      budget.spend(MOST_CARDS);
      round(first, second, recursive, budget);
    }
    return score((first.size() > 0 ? first : second).toList());
  }

  private static boolean firstWinsSubGame(Deck first, Deck second, Budget budget) {
    if (first.highest() > second.highest()) {
      return true;
    }
    for (long patience = 16; ; patience *= 2) {
      Deck savedFirst = first.top(first.size());
      Deck savedSecond = second.top(second.size());
      budget.spend(patience);
      for (long rounds = 0; rounds < patience; rounds++) {
        round(first, second, true, budget);
        if (first.size() == 0) {
          return false; // The second deck holds the highest card, so it never runs out.
        }
        if (first.sameAs(savedFirst) && second.sameAs(savedSecond)) {
          return true;
        }
      }
    }
  }

  private static void round(Deck first, Deck second, boolean recursive, Budget budget) {
    int a = first.draw();
    int b = second.draw();
    boolean recurse = recursive && a <= first.size() && b <= second.size();
    if (recurse ? firstWinsSubGame(first.top(a), second.top(b), budget) : a > b) {
      first.putUnder(a, b);
    } else {
      second.putUnder(b, a);
    }
  }

  static Budget budget() {
    return new Budget(500_000_000, "the game takes too many rounds");
  }

  /** A repeated position ends the recursive game for player 1; the simple game has no such rule. */
  static Answer repetition(List<Integer> firstDeck, boolean recursive) {
    if (!recursive) {
      throw new BadInputException("with these decks the game never ends");
    }
    return score(firstDeck);
  }

  static Answer score(List<Integer> deck) {
    return Answer.of(
        IntStream.range(0, deck.size())
            .mapToLong(i -> (long) deck.get(i) * (deck.size() - i))
            .sum());
  }

  static List<List<Integer>> deal(Input input) {
    List<List<Integer>> decks = new ArrayList<>();
    Set<Integer> dealt = new HashSet<>();
    for (List<Line> block : input.paragraphs(2)) {
      String heading = "Player " + (decks.size() + 1) + ":";
      if (!block.get(0).text().equals(heading) || block.size() == 1) {
        throw block.get(0).expected("\"" + heading + "\" and then cards");
      }
      List<Integer> deck = new ArrayList<>();
      for (Line line : block.subList(1, block.size())) {
        int card = line.toInt(1, Integer.MAX_VALUE);
        if (!dealt.add(card) || dealt.size() > MOST_CARDS) {
          throw line.error("expected at most " + MOST_CARDS + " cards, all different");
        }
        deck.add(card);
      }
      decks.add(deck);
    }
    return decks;
  }

  /** A queue of cards in a ring. */
  private static final class Deck {
    private final int[] ring = new int[MOST_CARDS];
    private int top;
    private int size;

    Deck(List<Integer> cards) {
      cards.forEach(card -> ring[size++] = card);
    }

    int size() {
      return size;
    }

    int draw() {
      int card = card(0);
      top++;
      size--;
      return card;
    }

    void putUnder(int winner, int loser) {
      ring[(top + size++) & (MOST_CARDS - 1)] = winner;
      ring[(top + size++) & (MOST_CARDS - 1)] = loser;
    }

    Deck top(int count) {
      Deck copy = new Deck(List.of());
      for (; copy.size < count; copy.size++) {
        copy.ring[copy.size] = card(copy.size);
      }
      return copy;
    }

    int highest() {
      int highest = 0;
      for (int i = 0; i < size; i++) {
        highest = Math.max(highest, card(i));
      }
      return highest;
    }

    boolean sameAs(Deck other) {
      int same = 0;
      while (size == other.size && same < size && card(same) == other.card(same)) {
        same++;
      }
      return same == size && size == other.size;
    }

    List<Integer> toList() {
      return IntStream.range(0, size).mapToObj(this::card).toList();
    }

    private int card(int index) {
      return ring[(top + index) & (MOST_CARDS - 1)];
    }
  }
}
