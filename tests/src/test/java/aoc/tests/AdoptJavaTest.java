package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Java projects as people have them. Maven gets its plugins and libraries from folders. */
@FullOnly
class AdoptJavaTest extends Adopting {
  private static final String MAIN =
      """
      public static void main(String[] args) {
        long[] numbers = new java.util.Scanner(System.in).tokens().mapToLong(Long::parseLong).toArray();
        System.out.println(%s);
        System.out.println(numbers[0] * numbers[1]);
      }
      """;
  private static final String USES_SUMS = MAIN.formatted("sums.Sums.of(numbers)");
  private static final String SUMS = "<groupId>invented</groupId><artifactId>sums</artifactId>";

  private static String pom(String artifact, String rest) {
    return "<project><modelVersion>4.0.0</modelVersion><groupId>invented</groupId><artifactId>%s</artifactId><version>3.1</version>%s</project>"
        .formatted(artifact, rest);
  }

  private static String needing(String dependency) {
    return "<dependencies><dependency>" + dependency + "</dependency></dependencies>";
  }

  /** Publishes the library "sums", and a parent POM that knows its version. */
  private void publish() throws Exception {
    Path plugins = Path.of(System.getProperty("aoc.localRepository"));
    require(
        "Maven's help and dependency plugins",
        "cd '%s/org/apache/maven/plugins' && ls maven-help-plugin/3.5.1/*.jar maven-dependency-plugin/3.8.1/*.jar"
            .formatted(plugins));
    aoc.write(
        "../remote/invented/parent/3.1/parent-3.1.pom",
        pom(
            "parent",
            "<packaging>pom</packaging><dependencyManagement>"
                + needing(SUMS + "<version>3.1</version>")
                + "</dependencyManagement>"));
    aoc.write(
        "../remote/invented/sums/maven-metadata.xml",
        "<metadata><versioning><versions><version>3.1</version><version>4.0</version></versions></versioning></metadata>");
    Jars.build(
        aoc.write("../remote/invented/sums/3.1/sums-3.1.pom", pom("sums", ""))
            .resolveSibling("sums-3.1.jar"),
        Map.of(
            "Sums",
            "package sums; public class Sums { public static long of(long[] n) { return n[0] + n[1]; } }"),
        "none",
        List.of());
    Path settings =
        aoc.write(
            "../settings.xml",
            """
            <settings>
              <localRepository>%s</localRepository>
              <mirrors><mirror><id>plugins</id><mirrorOf>*,!invented</mirrorOf><url>%s</url></mirror></mirrors>
              <profiles><profile><id>test</id><repositories>
                <repository><id>invented</id><url>%s</url></repository>
              </repositories></profile></profiles>
              <activeProfiles><activeProfile>test</activeProfile></activeProfiles>
            </settings>
            """
                .formatted(
                    aoc.scratch.resolve("local"),
                    plugins.toUri(),
                    aoc.scratch.resolve("remote").toUri()));
    String maven = aoc.shell("sh", "command -v mvn").out().strip();
    replaceTool(
        "mvn",
        "MAVEN_OPTS=-XX:TieredStopAtLevel=1 exec '%1$s' -gs '%2$s' -s '%2$s' \"$@\""
            .formatted(maven, settings));
  }

  @Test
  void compilesASiblingModuleAndTakesVersionsFromAnOutsideParent() throws Exception {
    publish();
    String parent =
        "<parent><groupId>invented</groupId><artifactId>parent</artifactId><version>3.1</version><relativePath/></parent>";
    aoc.write(
        "pom.xml",
        pom(
            "all",
            "<packaging>pom</packaging><modules><module>2026</module><module>helpers</module></modules>"));
    aoc.write("helpers/pom.xml", pom("helpers", parent + needing(SUMS)));
    aoc.write(
        "helpers/src/main/java/help/Help.java",
        "package help; public class Help { public static long sum(long[] n) { return sums.Sums.of(n); } }");
    aoc.write(
        "2026/pom.xml",
        pom(
            "year",
            needing(
                    "<groupId>invented</groupId><artifactId>helpers</artifactId><version>${project.version}</version>")
                + "<build><extensions><extension><groupId>never</groupId><artifactId>loaded</artifactId><version>1</version></extension></extensions></build>"));
    aoc.write(
        "2026/src/main/java/days/Day01.java",
        "package days; public class Day01 {" + MAIN.formatted("help.Help.sum(numbers)") + "}");

    adoptsAll(1);

    assertThat(manifest()).contains("libraries = [\"invented:sums:3.1\"]");
  }

  @Test
  void takesJBangsLibrariesAndAClassThatIsNotNamedAfterItsFile() throws Exception {
    publish();
    aoc.write("day01.java", "//DEPS invented:sums:3.1\npublic class Sonar {" + USES_SUMS + "}");
    aoc.write(
        "day02.java", "public class Sonar {" + MAIN.formatted("numbers[0] + numbers[1]") + "}");

    adoptsAll(2);
  }

  @Test
  void takesGradlesOpenVersionsAndDoesWithoutALibraryThatCannotBeHad() throws Exception {
    publish();
    aoc.write(
        "build.gradle",
        "dependencies {\n  implementation 'invented:sums:3.+'\n  implementation 'invented:unused:3.+'\n}\n");
    aoc.write("src/Day01.java", "public class Day01 {" + USES_SUMS + "}");

    adoptsAll(1);

    assertThat(manifest()).contains("invented:sums:3.+").doesNotContain("unused");
  }

  @Test
  void callsPartsThatTakeAParsedOrAWrappedInputAndNoOtherYearsDay() throws Exception {
    aoc.write(
        "app/year26/Day01.java",
        """
        package app.year26;
        import java.util.List;
        class Day01 {
          List<String> parseInput(String text) { return text.lines().map(line -> "#" + line).toList(); }
          long partOne(List<String> tags) { return at(tags, 0) + at(tags, 1); }
          long partTwo(List<String> tags) { return at(tags, 0) * at(tags, 1); }
          long at(List<String> tags, int i) { return Long.parseLong(tags.get(i).substring(1)); }
        }
        """);
    aoc.write(
        "app/year26/Day02.java",
        """
        package app.year26;
        class Day02 {
          record Sheet(java.util.List<Long> numbers) {}
          static class Reply { final long value; Reply(long value) { this.value = value; } }
          Reply part1(Sheet sheet) { return new Reply(sheet.numbers().get(0) + sheet.numbers().get(1)); }
          Reply part2(Sheet sheet) { return new Reply(sheet.numbers().get(0) * sheet.numbers().get(1)); }
        }
        """);
    aoc.write(
        "app/Day02.java",
        "package app; public class Day02 {" + MAIN.formatted("numbers[0] + numbers[1]") + "}");

    adoptsAll(2);

    assertThat(manifest()).contains("app/year26/Day{dd}.java").doesNotContain("app/Day02");
  }
}
