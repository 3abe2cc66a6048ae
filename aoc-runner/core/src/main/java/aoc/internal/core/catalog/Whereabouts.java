package aoc.internal.core.catalog;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Where a solver is, as a list of <em>places</em> such as "Day01.java:9", the innermost call first.
 * Those in the JDK and in the runner are left out.
 */
public final class Whereabouts {
  private static final int MOST_PLACES = 6;

  /** Asks the program that the solving thread is waiting for, if there is one. */
  private static volatile Supplier<List<String>> program = List::of;

  private Whereabouts() {}

  /** Where the thread is now, or else the program that it waits for. */
  public static List<String> of(Thread solving) {
    List<String> places = in(solving.getStackTrace());
    return places.isEmpty()
        ? program.get().stream().distinct().limit(MOST_PLACES).toList()
        : places;
  }

  /** Names the way to ask the program that was started last. */
  public static void follow(Supplier<List<String>> places) {
    program = places;
  }

  /** The innermost place, to follow a message: " (Day01.java:9)"; or nothing. */
  public static String suffix(List<String> places) {
    return places.isEmpty() ? "" : " (" + places.get(0) + ")";
  }

  static List<String> in(StackTraceElement[] stack) {
    return Stream.of(stack)
        .filter(Whereabouts::isTheUsers)
        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
        .distinct()
        .limit(MOST_PLACES)
        .toList();
  }

  private static boolean isTheUsers(StackTraceElement frame) {
    String owner = frame.getClassName();
    return frame.getModuleName() == null
        && !owner.startsWith("aoc.api.")
        && !owner.startsWith("aoc.toolkit.")
        && !owner.matches("aoc\\.internal\\.(core|kit\\.choices|programs|site|store)\\..*")
        && frame.getLineNumber() > 0;
  }
}
