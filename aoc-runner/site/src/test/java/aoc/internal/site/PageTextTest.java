package aoc.internal.site;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.PuzzleId;
import aoc.internal.kit.Styles;
import org.junit.jupiter.api.Test;

class PageTextTest {
  private static final String GRID = "<pre><code>1<em>2</em>3\n4<em>56\n7</em> 9\n</code></pre>";

  static Page page(String... parts) {
    String open = "<article class='day-desc'>";
    return new Page(open + String.join("</article>" + open, parts)).of(new PuzzleId(2031, 4));
  }

  private static String plain(String... parts) {
    return PageText.plain(page(parts));
  }

  private static String coloured(String part) {
    return PageText.render(page(part), /* colour= */ true).replace(Styles.MARK, '^');
  }

  @Test
  void colourShowsTheMarkedCellsInPlace() {
    assertThat(coloured(GRID)).isEqualTo("1^[1;7m2^[0m3\n4^[1;7m56^[0m\n^[1;7m7^[0m 9");
  }

  @Test
  void withoutColourTheMarkedCellsFollowTheUntouchedExample() {
    assertThat(plain(GRID)).isEqualTo("123\n456\n7 9\n\nEmphasised above:\n.2.\n.56\n7 .");
  }

  @Test
  void aMarkedDotIsToldFromTheOtherCells() {
    assertThat(plain("<pre>#<em>.</em>.</pre>")).endsWith("\n_._");
  }

  @Test
  void anExampleKeepsTheBlanksAtItsEnds() {
    assertThat(plain("<pre><code>  a \n\n b  \n</code></pre>")).isEqualTo("  a \n\n b  ");
  }

  @Test
  void codeKeepsItsSpacesAndIsNotWrapped() {
    assertThat(plain("<p>" + "word  ".repeat(15) + "<code> a   b </code> ends.</p>"))
        .isEqualTo("word ".repeat(15).strip() + "\n` a   b ` ends.");
  }

  @Test
  void codeKeepsItsColourAfterAnEmphasis() {
    assertThat(coloured("<p><code>a<em>b</em>c</code></p>"))
        .isEqualTo("^[36ma^[0m^[36;1mb^[0m^[36mc^[0m");
  }

  @Test
  void linksAreListedUnderTheirPart() {
    assertThat(
            plain(
                "<p>As <a href='2'>before</a>, ring <a href='https://example.invalid/a'>it</a>.</p>",
                "<p><code><a href='/2030'>x</a></code>, <a href='2'>y</a>, <a href='javascript:z'>z</a></p>"))
        .isEqualTo(
            """
            As before [1], ring it [2].

            [1] https://adventofcode.com/2031/day/2
            [2] https://example.invalid/a

            `x` [3], y [1], z

            [3] https://adventofcode.com/2030""");
  }

  @Test
  void anItemKeepsTheOrderOfItsWordsAndExamples() {
    assertThat(
            plain("<ul><li>From <pre>a\nb</pre> to <ol><li>c</li></ol></li><li>d<br>e</li></ul>"))
        .isEqualTo("  - From\na\nb\n    to\n      1. c\n  - d\n    e");
  }

  @Test
  void aPageCannotStyleTheTerminal() {
    assertThat(coloured("<p>&#27;[2J &#xfdd0;[8m</p><pre>&#xfdd0;[8m</pre>"))
        .isEqualTo("[2J [8m\n\n[8m");
  }
}
