package aoc.years;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.kit.SolverHeader;
import aoc.years.Book.Chapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** This module's README, whose tables are made here from the days' headers. */
class IndexTest {
  private static final Path INDEX = Path.of("README.md");
  private static final String MARK = "<!-- IndexTest writes all that follows. -->\n";
  private static final String COMMAND =
      "mvn -Dquick -pl puzzles/years -am test -Dtest=IndexTest"
          + " -Dsurefire.failIfNoSpecifiedTests=false -Daoc.writeIndex";

  @Test
  void saysWhatTheHeadersSay() throws IOException {
    String index = read();
    assertThat(index).contains(MARK, COMMAND);
    String wanted = index.substring(0, index.indexOf(MARK)) + MARK + tables(Book.chapters());
    if (System.getProperty("aoc.writeIndex") != null) {
      Files.writeString(INDEX, wanted);
    }
    assertThat(read().equals(wanted))
        .withFailMessage("puzzles/years/README.md is out of date. To write it anew:%n%s", COMMAND)
        .isTrue();
  }

  /** The links to the days need no check: their headers were read from there. */
  @Test
  void everyOtherLinkLeadsToAFile() throws IOException {
    assertThat(Pattern.compile("]\\(([^)#]+)").matcher(read()).results())
        .isNotEmpty()
        .allSatisfy(link -> assertThat(Path.of(link.group(1))).exists());
  }

  @Test
  void showsAHeaderInTheRightForm() throws IOException {
    assertThat(SolverHeader.of(read()).parts()).hasSize(2);
  }

  private static String read() throws IOException {
    return Files.readString(INDEX).replace("\r\n", "\n");
  }

  private static String tables(List<Chapter> chapters) {
    List<String> lines = new ArrayList<>(List.of("", "## By day", ""));
    Map<Integer, List<Chapter>> years =
        chapters.stream().collect(groupingBy(day -> day.puzzle().year(), TreeMap::new, toList()));
    lines.add(
        years.keySet().stream().map(year -> "[" + year + "](#" + year + ")").collect(joining(" ")));
    years.forEach(
        (year, days) -> {
          lines.addAll(List.of("", "### " + year, ""));
          lines.addAll(List.of("| Day | Title | Techniques | Plain engine |", "|---|---|---|---|"));
          days.forEach(day -> lines.add(dayRow(day)));
        });
    lines.addAll(List.of("", "## By technique", "", "| Technique | Days |", "|---|---|"));
    Map<String, List<String>> links = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Chapter day : chapters) {
      for (String technique : day.header().techniques()) {
        links.computeIfAbsent(technique, key -> new ArrayList<>()).add(marked(day, label(day)));
      }
    }
    links.forEach((technique, days) -> lines.add(row(technique, String.join(", ", days))));
    lines.add("");
    chapters.forEach(day -> lines.add(label(day) + ": " + day.path()));
    return String.join("\n", lines) + "\n";
  }

  private static String dayRow(Chapter day) {
    SolverHeader header = day.header();
    String plain = day.path().replace(".java", "Plain.java");
    return row(
        marked(day, label(day)),
        marked(day, header.title()),
        String.join(", ", header.techniques()),
        Files.exists(Path.of(plain)) ? "[plain](" + plain + ")" : "");
  }

  private static String row(String... cells) {
    return "| " + String.join(" | ", cells) + " |";
  }

  /** A link to a day's source, whose address stands at the foot of the page. */
  private static String label(Chapter day) {
    return "[" + day.puzzle().year() + "/" + day.puzzle().day() + "]";
  }

  private static String marked(Chapter day, String text) {
    return day.isHard() ? "**" + text + "**" : text;
  }
}
