package aoc.years;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.PuzzleId;
import aoc.internal.testing.RealData;
import aoc.years.Book.Chapter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What {@code aoc hint} shows of each bundled day. */
class HintsTest {
  /** A picture is not wrapped, so it must fit a terminal as it is. */
  private static final int WIDTH = 80;

  /** A shorter answer is bound to stand by chance in code, or in the hints of some other day. */
  private static final int TELLING = 5;

  /** The answer is left out of its name, which goes into test reports. */
  private record RealAnswer(PuzzleId puzzle, int part, String set, int length, Pattern written) {
    boolean standsIn(String words) {
      return written.matcher(words).find();
    }

    @Override
    public String toString() {
      return "the answer to " + puzzle + ", part " + part + ", of " + set;
    }
  }

  static List<Chapter> chapters() {
    return Book.chapters();
  }

  @ParameterizedTest
  @MethodSource("chapters")
  void everyPartHasAQuestionAndAnIdea(Chapter day) {
    assertThat(day.source()).contains(" * Day " + day.puzzle().day() + ": ");
    assertThat(day.header().parts()).hasSameSizeAs(day.puzzle().parts());
    for (String hint : day.hints()) {
      Document page = Jsoup.parse(hint);
      assertThat(page.text()).isNotBlank().doesNotContain("{@");
      assertThat(page.select("pre").stream().flatMap(pre -> pre.wholeText().lines()))
          .allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(WIDTH));
    }
  }

  @Test
  void theTechniquesAreThoseOfTheList() {
    assertThat(chapters().stream().flatMap(day -> day.header().techniques().stream()).distinct())
        .as("the headers' techniques, against Book.TECHNIQUES")
        .containsExactlyInAnyOrderElementsOf(Book.TECHNIQUES);
  }

  @Test
  void theSixtyHardDaysEachShowACase() {
    List<Chapter> hard = chapters().stream().filter(Chapter::isHard).toList();
    assertThat(hard).hasSize(60);
    assertThat(hard)
        .filteredOn(day -> day.hints().stream().noneMatch(hint -> hint.contains("<pre>")))
        .as("hard days with no case in their hints")
        .isEmpty();
  }

  /**
   * However small an answer is, it may not stand in its own day's hints, even by chance: nobody
   * could tell that from a leak, and an invented case is easily changed.
   */
  @Test
  void noRealAnswerStandsInAHintOrInASource() throws IOException {
    List<RealAnswer> answers = realAnswers();
    List<String> leaks = new ArrayList<>();
    for (Chapter day : chapters()) {
      String hints =
          day.hints().stream().map(hint -> Jsoup.parse(hint).text()).collect(joining(" "));
      String source = day.source();
      assertThat(answers.stream().filter(answer -> answer.puzzle().equals(day.puzzle())).count())
          .as("the real answers of %s", day)
          .isGreaterThanOrEqualTo(day.puzzle().parts().size());
      for (RealAnswer answer : answers) {
        boolean own = answer.puzzle().equals(day.puzzle());
        boolean telling = answer.length() >= TELLING;
        if ((own || telling) && answer.standsIn(hints)) {
          leaks.add(answer + " is in the hints of " + day);
        } else if (own && telling && answer.standsIn(source)) {
          leaks.add(answer + " is in its source");
        }
      }
    }
    assertThat(leaks).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          7       | That makes 7.            | true
          7       | From 17 to 70, by x7     | false
          1234567 | about 1,234,567 of them  | true
          1234567 | part2(1_234_567L)        | true
          12,345  | It ends at (12,345).     | true
          234     | the list 1,234,5         | true
          HELLO   | It spells hello          | true
          """)
  void anAnswerIsFoundHoweverItIsWritten(String answer, String words, boolean found) {
    assertThat(written(answer).matcher(words).find()).isEqualTo(found);
  }

  /** An answer as a word of its own, in any case, with its digits grouped or not. */
  private static Pattern written(String answer) {
    String word =
        answer.matches("\\d+") ? answer.replaceAll("\\B", "[,_]?") + "L?" : Pattern.quote(answer);
    return Pattern.compile("(?i)(?<!\\w)" + word + "(?!\\w)");
  }

  private static List<RealAnswer> realAnswers() throws IOException {
    List<RealAnswer> answers = new ArrayList<>();
    for (int year : Days.all().stream().map(PuzzleId::year).distinct().toList()) {
      for (String set : List.of("set-a", "set-b")) {
        List<String> rows = Files.readAllLines(RealData.path(year + "/" + set + "/answers.tsv"));
        for (String row : rows.subList(1, rows.size())) {
          String[] cells = row.split("\t", -1);
          PuzzleId puzzle = new PuzzleId(year, Integer.parseInt(cells[0]));
          for (int part = 1; part <= puzzle.parts().size(); part++) {
            answers.add(
                new RealAnswer(puzzle, part, set, cells[part].length(), written(cells[part])));
          }
        }
      }
    }
    return answers;
  }
}
