package aoc.tests;

import static aoc.tests.Browser.Screen.DESKTOP;
import static aoc.tests.Browser.Screen.LAPTOP;
import static aoc.tests.Browser.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Browser.Screen;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;

/**
 * The explorer loses no work, hides no message or result, and explains itself. No input is stored.
 */
@FullOnly
class ExplorerUsabilityTest extends InChromium {
  private static final String GLIDER = ".o.-..o-ooo";

  private void loadWithDrawer(String fragment, Screen screen) {
    load(fragment, screen);
    if (screen == PHONE) {
      page.click("summary");
    }
  }

  private void assertSaid(String place, String words) {
    assertThat(page.text(place)).contains(words);
    assertThat(page.inView(place)).as("%s is in view", place).isTrue();
  }

  private void assertRefused(String words) {
    assertSaid("#sentence", words);
    assertThat(List.of("#stage", "#totals")).noneMatch(part -> page.find(part).isDisplayed());
    assertThat(page.isEnabled("#save")).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void aMessageIsInViewAndARefusalWithdrawsTheResult(Screen screen) {
    loadWithDrawer("view=life3", screen);
    page.find("#paste").sendKeys(".#.\n..#\n##");
    page.click("#use-pasted");
    assertRefused("3");
    page.click("#use-stored");
    assertRefused("aoc input add 2020 17");
    page.type("#rule", "B3");
    assertRefused("Unsupported rule 'B3'");
    assertThat(page.find(".concerned").getDomAttribute("id")).isEqualTo("rule");
    page.type("#cycles", "9");
    assertSaid("#sentence", "from 1 to 8, so it is now 8");
    assertThat(page.find("#rule").getDomProperty("value")).isEqualTo("B3/S23");
    page.type("#width", "40");
    assertSaid("#sentence", "from 1 to 32, so it is now 32");
    page.open(server.link("view=flows&point=13"));
    assertRefused("from -12 to 12");
    page.open(server.link("d=500"));
    assertSaid("#sentence", "from 2 to 100, so it is now 100");
  }

  @Test
  void aRefusedPictureOutlinesItsFieldAndLeadsBackToTheLastResult() {
    load("view=flows&point=abc", DESKTOP);
    assertThat(page.find("#retry").isDisplayed()).as("with no result to go back to").isFalse();
    page.type("#point", "1,2");
    page.click("[value=forward]");
    assertThat(page.total("Total weight")).isEqualTo("8");
    page.type("#point", "abc");
    assertRefused("“Coordinates”");
    assertThat(page.find(".concerned").getDomAttribute("id")).isEqualTo("point");
    page.click("#retry");
    assertThat(page.find("#point").getDomProperty("value")).isEqualTo("1,2");
    assertThat(page.total("Total weight")).isEqualTo("8");

    page.open(server.link("view=growth&seed=ooo&rule=B3,900/S2&cycles=1"));
    page.type("#cycles", "8");
    assertRefused("Last cycle");
    assertThat(page.find(".concerned").getDomAttribute("id")).isEqualTo("cycles");
    page.click("#retry");
    assertThat(page.state("cycles")).isEqualTo("1");
    assertThat(page.isEnabled("#save")).isTrue();
  }

  @Test
  void aPasteReplacesTheLastAndKeepsTheRuleUnlessItNamesOne() {
    load("view=life2&t=0", DESKTOP);
    page.type("#rule", "B36/S23");
    assertThat(page.text("#hint")).contains("born with 3 or 6", "survives with 2 or 3");
    page.paste("#paste", "##\n#.\n");
    page.paste("#paste", ".#\n##\n");
    assertThat(List.of(page.state("seed"), page.state("rule"))).containsExactly(".o-oo", "B36/S23");
    page.paste("#paste", "x = 3, y = 1, rule = B2/S\n3o!");
    assertSaid("#sentence", "B36/S23 became B2/S");
    page.click("#undo");
    assertThat(List.of(page.state("seed"), page.state("rule"))).containsExactly(".o-oo", "B36/S23");
  }

  @Test
  void thePageRecoversFromAFailedRequest() {
    String failOnce =
        "const real = fetch; window.fetch = () => ((window.fetch = real), Promise.reject());";
    load("view=life2&t=0", DESKTOP);
    page.script(failOnce);
    page.pointAt("0,0");
    assertSaid("#readout", "does not answer");
    page.pointAt("1,1");
    assertSaid("#readout", "5 of 8");
    page.script(failOnce);
    page.click("#tab-life3");
    assertRefused("does not answer");
    page.click("#retry");
    assertThat(page.total("Population")).isEqualTo("5");
  }

  @Test
  void noEditLosesTheSeed() {
    load("view=life2&t=0", DESKTOP);
    page.type("#width", "2");
    assertThat(page.state("seed")).isEqualTo(".o-..-oo");
    page.type("#width", "3");
    assertThat(page.state("seed")).isEqualTo(GLIDER);
    page.click("#clear");
    page.back();
    assertThat(page.state("seed")).isEqualTo(GLIDER);
    page.click("#presets button");
    page.pressControlZ();
    assertThat(page.state("seed")).isEqualTo(GLIDER);
    page.click("#redo");
    assertThat(page.text("#seed-size")).isEqualTo("8 × 8");
  }

  @Test
  void aQuickDragLeavesNoHolesAndIsUndoneAsOne() {
    load("view=life2&seed=........", DESKTOP);
    page.actions()
        .clickAndHold(page.find("[data-x='0']"))
        .release(page.find("[data-x='7']"))
        .perform();
    assertThat(page.state("seed")).isEqualTo("oooooooo");
    page.click("#undo");
    assertThat(page.state("seed")).isEqualTo("........");
  }

  @Test
  void aSwipeOnTheGridScrollsAndPaintsNothing() throws Exception {
    loadWithDrawer("view=life2", PHONE);
    Point start = page.find("[data-x='1'][data-y='2']").getLocation().moveBy(15, 15);
    for (int step = 0; step <= 6; step++) {
      Map<String, Integer> finger = Map.of("x", start.x, "y", start.y - 20 * step);
      page.devTools(
          "Input.dispatchTouchEvent",
          Map.of("type", step == 0 ? "touchStart" : "touchMove", "touchPoints", List.of(finger)));
    }
    page.devTools("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    assertThat(page.state("seed")).isEqualTo(GLIDER);
    Aoc.await(() -> (Boolean) page.script("return scrollY > 0"));
  }

  @ParameterizedTest
  @EnumSource
  void theTotalsAndTheReadoutAreInView(Screen screen) {
    load("view=life2", screen);
    Map<String, String> targets =
        Map.of(
            "life3",
            "1,1,-6",
            "life4",
            "1,1,0,0",
            "weights5",
            "5,6,6",
            "heat",
            "1,1",
            "growth",
            "10,2");
    for (String view : Explorer.VIEWS) {
      page.open(server.link("view=" + view));
      assertThat(page.inView("#totals")).as("the totals of %s", view).isTrue();
      if (targets.containsKey(view)) {
        page.clickTarget(targets.get(view));
        assertThat(List.of("#totals", "#readout", "#unlock")).as(view).allMatch(page::inView);
        assertThat(page.targetInView(targets.get(view))).as(view).isTrue();
      }
    }
  }

  @Test
  void aNarrowWindowKeepsEveryTabAndCellsOfSomeSize() {
    load("view=life4", PHONE);
    assertThat(page.whereIs("1,0,0,0").x - page.whereIs("0,0,0,0").x).isGreaterThanOrEqualTo(8);
    for (int width : List.of(390, 768, 900)) {
      page.resize(width, 720);
      assertThat(Explorer.VIEWS).as("at %d", width).allMatch(view -> page.inView("#tab-" + view));
    }
  }

  @ParameterizedTest
  @EnumSource
  void theFlowTreeKeepsItsSelectionInView(Screen screen) {
    load("view=flows&point=1,1,1,1,2,2,2,2,3,3,3,3", screen);
    page.clickTarget("4");
    assertThat(page.targetInView("4")).isTrue();
    page.find("#stage").sendKeys(Keys.ARROW_RIGHT);
    for (int i = 0; i < 4; i++) {
      page.actions().sendKeys(Keys.ARROW_DOWN).perform();
      assertThat(page.targetInView(page.state("lock"))).as(page.state("lock")).isTrue();
    }
    assertThat(page.state("lock")).isEqualTo("4,4");
  }

  @Test
  void aLongPointIsDrawnWithNoTextOverAnother() {
    load("view=flows", PHONE);
    page.script(
        """
        const { pen } = await import("./stage.js");
        const fillText = pen.fillText.bind(pen);
        window.texts = [];
        pen.fillText = (text, x, y) => {
          const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = pen.measureText(text);
          if (text.includes("⁹") || text.startsWith("×")) texts.push({ text, y, from: x - left, to: x + right });
          fillText(text, x, y);
        };
        """);
    page.open(server.link("view=flows&direction=forward&point=" + "0,".repeat(95) + "1,1,1"));
    assertThat(page.total("Neighbouring cosets")).isEqualTo("390");
    page.script("texts.length = 0");
    page.open(server.link("view=flows&lock=0,0,0,0,0,0,0&point=0^92+1,2,3,4,5,6"));
    assertThat((List<?>) page.script("return texts")).isNotEmpty();
    String overlaps =
        "return texts.filter((a) => texts.some((b) => a.y === b.y && a.from < b.from && b.from < a.to))";
    assertThat((List<?>) page.script(overlaps)).isEmpty();
  }

  @Test
  void theArrowKeysStayInTheirChart() {
    load("view=growth&t=3", DESKTOP);
    page.clickTarget("10,2");
    page.actions().sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT).perform();
    assertThat(page.text("#subject")).isEqualTo("d = 10, t = 4");
  }

  @Test
  void theSavedFormulaViewHoldsTheFormula() throws Exception {
    load("view=growth", DESKTOP);
    page.script(
        """
        const { fillText } = CanvasRenderingContext2D.prototype;
        window.written = [];
        CanvasRenderingContext2D.prototype.fillText = function (text, x, y, width) {
          if (!this.canvas.isConnected && y < this.canvas.height) written.push(text);
          fillText.call(this, text, x, y, width);
        };
        """);
    page.click("#save");
    assertThat((String) page.script("return written.join(' ')"))
        .contains("30·C(d−2, 1)·4^(d−3) + 96·C(d−2, 2)·4^(d−4)", "Cosets =");
    Aoc.await(() -> Files.exists(scratch.resolve("conway-cubes-growth.png")));
  }

  @Test
  void aSlowClickLetsGoDuringPlayAndTheFocusMovesToThePicture() throws Exception {
    load("view=growth&lock=10,2", DESKTOP);
    page.click("#play");
    page.actions().clickAndHold(page.find("#unlock")).perform();
    String before = page.text("#t-value");
    Aoc.await(() -> !page.text("#t-value").equals(before));
    page.actions().release().perform();
    assertThat(page.state("lock")).isEmpty();
    assertThat(page.script("return document.activeElement.id")).isEqualTo("stage");
  }

  @Test
  void aVisitBeginsInTwoDimensionsAndALinkWhereItDid() {
    page.load(server.address(), LAPTOP);
    assertSaid("#hint", "Conway Cubes is");
    for (String view : Explorer.VIEWS.subList(1, Explorer.VIEWS.size())) {
      page.click("#next");
      assertThat(page.state("view")).isEqualTo(view);
      assertThat(page.text("#terms")).contains("A family of slices");
    }
    // As release 1.0 wrote it: the heat map, at d = 10 and t = 6, goes without saying.
    load("seed=" + GLIDER + "&rule=B3/S23&lock=1,1", LAPTOP);
    assertThat(List.of(page.state("view"), page.total("Population"), page.text("#subject")))
        .containsExactly("heat", "20,251,648", "Cell (1, 1)");
  }

  /** This server has no compiler, so that no machine is fast enough to finish the run. */
  @Test
  void aRunIsStoppedAtTheLimitWhileTheLowViewsStillAnswer(@TempDir Path home) throws Exception {
    Random random = new Random(1);
    String seed =
        IntStream.range(0, 32)
            .mapToObj(
                y ->
                    random
                        .ints(32, 0, 5)
                        .mapToObj(n -> n < 2 ? "o" : ".")
                        .collect(Collectors.joining()))
            .collect(Collectors.joining("-"));
    Aoc aoc = new Aoc(home);
    aoc.environment.put("AOC_JAVA_OPTS", "-Xint");
    try (Explorer slow = Explorer.start(aoc)) {
      page.open(slow.address());
      page.load(slow.link("view=life2&rule=B36/S23&cycles=8&t=8&seed=" + seed), LAPTOP);
      String population = page.total("Population");
      assertThat(population).matches("[1-9]\\d+");
      page.click("#tab-heat");
      assertRefused("were stopped after 10 seconds");
      page.click("#tab-life2");
      assertThat(page.total("Population")).isEqualTo(population);
    }
  }
}
