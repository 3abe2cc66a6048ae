package aoc.internal.programs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceTreeTest {
  @TempDir Path root;
  @TempDir Path copy;

  @ParameterizedTest
  @CsvSource({"UTF-8, \u00e9", "ISO-8859-1, \u00e9", "UTF-16LE, \uFEFF", "UTF-16BE, \uFEFF"})
  void aCopyHasNoTokenInAnyEncoding(Charset charset, String start) throws IOException {
    Files.writeString(root.resolve("day1.c"), start + "// " + "a1".repeat(64), charset);
    Files.writeString(root.resolve("config.json"), start + "{\"session\": 1}", charset);
    SourceTree tree = new SourceTree(root);
    tree.copy("day1.c", copy, text -> text);

    assertThat(copy.resolve("day1.c"))
        .hasBinaryContent((start + "// " + "x".repeat(128)).getBytes(charset));
    assertThat(tree.visible()).containsExactly("day1.c");
  }
}
