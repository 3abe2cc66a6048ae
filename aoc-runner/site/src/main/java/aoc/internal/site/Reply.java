package aoc.internal.site;

import aoc.internal.store.Guesses.Hint;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the site said of a submitted answer.
 *
 * @param pause how long the site wants us to wait before the next one
 */
public record Reply(Kind kind, Duration pause, String text) {
  /** The verdicts. Only the first five judge the answer. */
  public enum Kind {
    RIGHT,
    WRONG,
    TOO_HIGH,
    TOO_LOW,
    YEAR_FINISHED,
    TOO_SOON,
    WRONG_LEVEL,
    UNRECOGNISED
  }

  private static final Duration USUAL_PAUSE = Duration.ofMinutes(1);
  private static final Pattern LEFT =
      Pattern.compile(
          "you have (?:(\\d{1,4})h ?)?(?:(\\d{1,4})m ?)?(?:(\\d{1,4})s ?)?left to wait");
  private static final Pattern LOCK_OUT =
      Pattern.compile("please wait (one|\\d{1,4}) (minute|hour)");

  /** Classifies a reply's text, which has no tags left in it. */
  public static Reply of(String message) {
    String text = message.replaceAll("[\\s\\u00a0]+", " ").strip();
    String words = text.toLowerCase(Locale.ROOT).replace('\u2019', '\'');
    // "Wrong" comes first: the reply about someone else's answer also says "the right answer".
    if (words.contains("that's not the right answer")) {
      Kind kind =
          words.contains("your answer is too high")
              ? Kind.TOO_HIGH
              : words.contains("your answer is too low") ? Kind.TOO_LOW : Kind.WRONG;
      return new Reply(kind, lockOut(words), text);
    }
    if (words.contains("you gave an answer too recently")) {
      return new Reply(Kind.TOO_SOON, timeLeft(words), text);
    }
    Kind kind = Kind.UNRECOGNISED;
    if (words.contains("that's the right answer") && !words.contains("for someone else")) {
      kind = Kind.RIGHT;
    } else if (words.contains("you've finished every puzzle")) {
      kind = Kind.YEAR_FINISHED;
    } else if (words.contains("you don't seem to be solving the right level")) {
      kind = Kind.WRONG_LEVEL;
    }
    return new Reply(kind, Duration.ZERO, text);
  }

  /** What to remember of the guess, if the site judged it wrong. */
  public Optional<Hint> hint() {
    return switch (kind) {
      case WRONG -> Optional.of(Hint.WRONG);
      case TOO_HIGH -> Optional.of(Hint.TOO_HIGH);
      case TOO_LOW -> Optional.of(Hint.TOO_LOW);
      default -> Optional.empty();
    };
  }

  public boolean isSomeoneElses() {
    return text.contains("right answer for someone else");
  }

  private static Duration lockOut(String words) {
    Matcher wait = LOCK_OUT.matcher(words);
    if (!wait.find()) {
      return USUAL_PAUSE;
    }
    long count = wait.group(1).equals("one") ? 1 : Long.parseLong(wait.group(1));
    return wait.group(2).equals("hour") ? Duration.ofHours(count) : Duration.ofMinutes(count);
  }

  private static Duration timeLeft(String words) {
    Matcher left = LEFT.matcher(words);
    long seconds = 0;
    if (left.find()) {
      for (int unit = 1; unit <= 3; unit++) {
        seconds = seconds * 60 + (left.group(unit) == null ? 0 : Long.parseLong(left.group(unit)));
      }
    }
    return seconds == 0 ? USUAL_PAUSE : Duration.ofSeconds(seconds);
  }
}
