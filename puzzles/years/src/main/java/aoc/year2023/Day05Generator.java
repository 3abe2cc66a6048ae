package aoc.year2023;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * Seed ranges that do not overlap, and seven maps. As in real inputs, each map is one to one: it
 * cuts one or two stretches of numbers into pieces, and lays them down in another order.
 *
 * <p>Some seeds land on the very edge of a piece. No range of seeds reaches location 0, an answer
 * that would hide most faults, but one often stops just short of it.
 */
@AutoService(Generator.class)
public final class Day05Generator implements Generator {
  private static final List<String> CATEGORIES =
      List.of(
          "seed", "soil", "fertilizer", "water", "light", "temperature", "humidity", "location");
  private static final int REAL_BITS = 32;

  private record Piece(long destination, long source, long length) {
    @Override
    public String toString() {
      return destination + " " + source + " " + length;
    }
  }

  @Override
  public String generate(Choices choices) {
    int mostPieces = choices.count(1, 48);
    long limit = 1L << Math.min(REAL_BITS, choices.side(5, REAL_BITS));
    List<List<Piece>> maps =
        choices.list(
            CATEGORIES.size() - 1,
            () -> map(choices, choices.between(1 + mostPieces / 5, mostPieces), limit));
    StringBuilder almanac = new StringBuilder("seeds: " + seeds(choices, maps, limit));
    for (int i = 0; i < maps.size(); i++) {
      almanac.append("\n\n%s-to-%s map:".formatted(CATEGORIES.get(i), CATEGORIES.get(i + 1)));
      maps.get(i).forEach(piece -> almanac.append('\n').append(piece));
    }
    return almanac.toString();
  }

  private static List<Piece> map(Choices choices, int pieces, long limit) {
    NavigableSet<Long> ends =
        new TreeSet<>(choices.list(pieces, () -> choices.between(1, limit - 1)));
    if (choices.chance(0.7)) {
      ends.add(0L);
    }
    if (ends.size() == 1 || choices.chance(0.8)) {
      ends.add(limit);
    }
    List<Long> cuts = List.copyOf(ends);
    int gap =
        cuts.size() > 2 && choices.chance(0.6) ? choices.between(1, cuts.size() - 1) : cuts.size();
    List<Piece> map = rearranged(choices, cuts.subList(0, gap));
    map.addAll(rearranged(choices, cuts.subList(gap, cuts.size())));
    return choices.shuffled(map);
  }

  /** The pieces between some cuts, laid down in any order from the first cut on. */
  private static List<Piece> rearranged(Choices choices, List<Long> cuts) {
    List<Piece> pieces = new ArrayList<>();
    long laid = 0;
    for (int i : choices.shuffled(Graphs.nodes(cuts.size() - 1))) {
      long length = cuts.get(i + 1) - cuts.get(i);
      pieces.add(new Piece(cuts.get(0) + laid, cuts.get(i), length));
      laid += length;
    }
    return pieces;
  }

  private static String seeds(Choices choices, List<List<Piece>> maps, long limit) {
    long seedOfZero = seedOf(0, maps);
    double onEdge = choices.rate(0.3);
    NavigableSet<Long> starts =
        new TreeSet<>(
            choices.distinct(
                choices.count(1, 10),
                () ->
                    choices.until(
                        () ->
                            choices.chance(onEdge)
                                ? seedOnEdge(choices, maps)
                                : choices.between(0, limit - 1),
                        seed -> seed != seedOfZero && seed < limit)));
    NavigableSet<Long> stops = new TreeSet<>(starts);
    stops.addAll(List.of(seedOfZero, limit));
    return String.join(
        " ",
        choices.each(
            choices.shuffled(List.copyOf(starts)),
            start -> {
              // Real ranges hold less than a quarter of all numbers.
              long room = Math.min(limit / 4, stops.higher(start) - start);
              return start + " " + (choices.chance(0.3) ? room : choices.between(1, room));
            }));
  }

  /** A seed that comes to the first or last number of some piece, or to the one just after it. */
  private static long seedOnEdge(Choices choices, List<List<Piece>> maps) {
    if (choices.chance(0.3)) {
      // An edge with a low location is the likeliest to decide the answer.
      long low =
          maps.get(maps.size() - 1).stream()
              .mapToLong(Piece::destination)
              .filter(location -> location > 0)
              .min()
              .orElse(1);
      return seedOf(low, maps);
    }
    int stage = choices.between(0, maps.size() - 1);
    Piece piece = choices.pick(maps.get(stage));
    long offset = choices.pick(List.of(0L, piece.length() - 1, piece.length()));
    return seedOf(piece.source() + offset, maps.subList(0, stage));
  }

  /** Follows a number back through some maps. */
  private static long seedOf(long number, List<List<Piece>> maps) {
    long traced = number;
    for (int stage = maps.size() - 1; stage >= 0; stage--) {
      for (Piece piece : maps.get(stage)) {
        long offset = traced - piece.destination();
        if (offset >= 0 && offset < piece.length()) {
          traced = piece.source() + offset;
          break;
        }
      }
    }
    return traced;
  }
}
