package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Sixteen banks of up to 15 blocks, with tabs between them. The blocks have only so many
 * arrangements, so one comes back.
 */
@AutoService(Generator.class)
public final class Day06Generator implements Generator {
  private static final int BANKS = 16;
  private static final int FULLEST = 15;

  /** As in real inputs. With many more, the loop is short and its banks hold more than 15. */
  private static final int MOST_BLOCKS = 112;

  @Override
  public String generate(Choices choices) {
    int fullest = Math.min(FULLEST, choices.side(1, FULLEST));
    List<Integer> banks =
        choices.until(
            () -> banks(choices, fullest),
            made -> made.stream().mapToInt(Integer::intValue).sum() <= MOST_BLOCKS);
    return Layouts.joined("\t", banks);
  }

  private static List<Integer> banks(Choices choices, int fullest) {
    List<Integer> banks = choices.list(BANKS, () -> choices.between(0, fullest));
    banks.set(choices.between(0, BANKS - 1), fullest);
    return banks;
  }
}
