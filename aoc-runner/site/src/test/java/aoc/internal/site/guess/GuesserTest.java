package aoc.internal.site.guess;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Part;
import aoc.internal.testing.RealData;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class GuesserTest {
  @Test
  void theFirstGuessIsRightOnMostRecentPages() throws IOException {
    List<String[]> parts =
        Files.readAllLines(RealData.path("pages/examples.tsv")).stream()
            .map(row -> row.split("\t", -1))
            .filter(cells -> cells[0].matches("202\\d") && !cells[3].equals("none"))
            .toList();
    int right = 0;
    for (String[] cells : parts) {
      Document page =
          Jsoup.parse(
              RealData.path(
                  "pages/%s/day%02d.html".formatted(cells[0], Integer.parseInt(cells[1]))));
      Part part = Part.of(Integer.parseInt(cells[2]));
      String input =
          cells[3].equals("inline")
              ? (String) JSON.std.anyFrom(cells[7])
              : page.select("pre").get(Integer.parseInt(cells[3])).wholeText();
      Guesser.Guess labelled =
          new Guesser.Guess(part, input.replaceAll("\n+$", "") + "\n", cells[4]);
      right +=
          new Guesser(page.select("article"), Optional.empty()).guesses(part).indexOf(labelled) == 0
              ? 1
              : 0;
    }
    assertThat(right).as("of %d", parts.size()).isGreaterThan(parts.size() * 88 / 100);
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
