package aoc.internal.site.guess;

import aoc.api.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;

/**
 * Guesses each part's examples from the habits of the site's prose. An example is announced ("For
 * example:"), shown in a block, worked through, and closed by a sentence whose result glows. Part 2
 * goes on with part 1's example unless it announces one of its own. Small examples stand in a list,
 * each with its result.
 */
public final class Guesser {
  /** An example's input, and the answer that it expects. */
  public record Guess(Part part, String input, String expected) {}

  /** An input, and the values that follow it up to the next example. */
  private record Stretch(String input, List<Value> values) {}

  /** A guess with its rank among the others, and whether its {@link Signs} are strong. */
  private record Scored(Guess guess, double score, boolean strong) {}

  /** Any answer to a block of several lines beats a list whose results do not glow. */
  private static final double OF_BLOCK = 2.6;

  /** An answer this likely settles the matter, so the earliest example that has one comes first. */
  private static final double CONVINCING = 4.2;

  /** A value that is less likely than the best by no more than this is its rival. */
  private static final double NEAR_TIE = 1;

  private final List<List<Mention>> parts;
  private final List<Set<String>> questions;
  private final Optional<String> realInput;

  /** The real input, if it is at hand, helps to tell an example from a drawing. */
  public Guesser(List<Element> articles, Optional<String> realInput) {
    this.parts = articles.stream().limit(2).map(Article::mentions).toList();
    this.questions = articles.stream().map(Article::question).toList();
    this.realInput = realInput;
  }

  /** The guesses that can be taken unchecked, the best first; none if the best has weak signs. */
  public List<Guess> guesses(Part part) {
    return ranked(part).stream().takeWhile(Scored::strong).map(Scored::guess).distinct().toList();
  }

  /** Every guess, however weak, for a solver or a person to choose from; the best first. */
  public List<Guess> candidates(Part part) {
    return ranked(part).stream().map(Scored::guess).distinct().toList();
  }

  private List<Scored> ranked(Part part) {
    if (part.number() > parts.size()) {
      return List.of();
    }
    List<Scored> found = new ArrayList<>();
    stretches(part).forEach(stretch -> answer(part, stretch).ifPresent(found::add));
    found.addAll(listed(part));
    found.sort(Comparator.comparingDouble(scored -> -Math.min(scored.score(), CONVINCING)));
    return found.stream().filter(scored -> !scored.guess().input().isBlank()).toList();
  }

  /** Every block that the page shows up to the end of a part. */
  public List<String> blocks(Part part) {
    return parts.stream()
        .limit(part.number())
        .flatMap(mentions -> only(Block.class, mentions).stream())
        .filter(block -> !block.text().isBlank())
        .map(block -> block.text() + "\n")
        .distinct()
        .toList();
  }

  /** The likely answers to a part: the best first. */
  public List<String> answers(Part part) {
    if (part.number() > parts.size()) {
      return List.of();
    }
    List<Value> values = new ArrayList<>(only(Value.class, parts.get(part.number() - 1)));
    Collections.reverse(values);
    return values.stream()
        .filter(value -> likelihood(part, value) > 0)
        .sorted(Comparator.comparingDouble(value -> -likelihood(part, value)))
        .map(Value::text)
        .distinct()
        .toList();
  }

  private List<Stretch> stretches(Part part) {
    List<Mention> mentions = parts.get(part.number() - 1);
    Optional<Mention> first = part == Part.ONE ? firstInput(mentions) : Optional.empty();
    Optional<String> opening =
        part == Part.ONE
            ? first.map(Mention::text)
            : candidates(Part.ONE).stream().findFirst().map(guess -> guess.input().stripTrailing());
    List<Stretch> stretches = new ArrayList<>();
    opening.ifPresent(input -> stretches.add(new Stretch(input, new ArrayList<>())));
    for (Mention mention :
        mentions.subList(
            first.map(input -> mentions.indexOf(input) + 1).orElse(0), mentions.size())) {
      Stretch open = stretches.isEmpty() ? null : stretches.get(stretches.size() - 1);
      if (mention instanceof Value value && open != null && !hasOwnInput(value, mentions)) {
        (value.before().contains("first example") ? stretches.get(0) : open).values().add(value);
      } else if (mention instanceof Block block && isNewExample(part, block, stretches)) {
        // A sentence may give the result before its block: "here is one that takes 6 steps:".
        List<Value> early =
            open == null
                ? List.of()
                : open.values().stream()
                    .filter(
                        value ->
                            value.after().endsWith(":") && block.lead().endsWith(value.after()))
                    .toList();
        Optional.ofNullable(open).ifPresent(stretch -> stretch.values().removeAll(early));
        stretches.add(new Stretch(block.text(), new ArrayList<>(early)));
      }
    }
    return stretches;
  }

  /** Whether a value is in a list item that opens with an input of its own. */
  private static boolean hasOwnInput(Value value, List<Mention> mentions) {
    return value.item() > 0
        && only(Value.class, mentions).stream()
            .anyMatch(
                other ->
                    other.item() == value.item()
                        && other.before().isEmpty()
                        && !other.emphasised()
                        && other.text().length() > 3);
  }

  private boolean isNewExample(Part part, Block block, List<Stretch> earlier) {
    if (earlier.isEmpty()) {
      return block.isAnnounced();
    }
    Stretch open = earlier.get(earlier.size() - 1);
    if (part == Part.ONE
        && block.supersedes(open.input())
        && answer(part, open).filter(scored -> scored.score() >= CONVINCING).isEmpty()) {
      return true;
    }
    boolean isBetterFormed =
        realInput
            .filter(
                real ->
                    Likeness.of(block.text(), real) > 0.9
                        && Likeness.of(earlier.get(0).input(), real) < 0.7)
            .isPresent();
    return block.isNewExampleAfter(earlier.get(0).input())
        || (isBetterFormed && block.isAnnounced());
  }

