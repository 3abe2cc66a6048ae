package aoc.years;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.testing.RealData;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.Jsoup;

/** An example from a puzzle's page. Those are read where they lie, outside the checkout. */
record Published(PuzzleId puzzle, Part part, String text, String answer) {
  /** Many parts have none: their page gives no input in one piece, or is not among the data. */
  static List<Published> all() throws IOException {
    List<Published> examples = new ArrayList<>();
    List<String> rows = Files.readAllLines(RealData.path("pages/examples.tsv"));
    for (String row : rows.subList(1, rows.size())) {
      String[] cells = row.split("\t", -1);
      if (!cells[3].equals("none")) {
        PuzzleId puzzle = new PuzzleId(Integer.parseInt(cells[0]), Integer.parseInt(cells[1]));
        String text =
            cells[3].equals("inline")
                ? (String) JSON.std.anyFrom(cells[7])
                : block(puzzle, Integer.parseInt(cells[3]));
        examples.add(new Published(puzzle, Part.of(Integer.parseInt(cells[2])), text, cells[4]));
      }
    }
    return examples;
  }

  private static String block(PuzzleId puzzle, int index) throws IOException {
    Path page = RealData.path("pages/%d/day%02d.html".formatted(puzzle.year(), puzzle.day()));
    return Jsoup.parse(page).select("pre").get(index).wholeText();
  }

  /** Without the text, which is not ours to put in a test report. */
  @Override
  public String toString() {
    return puzzle + ", " + part;
  }
}
