package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The program, in surroundings that are set up wrongly. */
class EnvironmentTest extends EndToEnd {
  @Test
  void aBundledJarGivenAsAPluginGetsAWarningAndNoCrash() throws Exception {
    Path jar =
        Aoc.DISTRIBUTION
            .resolve("lib")
            .resolve(
                "aoc-ships-"
                    + aoc.ok("--version").out().strip().substring("aoc ".length())
                    + ".jar");
    assertThat(aoc.ok("ships search --velocity c/4d --width 3 --plugin", jar).err())
        .contains("aoc hides its own copy from plugins")
        .doesNotContain("crashed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"LANG=xx_XX.UTF-8", "LC_ALL=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX", "LANG=C"})
  void opensAFileWithAnAccentInAnyLocale(String locale) throws Exception {
    Aoc.Run run =
        aoc.shell(
            "sh",
            """
            unset LANG LC_ALL LC_CTYPE
            name=$(printf '\\303\\251.txt')
            echo 1 >"$name"
            %s aoc input add 2021 1 "$name"
            status=$?
            rm "$name"
            exit $status
            """
                .formatted(locale));
    assertThat(run.exit()).as("%s", run).isZero();
  }

  @Test
  void aDamagedStartupArchiveIsPassedOverInSilence() throws Exception {
    String damage =
        "head -c 5000000 '%s/cache/classes.jsa' >short.jsa; echo junk >junk.jsa"
            .formatted(Aoc.DISTRIBUTION);
    assertThat(aoc.shell("sh", damage).err()).isEmpty();
    for (String archive : List.of("short.jsa", "junk.jsa")) {
      aoc.environment.put("AOC_JAVA_OPTS", "-XX:SharedArchiveFile=" + archive);
      Run run = aoc.ok("run 2020 17 --example --format plain");
      assertThat(run.out() + run.err()).isEqualTo("112\n848\n");
    }
  }

  /**
   * The cache folder is used only by a read-only install, which root cannot have; so read a trace.
   */
  @Test
  void ignoresARelativeCacheFolder() throws Exception {
    String trace = "HOME=$PWD XDG_CACHE_HOME=%s sh -x \"$(command -v aoc)\" --version";
    assertThat(aoc.shell("sh", trace.formatted("$PWD/absolute")).err()).contains("/absolute/aoc");
    assertThat(aoc.shell("sh", trace.formatted("relative")).err())
        .contains("/.cache/aoc")
        .doesNotContain("relative/aoc");
  }
}
