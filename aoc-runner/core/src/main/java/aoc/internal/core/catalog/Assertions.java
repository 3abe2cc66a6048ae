package aoc.internal.core.catalog;

/** Whether {@code assert} statements count in the user's classes: they do, unless it is timed. */
public final class Assertions {
  private static final String PROPERTY = "aoc.assertions";

  private Assertions() {}

  /** Holds for the plugins that load from now on, here and in the JVMs that this one starts. */
  public static void turnOff() {
    System.setProperty(PROPERTY, "false");
  }

  /** The option that tells another JVM. */
  public static String asOption() {
    return "-D" + PROPERTY + "=" + areOn();
  }

  static void applyTo(ClassLoader loader) {
    if (areOn()) {
      loader.setDefaultAssertionStatus(true);
    }
  }

  private static boolean areOn() {
    return !"false".equals(System.getProperty(PROPERTY));
  }
}
