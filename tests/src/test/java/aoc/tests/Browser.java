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
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * Headless Chromium on the explorer's page. Whatever it reads, it reads once the page is at rest.
 */
final class Browser implements AutoCloseable {
  private static final String AT_REST =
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
      driver = new RemoteWebDriver(service.getUrl(), options, false);
    } catch (RuntimeException e) {
      service.stop();
      throw e;
    }
  }

  private static File onPath(String program) {
    Optional<Path> found =
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> Path.of(folder, program))
            .filter(Files::isExecutable)
            .findFirst();
    if (found.isEmpty()) {
      String problem = program + " is not on the PATH";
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
    settle();
    List<?> at =
        (List<?>)
            script(
                """
                const { x, y } = (await import("./pointer.js")).centreOf(arguments[0]);
                scrollTo(0, y - 400);
                const { left, top } = document.getElementById("stage").getBoundingClientRect();
                return [Math.round(left + x), Math.round(top + y)];
                """,
                target);
    Actions actions = actions();
    actions
        .moveToLocation(((Number) at.get(0)).intValue(), ((Number) at.get(1)).intValue())
        .perform();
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
