package aoc.internal.kit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.BadInputException;
import aoc.api.Input;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TextFileTest {
  private static final String CLEAN = "  a b \n\n\u00e9\n";
  private static final String WINDOWS = "\uFEFF" + CLEAN.replace("\n", "\r\n");

  static Stream<byte[]> readable() {
    return Stream.of(
        CLEAN.getBytes(UTF_8),
        WINDOWS.getBytes(UTF_8),
        WINDOWS.getBytes(UTF_16LE), // As PowerShell's ">" writes it.
        ("\uFEFF" + CLEAN).getBytes(UTF_16BE));
  }

  static Stream<byte[]> unreadable() {
    return Stream.of(
        CLEAN.getBytes(ISO_8859_1),
        "1\n2\n".getBytes(UTF_16LE),
        "1\n2\n".getBytes(UTF_16BE),
        Arrays.copyOf(WINDOWS.getBytes(UTF_16LE), 7),
        new byte[] {'P', 'K', 0, 0});
  }

  @ParameterizedTest
  @MethodSource("readable")
  void givesOneTextHoweverTheFileWasSaved(byte[] bytes) {
    assertThat(TextFile.decode(bytes).text()).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @MethodSource("readable")
  void savesAFileAsItWasSaved(byte[] bytes) {
    TextFile file = TextFile.of(bytes);
    assertThat(file.saving(file.withLineEnds(CLEAN))).isEqualTo(bytes);
  }

  @ParameterizedTest
  @MethodSource("unreadable")
  void namesAFileWhoseEncodingItWouldHaveToGuess(byte[] bytes, @TempDir Path folder)
      throws IOException {
    String file = Files.write(folder.resolve("day1.txt"), bytes).toString();
    assertThatThrownBy(() -> UserFiles.read(file, InputStream.nullInputStream()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(file, "save it as UTF-8");
  }

  @Test
  void refusesAnOversizedFile() {
    assertThatThrownBy(() -> TextFile.decode(new byte[Input.MAX_BYTES + 1]))
        .hasMessageContaining("16 MiB");
  }
}
