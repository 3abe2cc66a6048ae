package aoc.internal.site.guess;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Part;
import java.util.Optional;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuesserTest {
  private static final String GLOWING =
      "<p>In this example, <code><em>7</em></code> bells ring.</p>";

  private static Guesser guesser(String realInput, String... parts) {
    String html = "<article>" + String.join("</article><article>", parts) + "</article>";
    return new Guesser(Jsoup.parse(html).select("article"), Optional.of(realInput));
  }

  @Test
  void takesAnAnnouncedBlockThatLooksLikeTheRealInput() {
    assertThat(
            guesser("10\n20\n", "<p>For example:</p><pre>3\n4</pre>" + GLOWING).guesses(Part.ONE))
        .containsExactly(new Guesser.Guess(Part.ONE, "3\n4\n", "7"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        // A drawing, a block that nothing announces, and a number in passing.
        "<p>For example:</p><pre>.#.\n#.#</pre>" + GLOWING,
        "<p>The hall has these doors:</p><pre>3\n4</pre>" + GLOWING,
        "<p>For example, if the dial is <code>12</code>, turn it.</p>" + GLOWING,
        // Two answers that are as likely, and a list that explains instructions.
        "<p>For example:</p><pre>3\n4</pre><p>One is <code>5</code>.</p><p>One is <code>6</code>.</p>",
        "<ul><li><code>1001</code> turns the dial by <code>2</code>.</li></ul>"
      })
  void aGuessWithWeakSignsIsOnlyACandidate(String article) {
    Guesser guesser = guesser("10\n20\n", article);

    assertThat(guesser.guesses(Part.ONE)).isEmpty();
    assertThat(guesser.candidates(Part.ONE)).isNotEmpty();
  }

  @Test
  void partTwoDoesNotGoOnWithADoubtfulExample() {
    String doubtful = "<p>For example:</p><pre>3\n4</pre><p>Door <code>3</code> creaks.</p>";

    assertThat(guesser("10\n20\n", doubtful, GLOWING).guesses(Part.TWO)).isEmpty();
  }

  @Test
  void findsExamplesInAListAndANewOneInPartTwo() {
    Document page =
        Jsoup.parse(
            """
        <article><p>For example:</p><ul><li><code>xoxo</code> has <code><em>2</em></code> hugs.</li><li><code>xxxo</code> has <code><em>1</em></code>.</li></ul></article>
        <article><p>Here is another example:</p><pre><code>ooxx</code></pre><p>In this example, there are <code><em>4</em></code> signs.</p></article>""");
    Guesser guesser = new Guesser(page.select("article"), Optional.empty());

    assertThat(guesser.guesses(Part.ONE))
        .containsExactly(
            new Guesser.Guess(Part.ONE, "xoxo\n", "2"), new Guesser.Guess(Part.ONE, "xxxo\n", "1"));
    assertThat(guesser.guesses(Part.TWO))
        .containsExactly(new Guesser.Guess(Part.TWO, "ooxx\n", "4"));
  }
}
