package aoc.year2023;

import static java.util.stream.Collectors.joining;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Workflows that form a tree from "in", so that no part goes round in a circle, and then parts.
 *
 * <p>The tree grows by putting a new workflow in the place of an A or an R. The ratings that can
 * get there are known, so most rules divide them, and only a few take all or none. Some parts are
 * planted to reach a rule with a rating that is equal or next to its number.
 */
@AutoService(Generator.class)
public final class Day19Generator implements Generator {
  private static final String CATEGORIES = "xmas";
  private static final int TOP_RATING = 4000;

  /** Leaves most names of two or three letters free. */
  private static final int MOST_WORKFLOWS = 8000;

  /** The ratings from low to high, both included. */
  private record Range(int low, int high) {
    Range within(Range other) {
      return new Range(Math.max(low, other.low), Math.min(high, other.high));
    }
  }

  /** All parts with each rating in a range. */
  private record Batch(List<Range> ranges) {
    static final Batch ALL =
        new Batch(Collections.nCopies(CATEGORIES.length(), new Range(1, TOP_RATING)));

    Batch within(int category, Range range) {
      List<Range> narrowed = new ArrayList<>(ranges);
      narrowed.set(category, ranges.get(category).within(range));
      return new Batch(narrowed);
    }

    boolean hasParts() {
      return ranges.stream().allMatch(range -> range.low() <= range.high());
    }
  }

  /** A rule, with the parts that it sends on. */
  private static final class Rule {
    private final String condition;
    private final Batch sent;
    private String target;

    Rule(String condition, Batch sent, String target) {
      this.condition = condition;
      this.sent = sent;
      this.target = target;
    }
  }

  private record Workflow(String name, List<Rule> rules) {
    String line() {
      return rules.stream()
          .map(rule -> rule.condition + rule.target)
          .collect(joining(",", name + "{", "}"));
    }
  }

  private final Set<String> names = new HashSet<>();

  /** The rules that still end in A or R, the oldest first. */
  private final List<Rule> leaves = new ArrayList<>();

  /** Batches that reach a rule, and are equal or next to its number. */
  private final List<Batch> closeCalls = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    double looseRate = choices.rate(0.03);
    List<Workflow> workflows = new ArrayList<>();
    workflows.add(workflow(choices, "in", Batch.ALL, looseRate));
    workflows.addAll(
        choices.list(
            Math.min(MOST_WORKFLOWS, choices.count(0, 550)), () -> branch(choices, looseRate)));
    String parts =
        choices.lines(
            choices.count(1, 200),
            () -> {
              Batch closeCall = choices.pick(closeCalls);
              return part(choices, choices.chance(0.6) ? Batch.ALL : closeCall);
            });
    return choices.shuffled(workflows).stream().map(Workflow::line).collect(joining("\n"))
        + "\n\n"
        + parts;
  }

  private Workflow branch(Choices choices, double looseRate) {
    // Taking one of the older leaves keeps the tree shallow.
    Rule parent = leaves.remove(choices.between(0, leaves.size() / 2));
    parent.target =
        choices.until(() -> Names.label(choices, Names.LOWER, 2, 3), name -> !names.contains(name));
    return workflow(choices, parent.target, parent.sent, looseRate);
  }

  private Workflow workflow(Choices choices, String name, Batch arriving, double looseRate) {
    names.add(name);
    // The last of these is what no rule has taken yet.
    List<Batch> remains = new ArrayList<>(List.of(arriving));
    List<Rule> rules = choices.list(choices.between(1, 3), () -> rule(choices, remains, looseRate));
    rules.add(new Rule("", remains.get(rules.size()), verdict(choices)));
    leaves.addAll(rules);
    return new Workflow(name, rules);
  }

  private Rule rule(Choices choices, List<Batch> remains, double looseRate) {
    Batch batch = remains.get(remains.size() - 1);
    int category = choices.between(0, CATEGORIES.length() - 1);
    char sign = choices.pick("<>");
    Range range = batch.ranges().get(category);
    int margin = (range.high() - range.low()) / 4;
    int number =
        choices.chance(looseRate) || margin <= 0
            ? choices.tricky(1, TOP_RATING)
            : choices.between(range.low() + margin, range.high() - margin);
    IntStream.of(number, sign == '<' ? number - 1 : number + 1)
        .mapToObj(rating -> batch.within(category, new Range(rating, rating)))
        .filter(Batch::hasParts)
        .forEach(closeCalls::add);
    int lastBelow = sign == '<' ? number - 1 : number;
    Batch below = batch.within(category, new Range(1, lastBelow));
    Batch above = batch.within(category, new Range(lastBelow + 1, TOP_RATING));
    remains.add(sign == '<' ? above : below);
    return new Rule(
        "%s%s%s:".formatted(CATEGORIES.charAt(category), sign, number),
        sign == '<' ? below : above,
        verdict(choices));
  }

  private static String verdict(Choices choices) {
    return choices.pick(List.of("A", "R"));
  }

  private static String part(Choices choices, Batch batch) {
    List<Integer> ratings =
        choices.each(batch.ranges(), range -> choices.between(range.low(), range.high()));
    return "{x=%s,m=%s,a=%s,s=%s}".formatted(ratings.toArray());
  }
}
