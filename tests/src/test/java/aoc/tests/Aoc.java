package aoc.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;

/** The packaged program, in a scratch folder with a scratch store. */
final class Aoc {
  static final Path CHECKOUT = Path.of(System.getProperty("aoc.checkout")).normalize();
  static final Path DISTRIBUTION = CHECKOUT.resolve("aoc-runner/dist/target/aoc");

  /** Most tests' processes end before the optimising compiler or a huge page can repay its cost. */
  private static final String BRIEF_RUNS =
      "-XX:TieredStopAtLevel=1 -XX:+IgnoreUnrecognizedVMOptions -XX:-UseTransparentHugePages";

  record Run(int exit, String out, String err) {
    /** One field of each result in the JSON, by engine. */
    Map<String, String> byEngine(String field) throws IOException {
      Map<String, String> values = new TreeMap<>();
      for (Object result : (List<?>) JSON.std.mapFrom(out).get("results")) {
        Map<?, ?> fields = (Map<?, ?>) result;
        values.merge(
            "" + fields.get("engine"),
            "" + fields.get(field),
            (first, second) -> first + " " + second);
      }
      return values;
    }
  }

  /** A process that is still running, with its output going to files. */
  record Running(Process process, Path out, Path err) {
    void type(String keys) throws IOException {
      process.getOutputStream().write(keys.getBytes(UTF_8));
      process.getOutputStream().flush();
    }

    Run finish() throws IOException, InterruptedException {
      return new Run(process.waitFor(), Files.readString(out), Files.readString(err));
    }
  }

  final Path scratch;
  final Path folder;
  final Map<String, String> environment = new HashMap<>();

  Aoc(Path scratch) throws IOException {
    this.scratch = scratch;
    this.folder = Files.createDirectories(scratch.resolve("my folder"));
    environment.put("AOC_HOME", store().toString());
    environment.put("XDG_CACHE_HOME", scratch.resolve("cache").toString());
    environment.put("AOC_SITE_URL", "http://127.0.0.1:1");
    environment.put("AOC_JAVA_OPTS", BRIEF_RUNS);
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put(
        "PATH", DISTRIBUTION.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
  }

  /** Polls until a condition holds; the test's own time limit ends a wait in vain. */
  static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(20);
    }
  }

  /** Runs on the launcher's own JVM options, for tests of long or hot code. */
  void atFullSpeed() {
    environment.remove("AOC_JAVA_OPTS");
  }

  Path store() {
    return scratch.resolve("store");
  }

  Run run(String line, Object... more) throws IOException, InterruptedException {
    return start(line, more).finish();
  }

  /** Runs a command that must succeed. */
  Run ok(String line, Object... more) throws IOException, InterruptedException {
    Run run = run(line, more);
    assertThat(run.exit()).as("%s: %s", line, run).isZero();
    return run;
  }

  Running start(String line, Object... more) throws IOException {
    List<String> command = new ArrayList<>(List.of(DISTRIBUTION.resolve("bin/aoc").toString()));
    command.addAll(List.of(line.split(" ", -1)));
    Arrays.stream(more).map(Object::toString).forEach(command::add);
    return launch(command);
  }

  Run shell(String shell, String script) throws IOException, InterruptedException {
    return launch(List.of(shell, "-c", script)).finish();
  }

  Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  /** The source of a solver of a day in 2026, whose engine is its class's name in lower case. */
  static String solver(String name, int day, String constructor, String part1) {
    return """
        import aoc.api.*;
        public class %s implements Solver {
          public %s() throws Exception { %s }
          public PuzzleId puzzle() { return new PuzzleId(2026, %d); }
          public String engine() { return "%s"; }
          public java.util.List<Example> examples() { return java.util.List.of(Example.of("x").part1(7)); }
          public Answer part1(Input input) { try { %s } catch (Exception e) { throw new IllegalStateException(e); } }
        }
        """
        .formatted(name, name, constructor, day, name.toLowerCase(Locale.ROOT), part1);
  }

  /** Adds a solver of 2026 day 1 to the workspace. The right answer to its example is 7. */
  void addSolver(String name, String constructor, String part1) throws IOException {
    if (!Files.exists(folder.resolve("aoc.toml"))) {
      write("aoc.toml", "");
    }
    write(name + ".java", solver(name, 1, constructor, part1));
  }

  private Running launch(List<String> command) throws IOException {
    Running running = open(command);
    running.process().getOutputStream().close();
    return running;
  }

  /** Starts a command whose standard input stays open. */
  Running open(List<String> command) throws IOException {
    Path out = Files.createTempFile(scratch, "out", ".log");
    Path err = Files.createTempFile(scratch, "err", ".log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("AOC_"));
    builder.environment().putAll(environment);
    Process process = builder.start();
    return new Running(process, out, err);
  }
}
