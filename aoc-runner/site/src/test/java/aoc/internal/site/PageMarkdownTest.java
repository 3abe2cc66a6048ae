package aoc.internal.site;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.PuzzleId;
import aoc.internal.testing.RealData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PageMarkdownTest {
  private static String markdown(String article) {
    return PageMarkdown.render(PageTextTest.page(article));
  }

  private static Element readBack(String markdown) {
    return Jsoup.parse(
            HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown)))
        .body();
  }

  @Test
  void writesWhatAPersonWould() {
    assertThat(
            markdown(
                """
                <h2>--- Day 4: Bells ---</h2>
                <p>Ring <em>all</em> of <a href="2">them</a>,
                   as in <code>a  b</code>:</p>
                <pre><code> 1 &lt; *2*\n</code></pre>
                <ul><li>One gives <code><em>7</em></code>.</li>\n<li>Two gives <code>1<em>2</em></code>.</li></ul>
                """))
        .isEqualTo(
            """
            ## --- Day 4: Bells ---

            Ring *all* of [them](https://adventofcode.com/2031/day/2), as in `a  b`:

            ```
             1 < *2*
            ```

            - One gives *`7`*.
            - Two gives <code>1<b>2</b></code>.""");
  }

  @Test
  void anExampleWithEmphasisIsHtml() {
    assertThat(markdown("<pre><code>&lt;<em>*</em>\n\n _a_\n</code></pre>"))
        .isEqualTo("<pre><code>&lt;<b>*</b>\n\n _a_\n</code></pre>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# a",
        "- a",
        "+ a",
        "1. a",
        "> a",
        "---",
        "~~~",
        "```",
        "*a* _b_ `c` \\*",
        "[a](b) ![c](d)",
        "[a]: b",
        "<script>a</script>",
        "&amp;"
      })
  void textThatLooksLikeMarkdownStaysText(String text) {
    String html = Entities.escape(text);

    Element read =
        readBack(markdown("<p>%s</p><p><code>%1$s</code></p><pre>%1$s</pre>".formatted(html)));

    assertThat(read.select("body *"))
        .extracting(Element::tagName)
        .containsExactly("p", "p", "code", "pre", "code");
    assertThat(read.children().eachText()).containsExactly(text, text, text);
  }

  @Test
  void escapesWhatOnlyGitHubWouldObey() {
    assertThat(markdown("<p>~~a~~ | $b$</p>")).isEqualTo("\\~\\~a\\~\\~ \\| \\$b\\$");
  }

  @Test
  void emphasisSurvivesWhereStarsWouldNotWork() {
    assertThat(readBack(markdown("<p>two<em>(2)</em>s</p>")).html())
        .isEqualTo("<p>two<em>(2)</em>s</p>");
  }

  @Test
  void everyRealPageReadsBackTheSame() throws IOException {
    try (Stream<Path> files = Files.walk(RealData.path("pages"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".html")).toList()) {
        Page page = new Page(Files.readString(file)).of(new PuzzleId(2031, 4));

        Elements read = new Elements(readBack(PageMarkdown.render(page)));

        assertThat(essence(read))
            .as("%s", file)
            .containsExactlyElementsOf(essence(new Elements(page.articles())));
      }
    }
  }

  /** The letters, those that are emphasised, the code with its spaces, and the links. */
  private static List<Object> essence(Elements text) {
    return List.of(
        text.text().replaceAll("\\s", ""),
        text.select(":is(em, b):not(em em)").text().replaceAll("\\s", ""),
        text.select("pre, code:not(pre code, code code)").stream()
            .map(code -> code.wholeText().replaceAll("\n+$", ""))
            .toList(),
        text.select("a:not(pre a)").eachAttr("abs:href"));
  }
}
