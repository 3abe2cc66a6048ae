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
record Published(Part part, String text, String answer) {
  static List<Published> of(PuzzleId puzzle) throws IOException {
    List<Published> examples = new ArrayList<>();
    for (String row : Files.readAllLines(RealData.path("pages/examples.tsv"))) {
      String[] cells = row.split("\t", -1);
      if (row.startsWith(puzzle.year() + "\t" + puzzle.day() + "\t") && !cells[3].equals("none")) {
        String text =
            cells[3].equals("inline")
                ? (String) JSON.std.anyFrom(cells[7])
                : block(puzzle, Integer.parseInt(cells[3]));
        examples.add(new Published(Part.of(Integer.parseInt(cells[2])), text, cells[4]));
      }
    }
    return examples;
  }

  private static String block(PuzzleId puzzle, int index) throws IOException {
    Path page = RealData.path("pages/%d/day%02d.html".formatted(puzzle.year(), puzzle.day()));
    return Jsoup.parse(page).select("pre").get(index).wholeText();
  }
}
