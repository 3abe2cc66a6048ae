package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.io.File;
import java.nio.file.Path;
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
  void aFileThatIsNoArchiveIsPassedOverInSilence() throws Exception {
    aoc.write("junk.jsa", "junk");
    aoc.environment.put("AOC_JAVA_OPTS", "-XX:SharedArchiveFile=junk.jsa");
    Run run = aoc.ok("run 2020 17 --example --format plain");
    assertThat(run.out() + run.err()).isEqualTo("112\n848\n");
  }

  @Test
  void anArchiveIsMadeOnceAndAgainIfItWasWrittenTo() throws Exception {
    aoc.write("jdk/release", "");
    aoc.write("jdk/bin/java", "#!/bin/sh\ncase $* in *StartupArchive*) echo made >&2 ;; esac\n")
        .toFile()
        .setExecutable(true);
    aoc.write("copy/build.txt", "1 1\n");
    File archive = aoc.write("copy/cache/classes.jsa", "").toFile();
    aoc.shell("sh", "cp -R '" + Aoc.DISTRIBUTION + "/bin' copy");
    String launch = "JAVA_HOME=$PWD/jdk copy/bin/aoc";
    assertThat(aoc.shell("sh", launch).err()).isEqualTo("made\n");
    assertThat(aoc.shell("sh", launch).err()).isEmpty();

    archive.setLastModified(System.currentTimeMillis() + 60_000);
    assertThat(aoc.shell("sh", launch).err()).isEqualTo("made\n");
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
