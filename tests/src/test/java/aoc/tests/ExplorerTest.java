package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;

/** Drives every view of the explorer. The server is started on the glider, and holds a tub. */
@FullOnly
class ExplorerTest extends InChromium {
  @Override
  void fillStore(Aoc aoc) throws Exception {
    aoc.ok("input add 2020 17", aoc.write("tub.txt", ".#.\n#.#\n.#.\n"));
  }

  /** Nothing here is refused. */
  @Override
  @AfterEach
  void checkConsole() {
    assertThat(page.errors()).isEmpty();
  }

  private void open(String fragment) {
    page.open(server.link(fragment));
  }

  private void type(String field, String text) {
    page.type(field, text);
  }

  private String cell(int x, int y) {
    return "[data-x='" + x + "'][data-y='" + y + "']";
  }

  @Test
  void theDrawerTakesMouseTouchAndKeyboard() {
    open("view=life2&t=0");
    page.click("#clear");
    type("#width", "4");
    assertThat(page.text("#seed-size")).isEqualTo("4 × 3");
    page.actions().clickAndHold(page.find(cell(0, 0))).release(page.find(cell(1, 0))).perform();
    assertThat(page.total("Population")).isEqualTo("2");
    Actions finger = page.actions().setActivePointer(PointerInput.Kind.TOUCH, "finger");
    finger.click(page.find(cell(3, 2))).perform();
    assertThat(page.total("Population")).isEqualTo("3");
    page.find(cell(0, 0)).sendKeys(Keys.ARROW_DOWN, Keys.SPACE);
    assertThat(page.state("seed")).isEqualTo("oo..-o...-...o");
  }

  @Test
  void aSeedComesFromAPresetAPasteOrTheStore() throws Exception {
    open("view=life2&t=0");
    page.click("#presets button:nth-child(3)");
    assertThat(page.total("Population")).isEqualTo("64");
    page.find("#paste").sendKeys("3o!");
    page.click("#use-pasted");
    Aoc.await(() -> page.text("#seed-size").equals("3 × 1"));
    assertThat(page.total("Population")).isEqualTo("3");
    page.click("#use-stored");
    Aoc.await(() -> page.text("#seed-size").equals("3 × 3"));
    assertThat(page.total("Population")).isEqualTo("4");
  }

  @Test
  void theGliderGlidesWhilePlaying() throws Exception {
    open("view=life2&t=0");
    String active = page.colourAt("1,0");
    assertThat(page.colourAt("3,3")).isNotEqualTo(active);
    page.click("#play");
    Aoc.await(() -> Integer.parseInt(page.text("#t-value")) >= 2);
    page.click("#play");
    assertThat(page.find("#play").getDomAttribute("aria-pressed")).isEqualTo("false");
    page.find("#t").sendKeys(Keys.END, Keys.ARROW_LEFT, Keys.ARROW_LEFT);
    assertThat(List.of("2,1", "3,2", "1,3", "2,3", "3,3")).map(page::colourAt).containsOnly(active);
    assertThat(page.colourAt("1,0")).isNotEqualTo(active);
  }

  @Test
  void aStepIsOneCycleAndStopsAtTheLast() {
    open("view=life3&t=5");
    page.click("#step");
    assertThat(page.total("Population")).isEqualTo("112");
    page.click("#step");
    assertThat(page.text("#t-value")).isEqualTo("6");
    assertThat(page.isEnabled("#step")).isFalse();
  }

  @Test
  void theFieldsReadWhatThePageWrites() {
    open("view=flows&direction=forward");
    type("#point", "(1, −2)");
    assertThat(page.total("Total weight")).isEqualTo("8");
    type("#point", "1⁴ 2⁴ 3⁴");
    assertThat(page.total("Total weight")).as("3^12 - 1").isEqualTo("531,440");
    type("#rule", "23/36");
    assertThat(page.find("#rule").getDomProperty("value")).isEqualTo("B36/S23");
  }

  @Test
  void threeDimensionsShowNeighboursAndTheMirror() {
    open("view=life3");
    assertThat(page.total("Population")).isEqualTo("112");
    page.find("#t").sendKeys(Keys.HOME);
    String plain = page.colourAt("-4,-4,-1");
    page.pointAt("0,1,1");
    assertThat(page.text("#readout")).contains("Cell (0, 1, 1)", "3 of 26", "is born", "z = −1");
    assertThat(List.of("-4,-4,-1", "-1,0,2")).map(page::colourAt).doesNotContain(plain);
    assertThat(List.of("-4,-4,-2", "-2,0,2", "0,1,3")).map(page::colourAt).containsOnly(plain);
  }

  @Test
  void fourDimensionsShowNeighboursAndAllTwins() {
    open("view=life4");
    assertThat(page.total("Population")).isEqualTo("848");
    page.find("#t").sendKeys(Keys.HOME);
    page.pointAt("1,1,1,-1");
    assertThat(page.text("#readout")).contains("5 of 80", "equals (−1, −1), (−1, 1), (1, 1).");
    page.pointAt("1,1,1,2");
    assertThat(page.text("#readout"))
        .contains("(−2, −1), (−2, 1), (−1, −2), (−1, 2), (1, −2), (2, −1), (2, 1).");
    assertThat(page.colourAt("0,0,-2,1")).isNotEqualTo(page.colourAt("0,0,-2,2"));
  }

