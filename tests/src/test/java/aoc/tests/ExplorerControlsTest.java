package aoc.tests;

import static aoc.tests.Browser.Screen.DESKTOP;
import static aoc.tests.Browser.Screen.LAPTOP;
import static aoc.tests.Browser.Screen.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Browser.Screen;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;

/**
 * The explorer's controls stay put, and its edits have one history. Clicks go to points of the
 * window, so a control that has moved is missed.
 */
@FullOnly
class ExplorerControlsTest extends InChromium {
  private static final String FULL = "oooooooo" + "-oooooooo".repeat(7);

  /** The arrow of the Height field that adds 1, or -1. */
  private Point heightArrow(int change) {
    int width = page.find("#height").getSize().width;
    return page.middleOf("#height").moveBy(width / 2 - 19, -4 * change);
  }

  private Point cell(int x, int y) {
    return page.middleOf("[data-x='" + x + "'][data-y='" + y + "']");
  }

  /** Clicks a control several times without moving the mouse, and finds it there each time. */
  private void assertStaysPut(String control, int clicks) {
    Point at = page.middleOf(control);
    for (int i = 1; i <= clicks; i++) {
      page.clickAt(at);
      assertThat(page.middleOf(control)).as("%s after %d clicks", control, i).isEqualTo(at);
    }
  }

  private void scrollTo(String control) {
    page.script("document.querySelector(arguments[0]).scrollIntoView({block: 'center'})", control);
  }

  @ParameterizedTest
  @EnumSource
  void noControlMovesWhenItIsUsed(Screen screen) {
    load("view=weights5&t=1&cycles=1&seed=" + FULL, screen);
    assertStaysPut("#next", 3);
    assertThat(page.state("view")).isEqualTo("growth");
    if (screen == PHONE) {
      assertStaysPut("summary", 1);
    }
    scrollTo("#height");
    Point down = heightArrow(-1);
    page.clickAt(down);
    page.clickAt(down);
    assertThat(page.state("seed")).isEqualTo("oooooooo" + "-oooooooo".repeat(5));

    Point undo = page.middleOf("#undo");
    page.type("#width", "40");
    assertThat(page.middleOf("#undo")).as("with a notice").isEqualTo(undo);
    assertStaysPut("#undo", 1);
    scrollTo("#use-pasted");
    assertStaysPut("#use-pasted", 1);
    assertThat(page.text("#sentence")).startsWith("There is no pattern here yet");
    assertStaysPut("#presets button:last-child", 1);
    assertThat(page.text("#seed-size")).isEqualTo("10 × 10");
  }

  @Test
  void aShorterPictureDoesNotSlideThePage() {
    load("view=flows", LAPTOP);
    page.script("scrollTo(0, 1e6); await new Promise(requestAnimationFrame)");
    Point before = page.middleOf("#rule");
    page.script("(await import('./state.js')).update({ point: '0' })");
    assertThat(page.middleOf("#rule")).isEqualTo(before);
  }

  @Test
  void undoBringsBackCutOffCellsAndGoesOnFromBackAndFromAReload() {
    load("view=life2&t=0&seed=" + FULL, DESKTOP);
    page.type("#height", "5");
    page.click("#clear");
    page.reload();
    page.click("#undo");
    page.type("#height", "8");
    assertThat(page.total("Population")).isEqualTo("64");

    page.click("#clear");
    for (int x = 0; x < 4; x++) {
      page.clickAt(cell(x, 0));
    }
    for (int i = 0; i < 3; i++) {
      page.back();
    }
    page.click("#undo");
    assertThat(page.total("Population")).isEqualTo("0");
  }

  @Test
  void controlZUndoesAnEditFromAFieldButFirstItsTyping() {
    load("view=life2&t=0&seed=ooo", DESKTOP);
    page.paste("#paste", "##\n#.\n");
    assertThat(page.state("seed")).isEqualTo("oo-o.");
    page.press("#");
    page.pressControlZ();
    assertThat(page.state("seed")).isEqualTo("oo-o.");
    page.pressControlZ();
    assertThat(page.state("seed")).isEqualTo("ooo");
    page.type("#cycles", "3");
    page.pressControlZ();
    assertThat(List.of(page.state("cycles"), page.state("t"))).containsExactly("6", "0");
  }

  @Test
  void controlZLeavesAFieldAndThePictureInAgreement() {
    load("view=flows&direction=forward", DESKTOP);
    page.type("#point", "1,2");
    assertThat(page.total("Total weight")).isEqualTo("8");
    page.pressControlZ();
    assertThat(page.find("#point").getDomProperty("value")).isEqualTo("0,2,2,3");
    assertThat(page.total("Total weight")).isEqualTo("80");

    page.type("#rule", "B3");
    assertControlZTakesBackTheRefused("#rule", "B3/S23");
    page.paste("#paste", "##\n#");
    assertControlZTakesBackTheRefused("#paste", "");
  }

