package aoc.toolkit;

import static java.util.Objects.requireNonNull;

import aoc.api.Answer;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** A {@link Day} as a {@link Solver}. It makes a new instance of the day for every part. */
final class DaySolver implements Solver {
  private static final ClassValue<List<Parameter>> PARAMETERS =
      new ClassValue<>() {
        @Override
        protected List<Parameter> computeValue(Class<?> type) {
          return declaredParameters(type);
        }
      };

  private final Day day;
  private final DayName name;
  private final SharedWork sharedWork = new SharedWork();

  DaySolver(Day day) {
    this.day = day;
    this.name = DayName.of(day.getClass());
  }

  @Override
  public PuzzleId puzzle() {
    return name.puzzle();
  }

  @Override
  public String engine() {
    return name.engine();
  }

  @Override
  public int preference() {
    return name.engine().isEmpty() ? 0 : -1;
  }

  @Override
  public List<Example> examples() {
    return day.examples();
  }

  @Override
  public List<Parameter> parameters() {
    return PARAMETERS.get(day.getClass());
  }

  @Override
  public Class<?> implementation() {
    return day.getClass();
  }

  @Override
  public Answer part1(Input input) {
    return solve(Part.ONE, input);
  }

  @Override
  public Answer part2(Input input) {
    return solve(Part.TWO, input);
  }

  private Answer solve(Part part, Input input) {
    try {
      Constructor<? extends Day> constructor = day.getClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      Day fresh = constructor.newInstance().sharing(sharedWork);
      Input own = input.forPart(part, parameters());
      return Returned.asAnswer(part == Part.ONE ? fresh.part1(own) : fresh.part2(own));
    } catch (Throwable thrown) {
      throw DaySolver.<RuntimeException>unchecked(thrown);
    }
  }

  private static List<Parameter> declaredParameters(Class<?> type) {
    List<Parameter> parameters = new ArrayList<>();
    for (Class<?> owner = type;
        owner != null && owner != Day.class;
        owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (field.getType() == Parameter.class && Modifier.isStatic(field.getModifiers())) {
          try {
            field.setAccessible(true);
            parameters.add((Parameter) requireNonNull(field.get(null)));
          } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
          }
        }
      }
    }
    return List.copyOf(parameters);
  }

  /** Throws a checked exception as it is, so that a crash report shows the solver's own. */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> RuntimeException unchecked(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
