package aoc.year2020;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Day 22: Crab Combat.
 *
 * <p>Techniques: stacks and queues, recursion, cycle detection.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which structure gives cards from one end and takes them at the other?</i>
 *
 * <p>A queue, one for each player. The winner of a round puts the higher card under the deck first.
 * When one queue is empty, score the other from the bottom up.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What does each game need to have of its own?</i>
 *
 * <p>Its own copies of the decks, and its own set of the positions seen, where a position is both
 * decks together. A sub-game copies only as many cards as the drawn card says. A repeated position
 * ends that whole game, not just the round. The winner's card goes under first, even when it is the
 * lower one.
 *
 * <h2>The code</h2>
 *
 * <p>Of a sub-game only the winner matters, which allows two savings. The highest card is too high
 * to start a game of its own, so it never changes hands, and if player 1 holds it, player 1 wins.
 * And a repetition may be noticed late, so no history is kept. Every loop passes through a position
 * with that card on top, and those are compared with the 1st, 2nd, 4th, 8th... of them (Brent's
 * method). The outer game's score depends on where it stops, so it records every position. {@link
 * Day22Plain} plays every game out.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  private static final int MOST_CARDS = 64;

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("Player 1:\n2\n8\n4\n1\n\nPlayer 2:\n3\n7\n5\n6\n").part1(172).part2(176));
  }

  @Override
  public Object part1(Input input) {
    return outerGame(input, false);
  }

  @Override
  public Object part2(Input input) {
    return outerGame(input, true);
  }

  private static long outerGame(Input input, boolean recursive) {
    List<List<Integer>> dealt = deal(input);
    Deck first = new Deck(dealt.get(0));
    Deck second = new Deck(dealt.get(1));
    Budget budget = budget();
    Set<String> history = new HashSet<>();
    while (first.size() > 0 && second.size() > 0) {
      if (!history.add(first.spelling() + '\0' + second.spelling())) {
        return repetition(first.toList(), recursive);
      }
      budget.spend(MOST_CARDS);
      round(first, second, recursive, budget);
    }
    return score((first.size() > 0 ? first : second).toList());
  }

  private static boolean firstWinsSubGame(Deck first, Deck second, Budget budget) {
    int highest = second.highest(second.size());
    Deck firstLandmark = first.top(0);
    Deck secondLandmark = second.top(0);
    int laps = 0;
    while (first.size() > 0) { // The second deck holds the highest card, so it never runs out.
      if (second.card(0) == highest) {
        budget.spend(MOST_CARDS);
        if (first.sameAs(firstLandmark) && second.sameAs(secondLandmark)) {
          return true;
        }
        if (Integer.bitCount(++laps) == 1) {
          firstLandmark = first.top(first.size());
          secondLandmark = second.top(second.size());
        }
      }
      round(first, second, true, budget);
      first.playPlainRounds(second, highest);
    }
    return false;
  }

  private static void round(Deck first, Deck second, boolean recursive, Budget budget) {
    char a = first.draw();
    char b = second.draw();
    int firstWins = (b - a) >>> 31; // 1 or 0: a branch here would be mispredicted half the time.
    if (recursive && Math.min(first.size() - a, second.size() - b) >= 0) {
      firstWins =
          first.highest(a) > second.highest(b)
                  || firstWinsSubGame(first.top(a), second.top(b), budget)
              ? 1
              : 0;
    }
    first.putUnder(firstWins, a, b);
    second.putUnder(1 - firstWins, b, a);
  }

  static Budget budget() {
    return new Budget(500_000_000, "the game takes too many rounds");
  }

  /** A repeated position ends the recursive game for player 1; the simple game has no such rule. */
  static long repetition(List<Integer> firstDeck, boolean recursive) {
    if (!recursive) {
      throw new BadInputException("with these decks the game never ends");
    }
    return score(firstDeck);
  }

  static long score(List<Integer> deck) {
    return IntStream.range(0, deck.size())
        .mapToLong(i -> (long) deck.get(i) * (deck.size() - i))
        .sum();
  }

  static List<List<Integer>> deal(Input input) {
    List<List<Integer>> decks = new ArrayList<>();
    Set<Integer> dealt = new HashSet<>();
    for (List<Line> block : input.trimmed().paragraphs(2)) {
      String heading = "Player " + (decks.size() + 1) + ":";
      if (!block.get(0).text().equals(heading) || block.size() == 1) {
        throw block.get(0).expected("\"" + heading + "\" and then cards");
      }
      List<Integer> deck = new ArrayList<>();
      for (Line line : block.subList(1, block.size())) {
        int card = line.toInt(1, Character.MAX_VALUE);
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
    /** Its length is a power of two, so that a mask wraps an index. */
    private final char[] ring = new char[MOST_CARDS];

    private int top;
    private int end;

    Deck(List<Integer> cards) {
      cards.forEach(card -> ring[end++] = (char) card.intValue());
    }

    private Deck(Deck source, int count) {
      System.arraycopy(source.ring, 0, ring, 0, MOST_CARDS);
      top = source.top;
      end = top + count;
    }

    int size() {
      return end - top;
    }

    char card(int index) {
      return ring[wrap(ring, top + index)];
    }

    char draw() {
      return ring[wrap(ring, top++)];
    }

    /** Writes two cards under the deck, and keeps them if {@code won} is 1. */
    void putUnder(int won, char own, char other) {
      end = putUnder(ring, end, won, own, other);
    }

    private static int putUnder(char[] ring, int end, int won, char own, char other) {
      ring[wrap(ring, end)] = own;
      ring[wrap(ring, end + 1)] = other;
      return end + 2 * won;
    }

    /**
     * Plays until this deck is empty, a sub-game is due, or the other deck shows a given card. Most
     * rounds are played here, with both decks' ends in registers, which saves a third of the time.
     */
    void playPlainRounds(Deck other, int stopCard) {
      char[] mine = ring;
      char[] theirs = other.ring;
      int myTop = top;
      int myEnd = end;
      int theirTop = other.top;
      int theirEnd = other.end;
      for (; myTop < myEnd; myTop++, theirTop++) {
        char a = mine[wrap(mine, myTop)];
        char b = theirs[wrap(theirs, theirTop)];
        // Both differences are negative if each deck has more cards than its top one shows.
        boolean subGame = ((a - myEnd + myTop) & (b - theirEnd + theirTop)) < 0;
        if (subGame || b == stopCard) {
          break;
        }
        int won = (b - a) >>> 31;
        myEnd = putUnder(mine, myEnd, won, a, b);
        theirEnd = putUnder(theirs, theirEnd, 1 - won, b, a);
      }
      top = myTop;
      end = myEnd;
      other.top = theirTop;
      other.end = theirEnd;
    }

    Deck top(int count) {
      return new Deck(this, count);
    }

    int highest(int count) {
      int highest = 0;
      for (int i = 0; i < count; i++) {
        highest = Math.max(highest, card(i));
      }
      return highest;
    }

    boolean sameAs(Deck other) {
      boolean same = size() == other.size();
      for (int i = 0; same && i < size(); i++) {
        same = card(i) == other.card(i);
      }
      return same;
    }

    /** One character for each card, which makes a compact key. */
    String spelling() {
      char[] cards = new char[size()];
      for (int i = 0; i < cards.length; i++) {
        cards[i] = card(i);
      }
      return new String(cards);
    }

    List<Integer> toList() {
      return IntStream.range(0, size()).map(this::card).boxed().toList();
    }

    private static int wrap(char[] ring, int index) {
      return index & (ring.length - 1);
    }
  }
}