  private void assertControlZTakesBackTheRefused(String field, String former) {
    assertThat(page.inView("#message")).isTrue();
    page.pressControlZ();
    assertThat(page.find(field).getDomProperty("value")).isEqualTo(former);
    assertThat(page.find("#message").isDisplayed()).isFalse();
  }

  @Test
  void aSeededRunOfEditsUndosAndBacksAgreesWithAModel() {
    HistoryModel model = new HistoryModel(4);
    load("view=life2&t=0&seed=" + model.seed(), DESKTOP);
    List<Point> arrows = List.of(heightArrow(-1), heightArrow(1));
    Point undo = page.middleOf("#undo");
    Point redo = page.middleOf("#redo");
    Point clear = page.middleOf("#clear");
    // Few runs this short both undo and go Back to cut-off cells, and then bring them into view.
    Random random = new Random(13109);
    StringBuilder moves = new StringBuilder();
    for (int i = 0; i < 50; i++) {
      char move = "ppppp--++cuuzrrbbbbfv".charAt(random.nextInt(21));
      switch (move) {
        case 'p' -> {
          // In the last row, which the next smaller height cuts off.
          int x = random.nextInt(HistoryModel.WIDTH);
          page.clickAt(cell(x, model.height() - 1));
          model.flip(x, model.height() - 1);
        }
        case '-', '+' -> {
          page.clickAt(arrows.get(move == '-' ? 0 : 1));
          model.resize(Math.max(1, model.height() + (move == '-' ? -1 : 1)));
        }
        case 'c' -> {
          page.clickAt(clear);
          model.clear();
        }
        case 'u', 'r' -> {
          page.clickAt(move == 'u' ? undo : redo);
          model.walk(move == 'u' ? -1 : 1);
        }
        case 'z' -> {
          page.pressControlZ();
          model.walk(-1);
        }
        case 'b', 'f' -> {
          if (model.travel(move == 'b' ? -1 : 1)) {
            Runnable button = move == 'b' ? page::back : page::forward;
            button.run();
          }
        }
        default -> {
          page.click(page.state("view").equals("life2") ? "#tab-life3" : "#tab-life2");
          model.changeView();
        }
      }
      assertThat(page.state("seed")).as("after %s", moves.append(move)).isEqualTo(model.seed());
    }
  }

  @Test
  void aClickFoldsOneNodeOfTheFlowTreeAndMovesNone() {
    load("view=flows&point=1,1,1,1,2,2,2,2,3,3,3,3", DESKTOP);
    Point sibling = page.whereIs("3");
    List.of("2", "2,3", "2,3,2").forEach(page::clickTarget);
    Point last = page.clickTarget("2,3,2,1");
    assertThat(page.whereIs("3")).isEqualTo(sibling);
    page.clickAt(last);
    assertThat(page.state("lock")).isEqualTo("2,3,2");
    page.clickAt(last);
    assertThat(page.state("lock")).isEqualTo("2,3,2,1");
    page.clickAt(last.moveBy(0, -150));
    assertThat(page.state("lock")).as("after a click on no node").isEqualTo("2,3,2");
    page.press(Keys.ARROW_LEFT);
    assertThat(page.state("lock")).isEqualTo("2,3");
  }

