package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Browser.Screen;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Tests that share one explorer, and one browser that has its key. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class InChromium {
  /** Downloads go here. */
  Path scratch;

  Browser page;
  Explorer server;

  /** The store is empty, unless this fills it. */
  void fillStore(Aoc aoc) throws Exception {}

  @BeforeAll
  void start(@TempDir Path folder) throws Exception {
    scratch = folder;
    page = new Browser(scratch);
    Aoc aoc = new Aoc(scratch);
    fillStore(aoc);
    server = Explorer.start(aoc);
    page.open(server.address());
  }

  @AfterAll
  void stop() {
    if (server != null) {
      server.close();
    }
    if (page != null) {
      page.close();
    }
  }

  @AfterEach
  void checkConsole() {
    assertThat(page.errors()).allMatch(error -> error.contains("status of 400"));
  }

  void load(String fragment, Screen screen) {
    page.load(server.link(fragment), screen);
  }
}
