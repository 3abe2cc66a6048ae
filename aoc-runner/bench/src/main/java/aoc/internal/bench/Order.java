package aoc.internal.bench;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Setup;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;

/**
 * What a fork is to measure, as a file: an input is too long for a command line. A hidden answer is
 * empty.
 */
record Order(
    Setup setup,
    PuzzleId puzzle,
    String engine,
    Part part,
    Input input,
    String answer,
    boolean whole) {
  private static final String PARAMETER = "parameter.";

  void write(Path file) throws IOException {
    Properties order = new Properties();
    order.setProperty("setup", String.join("\0", setup.toArguments()));
    order.setProperty("year", "" + puzzle.year());
    order.setProperty("day", "" + puzzle.day());
    order.setProperty("engine", engine);
    order.setProperty("part", part.name());
    order.setProperty("text", input.text());
    order.setProperty("answer", answer);
    order.setProperty("whole", "" + whole);
    input.parameters().forEach((name, value) -> order.setProperty(PARAMETER + name, value));
    try (OutputStream out = Files.newOutputStream(file)) {
      order.store(out, null);
    }
  }

  static Order read(Path file) throws IOException {
    Properties order = new Properties();
    try (InputStream in = Files.newInputStream(file)) {
      order.load(in);
    }
    Map<String, String> parameters =
        order.stringPropertyNames().stream()
            .filter(key -> key.startsWith(PARAMETER))
            .collect(
                Collectors.toMap(key -> key.substring(PARAMETER.length()), order::getProperty));
    return new Order(
        Setup.fromArguments(List.of(order.getProperty("setup").split("\0", -1))),
        new PuzzleId(
            Integer.parseInt(order.getProperty("year")),
            Integer.parseInt(order.getProperty("day"))),
        order.getProperty("engine"),
        Part.valueOf(order.getProperty("part")),
        Input.of(order.getProperty("text")).withParameters(parameters),
        order.getProperty("answer"),
        Boolean.parseBoolean(order.getProperty("whole")));
  }
}
