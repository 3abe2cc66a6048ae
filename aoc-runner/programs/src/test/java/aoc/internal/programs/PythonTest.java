package aoc.internal.programs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PythonTest {
  @ParameterizedTest
  @CsvSource({
    "a/python b/python3, python3",
    "a/py b/python, python",
    "WindowsApps/python3 b/py, py",
    "WindowsApps/python3, python3",
    "a/ruby, python3"
  })
  void takesTheBestNameOnThePath(String installed, String expected, @TempDir Path root)
      throws IOException {
    StringJoiner searchPath = new StringJoiner(File.pathSeparator);
    for (String name : installed.split(" ", -1)) {
      Path program = root.resolve(name);
      searchPath.add(Files.createDirectories(program.getParent()).toString());
      Files.createFile(program).toFile().setExecutable(true);
    }
    assertThat(Python.find(searchPath.toString())).isEqualTo(expected);
  }
}
