package aoc.internal.mosaic.rules;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.internal.kit.Names;
import aoc.internal.kit.TextFile;
import aoc.internal.kit.UserFiles;
import aoc.mosaic.api.Ban;
import aoc.mosaic.api.Move;
import aoc.mosaic.api.RuleSet;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reads rule files. Whatever is wrong on its face is refused with its line; whether the rules can
 * be met together is a question for the engines.
 */
public final class RuleFile {
  /** The bundled rule files. */
  public static final List<String> PRESETS = List.of("featured", "small-blocks", "bigger");

  private static final int VERSION = 1;
  private static final long MAX_BANNED_PAIRS = 8_000_000;
  private static final List<String> KEYS =
      List.of("version", "size", "colours", "palette", "cell-shape", "group", "ban", "fixed");
  private static final List<String> DIRECTIONS =
      List.of("horizontal", "vertical", "diagonal", "orthogonal", "all");

  private RuleFile() {}

  /** Reads a preset, a file, or standard input for "-". */
  public static Design load(String name, InputStream stdin) {
    if (PRESETS.contains(name) || (name.matches("\\w[\\w-]*") && !Files.exists(Path.of(name)))) {
      return parse(preset(name));
    }
    String text = UserFiles.read(name, stdin).text();
    try {
      return parse(text);
    } catch (BadInputException e) {
      throw e.in(UserFiles.label(name));
    }
  }

  /** The text of a preset. */
  public static String preset(String name) {
    if (!PRESETS.contains(name)) {
      throw Names.unknown("preset", name, PRESETS);
    }
    try (InputStream in = requireNonNull(RuleFile.class.getResourceAsStream(name + ".toml"))) {
      return TextFile.decode(in.readAllBytes()).text();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads the text of a rule file. */
  public static Design parse(String text) {
    Value file = Value.parse(text);
    Optional<Value> version = file.find("version");
    if (version.isPresent() && version.get().integer(1, Integer.MAX_VALUE) != VERSION) {
      throw version.get().error("this file is for a newer aoc, which this one cannot read");
    }
    file.allowOnly(KEYS);
    Palette palette = Palette.read(file);
    RuleSet rules = emptyGrid(file.get("size"), palette.names().size());
    rules = rules.withGroups(new GroupReader(rules, palette).read(file.tables("group")));
    Set<Ban> bans = new LinkedHashSet<>();
    for (Value table : file.tables("ban")) {
      readBans(table, palette, rules.cells(), bans);
    }
    Design design = new Design(rules.withBans(bans), palette);
    for (Value table : file.tables("fixed")) {
      design = fix(design, table);
    }
    return design;
  }

  /** The cell given as [row, column], counted from 1. */
  static int cell(Value place, RuleSet rules) {
    List<Value> pair = place.list(2, "[row, column]");
    int row = pair.get(0).integer(1, rules.height()) - 1;
    return row * rules.width() + pair.get(1).integer(1, rules.width()) - 1;
  }

  private static RuleSet emptyGrid(Value size, int colours) {
    List<Value> sides = size.list(2, "[rows, columns]");
    int height = sides.get(0).integer(1, RuleSet.MAX_CELLS);
    int width = sides.get(1).integer(1, RuleSet.MAX_CELLS);
    if ((long) height * width > RuleSet.MAX_CELLS) {
      throw size.error(
          height + "x" + width + " is past the limit of " + RuleSet.MAX_CELLS + " cells");
    }
    return RuleSet.of(height, width, colours);
  }

  private static void readBans(Value table, Palette palette, int cells, Set<Ban> bans) {
    table.allowOnly(List.of("direction", "offset", "colours", "pairs"));
    table.allowOneOf("direction", "offset");
    table.allowOneOf("colours", "pairs");
    List<int[]> steps = steps(table);
    for (int[] pair : pairs(table, palette)) {
      steps.forEach(step -> bans.add(new Ban(pair[0], step[0], step[1], pair[1])));
    }
    if ((long) bans.size() * cells > MAX_BANNED_PAIRS) {
      throw table.error("cells times bans is past the limit of " + MAX_BANNED_PAIRS);
    }
  }

  /** A named direction holds both ways; an offset only as it is written. */
  private static List<int[]> steps(Value table) {
    Optional<Value> offset = table.find("offset");
    if (offset.isPresent()) {
      int[] step =
          offset.get().list(2, "[rows down, columns right]").stream()
              .mapToInt(n -> n.integer(-RuleSet.MAX_CELLS, RuleSet.MAX_CELLS))
              .toArray();
      if (step[0] == 0 && step[1] == 0) {
        throw offset.get().error("the offset [0, 0] would ban a cell from itself");
      }
      return List.of(step);
    }
    int[][] forwards =
        switch (table.get("direction").choice("direction", DIRECTIONS)) {
          case "horizontal" -> new int[][] {{0, 1}};
          case "vertical" -> new int[][] {{1, 0}};
          case "diagonal" -> new int[][] {{1, 1}, {1, -1}};
          case "orthogonal" -> new int[][] {{0, 1}, {1, 0}};
          default -> new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
        };
    List<int[]> steps = new ArrayList<>(Arrays.asList(forwards));
    Arrays.stream(forwards).forEach(step -> steps.add(new int[] {-step[0], -step[1]}));
    return steps;
  }

  private static List<int[]> pairs(Value table, Palette palette) {
    Optional<Value> pairs = table.find("pairs");
    if (pairs.isPresent()) {
      return pairs.get().list().stream()
          .map(
              pair -> pair.list(2, "[colour, colour]").stream().mapToInt(palette::colour).toArray())
          .toList();
    }
    return table
        .find("colours")
        .map(colours -> colours.list().stream().mapToInt(palette::colour))
        .orElseGet(() -> IntStream.range(0, palette.names().size()))
        .mapToObj(colour -> new int[] {colour, colour})
        .toList();
  }

  private static Design fix(Design design, Value table) {
    table.allowOnly(List.of("colour", "cells", "map"));
    table.allowOneOf("map", "cells");
    table.allowOneOf("map", "colour");
    Value source = table.find("map").orElseGet(() -> table.get("cells"));
    List<Move> moves;
    if (table.find("map").isPresent()) {
      moves = drawnMoves(source, design.rules());
    } else {
      int colour = design.palette().colour(table.get("colour"));
      moves = source.list().stream().map(at -> new Move(cell(at, design.rules()), colour)).toList();
    }
    Design fixed = new Design(design.rules().withFixed(moves), design.palette());
    List<Checker.Fault> faults = Checker.faultsSoFar(fixed, fixed.rules().fixed());
    if (!faults.isEmpty()) {
      throw source.error("the fixed cells break a rule: " + faults.get(0).message());
    }
    return fixed;
  }

  private static List<Move> drawnMoves(Value map, RuleSet rules) {
    int[] marks = String.join("", map.rows(rules.height(), rules.width())).codePoints().toArray();
    String digits = Palette.DIGITS.substring(0, rules.colours());
    List<Move> moves = new ArrayList<>();
    for (int cell = 0; cell < marks.length; cell++) {
      int colour = digits.indexOf(marks[cell]);
      if (colour >= 0) {
        moves.add(new Move(cell, colour));
      } else if (marks[cell] != '.') {
        throw map.error(
            "row %d, column %d of 'map' must be a dot or one of \"%s\""
                .formatted(cell / rules.width() + 1, cell % rules.width() + 1, digits));
      }
    }
    return moves;
  }
}
