package aoc.internal.core.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.core.catalog.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A build that keeps classes of the one before must come out as a build from nothing does. */
class BuildCacheTest {
  @TempDir Path root;

  private final List<Problem> problems = new ArrayList<>();

  private Path build(String... namesAndTexts) throws IOException {
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      Files.writeString(
          root.resolve(namesAndTexts[i] + ".java"), "package p; " + namesAndTexts[i + 1]);
    }
    problems.clear();
    return new BuildCache(root, new Workspace(root).files(), List.of(), List.of())
        .classes(problems::add);
  }

  @Test
  void aChangeReachesEveryFileThatCouldSeeIt() throws IOException {
    Path first =
        build(
            "Base",
            "class Base { static final String WORD = \"old\"; }",
            "Middle",
            "class Middle extends Base {}",
            "User",
            "class User { String word = Middle.WORD; }",
            "Apart",
            "class Apart {}");
    Files.writeString(first.resolve("p/Apart.class"), "kept");

    Path second = build("Base", "class Base { static final String WORD = \"fresh\"; }");

    assertThat(second.resolve("p/User.class")).content(ISO_8859_1).contains("fresh");
    assertThat(second.resolve("p/Apart.class")).hasContent("kept");
  }

  @Test
  void aNewClassHidesAnImportedOneAndADeletedOneIsGone() throws IOException {
    build("User", "import java.util.*; class User { Object made = new Stack(); }");
    assertThat(build("Stack", "class Stack {}").resolve("p/User.class"))
        .content(ISO_8859_1)
        .contains("p/Stack");

    Files.delete(root.resolve("Stack.java"));
    Path last = build("Other", "class Other {}");

    assertThat(last.resolve("p/Stack.class")).doesNotExist();
    assertThat(last.resolve("p/User.class")).content(ISO_8859_1).contains("java/util/Stack");
  }

  @Test
  void aBrokenFileTakesItsUsersDownUntilItIsMended() throws IOException {
    build(
        "Util",
        "class Util { static int one() { return 1; } }",
        "User",
        "class User { int one = Util.one(); }");

    assertThat(build("Util", "class Util { oops }").resolve("p/User.class")).doesNotExist();
    assertThat(problems).hasSize(2);
    assertThat(
            build("Util", "class Util { static int one() { return 2; } }").resolve("p/User.class"))
        .exists();
    assertThat(problems).isEmpty();
  }
}
