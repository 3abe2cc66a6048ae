package aoc.internal.programs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AbsolutePathsTest {
  @TempDir Path temporary;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "ROOT/day1/in.txt"                        | "COPY/day1/in.txt"
          base = "ROOT"                             | base = "COPY"
          "ROOT-notes/in.txt"                       | "ROOT-notes/in.txt"
          "/backupROOT/in.txt"                      | "/backupROOT/in.txt"
          "/Users/nobody/code/2026/day1/in.txt"     | "COPY/day1/in.txt"
          "/home/nobody-at-all/advent/in.txt"       | "COPY/in.txt"
          "C:\\\\Users\\\\nobody\\\\advent\\\\a.in" | "COPY/a.in"
          "/home/nobody-at-all/.config/token"       | "/home/nobody-at-all/.config/token"
          "/usr/lib/day1/in.txt"                    | "/usr/lib/day1/in.txt"
          """)
  void onlyAPathIntoTheWorkspaceLeadsIntoTheCopy(String source, String expected)
      throws IOException {
    Path root = Files.createDirectories(temporary.resolve("advent/day1")).getParent();

    assertThat(
            new AbsolutePaths(new SourceTree(root))
                .redirected(source.replace("ROOT", "" + root), "COPY"))
        .isEqualTo(expected.replace("ROOT", "" + root));
  }
}
