package aoc.internal.site.guess;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Part;
import aoc.internal.testing.RealData;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The figures of docs/performance.md: the guesser against the labelled pages of eight years. */
class RealPagesTest {
  private enum Result {
    RIGHT,
    WRONG,
    MISSED,
    RIGHTLY_NONE
  }

  @ParameterizedTest
  @CsvSource({
    "2020|2023, 83, 5, 10, 5",
    "2016|2018, 19, 6, 73, 36",
    "2015|2017|2019|2021, 66, 4, 126, 72"
  })
  void theDocumentedFiguresHold(String years, int right, int wrong, int none, int rightlyNone)
      throws IOException {
    List<Result> results = new ArrayList<>();
    for (String row : Files.readAllLines(RealData.path("pages/examples.tsv"))) {
      String[] cells = row.split("\t", -1);
      if (cells[0].matches(years)) {
        results.add(judge(cells));
      }
    }

    assertThat(Stream.of(Result.values()).map(result -> Collections.frequency(results, result)))
        .containsExactly(right, wrong, none - rightlyNone, rightlyNone);
  }

  private static Result judge(String[] cells) throws IOException {
    String day = "day%02d".formatted(Integer.parseInt(cells[1]));
    Part part = Part.of(Integer.parseInt(cells[2]));
    Document page = Jsoup.parse(RealData.path("pages/" + cells[0] + "/" + day + ".html"));
    String realInput = Files.readString(RealData.path(cells[0] + "/set-a/" + day + ".txt"));
    List<Guesser.Guess> guesses =
        new Guesser(page.select("article"), Optional.of(realInput)).guesses(part);
    if (guesses.isEmpty()) {
      return cells[3].equals("none") ? Result.RIGHTLY_NONE : Result.MISSED;
    }
    return labelled(page, part, cells).contains(guesses.get(0)) ? Result.RIGHT : Result.WRONG;
  }

  /** The main example of a row, and its further ones. */
  private static List<Guesser.Guess> labelled(Document page, Part part, String[] cells)
      throws IOException {
    List<Guesser.Guess> examples = new ArrayList<>();
    if (!cells[3].equals("none")) {
      Object input = JSON.std.anyFrom(cells[3].equals("inline") ? cells[7] : cells[3]);
      examples.add(new Guesser.Guess(part, text(page, input), cells[4]));
    }
    if (cells[8].startsWith("[")) {
      for (List<?> other : JSON.std.listOfFrom(List.class, cells[8])) {
        examples.add(new Guesser.Guess(part, text(page, other.get(0)), "" + other.get(1)));
      }
    }
    return examples;
  }

  /** A label gives an input as the index of its block, or as a text. */
  private static String text(Document page, Object input) {
    String text =
        input instanceof Integer block ? page.select("pre").get(block).wholeText() : "" + input;
    return text.replaceAll("\n+$", "") + "\n";
  }
}
