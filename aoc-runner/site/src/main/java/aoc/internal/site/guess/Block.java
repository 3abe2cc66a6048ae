package aoc.internal.site.guess;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A preformatted block of a page. Some are example inputs; more are drawings of what becomes of
 * one.
 *
 * @param lead the last sentences before it, in lower case
 * @param marked whether some of it is emphasised, as in a drawing that points at something
 */
record Block(String text, String lead, boolean marked) implements Mention {
  private static final Pattern INTRODUCES =
      Pattern.compile(
          "example|suppose|consider|for instance|puzzle input|the following|imagine|like this|this list|initial");
  private static final Pattern STARTS_ANEW =
      Pattern.compile(
          "(larger|longer|interesting|bigger|another|second|different|new|more|additional|other|third|complex|following)\\b[^.]{0,30}\\bexamples?\\b|for example|suppose|consider|given this example");
  private static final Pattern ANNOUNCES =
      Pattern.compile(
          "(suppose (you have|your)|consider the following|given (the following|this example))[^.]*:$");
  private static final Pattern LOOKS_BACK =
      Pattern.compile("\\b(above|before|earlier|again|same|previous|after|original)\\b");

  /** How much it looks like an input, judged by itself and by the real one, if that is at hand. */
  double likelihood(Optional<String> realInput) {
    double score =
        (INTRODUCES.matcher(lead).find() ? 2 : 0)
            - (marked ? 1 : 0)
            + (text.contains("\n") ? 0.5 : 0);

    return score
        - (hasCaption() ? 2 : 0)
        + realInput.map(real -> 4 * Likeness.of(text, real)).orElse(0.0);
  }

  /** Whether it is a further example, and no drawing of an earlier one. */
  boolean isNewExampleAfter(String earlier) {
    boolean repeats = text.contains(earlier) || earlier.contains(text) || lead.contains("again");
    return !repeats
        && STARTS_ANEW.matcher(lead).find()
        && Likeness.of(text, earlier) > 0.6
        && !(marked && LOOKS_BACK.matcher(lead).find());
  }

  /**
   * Whether it takes the place of an example that has led to no answer: it is announced with more
   * weight, or adds to that one.
   */
  boolean supersedes(String earlier) {
    return !hasCaption()
        && !text.equals(earlier)
        && !lead.contains("again")
        && (ANNOUNCES.matcher(lead).find() || (!marked && text.startsWith(earlier)));
  }

  @Override
  public boolean isAnnounced() {
    return INTRODUCES.matcher(lead).find() && !hasCaption();
  }

  private boolean hasCaption() {
    return text.matches("(?s)(-- |== ).*");
  }
}
