package aoc.api;

/**
 * A number or word that the puzzle's text fixes but examples and users may change, with {@code -P
 * name=value}. List it in {@link Solver#parameters()} and read it with {@link Input#get}.
 *
 * @since 1.0
 */
public final class Parameter {
  private final String name;
  private final String defaultValue;
  private final String description;

  private Parameter(String name, String defaultValue, String description) {
    this.name = name;
    this.defaultValue = defaultValue;
    this.description = description;
  }

  /** A parameter whose default is the value for real inputs. */
  public static Parameter of(String name, Object defaultValue, String description) {
    return new Parameter(name, defaultValue.toString(), description);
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
