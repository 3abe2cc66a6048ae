package aoc.internal.programs.language;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.programs.SourceTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradleBuildTest {
  @TempDir Path root;

  @Test
  void readsVersionsFromPropertiesAndFromTheCatalog() throws IOException {
    Files.writeString(root.resolve("gradle.properties"), "oneVersion=1.5\n");
    Files.writeString(
        Files.createDirectories(root.resolve("gradle")).resolve("libs.versions.toml"),
        "[versions]\nsecond = \"2\"\n[libraries]\nlib-two = { module = \"g:two\", version.ref = \"second\" }\n");
    Files.writeString(
        Files.createDirectories(root.resolve("days")).resolve("build.gradle"),
        "dependencies {\n  implementation \"g:one:$oneVersion\"\n  implementation(libs.lib.two)\n}\n");

    assertThat(new GradleBuild(new SourceTree(root), "days/Day01.java").libraries())
        .containsExactly("g:one:1.5", "g:two:2");
  }
}
