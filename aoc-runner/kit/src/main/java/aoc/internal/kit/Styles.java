package aoc.internal.kit;

/**
 * The runner's own colours. They start with a stand-in for the escape character, which the host's
 * writer replaces, since it lets no real one through.
 */
public final class Styles {
  /** A character that Unicode reserves for use inside programs. */
  public static final char MARK = 0xfdd0;

  private Styles() {}

  /** Text in an ANSI style, such as "31" for red. */
  public static String paint(String style, String text) {
    return MARK + "[" + style + "m" + text + MARK + "[0m";
  }
}
