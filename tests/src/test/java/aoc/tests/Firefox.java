package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openqa.selenium.Keys;
import org.openqa.selenium.bidi.Command;
import org.openqa.selenium.bidi.Connection;
import org.openqa.selenium.remote.http.ClientConfig;
import org.openqa.selenium.remote.http.HttpClient;

/**
 * Headless Firefox. It speaks WebDriver BiDi itself, so it needs no geckodriver, which Debian
 * lacks.
 */
final class Firefox implements AutoCloseable {
  private static final Pattern LISTENING = Pattern.compile("BiDi listening on (ws://\\S+)\\R");

  /** With no names resolved, it reaches nothing but the explorer. */
  private static final String PREFERENCES =
      """
      user_pref("network.dns.disabled", true);
      user_pref("network.proxy.type", 0);
      user_pref("network.trr.mode", 5);
      user_pref("network.captive-portal-service.enabled", false);
      user_pref("network.connectivity-service.enabled", false);
      user_pref("browser.download.folderList", 2);
      user_pref("browser.download.dir", "%s");
      user_pref("browser.download.alwaysOpenPanel", false);
      """;

  private final Process process;
  private final Connection connection;
  private final Object tab;

  /** Skips the test if there is no Firefox, unless {@code aoc.requireBrowser} is set. */
  Firefox(Path profile, Path downloads) throws Exception {
    String program = Browser.onPath("firefox", "firefox-esr").toString();
    Files.writeString(profile.resolve("user.js"), PREFERENCES.formatted(downloads));
    Path log = profile.resolve("output.txt");
    ProcessBuilder builder =
        new ProcessBuilder(
            program,
            "--headless",
            "--no-remote",
            "--remote-debugging-port=0",
            "--profile",
            profile.toString());
    builder.environment().put("HOME", profile.toString());
    process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      Aoc.await(() -> !process.isAlive() || LISTENING.matcher(Files.readString(log)).find());
      Matcher listening = LISTENING.matcher(Files.readString(log));
      assertThat(listening.find()).as(Files.readString(log)).isTrue();
      URI session = URI.create(listening.group(1) + "/session");
      HttpClient client =
          HttpClient.Factory.createDefault()
              .createClient(ClientConfig.defaultConfig().baseUri(session));
      connection = new Connection(client, session.toString());
      send("session.new", Map.of("capabilities", Map.of()));
      tab = send("browsingContext.create", Map.of("type", "tab")).get("context");
      send(
          "script.addPreloadScript",
          Map.of(
              "contexts",
              List.of(tab),
              "functionDeclaration",
              """
              () => {
                window.errors = [];
                addEventListener("error", (event) => errors.push(event.message ?? "a file did not load"), true);
                addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
              }
              """));
    } catch (Exception | AssertionError e) {
      process.destroy();
      throw e;
    }
  }

  /** Waits until the page is at rest: only then has it stored the key that later pages need. */
  void open(String url) {
    send("browsingContext.navigate", Map.of("context", tab, "url", url, "wait", "complete"));
    read("document.title");
  }

  /**
   * The value of an expression as text, once the page is at rest. Fails if any script has thrown.
   */
  String read(String expression) {
    String body =
        Browser.AT_REST
            + "if (errors.length) throw errors.join(); return String("
            + expression
            + ")";
    Map<?, ?> reply =
        send(
            "script.evaluate",
            Map.of(
                "expression",
                "(async () => {" + body + "})()",
                "target",
                Map.of("context", tab),
                "awaitPromise",
                true));
    assertThat(reply.get("type")).as("%s", reply).isEqualTo("success");
    return (String) ((Map<?, ?>) reply.get("result")).get("value");
  }

  /** Scrolls to an element, and clicks it with the mouse. */
  void click(String selector) {
    String middle =
        """
        ((element) => {
          element.scrollIntoView({ block: "center" });
          const { x, y, width, height } = element.getBoundingClientRect();
          return [x + width / 2, y + height / 2].map(Math.round);
        })(document.querySelector("%s"))
        """;
    String[] at = read(middle.formatted(selector)).split(",", -1);
    perform(
        "pointer",
        List.of(
            Map.of("type", "pointerMove", "x", Integer.valueOf(at[0]), "y", Integer.valueOf(at[1])),
            Map.of("type", "pointerDown", "button", 0),
            Map.of("type", "pointerUp", "button", 0)));
  }

  /** Presses a letter with Control held. */
  void pressControl(String letter) {
    String control = Keys.CONTROL.toString();
    perform(
        "key",
        List.of(
            Map.of("type", "keyDown", "value", control),
            Map.of("type", "keyDown", "value", letter),
            Map.of("type", "keyUp", "value", letter),
            Map.of("type", "keyUp", "value", control)));
  }

  private void perform(String device, List<Map<String, ?>> actions) {
    Map<String, ?> source = Map.of("type", device, "id", device, "actions", actions);
    send("input.performActions", Map.of("context", tab, "actions", List.of(source)));
  }

  private Map<?, ?> send(String method, Map<String, Object> parameters) {
    return connection.sendAndWait(
        new Command<Map<?, ?>>(method, parameters, Map.class), Duration.ofMinutes(1));
  }

  @Override
  public void close() {
    try {
      connection.close();
    } finally {
      // Its profile can be deleted only once nothing writes to it.
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().onExit().join();
    }
  }
}