  @Test
  void weightsAreListedForwardThenReverse() {
    open("view=weights3");
    page.pointAt("0");
    assertThat(page.text("tbody")).isEqualTo("(1) 2 1");
    page.click("#tab-weights4");
    page.pointAt("0,1");
    assertThat(page.text("tbody"))
        .isEqualTo("(0, 0) 1 4 (0, 1) 2 2 (0, 2) 1 1 (1, 1) 2 2 (1, 2) 2 1");
    page.find("#stage").sendKeys(Keys.ARROW_RIGHT);
    assertThat(page.text("#readout")).startsWith("Slice (1, 1)");
    page.click("#tab-weights5");
    page.pointAt("0,0,0");
    assertThat(page.text("tbody")).isEqualTo("(0, 0, 1) 6 1 (0, 1, 1) 12 1 (1, 1, 1) 8 1");
    assertThat(page.total("Forward sum")).isEqualTo("26");
  }

  @Test
  void theFlowTreeTracesAPathInBothDirections() {
    open("view=flows");
    type("#point", "0,1");
    page.pointAt("0,2,0").click().perform();
    assertThat(page.text("#readout")).contains("0 1 + 1 + 0 × 4 4", "adds 4 to (0, 0)");
    page.click("[value=forward]");
    assertThat(page.text("#readout")).contains("adds 1 to (0, 0)");
    assertThat(page.total("Total weight")).isEqualTo("8");
  }

  @Test
  void aLargeFlowTreeUnfoldsWhereItIsClicked() {
    open("view=flows&point=1,2,3,4,5");
    page.pointAt("1").click().perform();
    for (int level = 0; level < 6; level++) {
      page.find("#stage").sendKeys(Keys.ARROW_RIGHT);
    }
    assertThat(page.text("#readout")).contains("adds 1 to (1, 2, 3, 4, 6)");
  }

  @Test
  void theLockSurvivesChangesOfDimensionAndTimeAndAReload() throws Exception {
    open("d=10");
    assertThat(page.total("Population")).isEqualTo("20,251,648");
    page.pointAt("1,1").click().perform();
    page.pointAt("5,5");
    page.find("#d").sendKeys(Keys.END);
    page.find("#t").sendKeys(Keys.HOME);
    assertThat(page.text("#readout")).contains("Cell (1, 1)", "Locked", "empty");
    Aoc.await(() -> page.url().contains("t=0"));
    page.reload();
    assertThat(page.text("#d-value")).isEqualTo("100");
    assertThat(page.text("#readout")).contains("Cell (1, 1)", "Locked");
    page.click("#unlock");
    assertThat(page.text("#readout")).doesNotContain("Cell");
  }

  /**
   * After one cycle, the cells beside the middle of a row of three are active in all near slices.
   */
  @Test
  void aLongStackIsPagedAndItsEqualsAreMarked() {
    open("seed=ooo&t=1&d=100");
    assertThat(page.colourAt("1,1")).isEqualTo("253,231,37");
    page.pointAt("1,-1").click().perform();
    assertThat(page.text("#readout"))
        .contains("99 cosets", "2 other cells", "0⁹⁷ 1¹ 196", "1 of 9");
    assertThat(page.colourAt("1,1")).isEqualTo("255,255,255");
    page.click("#next-page");
    assertThat(page.text("tbody")).startsWith("0⁸⁶ 1¹²");
    page.click("#last-page");
    assertThat(page.text("tbody tr:last-child")).startsWith("1⁹⁸");
  }

  @Test
  void theFormulaAndItsChartsAgreeWithThePuzzle() {
    open("view=growth&d=4");
    assertThat(page.total("Population")).isEqualTo("848");
    assertThat(page.find("#population-formula").getDomProperty("textContent"))
        .contains("30(d−21)4d−3+96(d−22)4d−4", "+2624");
    page.pointAt("10,6");
    assertThat(page.text("#readout")).contains("d = 10, t = 6", "20,251,648");
  }

  @Test
  void aRefusalIsASentenceAndThePageRecovers() {
    open("view=flows");
    type("#point", "<b>1");
    assertThat(page.text("#sentence"))
        .isEqualTo(
            "Each number in “Coordinates” must be a whole number from -12 to 12, not '<b>1'.");
    assertThat(page.errors()).singleElement().asString().contains("400");
    page.click("#tab-life4");
    assertThat(page.find("#message").isDisplayed()).isFalse();
    assertThat(page.total("Population")).isEqualTo("848");
  }

  @Test
  void aLateReplyDoesNotOverwriteANewerOne() {
    open("d=2");
    page.script(
        """
        const realFetch = fetch;
        const held = new Promise((resolve) => (window.release = resolve));
        window.fetch = async (url, options) => {
          const reply = await (await realFetch(url, options)).json();
          if (url.includes("d=3")) window.late = held;
          return { ok: true, json: () => (url.includes("d=3") ? held.then(() => reply) : reply) };
        };
        """);
    page.find("#d").sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    assertThat(page.total("Population")).isEqualTo("848");
    page.script("while (!window.late) await new Promise(requestAnimationFrame); release();");
    assertThat(page.total("Population")).isEqualTo("848");
    page.reload();
  }

  @Test
  void aViewSavesAsAPictureInTheChosenTheme() throws Exception {
    open("seed=ooo&t=1");
    String before = page.colourAt("-3,-3");
    page.click("#theme");
    assertThat(page.colourAt("-3,-3")).isNotEqualTo(before);
    page.click("#save");
    Path file = scratch.resolve("conway-cubes-heat.png");
    Aoc.await(() -> Files.exists(file) && Files.size(file) > 0);
    BufferedImage picture = ImageIO.read(file.toFile());
    int[] middleColumn =
        picture.getRGB(picture.getWidth() / 2, 0, 1, picture.getHeight(), null, 0, 1);
    assertThat(middleColumn).as("the top of the scale").contains(0xfffde725);
  }
}
