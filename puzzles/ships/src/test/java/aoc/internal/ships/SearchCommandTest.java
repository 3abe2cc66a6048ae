package aoc.internal.ships;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Command;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.internal.ships.table.TableEngine;
import aoc.ships.api.Monitor;
import aoc.ships.api.Rule;
import aoc.ships.api.Search;
import aoc.ships.api.Shape;
import aoc.ships.api.ShipEngine;
import aoc.ships.api.Velocity;
import aoc.testkit.CommandTester;
import aoc.testkit.CommandTester.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchCommandTest {
  private final CommandTester ships = CommandTester.of(new ShipsCommand()).format(Format.JSON);

  @TempDir private Path folder;

  /** A stranger's engine, which reports these ships and claims to have looked everywhere. */
  private record Claims(String id, List<Shape> ships) implements ShipEngine {
    @Override
    public Ending search(Search search, Monitor monitor) {
      ships.forEach(monitor::ship);
      return Ending.EXHAUSTED;
    }
  }

  /** Searches in a process of its own, to be killed. */
  public static void main(String[] args) {
    CommandTester.of(new ShipsCommand()).run(args);
  }

  @Test
  void plainOutputIsOnlyDistinctShips() {
    ships.format(Format.PLAIN);
    Outcome outcome = search("--velocity 2c/4 --width 7 --count 3");
    assertThat(outcome.status()).isEqualTo(ExitStatus.OK);
    assertThat(outcome.out().split("(?<=!\n)", 0))
        .hasSize(3)
        .doesNotHaveDuplicates()
        .allSatisfy(
            rle -> Oracle.assertFlies(Oracle.shape(rle), Rule.LIFE, Velocity.parse("2c/4")));
  }

  @Test
  void noneComesWithTheLongestPartial() {
    Outcome outcome = search("--velocity c/3o --width 4 --symmetry even --engine all");
    assertThat(outcome.status()).isEqualTo(ExitStatus.FAILED);
    assertThat(outcome.out())
        .startsWith("{\"status\":\"none\",\"ships\":[]")
        .contains("\"engine\":\"sat\",\"status\":\"none\"", "\"partial\":\"x = ");
  }

  @Test
  void aTimeoutIsUnknownAndCanBeResumedFromTheFileAlone() {
    Path file = folder.resolve("c6");
    Outcome stopped = search("-v c/6 -w 6 -s even --timeout 0.01 --checkpoint", file);
    assertThat(stopped.status()).isEqualTo(ExitStatus.FAILED);
    assertThat(stopped.out()).startsWith("{\"status\":\"unknown\"");
    assertThat(search("-v c/6 -w 6 -s even --checkpoint", file).err()).contains("add --resume");
    assertThat(search("-w 7 --resume", file).err()).contains("another search: its --width is 6");
    assertThat(search("--resume", file).out()).startsWith("{\"status\":\"none\"");
  }

  /** The kill comes once the checkpoint has so many bytes, which is part of the way through. */
  @ParameterizedTest
  @CsvSource({
    "-v c/5 -w 6 -s even -r B3678/S34678, 600",
    "-v 2c/4 -w 5 --fixed-strip --solver sat4j --lookahead 6 --threads 1, 400"
  })
  @Timeout(60)
  void aKilledSearchResumesToThePlainVerdict(String options, int bytes)
      throws IOException, InterruptedException {
    Path file = folder.resolve("killed");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), getClass().getName()));
    command.addAll(args(options + " --checkpoint-every 0.05 --checkpoint", file));
    Process process = new ProcessBuilder(command).start();
    try {
      while (!Files.exists(file) || Files.size(file) < bytes) {
        Thread.sleep(5);
      }
    } finally {
      process.destroyForcibly().waitFor();
    }
    assertThat(search("--timeout 0.000001 --resume", file).out())
        .startsWith("{\"status\":\"unknown\"")
        .doesNotContain("\"nodes\":0,");
    assertThat(search(options + " --resume", file).out()).startsWith("{\"status\":\"found\"");
  }

  @Test
  void aDamagedCheckpointIsRefused() throws IOException {
    Path file = folder.resolve("damaged");
    search("-v c/3 -w 4 --checkpoint", file);
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length - 3));
    Outcome outcome = search("--resume", file);
    assertThat(outcome.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(outcome.err()).contains("damaged or cut short");
  }

  @Test
  void differingVerdictsFail() {
    ships.service(new Claims("blind", List.of()));
    Outcome outcome = search("-v 2c/4 -w 5 --engine all --solver sat4j");
    assertThat(outcome.status()).isEqualTo(ExitStatus.FAILED);
    assertThat(outcome.out())
        .contains("\"disagreement\":true", "table says found", "blind says none");
  }

  @Test
  void aFalseShipIsNeverPrinted() {
    ships.service(new Claims("liar", List.of(Oracle.shape("3o!"))));
    assertThatThrownBy(() -> search("-v c/2 -w 3 --engine liar"))
        .hasMessageContaining("no c/2 ship");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -v 2c/3 -w 5 | speed limit is c/2
          -v c/3d -w 5 | c/4 diagonally
          -v c/2d -w 5 -r B3/S45 | c/3 diagonally
          -v 2c/1 -w 5 -r B2/S | nothing outruns c
          -v c/2 -w 5 -r B4/S23 | without B2 or B3
          -v 0c/4 -w 5 | at least one cell
          -v fast -w 5 | write it like 2c/5
          -v c/4 -w 5 -r B03/S23 | with B0
          -v c/4 -w 5 -r B1/S | with B1
          -v c/4 -w 5 -r B3/S2z | there is no 2z
          -v c/4 -w 5 -r B1c/S | with B1c
          -v c/4 -w 5 -r 345/2/4 | Generations
          -v c/4 -w 5 -r B3-i/S23 | bounding box
          -v c/4 -w 5 -r B3-a/S23 | bounding diamond
          -v 2c/3 -w 5 -r B2-a3/S23 | without B1e or B2a
          -v c/4 -w 30 | beyond memory
          -v c/4 -w 12 --memory 50M | needs at least
          -v c/4 -w 0 | the width must be
          -v c/4 | missing --width
          -v c/4d -w 5 --engine table | orthogonal ships only
          -v (2,1)c/6 -w 5 -s odd | no mirrored strips
          -v c/4 -w 5 --engine table --solver sat4j | are for --engine sat
          -v c/4 -w 5 --engine tabel | did you mean 'table'
          -v c/4 -w 5 --shard 0/4 | the shard must be from 1 to 4
          -v c/4 -w 5 --solver minisat | no solver 'minisat'
          -v c/4 -w 5 --checkpoint-every 9 | needs --checkpoint FILE
          """)
  void badRequestsAreRefusedWithTheReason(String options, String reason) {
    Outcome outcome = search(options);
    assertThat(outcome.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(outcome.err()).contains(reason);
  }

  private Outcome search(String options, Path... files) {
    return ships.run(args(options, files).toArray(String[]::new));
  }

  private static List<String> args(String options, Path... files) {
    return Stream.concat(
            Stream.of(("search " + options).split(" ", -1)), Stream.of(files).map(Path::toString))
        .toList();
  }

  @Test
  void aTimeoutOfZeroIsNoLimit() {
    assertThat(search("-v c/3 -w 4 -s even --timeout 0").out()).contains("no ship of any length");
  }

  @Test
  void anEngineWhoseNameIsTakenIsLeftOutWithAWarning() {
    Outcome outcome =
        CommandTester.of(new ShipsCommand())
            .service(new TableEngine())
            .run("search", "-v", "2c/4", "-w", "5");
    assertThat(outcome.status()).isEqualTo(ExitStatus.OK);
    assertThat(outcome.err()).contains("warning", "'table' is taken by");
  }

  @Test
  void anEngineThatKnowsOnlyCountsIsNeverHandedAnIsotropicRule() {
    ShipEngine released =
        new ShipEngine() {
          @Override
          public String id() {
            return "counts";
          }

          @Override
          public Optional<String> refusal(Search search) {
            throw new AssertionError("asked about " + search);
          }

          @Override
          public Ending search(Search search, Monitor monitor) {
            throw new AssertionError("given " + search);
          }
        };
    ships.service(released);
    String space = "-v c/3 -w 3 -r B3/S2-i34q --solver sat4j --engine ";
    assertThat(search(space + "counts").status()).isEqualTo(ExitStatus.BAD_INPUT);
    Outcome all = search(space + "all");
    assertThat(all.err()).contains("the counts engine cannot do this search", "only Life-like");
    assertThat(all.out()).contains("\"table\",\"status\":\"none\"", "\"sat\",\"status\":\"none\"");
  }

  @Test
  void rulesThatDifferByAMinusHaveTheirOwnCheckpoints() {
    assertThat(
            Stream.of("B3/S2-i", "B3/S2i")
                .map(rule -> Map.of("rule", rule, "velocity", "c/4", "width", "5"))
                .map(
                    given ->
                        SpaceOptions.fileName(
                            SpaceOptions.completed(given, /* solverOptions= */ false))))
        .doesNotHaveDuplicates();
  }

  /**
   * The command simulates each ship and drops repeats, so these are six ships, whatever the engine.
   */
  @Test
  void countKeepsShipsThatShareATail() {
    assertThat(search("-v c/2 -w 5 -s even -r B368/S02358 --threads 1 --count 6").out())
        .contains("6 ships of");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-v 3c/3 -w 5 -r B247/S6", "-v 3c/3 -w 3 -s even -r B247/S0"})
  void aShipAtTheSpeedOfLightEndsOnlyWhenAllItsGenerationsHave(String space) {
    assertThat(search(space + " --threads 1 --count 200").out()).contains("\"exhausted\":true");
  }

  @Test
  void theSearchStopsWhenItsOutputIsClosed(@TempDir Path place) {
    Command command = new Unread(new ShipsCommand());
    Outcome outcome =
        CommandTester.of(command)
            .format(Format.PLAIN)
            .run(
                "search",
                "-v",
                "2c/4",
                "-w",
                "5",
                "--count",
                "1000",
                "--checkpoint",
                place + "/file");
    assertThat(outcome.err()).contains("stopped, the output was closed");
  }

  /** A command whose results nobody reads any more. */
  private record Unread(Command command) implements Command {
    @Override
    public String name() {
      return command.name();
    }

    @Override
    public String summary() {
      return command.summary();
    }

    @Override
    public ExitStatus run(List<String> args, Context context) throws IOException {
      context.out().close();
      return command.run(args, context);
    }
  }

  @Test
  void aStoppedSearchIsSavedOnlyIfThatWasAsked() {
    String space = "-v c/6 -w 6 -s even";
    Outcome unsaved = search(space + " --timeout 0.000001");
    assertThat(unsaved.out()).contains("\"unknown\"", "\"checkpoint\":null");
    assertThat(unsaved.err()).containsOnlyOnce("not being saved");
    assertThat(Path.of("")).isDirectoryNotContaining("glob:**.checkpoint");

    Path own = Path.of("ships-B3S23-c6-w6-even-table.checkpoint");
    search(space + " --timeout 0.000001 --resume");
    assertThat(own).exists();
    assertThat(search(space + " --resume").out()).startsWith("{\"status\":\"none\"");
    assertThat(own).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--checkpoint", "--resume", "--resume --checkpoint"})
  void aFileThatIsNoCheckpointIsLeftAlone(String option) throws IOException {
    Path notes = Files.writeString(folder.resolve("notes"), "mine");
    assertThat(search("-v c/3 -w 4 " + option, notes).status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(notes).hasContent("mine");
  }
}
