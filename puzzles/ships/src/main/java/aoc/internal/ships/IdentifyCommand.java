package aoc.internal.ships;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.internal.kit.Bounds;
import aoc.internal.kit.Json;
import aoc.internal.kit.OutputKind;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import aoc.internal.patterns.PatternFile;
import aoc.internal.ships.life.Classifier;
import aoc.internal.ships.life.Fate;
import aoc.internal.ships.life.Fate.Kind;
import aoc.internal.ships.life.Life;
import aoc.ships.api.Rule;
import aoc.ships.api.Shape;
import aoc.ships.api.Velocity;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc ships identify}: runs a pattern, says what it is, and draws it. */
@Command(
    name = "identify",
    description = "Name a pattern's kind, period and velocity, and draw it.")
final class IdentifyCommand implements Callable<Report> {
  /** A few seconds of simulation. */
  static final long MAX_CELL_STEPS = 100_000_000;

  private static final int DEFAULT_GENERATIONS = 4096;
  private static final int MAX_GENERATIONS = 1_000_000;
  private static final int MAX_POPULATION = 1_000_000;

  private final Context context;

  @Parameters(paramLabel = "FILE", description = PatternFile.HELP)
  private String file;

  @Option(
      names = {"-r", "--rule"},
      paramLabel = "R",
      description = "Default: the file's rule, or else B3/S23.")
  private @Nullable String ruleText;

  @Option(
      names = "--generations",
      paramLabel = "N",
      description = "How long to watch. Default: 4096.")
  private int generations = DEFAULT_GENERATIONS;

  @Option(names = "--gif", paramLabel = "FILE", description = "Write an animation.")
  private @Nullable Path gif;

  IdentifyCommand(Context context) {
    this.context = context;
  }

  @Override
  public Report call() throws IOException {
    Bounds.within("--generations", generations, 1, MAX_GENERATIONS);
    Shapes.Loaded loaded = Shapes.load(file, context);
    Shape shape = loaded.shape();
    if (shape.population() > MAX_POPULATION) {
      throw new BadInputException(
              "the pattern is past the limit of " + MAX_POPULATION + " live cells")
          .in(loaded.source());
    }
    Rule rule = ruleText == null ? loaded.rule() : Shapes.rule(ruleText);
    Life life = new Life(rule);
    long patience = MAX_CELL_STEPS * Math.max(1, generations / DEFAULT_GENERATIONS);
    Fate fate = new Classifier(life, generations, patience).classify(shape);
    if (gif != null) {
      OutputKind.GIF.write(gif, Film.gif(shape, fate, life));
    }
    return Report.text(out -> describe(out, shape, fate, rule))
        .plain(out -> out.println(summary(fate)))
        .json(() -> json(shape, fate, rule));
  }

  private void describe(PrintWriter out, Shape shape, Fate fate, Rule rule) {
    Table table = new Table().row("kind", kind(fate));
    if (fate.period() > 0) {
      table.row("period", fate.period());
    }
    fate.velocity()
        .ifPresent(v -> table.row("velocity", v + " (" + slope(v) + "), " + heading(fate)));
    Apgcodes.of(fate, new Life(rule)).ifPresent(code -> table.row("apgcode", code));
    table.row("rule", rule).row("size", shape).print(out);
    out.println();
    out.print(Sketch.draw(shape, context.colour()));
  }

  private static String summary(Fate fate) {
    return kind(fate)
        + (fate.period() > 0 ? ", period " + fate.period() : "")
        + fate.velocity().map(velocity -> ", velocity " + velocity).orElse("");
  }

  private static String kind(Fate fate) {
    return switch (fate.kind()) {
      case DIES -> "dies at generation " + fate.generation();
      case UNKNOWN -> "unknown: no repeat in " + fate.generation() + " generations";
      case PUFFER, GUN -> fate.kind().toString();
      case STILL_LIFE, OSCILLATOR, SPACESHIP ->
          fate.kind() + (fate.generation() == 0 ? "" : " from generation " + fate.generation());
    };
  }

  private static String slope(Velocity velocity) {
    if (velocity.left() == 0) {
      return "orthogonal";
    }
    return velocity.left() == velocity.up() ? "diagonal" : "oblique";
  }

  private static String heading(Fate fate) {
    String across =
        fate.dx() == 0 ? "" : Math.abs(fate.dx()) + (fate.dx() < 0 ? " left" : " right");
    String along = fate.dy() == 0 ? "" : Math.abs(fate.dy()) + (fate.dy() < 0 ? " up" : " down");
    return across + (across.isEmpty() || along.isEmpty() ? "" : " and ") + along;
  }

  private static Json json(Shape shape, Fate fate, Rule rule) {
    boolean endless = fate.kind() == Kind.PUFFER || fate.kind() == Kind.GUN;
    return Json.object()
        .put("kind", fate.kind().toString())
        .put("period", fate.period() > 0 ? fate.period() : null)
        .put("velocity", fate.velocity().map(Velocity::toString).orElse(null))
        .put("dx", fate.dx())
        .put("dy", fate.dy())
        .put("generation", endless ? null : fate.generation())
        .put("rule", rule.toString())
        .put("population", shape.population())
        .put("width", shape.width())
        .put("height", shape.height())
        .put("apgcode", Apgcodes.of(fate, new Life(rule)).orElse(null));
  }
}
