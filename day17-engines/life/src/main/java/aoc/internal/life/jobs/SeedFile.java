package aoc.internal.life.jobs;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.Input;
import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import aoc.internal.kit.UserFiles;
import aoc.internal.patterns.Pattern;
import aoc.internal.patterns.PatternFile;
import org.jspecify.annotations.Nullable;

/** Turns a user's pattern file into a job. */
public final class SeedFile {
  /** Help for the argument that names the file. */
  public static final String HELP =
      "The seed: rows of # and ., RLE or .cells. Use - for standard input.";

  /** Help for the option that names the rule. */
  public static final String RULE_HELP =
      "Like B36/S23, or B3,10/S2,3 when a count passes 9. Default: the RLE file's, or B3/S23.";

  private SeedFile() {}

  /** The file's seed at 2 dimensions and 0 cycles, under the given rule or else the file's own. */
  public static Job read(String file, @Nullable String rule, Context context) {
    Input input = UserFiles.read(file, context.in());
    Job job;
    try {
      job = parse(input, rule == null);
    } catch (BadInputException e) {
      throw e.in(UserFiles.label(file));
    }
    return rule == null ? job : job.withRule(Rule.parse(rule));
  }

  /** The seed of a text in any format, at 2 dimensions and 0 cycles. */
  public static Job parse(Input input, boolean useItsRule) {
    PatternFile file = PatternFile.read(input);
    Pattern pattern = file.pattern();
    Job job =
        Job.of(
            Seed.of(Math.max(1, pattern.width()), Math.max(1, pattern.height()), pattern::alive),
            2,
            0);
    return useItsRule && file.rule().isPresent()
        ? job.withRule(Rule.parse(file.rule().get()))
        : job;
  }
}
