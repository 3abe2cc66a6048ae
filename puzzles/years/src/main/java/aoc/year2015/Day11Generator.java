package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * A password of eight letters, at every size.
 *
 * <p>The first three are allowed letters, so counting up finds the next password within millions of
 * steps, and the first is no z, so the count never runs out. In some inputs they hold a pair or a
 * straight already. The fourth is often just before a banned letter, or about to carry.
 */
@AutoService(Generator.class)
public final class Day11Generator implements Generator {
  private static final String ALLOWED = "abcdefghjkmnpqrstuvwxyz";
  private static final List<String> HEAD_STARTS = List.of("aab", "tcc", "ddd", "pqr", "xyz", "mef");

  @Override
  public String generate(Choices choices) {
    String head =
        choices.chance(0.15)
            ? choices.pick(HEAD_STARTS)
            : choices.pick(ALLOWED.replace("z", "")) + Names.label(choices, ALLOWED, 2, 2);
    char fourth = choices.pick(choices.chance(0.5) ? "fghjkmnxyz" : ALLOWED);
    return head + fourth + Names.label(choices, choices.chance(0.2) ? Names.LOWER : ALLOWED, 4, 4);
  }
}
