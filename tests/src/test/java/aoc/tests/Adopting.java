package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * Tests of {@code aoc adopt} on invented repositories. Their days solve an invented puzzle, whose
 * input is one number to a line: part 1 is the sum, and part 2 the product. A mock of the site
 * listens throughout, and must receive nothing.
 */
abstract class Adopting extends EndToEnd {
  static final String MINE = "101\n202\n";

  final List<String> received = new CopyOnWriteArrayList<>();
  String siteUrl;
  private HttpServer site;

  @BeforeEach
  void listen() throws IOException {
    site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    site.createContext(
        "/",
        exchange -> {
          received.add(exchange.getRequestURI().toString());
          exchange.sendResponseHeaders(200, -1);
          exchange.close();
        });
    site.start();
    siteUrl = "http://127.0.0.1:" + site.getAddress().getPort();
    aoc.environment.put("AOC_SITE_URL", siteUrl);
  }

  @AfterEach
  void hasReceivedNothing() {
    site.stop(0);
    assertThat(received).isEmpty();
  }

  /** Stores an input of days 1 to {@code days}, with its answers. */
  void know(int days) throws Exception {
    Path inputs = Files.createDirectories(aoc.scratch.resolve("inputs"));
    StringBuilder table = new StringBuilder("day\tpart1\tpart2\n");
    for (int day = 1; day <= days; day++) {
      Files.writeString(inputs.resolve("day" + day + ".txt"), MINE);
      table.append(day).append("\t303\t20402\n");
    }
    aoc.ok("input import --year 2026", inputs);
    aoc.ok("answer import --year 2026", Files.writeString(aoc.scratch.resolve("known.tsv"), table));
  }

  String answersToAnotherInput(int day) throws Exception {
    return aoc.ok(
            "run 2026 " + day + " --engine adopted --format plain --input",
            Files.writeString(aoc.scratch.resolve("other"), "5\n7\n"))
        .out();
  }

  /** Adopts the folder, and holds each of its days to an input that adoption has not seen. */
  void adoptsAll(int days) throws Exception {
    know(days);
    assertThat(aoc.ok("adopt . 2026 --yes").out())
        .contains("Adopted " + 2 * days + " of " + 2 * days)
        .doesNotContain("differing");
    for (int day = 1; day <= days; day++) {
      assertThat(answersToAnotherInput(day)).as("day %d", day).isEqualTo("12\n35\n");
    }
  }

  String manifest() throws IOException {
    return Files.readString(aoc.folder.resolve("aoc.toml"));
  }

  /** Puts a shell script before any program of that name. */
  void replaceTool(String name, String script) throws IOException {
    Path tool = aoc.write("../tools/" + name, "#!/bin/sh\n" + script + "\n").normalize();
    assertThat(tool.toFile().setExecutable(true)).isTrue();
    aoc.environment.put("PATH", tool.getParent() + ":" + aoc.environment.get("PATH"));
  }
}
