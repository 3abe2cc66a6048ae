package aoc.internal.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class InterruptionTest {
  /** Works until it is asked to stop, and then takes a moment to save. */
  static final class Search {
    private Search() {}

    public static void main(String[] args) throws InterruptedException {
      try (Interruption interruption = new Interruption(Duration.ofSeconds(30))) {
        System.out.println("searching");
        while (!interruption.happened()) {
          Thread.sleep(5);
        }
        Thread.sleep(100);
        System.out.println("saved");
      }
    }
  }

  @Test
  @Timeout(60)
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGTERM")
  void aSignalWaitsForTheWorkToBeSaved() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process search =
        new ProcessBuilder(
                java, "-cp", System.getProperty("java.class.path"), Search.class.getName())
            .start();
    try (BufferedReader out = search.inputReader(UTF_8)) {
      assertThat(out.readLine()).isEqualTo("searching");
      search.toHandle().destroy();
      assertThat(out.readLine()).isEqualTo("saved");
    } finally {
      search.destroyForcibly();
    }
  }
}
