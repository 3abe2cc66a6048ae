package aoc.internal.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.core.catalog.Scope;
import aoc.internal.core.catalog.Setup;
import aoc.internal.site.Timekeeper;
import aoc.internal.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of a file that changed while a run was going on. */
class ChangesTest implements Timekeeper {
  private Instant now = Instant.EPOCH;
  private Path file;
  private Changes changes;

  @BeforeEach
  void changeAFileDuringALongRun(@TempDir Path root, @TempDir Path home) throws IOException {
    Files.writeString(root.resolve("aoc.toml"), "");
    file = Files.createFile(root.resolve("notes.txt"));
    Setup setup = new Setup(home, "default", List.of(), Optional.of(root), Scope.parse(null, null));
    changes = new Changes(setup, Store.open(home), Optional.empty(), this);
    changes.runBegan();
    assertThat(aChangeCounts()).isFalse();
    sleep(Duration.ofMinutes(1));
    changes.runEnded();
  }

  @Test
  void itCountsAgainOnceItHasComeToRest() throws IOException {
    sleep(Duration.ofSeconds(2));
    assertThat(changes.happened()).isFalse();

    assertThat(aChangeCounts()).isTrue();
  }

  @Test
  void aLogThatGoesOnAfterTheRunStartsNoOther() throws IOException {
    for (int line = 0; line < 10; line++) {
      sleep(Duration.ofMillis(500));
      assertThat(changes.happened()).isFalse();
      assertThat(aChangeCounts()).isFalse();
    }
  }

  private boolean aChangeCounts() throws IOException {
    Files.writeString(file, "more\n", StandardOpenOption.APPEND);
    return changes.happened();
  }

  @Override
  public Instant now() {
    return now;
  }

  @Override
  public void sleep(Duration duration) {
    now = now.plus(duration);
  }
}
