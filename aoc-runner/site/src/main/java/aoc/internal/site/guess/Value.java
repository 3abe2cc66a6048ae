package aoc.internal.site.guess;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * A number or word that the prose sets apart.
 *
 * @param emphasised whether it glows, as the site makes an example's answer do
 * @param before the words of its paragraph or list item that come before it, in lower case
 * @param after those that come after it
 * @param item the number of its list item, or 0 in a paragraph
 */
record Value(String text, boolean emphasised, String before, String after, int item)
    implements Mention {
  private static final int PHRASE = 24;
  private static final Pattern OF_EXAMPLE =
      Pattern.compile("\\b(this|the|that|above|same) (\\w+ )?examples?\\b|\\babove\\b");
  private static final Pattern OF_REAL_INPUT =
      Pattern.compile("\\b(however|actual|actually|your puzzle input)\\b");
  private static final Pattern CONCLUDES =
      Pattern.compile(
          "(\\b(is|are|be|was|were|of|gives|produces?|producing|takes|contains|becomes|in|get|to)|[=:]) $");
  private static final Pattern INTRODUCES =
      Pattern.compile(
          "(for example|suppose|consider|example above|larger example)[^.]*(were|was|is|are|of|number|given|expression|example,|like|using|key|input|id|salt|state|list|string|the \\w+) $");

  /**
   * How much it looks like an example's answer; 0 or less if it is none.
   *
   * @param question the words of the part's closing question, which the sentence of an answer tends
   *     to echo
   */
  double likelihood(Set<String> question) {
    String sentence =
        before.replaceFirst("(?s).*[.?!:] ", "") + after.replaceFirst("(?s)[.?!] .*", "");
    if (!text.matches("-?[\\w,=-]+")
        || after.matches("(?s)[^.]*\\?.*")
        || after.matches("(?s)(st|nd|rd|th)\\b.*")
        || (before + after).isBlank()
        || (text.length() == 1 && !isNumber())) {
      return 0;
    }
    long echoes = Article.keywords(sentence).stream().filter(question::contains).count();
    return (emphasised ? 3 : 0.1)
        + (OF_EXAMPLE.matcher(before + sentence).find() ? 1.5 : 0)
        + (before.matches("(?s).*answer would be [^.]*") ? 4 : before.contains("answer") ? 1.5 : 0)
        + (concludes() ? 0.7 : 0)
        + (after.matches("[.!)]*") ? 0.8 : after.startsWith(".") ? 0.4 : 0)
        + Math.min(1.5, 0.5 * echoes)
        - (item > 0 ? 1.5 : 0)
        - (OF_REAL_INPUT.matcher(before).find()
                && !before.contains("example")
                && !after.endsWith(":")
            ? 3
            : 0)
        - (after.startsWith(" times,") ? 1 : 0)
        - (after.matches("(?s) ?[-+*=].*") ? 2 : 0);
  }

  /** Whether the prose offers it as an input: "For example, if your key were X". */
  boolean isIntroducedAsInput() {
    return item == 0 && !emphasised && INTRODUCES.matcher(before).find();
  }

  /** A short number fits the wording of an input by chance: "for example, if the base is 12". */
  @Override
  public boolean isAnnounced() {
    return isIntroducedAsInput() && text.length() > 4;
  }

  /** Whether it is worded like another, as the results of several examples are. */
  boolean isParallelTo(Value other) {
    String wording = before.replaceAll("\\d+", "0");
    String others = other.before.replaceAll("\\d+", "0");
    return emphasised == other.emphasised
        && wording.length() >= PHRASE
        && (others.endsWith(wording.substring(wording.length() - PHRASE))
            || (item > 0
                && item < other.item
                && others.startsWith(wording.substring(0, PHRASE / 2))));
  }

  /** Whether the sentence treats it as a result: "is 5", "for a total of 5". */
  boolean concludes() {
    return CONCLUDES.matcher(before).find();
  }

  boolean isNumber() {
    return text.matches("-?\\d+");
  }
}