  /**
   * The likeliest block, unless the prose offers an input first and that block only works it
   * through.
   */
  private Optional<Mention> firstInput(List<Mention> mentions) {
    List<Block> blocks = only(Block.class, mentions);
    Optional<Block> block =
        blocks.stream()
            .max(
                Comparator.comparingDouble(
                    each -> each.likelihood(realInput) - 0.6 * blocks.indexOf(each)));
    Optional<Value> offered =
        only(Value.class, mentions).stream()
            .filter(Value::isIntroducedAsInput)
            .filter(
                value -> realInput.map(real -> Likeness.of(value.text(), real) > 0.6).orElse(true))
            .min(Comparator.comparing(value -> !value.before().contains("suppose")));
    boolean blockIsWorking =
        block.isEmpty()
            || !block.get().isAnnounced()
            || offered
                .filter(
                    value ->
                        value.text().length() > 4
                            && block.get().lead().contains(value.text().toLowerCase(Locale.ROOT))
                            && block.get().text().contains(value.text()))
                .isPresent();
    boolean offeredFirst =
        offered.isPresent()
            && (block.isEmpty() || mentions.indexOf(offered.get()) < mentions.indexOf(block.get()));
    boolean oneLine =
        realInput
            .map(real -> !real.strip().contains("\n"))
            .orElse(offered.filter(value -> value.text().length() > 4).isPresent());
    boolean blockIsDrawing =
        block
            .filter(each -> realInput.isPresent() && oneLine && each.text().contains("\n"))
            .isPresent();
    if (offered.isPresent()
        && (blockIsDrawing
            || (blockIsWorking
                && (offeredFirst || oneLine)
                && (oneLine || block.filter(Block::isAnnounced).isEmpty())))) {
      return offered.map(value -> value);
    }
    return block.map(each -> blockIsDrawing && !each.isAnnounced() ? null : each);
  }

  /**
   * The likeliest value, where a later one wins a near tie, as an example is worked through before
   * its result.
   */
  private Optional<Scored> answer(Part part, Stretch stretch) {
    List<Value> values =
        stretch.values().stream().filter(value -> likelihood(part, value) > 0).toList();
    return values.stream()
        .max(
            Comparator.comparingDouble(
                value -> likelihood(part, value) + (double) values.indexOf(value) / values.size()))
        .map(best -> scored(part, stretch.input(), best, values));
  }

  private Scored scored(Part part, String input, Value best, List<Value> values) {
    Value answer =
        values.stream()
            .filter(value -> best.emphasised() && value.isParallelTo(best))
            .findFirst()
            .orElse(best);
    double likelihood = likelihood(part, best);
    long rivals =
        values.stream()
            .filter(value -> likelihood(part, value) > likelihood - NEAR_TIE)
            .map(Value::text)
            .filter(text -> !text.equals(best.text()))
            .distinct()
            .count();
    return new Scored(
        new Guess(part, input + "\n", answer.text()),
        Math.max(likelihood, input.contains("\n") ? OF_BLOCK : 0),
        Signs.ofInput(isAnnounced(input) && !repeatsDoubt(part, input), likeness(input))
            && Signs.ofAnswer(best, likelihood, rivals));
  }

  private boolean isAnnounced(String input) {
    return parts.stream()
        .flatMap(List::stream)
        .anyMatch(mention -> mention.text().strip().equals(input.strip()) && mention.isAnnounced());
  }

  /** Whether part 2 goes on with an input that did not convince in part 1. */
  private boolean repeatsDoubt(Part part, String input) {
    return part == Part.TWO
        && ranked(Part.ONE).stream()
            .limit(1)
            .anyMatch(first -> !first.strong() && first.guess().input().equals(input + "\n"));
  }

  private double likeness(String input) {
    return realInput.map(real -> Likeness.of(input, real)).orElse(1.0);
  }

  /** The examples of a list, in which each item opens with an input and then gives its result. */
  private List<Scored> listed(Part part) {
    Map<Integer, List<Value>> items =
        only(Value.class, parts.get(part.number() - 1)).stream()
            .filter(value -> value.item() > 0)
            .collect(Collectors.groupingBy(Value::item, TreeMap::new, Collectors.toList()));
    List<Scored> found = new ArrayList<>();
    for (List<Value> values : items.values()) {
      Value input = values.get(0);
      Optional<Value> result =
          values.stream()
              .skip(1)
              .filter(
                  value ->
                      value.text().matches("-?[\\w,=-]+")
                          && (value.emphasised() || value.isNumber() || value.text().length() > 3))
              .min(
                  Comparator.comparing((Value value) -> !value.emphasised())
                      .thenComparing(value -> !value.concludes()));
      boolean fits = likeness(input.text()) > 0.3;
      if (result.isPresent() && !input.emphasised() && fits && input.before().length() < 32) {
        double score =
            (input.before().isEmpty() ? 1.2 : 0.4)
                + (items.values().stream().filter(other -> other.get(0).text().length() > 3).count()
                            * 3
                        >= items.size()
                    ? 1
                    : 0)
                + (result.get().emphasised() ? 1.9 : 0.3);
        // Lists also explain instructions and work through steps, but there nothing glows.
        boolean strong = Signs.ofInput(result.get().emphasised(), likeness(input.text()));
        found.add(
            new Scored(new Guess(part, input.text() + "\n", result.get().text()), score, strong));
      }
    }
    return found;
  }

  private double likelihood(Part part, Value value) {
    return value.likelihood(questions.get(part.number() - 1));
  }

  private static <T> List<T> only(Class<T> kind, List<Mention> mentions) {
    return mentions.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
