package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Layouts;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Rules that each allow a wide range with one gap, and tickets. No two gaps meet, so only a value
 * beyond all the ranges spoils a ticket, and a spoilt ticket has one such value.
 *
 * <p>The fields have a hidden order. A field's column holds a value from the gap of each earlier
 * field, and from no other gap. So the first rule fits one column, the second two, and so on.
 */
@AutoService(Generator.class)
public final class Day16Generator implements Generator {
  private static final int MOST_FIELDS = 20;
  private static final int DEPARTURES = 6;
  private static final int OTHERS_OF_TWO_WORDS = 4;

  /** Every rule's range covers these and all between, but for its gap. */
  private static final int LOW = 50;

  private static final int HIGH = 950;

  /** How much farther a range may reach. */
  private static final int FRINGE = 24;

  /** Each gap lies in a stretch of its own, of this length. */
  private static final int STRETCH = 44;

  /** The values between these two are not allowed. */
  private record Gap(int below, int above) {
    boolean holds(int value) {
      return below < value && value < above;
    }
  }

  @Override
  public String generate(Choices choices) {
    int count = Math.min(MOST_FIELDS, choices.count(2, MOST_FIELDS));
    List<Gap> gaps =
        choices.each(
            choices.shuffled(Graphs.nodes(MOST_FIELDS)).subList(0, count),
            stretch -> gap(choices, stretch));
    List<Integer> fields = choices.shuffled(Graphs.nodes(count));
    int valid = choices.count(count, 190);
    List<List<Integer>> columns =
        choices.each(fields, field -> column(choices, gaps, field, valid));
    List<String> nearby = new ArrayList<>();
    for (int row : Graphs.nodes(valid)) {
      nearby.add(Layouts.joined(",", columns.stream().map(column -> column.get(row)).toList()));
    }
    nearby.addAll(
        choices.list(choices.count(1, choices.between(45, 56)), () -> spoilt(choices, count)));
    Set<Integer> used = new HashSet<>();
    List<Integer> mine =
        choices.each(
            fields, field -> choices.until(() -> value(choices, gaps, field, 230), used::add));
    return "%s\n\nyour ticket:\n%s\n\nnearby tickets:\n%s"
        .formatted(
            rules(choices, gaps),
            Layouts.joined(",", mine),
            String.join("\n", choices.shuffled(nearby)));
  }

  private static Gap gap(Choices choices, int stretch) {
    int below = LOW + stretch * STRETCH + choices.between(5, 15);
    return new Gap(below, below + choices.between(5, 26));
  }

  /**
   * The departure fields are listed first. In the hidden order they are in a row, but not first.
   */
  private static String rules(Choices choices, List<Gap> gaps) {
    List<String> words = choices.distinct(gaps.size(), () -> Names.word(choices));
    int departures = Math.min(DEPARTURES, gaps.size() - 1);
    int start = choices.between(1, gaps.size() - departures);
    List<Gap> listed = choices.shuffled(gaps.subList(start, start + departures));
    listed.addAll(choices.shuffled(gaps.stream().filter(gap -> !listed.contains(gap)).toList()));
    String other = Names.word(choices) + " ";
    return Layouts.numbered(
        listed,
        (number, gap) ->
            "%s%s: %s-%s or %s-%s"
                .formatted(
                    number <= departures
                        ? "departure "
                        : number <= departures + OTHERS_OF_TWO_WORDS ? other : "",
                    words.get(number - 1),
                    LOW - choices.between(0, FRINGE),
                    gap.below(),
                    gap.above(),
                    HIGH + choices.between(0, FRINGE)));
  }

  private static List<Integer> column(Choices choices, List<Gap> gaps, int field, int length) {
    List<Integer> values =
        choices.each(
            gaps.subList(0, field), gap -> choices.tricky(gap.below() + 1, gap.above() - 1));
    values.addAll(choices.list(length - field, () -> value(choices, gaps, field, HIGH)));
    return choices.shuffled(values);
  }

  /** A value that this field's rule and all later ones allow, if need be at the end of a gap. */
  private static int value(Choices choices, List<Gap> gaps, int field, int most) {
    int value = choices.between(LOW, most);
    for (Gap gap : gaps.subList(field, gaps.size())) {
      if (gap.holds(value)) {
        return choices.chance(0.5) ? gap.above() : gap.below();
      }
    }
    return value;
  }

  private static String spoilt(Choices choices, int fields) {
    List<Integer> values = choices.list(fields, () -> choices.between(LOW, HIGH));
    int beyond =
        choices.chance(0.5)
            ? choices.tricky(HIGH + FRINGE + 1, 999)
            : choices.tricky(0, LOW - FRINGE - 1);
    values.set(choices.between(0, fields - 1), beyond);
    return Layouts.joined(",", values);
  }
}
