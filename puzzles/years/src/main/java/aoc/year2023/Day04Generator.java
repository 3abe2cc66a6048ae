package aoc.year2023;

import static java.util.stream.Collectors.joining;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Cards of 10 winning numbers and 25 held ones, with no repeat on either side. They are made from
 * the last to the first, in runs. No card wins past the end of its run, which keeps the copies
 * within the table and their count within an {@code int}.
 */
@AutoService(Generator.class)
public final class Day04Generator implements Generator {
  private static final int WINNING = 10;
  private static final int HELD = 25;

  /** Each card of a run can double the copies, and real inputs end with some millions. */
  private static final int LONGEST_RUN = 25;

  private static final class Run {
    /** How many cards of the run come after the card that is made next. */
    private int following;

    int nextMatches(Choices choices) {
      int most = Math.min(WINNING, following);
      following = choices.chance(0.02) ? 0 : (following + 1) % LONGEST_RUN;
      return choices.chance(0.3) ? most : choices.between(0, most);
    }
  }

  @Override
  public String generate(Choices choices) {
    Run run = new Run();
    List<String> cards =
        choices.list(choices.count(3, 200), () -> card(choices, run.nextMatches(choices)));
    return IntStream.rangeClosed(1, cards.size())
        .mapToObj(id -> "Card %3s: %s".formatted(id, cards.get(cards.size() - id)))
        .collect(joining("\n"));
  }

  private static String card(Choices choices, int matches) {
    List<Integer> numbers = choices.distinct(WINNING + HELD, () -> choices.between(1, 99));
    int firstHeld = WINNING - matches;
    return padded(choices.shuffled(numbers.subList(0, WINNING)))
        + " | "
        + padded(choices.shuffled(numbers.subList(firstHeld, firstHeld + HELD)));
  }

  private static String padded(List<Integer> numbers) {
    return numbers.stream().map(number -> (number < 10 ? " " : "") + number).collect(joining(" "));
  }
}
