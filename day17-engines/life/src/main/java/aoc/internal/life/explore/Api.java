package aoc.internal.life.explore;

import static aoc.internal.life.explore.FieldRefusal.blaming;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.kit.Json;
import aoc.internal.kit.StandIns;
import aoc.internal.kit.UserFiles;
import aoc.internal.life.jobs.SeedFile;
import aoc.internal.life.show.HeatMap;
import aoc.internal.patterns.PatternFile;
import java.util.Optional;
import java.util.function.Supplier;

/** What the page may ask. Counts travel as strings, since they outgrow a double. */
final class Api {

  private final Job first;
  private final Supplier<Optional<Input>> storedInput;
  private final Generations generations = new Generations();

  Api(Job first, Supplier<Optional<Input>> storedInput) {
    this.first = first;
    this.storedInput = storedInput;
  }

  /**
   * Empty if there is no such question. Refuses with {@link BadInputException} or {@link
   * FieldRefusal}.
   */
  Optional<Json> answer(String question, Query query, byte[] body) {
    return Optional.ofNullable(
        switch (question) {
          case "start" -> start();
          case "parse" -> pasted(body);
          case "stored" -> pattern(stored());
          case "rule" -> Json.object().put("rule", query.rule().toString());
          case "slices" -> slices(query).all();
          case "cube" -> slices(query).around(query.cell(query.dimensions(2, 4)));
          case "weights" -> Weights.wedge(query.dimensions(3, 5) - 2);
          case "flows" -> blaming("point", () -> new FlowTree(query).json());
          case "heat" -> stacks(query).heatMap(query.text("measure").equals("cubes"));
          case "stack" -> stacks(query).page(query.cell(2), query.number("page", 0, 1L << 53));
          case "growth" -> growth(query.job());
          default -> null;
        });
  }

  static Json totals(Result result) {
    return Json.object()
        .put("population", result.population().toString())
        .put("cosets", result.cosets().orElseThrow().toString());
  }

  private Slices slices(Query query) {
    int dimensions = query.dimensions(2, 4);
    Job job = query.job().withDimensions(dimensions);
    return new Slices(generations.spaceAfter(job));
  }

  private Stacks stacks(Query query) {
    int dimensions = query.dimensions(2, Query.MAX_DIMENSIONS);
    Job job = query.job();
    return new Stacks(blaming("t", () -> generations.after(job, "fewer cycles")), dimensions);
  }

  private Json growth(Job job) {
    return blaming("cycles", () -> Growth.of(job, generations));
  }

  private Json start() {
    return seed(first)
        .put(
            "presets",
            Seeds.PRESETS.stream()
                .map(preset -> Json.object().put("name", preset.name()).put("seed", preset.seed()))
                .toList())
        .put("colours", HeatMap.COLOURS.stream().map("#%06x"::formatted).toList())
        .put("maxSide", Seeds.MAX_SIDE);
  }

  private Input stored() {
    return storedInput
        .get()
        .orElseThrow(
            () ->
                new BadInputException(
                    "this profile has no input for 2020 day 17; add one with 'aoc input add 2020 17 FILE'"));
  }

  private static Json pasted(byte[] body) {
    if (StandIns.isBlank(body)) {
      throw new BadInputException("there is no pattern here yet; paste rows of # and . or RLE");
    }
    Input input = UserFiles.decode(body);
    String text = input.text().strip();
    return pattern(Seeds.isEncoded(text) ? Input.of(Seeds.decode(text).toString()) : input);
  }

  /** A text that names no rule gets B3/S23, which the page must not take for a choice. */
  private static Json pattern(Input text) {
    PatternFile file = PatternFile.read(text);
    return seed(SeedFile.parse(text, true)).put("namesRule", file.rule().isPresent());
  }

  private static Json seed(Job job) {
    return Json.object().put("seed", Seeds.encode(job.seed())).put("rule", job.rule().toString());
  }
}
