package aoc.toolkit;

import aoc.api.Answer;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Solver;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Solves one puzzle.
 *
 * <pre>{@code
 * package year2021;
 *
 * public class Day01 extends Day {
 *   public Object part1(Input input) { return input.lines().size(); }
 * }
 * }</pre>
 *
 * <p>The package and the class's name say which puzzle it solves. Anything after the day's number
 * names the engine: {@code Day01Plain} is the engine {@code plain}, which runs when it is named or
 * compared. Static fields of type {@link Parameter} are its parameters.
 *
 * <p>Each part runs on an instance of its own, so neither can change the other's answer. A
 * workspace finds days by type; a plugin lists them in {@code META-INF/services/aoc.toolkit.Day}.
 *
 * @since 1.1
 */
public abstract class Day {
  /** A day is a bundled one if it comes from the same jar or folder as this class. */
  private static final String MARK_OF_BUNDLED = "aoc.years.package-info";

  private static final ClassValue<Boolean> IS_BUNDLED =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          try {
            // Classes share a domain if one loader took them from one place.
            Class<?> mark = Class.forName(MARK_OF_BUNDLED, false, type.getClassLoader());
            return mark.getProtectionDomain().equals(type.getProtectionDomain());
          } catch (ClassNotFoundException e) {
            return false;
          }
        }
      };

  private SharedWork sharedWork = new SharedWork();
  private int pieces;

  /** For subclasses, which need a constructor without arguments. */
  protected Day() {}

  /**
   * Answers the first part.
   *
   * @return a number, a text, a point, a grid or a collection of points that shows letters, or an
   *     optional of those. {@link Answer#unsolved()} and null show as skipped, each in its own
   *     words.
   * @throws Throwable anything. A {@link aoc.api.BadInputException} blames the input, a {@link
   *     DeclinedException} skips it, and the rest count as a crash.
   */
  public abstract @Nullable Object part1(Input input) throws Throwable;

  /**
   * Answers the second part, as {@link #part1} does. Until it is overridden, the part shows as
   * skipped.
   */
  public @Nullable Object part2(Input input) throws Throwable {
    return Answer.unsolved();
  }

  /** Small inputs with known answers. Every engine of the puzzle is checked against them. */
  public List<Example> examples() {
    return List.of();
  }

  /**
   * Marks work that both parts need. Keep the result of this call in an instance field:
   *
   * <pre>{@code
   * private final Function<Input, int[]> distances = shared(Day12::explore);
   * public Object part1(Input input) { return distances.apply(input)[0]; }
   * }</pre>
   *
   * <p>A part of your own day does that work by itself, and may change the result. Only the bundled
   * days do it once for both parts, since they are tested never to change it.
   *
   * @param work a function of the input alone
   */
  protected final <T> Function<Input, T> shared(Function<Input, T> work) {
    if (!IS_BUNDLED.get(getClass())) {
      return work;
    }
    int piece = pieces++;
    return input -> sharedWork.result(piece, input, work);
  }

  /**
   * This day as a {@link Solver}, as the testkit takes it.
   *
   * @throws IllegalStateException if the class's name and package do not name a puzzle
   */
  public final Solver asSolver() {
    return new DaySolver(this);
  }

  /**
   * For a day's {@code main}: does {@code aoc run} for the calling class, in this JVM, so that an
   * IDE's Run and Debug buttons work.
   *
   * @param args further arguments of {@code aoc run}, such as {@code --example}
   * @throws IllegalStateException if the caller is not in a workspace that {@code aoc} has run in
   */
  public static void launch(String... args) {
    IdeLauncher.run(
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass(), args);
  }

  final Day sharing(SharedWork work) {
    sharedWork = work;
    return this;
  }
}
