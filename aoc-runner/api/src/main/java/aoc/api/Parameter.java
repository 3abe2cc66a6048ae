package aoc.api;

/**
 * A number or word that the puzzle's text fixes but examples and users may change, with {@code -P
 * name=value}. Keep it in a static field of your day, and read it with {@link Input#get}.
 *
 * @since 1.0
 */
public final class Parameter {
  private final String name;
  private final String defaultValue;
  private final String partTwoDefault;
  private final String description;

  private Parameter(String name, String defaultValue, String partTwoDefault, String description) {
    this.partTwoDefault = partTwoDefault;
    this.name = name;
    this.defaultValue = defaultValue;
    this.description = description;
  }

  /** A parameter whose default is the value for real inputs. */
  public static Parameter of(String name, Object defaultValue, String description) {
    return new Parameter(name, defaultValue.toString(), defaultValue.toString(), description);
  }

  /**
   * This parameter with another default in part 2: {@code Parameter.of("days", 80,
   * "...").inPart2(256)}.
   *
   * @since 1.1
   */
  public Parameter inPart2(Object value) {
    return new Parameter(name, defaultValue, value.toString(), description);
  }

  /**
   * The value in one part when none is given.
   *
   * @since 1.1
   */
  public String defaultValue(Part part) {
    return part == Part.ONE ? defaultValue : partTwoDefault;
  }

  /** The key in {@code -P key=value}. */
  public String name() {
    return name;
  }

  /** The value when none is given. */
  public String defaultValue() {
    return defaultValue;
  }

  /** What it means, in a few words. */
  public String description() {
    return description;
  }
}
