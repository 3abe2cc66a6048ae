package aoc.internal.core.workspace;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What changes while a debugger watches. A simple one such as jdb sets its breakpoints only in the
 * first copy of a class that it sees, so the first part to run gets that copy.
 */
public final class Debugging {
  /** The system property that says so. */
  public static final String PROPERTY = "aoc.debugged";

  private static volatile @Nullable ClassLoader idesLoader;

  private Debugging() {}

  /** For a JVM that an IDE started, on classes that it compiled itself. */
  public static void startedBy(ClassLoader loader) {
    idesLoader = loader;
    System.setProperty(PROPERTY, "true");
  }

  public static boolean isOn() {
    return Boolean.getBoolean(PROPERTY);
  }

  static Optional<ClassLoader> firstLoader(ClassLoader ofCatalog) {
    return isOn() ? Optional.of(requireNonNullElse(idesLoader, ofCatalog)) : Optional.empty();
  }
}
