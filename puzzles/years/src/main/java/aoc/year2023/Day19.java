package aoc.year2023;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Interval;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 19: Aplenty.
 *
 * <p>Techniques: parsing, intervals.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What is the least that describes a rule?</i>
 *
 * <p>A category, a comparison, a number and a target; a workflow's last rule has only the target.
 * Keep the workflows in a map by name. For each part, follow the first rule that fits, until the
 * target is a verdict.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can a whole range of parts go through a rule at once?</i>
 *
 * <p>Send a batch, with an interval for each of the four ratings. A rule cuts it in two: one piece
 * goes where the rule says, and the other on to the next rule. The rule's own number belongs to the
 * piece that fails. Accepted batches never overlap, so add up the products of their four sizes.
 *
 * <h2>The code</h2>
 *
 * <p>A single part is a batch of one, so both parts use the same sorting.
 */
@AutoService(Day.class)
public final class Day19 extends Day {
  private static final String CATEGORIES = "xmas";
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";
  private static final Interval ANY = new Interval(Long.MIN_VALUE, Long.MAX_VALUE);
  private static final Interval NONE = new Interval(1, 0);

  private record Rule(int category, Interval passing, Interval failing, Line target) {}

  private record Batch(Interval[] ratings) {
    Batch within(int category, Interval allowed) {
      Interval[] narrowed = ratings.clone();
      narrowed[category] = ratings[category].intersection(allowed);
      return new Batch(narrowed);
    }

    long size() {
      return ratings[0].size() * ratings[1].size() * ratings[2].size() * ratings[3].size();
    }
  }

  private record Visit(String workflow, Batch batch, int earlierVisits) {}

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                "in{x<11:low,m>3998:A,R}\nlow{s>1:R,A}\n\n{x=5,m=6,a=7,s=1}\n{x=5,m=6,a=7,s=2}\n{x=20,m=4000,a=1,s=9}\n")
            .part1(19 + 4030)
            .part2(10L * 4000 * 4000 + 3990L * 2 * 4000 * 4000));
  }

  @Override
  public Object part1(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    Map<String, List<Rule>> workflows = workflows(sections.get(0));
    long sum = 0;
    for (Line line : sections.get(1)) {
      int[] part = line.ints("{x={},m={},a={},s={}}", 0, Integer.MAX_VALUE);
      Batch alone =
          new Batch(
              Arrays.stream(part)
                  .mapToObj(rating -> new Interval(rating, rating))
                  .toArray(Interval[]::new));
      sum += accepted(alone, workflows) * Arrays.stream(part).asLongStream().sum();
    }
    return sum;
  }

  @Override
  public Object part2(Input input) {
    Interval all = new Interval(1, 4000);
    return accepted(
        new Batch(new Interval[] {all, all, all, all}),
        workflows(input.trimmed().paragraphs(2).get(0)));
  }

  private static long accepted(Batch parts, Map<String, List<Rule>> workflows) {
    Budget budget = new Budget(5_000_000, "the workflows cut the ratings into too many pieces");
    long accepted = 0;
    for (Deque<Visit> visits = new ArrayDeque<>(List.of(new Visit("in", parts, 0)));
        !visits.isEmpty(); ) {
      Visit visit = visits.pop();
      if (visit.earlierVisits() > workflows.size()) {
        throw new BadInputException("the workflows send some parts round in a circle");
      }
      Batch rest = visit.batch();
      accepted += visit.workflow().equals("A") ? rest.size() : 0;
      for (Rule rule : workflows.getOrDefault(visit.workflow(), List.of())) {
        budget.spend(1);
        Batch sent = rest.within(rule.category(), rule.passing());
        if (sent.size() > 0) {
          visits.push(new Visit(rule.target().text(), sent, visit.earlierVisits() + 1));
        }
        rest = rest.within(rule.category(), rule.failing());
      }
    }
    return accepted;
  }

  private static Map<String, List<Rule>> workflows(List<Line> lines) {
    Map<String, List<Rule>> workflows = new LinkedHashMap<>();
    for (Line line : lines) {
      List<Line> fields = line.fields("{}{{}}");
      List<Line> texts = fields.get(1).split(",");
      List<Rule> rules = new ArrayList<>();
      texts.subList(0, texts.size() - 1).forEach(text -> rules.add(rule(text)));
      rules.add(new Rule(0, ANY, NONE, texts.get(texts.size() - 1)));
      if (workflows.put(fields.get(0).only(LETTERS), rules) != null) {
        throw line.error("two workflows are named " + fields.get(0));
      }
    }
    for (List<Rule> rules : workflows.values()) {
      for (Rule rule : rules) {
        String target = rule.target().text();
        if (!target.equals("A") && !target.equals("R") && !workflows.containsKey(target)) {
          throw rule.target().expected("A, R or the name of a workflow");
        }
      }
    }
    if (!workflows.containsKey("in")) {
      throw new BadInputException("expected a workflow named in");
    }
    return workflows;
  }

  private static Rule rule(Line text) {
    int category = CATEGORIES.indexOf(text.slice(0, 1).only(CATEGORIES));
    boolean less = text.slice(1, 2).only("<>").equals("<");
    List<Line> fields = text.slice(2).fields("{}:{}");
    long firstAbove = fields.get(0).toInt() + (less ? 0L : 1L);
    Interval below = new Interval(Long.MIN_VALUE, firstAbove - 1);
    Interval above = new Interval(firstAbove, Long.MAX_VALUE);
    return new Rule(category, less ? below : above, less ? above : below, fields.get(1));
  }
}
