package aoc.internal.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
@Timeout(30)
class ChildTest {
  private static final String STARTS_A_SLEEPER = "sleep 60 & echo $!";

  @Test
  void neverSeesTheTokenOrTheKey() throws Exception {
    assertThat(System.getenv()).containsKeys("AOC_SESSION", "AOC_KEY");

    assertThat(Child.succeeds(shell("test -z \"$AOC_SESSION$AOC_KEY\""))).isTrue();
    assertThat(Child.succeeds(shell("exit 3"))).isFalse();
  }

  @Test
  void seesAParameterThatIsNamedKey() throws Exception {
    ProcessBuilder builder = shell("test \"$AOC_KEY\" = 7");
    builder.environment().put("AOC_KEY", "7");

    assertThat(Child.succeeds(builder)).isTrue();
  }

  @Test
  void closingKillsItWithItsChildren() throws Exception {
    long sleeper;
    try (Child child = new Child(shell(STARTS_A_SLEEPER + "; wait"))) {
      sleeper = printedPid(child);
    }

    awaitEnd(sleeper);
  }

  @Test
  void whatItLeftBehindOutlivesClosingButNotKilling() throws Exception {
    Child child = new Child(shell(STARTS_A_SLEEPER));
    long orphan = printedPid(child);
    child.process().waitFor();

    child.close();
    assertThat(runs(orphan)).isTrue();

    child.kill();
    awaitEnd(orphan);
  }

  @Test
  void aConditionKillsItAndNotItsSibling() throws Exception {
    try (Child child = new Child(shell("sleep 60"));
        Child sibling = new Child(shell("sleep 60"))) {
      child.killWhen(() -> true);

      assertThat(child.process().waitFor()).isNotZero();
      assertThat(child.wasKilled()).isTrue();
      assertThat(sibling.process().isAlive()).isTrue();
    }
  }

  private static ProcessBuilder shell(String script) {
    return new ProcessBuilder("sh", "-c", script);
  }

  private static long printedPid(Child child) throws IOException {
    return Long.parseLong(child.process().inputReader().readLine());
  }

  private static void awaitEnd(long pid) throws InterruptedException {
    while (runs(pid)) {
      Thread.sleep(10);
    }
  }

  /** In a container nobody may reap an orphan, which then stays as a zombie. */
  private static boolean runs(long pid) {
    try {
      return !Files.readString(Path.of("/proc/" + pid + "/stat")).contains(") Z");
    } catch (IOException gone) {
      return false;
    }
  }
}
