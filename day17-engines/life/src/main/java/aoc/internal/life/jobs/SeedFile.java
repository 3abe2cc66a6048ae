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
import aoc.internal.patterns.RuleText;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns a user's pattern file into a job. */
public final class SeedFile {
  /** Help for the argument that names the file. */
  public static final String HELP = PatternFile.HELP;

  /** Help for the option that names the rule. */
  public static final String RULE_HELP =
      "Like B36/S23, or B3,10/S2,3 when a count passes 9. Default: the file's, or B3/S23.";

  private SeedFile() {}

  /** The file's seed at 2 dimensions and 0 cycles, under the given rule or else the file's own. */
  public static Job read(String file, @Nullable String rule, Context context) {
    PatternFile loaded = PatternFile.load(file, context);
    Job job;
    try {
      job = job(loaded, /* useItsRule= */ rule == null);
    } catch (BadInputException e) {
      throw e.in(UserFiles.label(file));
    }
    return rule == null ? job : job.withRule(rule(rule));
  }

  /** The seed of a text in any format, at 2 dimensions and 0 cycles. */
  public static Job parse(Input input, boolean useItsRule) {
    return job(PatternFile.read(input), useItsRule);
  }

  /** A rule in any spelling. */
  public static Rule rule(String text) {
    String rule = RuleText.birthFirst(text);
    if (!rule.equals(rule.toUpperCase(Locale.ROOT))) {
      throw new BadInputException(
          "unsupported rule '"
              + text
              + "': it is isotropic non-totalistic, and 'aoc life' only counts neighbours; 'aoc ships identify' runs such rules");
    }
    return Rule.parse(rule);
  }

  private static Job job(PatternFile file, boolean useItsRule) {
    Pattern pattern = file.pattern();
    Seed seed =
        Seed.of(Math.max(1, pattern.width()), Math.max(1, pattern.height()), pattern::alive);
    Job job = Job.of(seed, 2, 0);
    return useItsRule ? file.rule().map(SeedFile::rule).map(job::withRule).orElse(job) : job;
  }
}
