package aoc.internal.life.show;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.Progress;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.alldims.AllDimsEngine;
import aoc.internal.day17.alldims.Evolution;
import aoc.internal.day17.alldims.Generation;
import aoc.internal.day17.alldims.StackPlane;
import aoc.internal.kit.Json;
import aoc.internal.kit.OutputKind;
import aoc.internal.kit.Report;
import aoc.internal.life.jobs.Engines;
import aoc.internal.life.jobs.JobOptions;
import aoc.internal.life.show.HeatMap.Measure;
import aoc.internal.patterns.Gif;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc life show}. */
@Command(name = "show", description = "Draw the heat map: how much is active above each (x, y).")
public final class ShowCommand implements Callable<Report> {
  private static final Duration FRAME = Duration.ofMillis(700);
  private static final int MAX_TERMINAL_COLUMNS = 250;

  private final Context context;

  @Mixin private JobOptions options;

  @Option(names = "--dims", paramLabel = "D", description = "Default: 3.")
  private int dimensions = 3;

  @Option(names = "--cubes", description = "Colour by the number of cubes, not of cosets.")
  private boolean cubes;

  @Option(names = "--png", paramLabel = "OUT", description = "Save the last cycle as a picture.")
  private @Nullable Path png;

  @Option(names = "--gif", paramLabel = "OUT", description = "Save all cycles as an animation.")
  private @Nullable Path gif;

  public ShowCommand(Context context) {
    this.context = context;
  }

  @Override
  public Report call() throws IOException {
    Job job = options.read(context).withDimensions(dimensions);
    Engines.requireAccepted(new AllDimsEngine(), job);
    Picture picture = png == null && gif == null ? null : new Picture(job);
    List<BufferedImage> frames = new ArrayList<>();
    Generation last;
    try (Progress progress = context.progress("all-dims")) {
      Evolution evolution = new Evolution(job, progress);
      for (int cycle = 0; cycle < job.cycles(); cycle++) {
        if (picture != null && gif != null) {
          frames.add(picture.draw(heatMap(evolution.snapshot()), cycle));
        }
        evolution.cycle();
      }
      last = evolution.snapshot();
    }
    HeatMap map = heatMap(last);
    if (picture != null) {
      frames.add(picture.draw(map, job.cycles()));
      save(frames);
    }
    Result totals = last.formula().at(dimensions);
    return Report.text(out -> printText(out, job, map, totals))
        .plain(out -> rows(map).forEach(row -> out.println(String.join(" ", row))))
        .json(() -> json(map, totals));
  }

  private HeatMap heatMap(Generation generation) {
    return new HeatMap(generation.inDimensions(dimensions), cubes ? Measure.CUBES : Measure.COSETS);
  }

  private void save(List<BufferedImage> frames) throws IOException {
    if (png != null) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      ImageIO.setUseCache(false);
      ImageIO.write(frames.get(frames.size() - 1), "png", bytes);
      OutputKind.PNG.write(png, bytes.toByteArray());
      context.err().println("Saved " + png);
    }
    if (gif != null) {
      OutputKind.GIF.write(gif, Gif.encode(frames, FRAME));
      context.err().println("Saved " + gif);
    }
  }

  private Json json(HeatMap map, Result totals) {
    return Json.object()
        .put("population", totals.population().toString())
        .put("cosets", totals.cosets().orElseThrow().toString())
        .put("measure", unit())
        .put("left", map.plane().left())
        .put("top", map.plane().top())
        .put("rows", rows(map));
  }

  private void printText(PrintWriter out, Job job, HeatMap map, Result totals) {
    if (png == null && gif == null && map.plane().width() > 0) {
      if (map.plane().width() > MAX_TERMINAL_COLUMNS) {
        throw new BadInputException(
            "the map is %d cells wide, and a terminal gets at most %d; use --png"
                .formatted(map.plane().width(), MAX_TERMINAL_COLUMNS));
      }
      terminal().draw(map, unit(), out);
    }
    out.printf(
        "%s, d = %d, t = %d: population %s, cosets %s%n",
        job.rule(), dimensions, job.cycles(), totals.population(), totals.cosets().orElseThrow());
  }

  private String unit() {
    return cubes ? "cubes" : "cosets";
  }

  private Terminal terminal() {
    if (!context.colour()) {
      return Terminal.SHADES;
    }
    boolean deep = System.getenv().getOrDefault("COLORTERM", "").matches("truecolor|24bit");
    return deep ? Terminal.TRUE_COLOUR : Terminal.COLOURS_256;
  }

  private static List<List<String>> rows(HeatMap map) {
    StackPlane plane = map.plane();
    return IntStream.range(plane.top(), plane.top() + plane.height())
        .mapToObj(
            y ->
                IntStream.range(plane.left(), plane.left() + plane.width())
                    .mapToObj(x -> map.size(plane.at(x, y)).toString())
                    .toList())
        .toList();
  }
}
