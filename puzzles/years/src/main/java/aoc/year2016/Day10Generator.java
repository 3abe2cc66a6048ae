package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Instructions that follow some chips through the factory. Each new bot takes two chips from
 * wherever they last were, so every bot gets exactly two, and no chip goes round in a circle. Just
 * one bot takes both 17 and 61. In the end each chip drops into an output of its own. Bots and
 * outputs are numbered in no order.
 */
@AutoService(Generator.class)
public final class Day10Generator implements Generator {
  private static final int LOW = 17;
  private static final int HIGH = 61;
  private static final int TOP_VALUE = 73;
  private static final int REAL_BOTS = 210;

  /** The two chips that a bot compares. */
  private record Bot(int low, int high) {
    static Bot of(int one, int other) {
      return new Bot(Math.min(one, other), Math.max(one, other));
    }
  }

  private static final Bot WANTED = new Bot(LOW, HIGH);

  @Override
  public String generate(Choices choices) {
    List<Integer> spare =
        new ArrayList<>(
            IntStream.rangeClosed(2, TOP_VALUE)
                .filter(v -> v != LOW && v != HIGH)
                .boxed()
                .toList());
    List<Integer> chips =
        choices.list(
            Math.min(spare.size(), choices.side(1, 19)),
            () -> spare.remove(choices.between(0, spare.size() - 1)));
    chips.addAll(List.of(LOW, HIGH));
    List<Bot> bots =
        choices.list(
            choices.count(0, REAL_BOTS - 1), () -> botFor(choices, choices.pick(chips), chips));
    bots.add(choices.between(0, bots.size()), WANTED);
    for (int chip : chips) {
      if (bots.stream().noneMatch(bot -> bot.low() == chip || bot.high() == chip)) {
        bots.add(botFor(choices, chip, chips));
      }
    }
    return String.join("\n", choices.shuffled(instructions(choices, chips, bots)));
  }

  private static Bot botFor(Choices choices, int chip, List<Integer> chips) {
    return choices.pick(
        chips.stream()
            .filter(other -> other != chip)
            .map(other -> Bot.of(chip, other))
            .filter(bot -> !bot.equals(WANTED))
            .toList());
  }

  /** Works back from the outputs, so that it is always known where a chip goes next. */
  private static List<String> instructions(Choices choices, List<Integer> chips, List<Bot> bots) {
    String[] next = new String[TOP_VALUE + 1];
    List<Integer> byOutput = choices.shuffled(chips);
    chips.forEach(chip -> next[chip] = "output " + byOutput.indexOf(chip));
    List<Integer> numbers = choices.shuffled(Graphs.nodes(bots.size()));
    List<String> lines = new ArrayList<>();
    for (int i = bots.size() - 1; i >= 0; i--) {
      Bot bot = bots.get(i);
      String name = "bot " + numbers.get(i);
      lines.add(name + " gives low to " + next[bot.low()] + " and high to " + next[bot.high()]);
      next[bot.low()] = name;
      next[bot.high()] = name;
    }
    chips.forEach(chip -> lines.add("value " + chip + " goes to " + next[chip]));
    return lines;
  }
}
