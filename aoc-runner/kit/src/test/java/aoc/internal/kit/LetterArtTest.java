package aoc.internal.kit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LetterArtTest {
  private static final String SMALL =
      """
      #....#...#####.
      #....#...##....
      #.....#.#.###..
      #......#..#....
      #......#..#....
      ####...#..####.
      """;

  @Test
  void readsTheSmallFontEvenWhereLettersTouch() {
    assertThat(LetterArt.read(SMALL)).isEqualTo("LYE");
    assertThat(LetterArt.read("\n" + SMALL.replace('.', ' ').replace('#', '\u2588')))
        .isEqualTo("LYE");
    assertThat(LetterArt.read(SMALL.replace(".", "  ").replace("#", "##"))).isEqualTo("LYE");
  }

  @ParameterizedTest
  @CsvSource({
    "X,.",
    "X,' '",
    "'X ','. '",
    "1,0",
    "0,1",
    ".,#",
    "@,-",
    "\u2b1c,\u2b1b",
    "\ud83c\udf84,\ud83c\udf11",
    "XX,--",
    "'\u2588 ','  '"
  })
  void readsAnyTwoCharactersTurnedAnyWay(String lit, String dark) {
    List<String> rows = new ArrayList<>(SMALL.lines().toList());
    for (int turn = 0; turn < 4; turn++) {
      List<String> drawn =
          rows.stream()
              .map(row -> row.chars().mapToObj(c -> c == '#' ? lit : dark).collect(joining()))
              .toList();
      assertThat(LetterArt.read(String.join("\n", drawn))).isEqualTo("LYE");
      assertThat(LetterArt.rowsAtEnd(("Part 2:\n" + String.join("\n", drawn)).lines().toList()))
          .isEqualTo(6);
      if (turn % 2 == 0) {
        Collections.reverse(rows);
      } else {
        rows.replaceAll(row -> new StringBuilder(row).reverse().toString());
      }
    }
  }

  @Test
  void anAnswerBelowOtherOutputIsOneLine() {
    for (String output :
        List.of(SMALL + "0", SMALL.replace('.', ' ') + "7", "1001\n0110\n".repeat(4))) {
      assertThat(LetterArt.rowsAtEnd(output.lines().toList())).as(output).isOne();
    }
  }

  @Test
  void anUnreadablePictureIsTakenWhole() {
    assertThat(LetterArt.rowsAtEnd("X..X\n.XX.\n".repeat(3).lines().toList())).isEqualTo(6);
  }

  @Test
  void readsTheLargeFont() {
    String upright = "#....#..#.....\n";
    assertThat(
            LetterArt.read(
                upright.repeat(4) + "######..#.....\n" + upright.repeat(4) + "#....#..######"))
        .isEqualTo("HL");
  }

  @Test
  void leavesAPictureWithAnUnknownLetter() {
    String smudged = SMALL.replace("####...#", "#.##...#");
    assertThat(LetterArt.read(smudged)).isEqualTo(smudged);
  }
}
