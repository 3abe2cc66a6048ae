package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every view of the explorer in a second browser, and what browsers do in ways of their own. */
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

  @TempDir static Path scratch;
  @TempDir static Path profile;
  private static Firefox page;
  private static Explorer server;

  @BeforeAll
  static void start() throws Exception {
    page = new Firefox(profile, scratch);
    server = Explorer.start(new Aoc(scratch));
    page.open(server.address());
  }

  @AfterAll
  static void stop() {
    if (server != null) {
      server.close();
    }
    if (page != null) {
      page.close();
    }
  }

  @Test
  void everyViewDrawsAndCounts() {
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

  @Test
  void aPictureIsSaved() throws Exception {
    page.open(server.link("seed=ooo&t=1"));
    page.click("#save");
    Path file = scratch.resolve("conway-cubes-heat.png");
    // Firefox makes an empty file first, and moves the finished one over it.
    Aoc.await(() -> file.toFile().length() > 0);
    BufferedImage picture = ImageIO.read(file.toFile());
    int[] middleColumn =
        picture.getRGB(picture.getWidth() / 2, 0, 1, picture.getHeight(), null, 0, 1);
    assertThat(middleColumn).as("the top of the scale").contains(0xfffde725);
  }

  @Test
  void theLinkIsCopiedWithoutTheKey() throws Exception {
    String link = server.link("view=life3&seed=ooo&rule=B36/S23&t=2");
    page.open(link);
    page.click("#share");
    Aoc.await(() -> page.read("share.textContent").equals("Copied"));
    page.click("#paste");
    page.pressControl("v");
    assertThat(page.read("paste.value")).isEqualTo(link);
  }

  @Test
  void theFormulaIsTypeset() {
    page.open(server.link("view=growth"));
    assertThat(page.read("document.querySelector('#population-formula').textContent"))
        .contains("30(d−21)4d−3+96(d−22)4d−4", "+2624");
    String rise =
        """
        Math.round([...document.querySelector("%s").children]
          .map((part) => part.getBoundingClientRect().bottom).reduce((first, second) => first - second))
        """;
    assertThat(Integer.parseInt(page.read(rise.formatted("mfrac"))))
        .as("a binomial")
        .isLessThan(-8);
    assertThat(Integer.parseInt(page.read(rise.formatted("msup")))).as("a power").isGreaterThan(2);
  }

  @Test
  void undoGoesOnFromBack() {
    page.open(server.link("view=life2&t=0&seed=..."));
    page.click("[data-x='0']");
    page.click("[data-x='1']");
    page.read("await new Promise((done) => (addEventListener('popstate', done), history.back()))");
    page.pressControl("z");
    assertThat(page.read("document.querySelector('#totals dd').innerText")).isEqualTo("0");
  }
}