  /** The column has 6 × 11 choices, in pages of 25. */
  @Test
  void theArrowsOfALongColumnKeepTheirPlaces() {
    load("view=flows&point=1^10+2^10+3^10&lock=5", DESKTOP);
    Point down = page.clickTarget("5,25");
    assertThat(page.whereIs("5,50")).isEqualTo(down);
    page.clickAt(down);
    assertThat(page.state("lock")).isEqualTo("5,50");
    page.clickAt(down);
    assertThat(page.state("lock")).as("past the last page").isEqualTo("5,50");
    Point up = page.clickTarget("5,49");
    for (int i = 0; i < 2; i++) {
      assertThat(page.state("lock")).isEqualTo("5," + (49 - 25 * i));
      page.clickAt(up);
    }
    assertThat(page.state("lock")).as("before the first page").isEqualTo("5,24");
    page.press(Keys.ARROW_LEFT);
    page.press(Keys.ARROW_RIGHT);
    assertThat(page.state("lock")).isEqualTo("5,0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"view=heat&t=1 | 1,1", "view=flows&point=1^4+2^4+3^4 | 2"})
  void aLockMovesNeitherThePictureNorTheDock(String fragment, String target) {
    load(fragment, PHONE);
    String dockTop =
        "return Math.round(document.querySelector('aside').getBoundingClientRect().top)";
    long dock = (Long) page.script(dockTop);
    page.script("scrollBy(0, arguments[0])", page.whereIs(target).y - (dock - 30));
    Point at = page.whereIs(target);
    for (String lock : List.of(target, "", target)) {
      page.tapAt(at);
      assertThat(page.state("lock")).isEqualTo(lock);
      assertThat(page.whereIs(target)).isEqualTo(at);
    }
    Point unlock = page.middleOf("#unlock");
    page.tapAt(unlock);
    page.tapAt(unlock);
    assertThat(page.state("lock")).isEmpty();
    assertThat(page.script(dockTop)).isEqualTo(dock);
  }

  /** The link draws a notice, and the last page of the 99 cosets is shorter than the others. */
  @ParameterizedTest
  @EnumSource
  void thePagerIsInViewAndKeepsItsPlaceTheFocusAndItsPage(Screen screen) {
    load("seed=ooo&t=1&d=101&lock=1,-1&page=6", screen);
    assertThat(List.of("#pager", "#message")).allMatch(page::inView);
    assertStaysPut("#next-page", 2);
    assertThat(page.inView("tbody tr")).isTrue();
    page.press(Keys.ENTER, Keys.ENTER);
    assertThat(page.script("return document.activeElement.id")).isEqualTo("next-page");
    page.click("[value=cubes]");
    assertThat(page.text("#readout")).contains("Locked", "9 of 9");
  }

  @Test
  void aSlowRunShowsNoOldPictureAndSavesNone() throws Exception {
    load("d=4&t=5", DESKTOP);
    page.script(
        """
        const real = fetch;
        const held = new Promise((resolve) => (window.release = resolve));
        window.fetch = (...request) => held.then(() => real(...request));
        """);
    page.click("#step");
    assertThat(page.script("return save.ariaDisabled")).isEqualTo("true");
    Aoc.await(() -> (Boolean) page.script("return !stage.checkVisibility({checkOpacity: true})"));
    assertThat(page.script("return picture.innerText.trim()")).isEqualTo("Working…");
    assertThat(page.script("return totals.checkVisibility()")).isEqualTo(false);
    page.script("release()");
    assertThat(page.total("Population")).isEqualTo("848");
    assertThat(page.isEnabled("#save")).isTrue();
  }

  @Test
  void theCloseUpShowsTheLockOrSomeCellsAndStaysThroughARefusal() {
    load("view=life4&t=2&lock=1,1,5,-4", PHONE);
    assertThat(page.targetInView("1,1,5,-4")).isTrue();
    assertThat(page.inView("#pan-help")).isTrue();
    String panning = "return [frame.scrollLeft += arguments[0], frame.scrollTop]";
    Object panned = page.script(panning, -40);
    page.click("summary");
    page.type("#rule", "B3");
    page.click("#retry");
    assertThat(page.script(Browser.AT_REST + panning, 0)).isEqualTo(panned);

    // After six cycles, the glider leaves the middle slice and all those around it empty.
    load("view=life4", PHONE);
    String activePixels =
        """
        const { data } = stage.getContext("2d").getImageData(frame.scrollLeft, frame.scrollTop, frame.clientWidth, 140);
        return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff707a0b).length;
        """;
    assertThat((Long) page.script(activePixels)).isGreaterThan(200);
  }

  @Test
  void aPhoneHasNoTinyTextAndNoNarrowTab() {
    load("view=life2&t=1&zoom=all", PHONE);
    String smallest =
        """
        const { pen } = await import("./stage.js");
        const sizes = [];
        const fillText = pen.fillText.bind(pen);
        pen.fillText = (...what) => (sizes.push(parseFloat(/[\\d.]+px/.exec(pen.font))), fillText(...what));
        for (const tab of tabs.children) {
          tab.click();
          %s
          for (const text of document.querySelectorAll("body *:not(math *)"))
            sizes.push(parseFloat(getComputedStyle(text).fontSize));
        }
        return [Math.min(...sizes), Math.min(...[...tabs.children].map((tab) => tab.offsetWidth))];
        """;
    List<?> least = (List<?>) page.script(smallest.formatted(Browser.AT_REST));
    assertThat(((Number) least.get(0)).doubleValue()).isGreaterThanOrEqualTo(11);
    assertThat(((Number) least.get(1)).doubleValue()).isGreaterThanOrEqualTo(44);
  }

  @Test
  void theKeyLeavesTheAddressAndNeitherALinkNorAnOldKeyOpensAnything() {
    page.load(server.address(), DESKTOP);
    assertThat(page.url()).doesNotContain("key");
    String earlier = server.address().replaceAll("key=.*", "key=" + "0".repeat(32));
    try {
      page.open(earlier);
      assertThat(page.url()).doesNotContain("key");
      page.reload();
      assertThat(page.total("Population")).as("the good key is kept").isEqualTo("5");
      page.script("localStorage.clear()");
      page.open(earlier);
      assertThat(page.text("#sentence")).contains("from an earlier run");
      load("view=life2", DESKTOP);
      assertThat(page.text("#sentence")).contains("lacks the explorer's key");
      assertThat(page.text("body"))
          .isEqualTo("Conway Cubes " + page.text("#sentence") + " Try again");
      assertThat(page.errors()).isNotEmpty().allMatch(error -> error.contains("403"));
    } finally {
      page.open(server.address());
    }
  }
}
