package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.CommandInfo;
import org.openqa.selenium.remote.HttpCommandExecutor;
import org.openqa.selenium.remote.RemoteExecuteMethod;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.HttpMethod;

/**
 * Headless Chromium on the explorer's page. Whatever it reads, it reads once the page is at rest.
 */
final class Browser implements AutoCloseable {
  /** The sizes of window at which the page is checked. */
  enum Screen {
    DESKTOP(1280, 800),
    LAPTOP(1366, 657),
    PHONE(390, 720);

    final int width;
    final int height;

    Screen(int width, int height) {
      this.width = width;
      this.height = height;
    }
  }

  private static final String DEV_TOOLS = "devTools";

  static final String AT_REST =
      """
      do await new Promise((resolve) => setTimeout(resolve, 5));
      while (document.querySelector("[aria-busy='true']"));
      """;

  private final ChromeDriverService service;
  private final RemoteWebDriver driver;

  /** Skips the test if there is no browser, unless {@code aoc.requireBrowser} is set. */
  Browser(Path downloads) throws IOException {
    ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium"));
    options.addArguments(
        "--headless",
        "--window-size=1200,1000",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (new UnixSystem().getUid() == 0) {
      options.addArguments("--no-sandbox"); // Chromium will not start as root without it.
    }
    options.setExperimentalOption(
        "prefs", Map.of("download.default_directory", downloads.toString()));
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
    service =
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build();
    service.start();
    try {
      CommandInfo devTools =
          new CommandInfo("/session/:sessionId/goog/cdp/execute", HttpMethod.POST);
      driver =
          new RemoteWebDriver(
              new HttpCommandExecutor(Map.of(DEV_TOOLS, devTools), service.getUrl()), options);
    } catch (RuntimeException e) {
      service.stop();
      throw e;
    }
  }

  /** The first of a program's names that is on the PATH. */
  static File onPath(String... names) {
    Optional<Path> found =
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .flatMap(folder -> Arrays.stream(names).map(name -> Path.of(folder, name)))
            .filter(Files::isExecutable)
            .findFirst();
    if (found.isEmpty()) {
      String problem = names[0] + " is not on the PATH";
      assertThat(Boolean.getBoolean("aoc.requireBrowser")).withFailMessage(problem).isFalse();
      System.err.println("Skipping the browser tests: " + problem);
      abort(problem);
    }
    return found.orElseThrow().toFile();
  }

  /** Goes to an address. If only its fragment is new, the page follows it without loading again. */
  void open(String url) {
    actions().moveToLocation(0, 0).perform();
    driver.get(url);
    settle();
  }

  /** Loads an address afresh, in a window of the given size. */
  void load(String url, Screen screen) {
    driver.get("about:blank");
    resize(screen.width, screen.height);
    devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", screen == Screen.PHONE));
    driver.get(url);
    settle();
  }

  void resize(int width, int height) {
    devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Sends a command of the Chrome DevTools Protocol, for what WebDriver cannot do. */
  Object devTools(String command, Map<String, ?> parameters) {
    return new RemoteExecuteMethod(driver)
        .execute(DEV_TOOLS, Map.of("cmd", command, "params", parameters));
  }

  void back() {
    driver.navigate().back();
    settle();
  }

  void forward() {
    driver.navigate().forward();
    settle();
  }

  /** A part of the page's state, such as "seed". */
  String state(String name) {
    return (String)
        script(AT_REST + "return String((await import('./state.js')).state[arguments[0]])", name);
  }

  boolean isEnabled(String button) {
    return !"true".equals(find(button).getDomAttribute("aria-disabled"));
  }

  /** Where the middle of an element is in the window. */
  Point middleOf(String selector) {
    return point(
        script(
            AT_REST
                + """
                const { x, y, width, height } = document.querySelector(arguments[0]).getBoundingClientRect();
                return [Math.round(x + width / 2), Math.round(y + height / 2)];
                """,
            selector));
  }

  /** Clicks whatever is at a point of the window, as a mouse would, and scrolls nothing. */
  void clickAt(Point at) {
    actions().moveToLocation(at.x, at.y).click().perform();
  }

  /** Taps whatever is at a point of the window, as a finger would. */
  void tapAt(Point at) {
    actions()
        .setActivePointer(PointerInput.Kind.TOUCH, "finger")
        .moveToLocation(at.x, at.y)
        .click()
        .perform();
  }

  /** Presses keys, wherever the focus is. */
  void press(CharSequence... keys) {
    settle();
    actions().sendKeys(keys).perform();
  }

  void pressControlZ() {
    settle();
    actions().keyDown(Keys.CONTROL).sendKeys("z").keyUp(Keys.CONTROL).perform();
  }

  /** Replaces a field's text, and presses Enter. */
  void type(String field, String text) {
    find(field).sendKeys(Keys.chord(Keys.CONTROL, "a"), text, Keys.ENTER);
  }

  /** Pastes through the real clipboard. */
  void paste(String field, String text) {
    devTools(
        "Browser.grantPermissions",
        Map.of("permissions", List.of("clipboardReadWrite", "clipboardSanitizedWrite")));
    click(field);
    script("await navigator.clipboard.writeText(arguments[0])", text);
    find(field).sendKeys(Keys.chord(Keys.CONTROL, "v"));
  }

  /** Whether an element is whole inside the window, with nothing over its middle. */
  boolean inView(String selector) {
    return (Boolean)
        script(
            AT_REST
                + """
                const element = document.querySelector(arguments[0]);
                const { left, top, right, bottom, height } = element.getBoundingClientRect();
                return height > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 0.5
                  && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
                """,
            selector);
  }

  /** Whether a target on the canvas is inside the window, with nothing over it. */
  boolean targetInView(String target) {
    Point at = whereIs(target);
    return (Boolean)
        script(
            "return document.elementFromPoint(arguments[0], arguments[1])?.id === 'stage'",
            at.x,
            at.y);
  }

  /** Where a target on the canvas is in the window. */
  Point whereIs(String target) {
    return point(
        script(
            AT_REST
                + """
                    const { x, y } = (await import("./pointer.js")).centreOf(arguments[0]);
                    const { left, top } = document.getElementById("stage").getBoundingClientRect();
                    return [Math.round(left + x), Math.round(top + y)];
                    """,
            target));
  }

  private static Point point(Object pair) {
    List<?> at = (List<?>) pair;
    return new Point(((Number) at.get(0)).intValue(), ((Number) at.get(1)).intValue());
  }

  /** Scrolls no further than to a target on the canvas, and clicks it. Returns where that was. */
  Point clickTarget(String target) {
    script(
        AT_REST
            + """
            const centre = (await import("./pointer.js")).centreOf(arguments[0]);
            (await import("./scroll.js")).scrollToShow(centre);
            """,
        target);
    Point at = whereIs(target);
    clickAt(at);
    return at;
  }

  void reload() {
    driver.navigate().refresh();
    settle();
  }

  String url() {
    return driver.getCurrentUrl();
  }

  WebElement find(String selector) {
    settle();
    return driver.findElement(By.cssSelector(selector));
  }

  void click(String selector) {
    find(selector).click();
  }

  /** An element's text, with single spaces for all gaps. */
  String text(String selector) {
    Object text =
        script(AT_REST + "return document.querySelector(arguments[0]).innerText", selector);
    return text.toString().strip().replaceAll("[\\s\\u00a0]+", " ");
  }

  String total(String name) {
    return text("[data-total='" + name + "']");
  }

  Actions actions() {
    return new Actions(driver, Duration.ZERO);
  }

  /** Moves the mouse to a target on the canvas, such as the cell "1,2". */
  Actions pointAt(String target) {
    script(
        AT_REST + "scrollTo(0, (await import('./pointer.js')).centreOf(arguments[0]).y - 400)",
        target);
    Point at = whereIs(target);
    Actions actions = actions();
    actions.moveToLocation(at.x, at.y).perform();
    return actions;
  }

  /** The colour of the canvas at the middle of a target, as "r,g,b". */
  String colourAt(String target) {
    settle();
    return (String)
        script(
            """
            const { x, y } = (await import("./pointer.js")).centreOf(arguments[0]);
            const { canvas, pen } = await import("./stage.js");
            const density = canvas.width / canvas.clientWidth;
            return pen.getImageData(x * density, y * density, 1, 1).data.slice(0, 3).join();
            """,
            target);
  }

  /** Runs the body of an async function. */
  Object script(String body, Object... arguments) {
    return driver.executeScript("return (async () => {" + body + "})()", arguments);
  }

  /** The errors in the console since the last call. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .toList();
  }

  private void settle() {
    script(AT_REST);
  }

  @Override
  public void close() {
    try {
      driver.quit();
    } finally {
      service.stop();
    }
  }
}
