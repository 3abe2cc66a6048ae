package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;

/** Builds plugin jars. */
final class Jars {
  private Jars() {}

  /**
   * Compiles sources, given by class name, and lists some as providers of a service; then drops
   * some classes.
   */
  static Path build(
      Path jar,
      Map<String, String> sources,
      String service,
      List<String> providers,
      String... dropped)
      throws IOException {
    Path classes = Files.createTempDirectory(jar.getParent(), "classes");
    List<String> javac =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-d",
                classes.toString(),
                "-cp",
                System.getProperty("java.class.path")));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      javac.add(
          Files.writeString(classes.resolve(source.getKey() + ".java"), source.getValue())
              .toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, javac.toArray(String[]::new)))
        .isZero();
    for (String name : dropped) {
      Files.delete(classes.resolve(name + ".class"));
    }
    Files.write(
        Files.createDirectories(classes.resolve("META-INF/services")).resolve(service), providers);
    assertThat(
            java.util.spi.ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), "."))
        .isZero();
    return jar;
  }
}
