package aoc.year2016;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.toolkit.DeclinedException;
import java.util.OptionalLong;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Day 9, where a marker reaches out of the section around it. */
class OverlappingMarkersTest {
  private static final Pattern MARKER = Pattern.compile("\\((\\d+)x(\\d+)\\)");

  @Test
  void theCopiesAreReadAgainWithWhatFollows() {
    assertThat(part2("(6x2)Q(2x3)RST")).isEqualTo((long) "QQ(Q(QRSRSRST".length());
    assertThat(part2("(3x1)(1x4)A")).isEqualTo(4L);
  }

  @Test
  void anOverlapDoesNotCostTheShortCutElsewhere() {
    assertThat(part2("(6x2)Q(2x3)RST(12x1000000)(1x1000000)A")).isEqualTo(13 + 1_000_000_000_000L);
  }

  @Test
  void aFileThatNeverEndsOrEndsTooSoonHasNoAnswer() {
    assertThatThrownBy(() -> part2("(6x99)(6x99)")).isInstanceOf(DeclinedException.class);
    assertThatThrownBy(() -> part2("(5x1)(3x2)A")).isInstanceOf(BadInputException.class);
  }

  @Test
  void agreesWithDecompressingInFull() {
    Random random = new Random(9);
    int compared = 0;
    for (int i = 0; i < 500; i++) {
      StringBuilder file = new StringBuilder();
      for (int marker = 0; marker < 4; marker++) {
        file.append("(%dx%d)".formatted(random.nextInt(14), random.nextInt(4)))
            .append("AB", 0, random.nextInt(3));
      }
      String text = file + "C".repeat(30);
      OptionalLong expected = decompressed(text);
      if (expected.isPresent()) {
        assertThat(part2(text)).as(text).isEqualTo(expected.getAsLong());
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(250);
  }

  /** Replaces the first marker until there is none; empty if that does not end soon. */
  private static OptionalLong decompressed(String file) {
    String rest = file;
    long length = 0;
    for (int step = 0; step < 300; step++) {
      Matcher marker = MARKER.matcher(rest);
      if (!marker.find()) {
        return OptionalLong.of(length + rest.length());
      }
      int end = marker.end() + Integer.parseInt(marker.group(1));
      if (end > rest.length()) {
        break;
      }
      length += marker.start();
      rest =
          rest.substring(marker.end(), end).repeat(Integer.parseInt(marker.group(2)))
              + rest.substring(end);
    }
    return OptionalLong.empty();
  }

  private static Object part2(String file) {
    return new Day09().part2(Input.of(file));
  }
}
