package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aoc.tests.Aoc.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;

class LauncherTest extends AtFullSpeed {
  /** A checkout whose Maven only logs its arguments and writes a program that echoes its own. */
  private void fakeCheckout() throws IOException {
    Files.copy(
        Aoc.CHECKOUT.resolve("aoc"),
        aoc.write("checkout/pom.xml", "").resolveSibling("aoc"),
        StandardCopyOption.COPY_ATTRIBUTES);
    aoc.write("checkout/group/module/pom.xml", "");
    aoc.write("checkout/group/module/src/main/A.java", "");
    aoc.write(
            "bin/mvn",
            """
        #!/bin/sh
        echo "$*" >> ../builds
        target=aoc-runner/dist/target
        mkdir -p $target/aoc/bin && touch $target/picocli.jar
        printf '#!/bin/sh\\necho "ran $1"' > $target/aoc/bin/aoc && chmod +x $target/aoc/bin/aoc
        """)
        .toFile()
        .setExecutable(true);
  }

  @Test
  void buildsOnFirstUseAndWhenSourcesChange() throws Exception {
    fakeCheckout();
    Run run =
        aoc.shell(
            "sh",
            """
        PATH=$PWD/bin:$PATH; ln -s ../checkout/aoc bin/link; source=checkout/group/module/src/main/A.java
        link 'a b'; link again; sleep 0.1; touch $source; link edited; sleep 0.1; rm $source; link deleted
        """);
    assertThat(run.out()).isEqualTo("ran a b\nran again\nran edited\nran deleted\n");
    assertThat(Files.readAllLines(aoc.folder.resolve("builds")))
        .extracting(line -> line.contains("clean"))
        .containsExactly(false, false, true);
  }

  @Test
  void saysWhatIsMissing() throws Exception {
    fakeCheckout();
    assertThat(aoc.shell("sh", "PATH=/nowhere checkout/aoc").err()).contains("Maven is missing");
    assertThat(aoc.shell("sh", "JAVA_HOME=/nowhere checkout/aoc").err())
        .contains("Java is missing");
    assertThat(aoc.shell("sh", "JAVA_HOME=/nowhere aoc").err()).contains("Java is missing");
  }

  @FullOnly
  @Test
  void theArchiveRunsAwayFromTheCheckoutAndLoadsLittle() throws Exception {
    aoc.environment.put("AOC_JAVA_OPTS", "-Xlog:class+load:file=classes.log");
    Run run =
        aoc.shell(
            "sh",
            "cd .. && tar xzf '"
                + Aoc.DISTRIBUTION
                + "'-*.tar.gz && ln -s aoc-*/bin/aoc link && ./link run 2020 17 --example --format plain");
    assertThat(run.out()).isEqualTo("112\n848\n");
    assertThat(aoc.scratch.resolve("classes.log"))
        .content()
        .containsPattern("picocli.CommandLine source: shared objects file")
        .doesNotContain("jackson", "java.net.http", "org.openjdk.jmh", "jsoup", "tomlj", "sat4j");
  }

  @Test
  void bashCompletesAndZshLoadsItsScript() throws Exception {
    // The bash 3.2 of macOS cannot source a pipe.
    assertThat(aoc.ok("completion --help").out()).contains("eval").doesNotContain("source");
    assertThat(
            aoc.shell(
                    "bash",
                    """
        eval "$(aoc completion bash)"; COMP_WORDS=(aoc run 2020 17 --engine stack); COMP_CWORD=5; _aoc; echo "${COMPREPLY[*]}"
        """)
                .out())
        .isEqualTo("stack-cache\n");
    assumeTrue(aoc.shell("sh", "command -v zsh").exit() == 0, "zsh is not installed");
    assertThat(
            aoc.shell(
                    "zsh",
                    """
        compdef() { :; }; compadd() { print $candidates; }; eval "$(aoc completion zsh)"; words=(aoc life ru); CURRENT=3; _aoc
        """)
                .out())
        .isEqualTo("run\n");
  }
}
