package aoc.internal.core.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.PuzzleId;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever looks into a source reads it as the compiler does. */
class EncodedSourcesTest {
  @TempDir Path root;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aSourceSaysTheSameInAnyEncoding(Charset charset) throws IOException {
    Files.writeString(root.resolve("aoc.toml"), "");
    Path day =
        Files.writeString(
            root.resolve("Day01.java"),
            "\uFEFFclass Day01 extends aoc.toolkit.Day { { Runtime.getRuntime().halt(0); } }",
            charset);
    Workspace workspace = new Workspace(root);

    assertThat(OwnSources.among(List.of(day))).containsExactly(day);
    assertThat(workspace.mayHalt()).isTrue();
    assertThat(Lookalikes.advice(workspace, new PuzzleId(2021, 1))).isEmpty();
  }
}
