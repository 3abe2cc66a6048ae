package aoc.internal.kit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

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
