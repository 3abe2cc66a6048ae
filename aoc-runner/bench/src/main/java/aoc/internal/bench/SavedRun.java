package aoc.internal.bench;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.internal.core.verdict.Trial;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.Json;
import aoc.internal.kit.UserFiles;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Earlier results, in the JSON that {@code aoc bench} prints. */
public record SavedRun(List<Map<?, ?>> results) {
  private static final List<String> KEY = List.of("year", "day", "part", "engine");

  public static SavedRun read(Path file) {
    String text = UserFiles.read(file.toString(), InputStream.nullInputStream()).text();
    try {
      if (JSON.std.anyFrom(text) instanceof Map<?, ?> run
          && run.size() == 1
          && run.get("results") instanceof List<?> results
          && results.stream().allMatch(SavedRun::isResult)) {
        return new SavedRun(results.stream().<Map<?, ?>>map(result -> (Map<?, ?>) result).toList());
      }
    } catch (IOException e) {
      // Reported below, like JSON of another shape.
    }
    throw new BadInputException(file + " does not hold results saved by 'aoc bench --save'");
  }

  /** The results in a file that is to take more. One that holds anything else is refused. */
  public static List<Map<?, ?>> heldBy(Path file) throws IOException {
    return Files.isRegularFile(file) && Files.size(file) > 0 ? read(file).results() : List.of();
  }

  /** Saves the timings, and keeps what the file holds about other days and engines. */
  public static void write(Path file, List<Timing> timings) throws IOException {
    List<Object> results = new ArrayList<>();
    heldBy(file).stream()
        .filter(old -> timings.stream().noneMatch(timing -> matches(old, timing)))
        .forEach(results::add);
    timings.forEach(timing -> results.add(timing.toJson()));
    AtomicFiles.write(file, Json.object().put("results", results) + "\n");
  }

  /** The earlier mean of the same engine on the same work. */
  Optional<Double> micros(Timing now) {
    return field(now, "micros");
  }

  /** In words: how the time has changed, or why that cannot be said. */
  String change(Timing now) {
    if (micros(now).isEmpty()) {
      return results.stream().anyMatch(old -> matches(old, now)) ? "other input" : "new";
    }
    double before = micros(now).orElseThrow();
    boolean withinError =
        Math.abs(now.micros() - before)
            <= now.errorMicros() + field(now, "errorMicros").orElseThrow();
    return String.format(
        Locale.ROOT,
        "%+.1f%% %s",
        100 * (now.micros() / before - 1),
        withinError ? "(within error)" : now.micros() < before ? "faster" : "slower");
  }

  private Optional<Double> field(Timing now, String name) {
    return results.stream()
        .filter(
            old ->
                matches(old, now)
                    && (!old.containsKey("workload")
                        || now.subject().workload().equals(old.get("workload"))))
        .map(old -> ((Number) requireNonNull(old.get(name))).doubleValue())
        .findFirst();
  }

  private static boolean matches(Map<?, ?> old, Timing now) {
    Trial trial = now.subject().trial();
    return KEY.stream()
        .map(key -> "" + old.get(key))
        .toList()
        .equals(
            List.of(
                "" + trial.puzzle().year(),
                "" + trial.puzzle().day(),
                "" + now.subject().part(),
                now.subject().engine()));
  }

  private static boolean isResult(Object result) {
    return result instanceof Map<?, ?> fields
        && fields.get("micros") instanceof Number
        && fields.get("errorMicros") instanceof Number;
  }
}
