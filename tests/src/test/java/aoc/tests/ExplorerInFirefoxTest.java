package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loads every view of the explorer in a second browser. */
@FullOnly
class ExplorerInFirefoxTest {
  /**
   * The first total of each view: the glider's populations; the 2, 8 and 24 cosets beside the
   * slices (1), (2, 3) and (1, 3, 4); and the 3^4 - 1 neighbours of a slice with four coordinates.
   */
  private static final Map<String, String> TOTALS =
      Map.of(
          "life2",
          "5",
          "life3",
          "112",
          "life4",
          "848",
          "heat",
          "848",
          "growth",
          "848",
          "weights3",
          "2",
          "weights4",
          "8",
          "weights5",
          "24",
          "flows",
          "80");

  private static final String COLOURS_ON_THE_CANVAS =
      """
      new Set(new Uint32Array(stage.getContext("2d").getImageData(0, 0, stage.width, stage.height).data.buffer)).size
      """;

  @Test
  void everyViewDrawsAndCounts(@TempDir Path scratch, @TempDir Path profile) throws Exception {
    try (Firefox page = new Firefox(profile);
        Explorer server = Explorer.start(new Aoc(scratch))) {
      page.open(server.address());
      for (String view : Explorer.VIEWS) {
        page.open(server.link("d=4&direction=forward&view=" + view));
        assertThat(page.read("document.querySelector('nav [aria-current=true]').id"))
            .isEqualTo("tab-" + view);
        assertThat(page.read("document.querySelector('#totals dd').innerText"))
            .as(view)
            .isEqualTo(TOTALS.get(view));
        assertThat(Integer.parseInt(page.read(COLOURS_ON_THE_CANVAS))).as(view).isGreaterThan(3);
      }
    }
  }
}
