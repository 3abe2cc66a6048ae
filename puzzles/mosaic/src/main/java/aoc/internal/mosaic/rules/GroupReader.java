package aoc.internal.mosaic.rules;

import aoc.mosaic.api.Group;
import aoc.mosaic.api.RuleSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the [[group]] tables of a rule file. Each table is a family of groups that do not overlap,
 * made by labelling the cells: those with the same label form a group.
 */
final class GroupReader {
  private static final List<String> KINDS =
      List.of("rows", "columns", "blocks", "rings", "cells", "map");
  private static final int MAX_MEMBERS = 2_000_000;

  /** How often a family uses each colour, in how many cells. */
  private record Tally(Value table, int cells, List<Integer> colours) {}

  private final RuleSet grid;
  private final Palette palette;

  GroupReader(RuleSet grid, Palette palette) {
    this.grid = grid;
    this.palette = palette;
  }

  List<Group> read(List<Value> tables) {
    List<Group> groups = new ArrayList<>();
    List<Tally> tallies = new ArrayList<>();
    int members = 0;
    for (Value table : tables) {
      List<Group> family = family(table);
      Tally tally = tally(table, family);
      members += tally.cells();
      if (members > MAX_MEMBERS) {
        throw table.error("the groups are past the limit of " + MAX_MEMBERS + " cells in all");
      }
      groups.addAll(family);
      tallies.add(tally);
    }
    tallies.stream()
        .filter(tally -> tally.cells() == grid.cells())
        .findFirst()
        .ifPresent(whole -> tallies.forEach(tally -> checkFits(tally, whole)));
    return groups;
  }

  private List<Group> family(Value table) {
    if (table.find("kind").isEmpty()) {
      table.allowOnly(keys("size", "thickness", "cells", "map"));
    }
    String kind = table.get("kind").choice("kind of group", KINDS);
    table.allowOnly(
        switch (kind) {
          case "blocks" -> keys("size");
          case "rings" -> keys("thickness");
          case "cells", "map" -> keys(kind);
          default -> keys();
        });
    table.allowOneOf("quota", "ratio");
    Map<String, List<Integer>> shapes =
        switch (kind) {
          case "rows" -> partition((row, column) -> "" + (row + 1));
          case "columns" -> partition((row, column) -> "" + (column + 1));
          case "blocks" -> blocks(table.get("size"));
          case "rings" -> rings(table);
          case "map" -> regions(table.get("map"));
          default -> Map.of("", listed(table.get("cells")));
        };
    String noun = table.find("name").map(Value::label).orElse(noun(kind, table));
    table
        .find("quota")
        .filter(Value::isTable)
        .ifPresent(byLabel -> byLabel.allowOnly(List.copyOf(shapes.keySet())));
    List<Group> family = new ArrayList<>();
    shapes.forEach(
        (label, cells) -> {
          String name = (noun + " " + label).strip();
          int[] members = cells.stream().mapToInt(Integer::intValue).toArray();
          family.add(Group.of(name, members, quota(table, label, name, members.length)));
        });
    return family;
  }

  private static List<String> keys(String... own) {
    return Stream.concat(Stream.of("kind", "name", "quota", "ratio"), Stream.of(own)).toList();
  }

  private static String noun(String kind, Value table) {
    return switch (kind) {
      case "map" -> "region";
      case "cells" -> "the group on line " + table.line();
      default -> kind.substring(0, kind.length() - 1);
    };
  }

  private Map<String, List<Integer>> blocks(Value size) {
    int[] sides = sides(size);
    if (grid.height() % sides[0] != 0 || grid.width() % sides[1] != 0) {
      throw size.error(
          "blocks of %dx%d do not tile a grid of %dx%d"
              .formatted(sides[0], sides[1], grid.height(), grid.width()));
    }
    return partition(
        (row, column) ->
            "at (" + (row - row % sides[0] + 1) + ", " + (column - column % sides[1] + 1) + ")");
  }

  /** Rings are numbered from the outside. */
  private Map<String, List<Integer>> rings(Value table) {
    int[] thickness = table.find("thickness").map(GroupReader::sides).orElse(new int[] {1, 1});
    return partition(
        (row, column) -> {
          int down = Math.min(row, grid.height() - 1 - row) / thickness[0];
          int across = Math.min(column, grid.width() - 1 - column) / thickness[1];
          return "" + (Math.min(down, across) + 1);
        });
  }

  private Map<String, List<Integer>> regions(Value map) {
    int[] marks = String.join("", map.rows(grid.height(), grid.width())).codePoints().toArray();
    return partition(
        (row, column) -> {
          int mark = marks[row * grid.width() + column];
          if (Character.isWhitespace(mark) || Character.isISOControl(mark)) {
            throw map.error("row " + (row + 1) + " of 'map' has a gap: mark it with a dot");
          }
          return mark == '.' ? null : Character.toString(mark);
        });
  }

  private List<Integer> listed(Value places) {
    Set<Integer> cells = new LinkedHashSet<>();
    for (Value place : places.list()) {
      int cell = RuleFile.cell(place, grid);
      if (!cells.add(cell)) {
        throw place.error("the cell " + new Design(grid, palette).place(cell) + " is listed twice");
      }
    }
    return List.copyOf(cells);
  }

  private Map<String, List<Integer>> partition(
      BiFunction<Integer, Integer, @Nullable String> labels) {
    Map<String, List<Integer>> shapes = new LinkedHashMap<>();
    for (int cell = 0; cell < grid.cells(); cell++) {
      String label = labels.apply(cell / grid.width(), cell % grid.width());
      if (label != null) {
        shapes.computeIfAbsent(label, unused -> new ArrayList<>()).add(cell);
      }
    }
    return shapes;
  }

  private int[] quota(Value table, String label, String name, int size) {
    Optional<Value> given =
        table.find("quota").flatMap(all -> all.isTable() ? all.find(label) : Optional.of(all));
    if (given.isPresent()) {
      int[] quota = perColour(given.get());
      int sum = Arrays.stream(quota).sum();
      if (sum != size) {
        throw given
            .get()
            .error("the quotas add up to " + sum + ", but " + name + " has " + size + " cells");
      }
      return quota;
    }
    Optional<Value> ratio = table.find("ratio");
    int[] parts = new int[grid.colours()];
    Arrays.fill(parts, 1);
    parts = ratio.map(this::perColour).orElse(parts);
    long total = Arrays.stream(parts).sum();
    if (total == 0 || Arrays.stream(parts).anyMatch(part -> (long) part * size % total != 0)) {
      String how =
          ratio.isPresent()
              ? "in the ratio " + Arrays.toString(parts)
              : "evenly among " + parts.length + " colours; give it a quota";
      throw ratio.orElse(table).error(name + " has " + size + " cells, which do not divide " + how);
    }
    return Arrays.stream(parts).map(part -> (int) ((long) part * size / total)).toArray();
  }

  private int[] perColour(Value list) {
    return list
        .list(grid.colours(), "one number for each of " + grid.colours() + " colours")
        .stream()
        .mapToInt(count -> count.integer(0, RuleSet.MAX_CELLS))
        .toArray();
  }

  private static int[] sides(Value list) {
    return list.list(2, "[rows, columns]").stream()
        .mapToInt(side -> side.integer(1, RuleSet.MAX_CELLS))
        .toArray();
  }

  private Tally tally(Value table, List<Group> family) {
    int[] colours = new int[grid.colours()];
    for (Group group : family) {
      int[] quota = group.quota();
      Arrays.setAll(colours, colour -> colours[colour] + quota[colour]);
    }
    return new Tally(table, Arrays.stream(colours).sum(), Arrays.stream(colours).boxed().toList());
  }

  /** A family that covers the grid settles each colour's total, and no other may need more. */
  private void checkFits(Tally part, Tally whole) {
    for (int colour = 0; colour < grid.colours(); colour++) {
      if (part.colours().get(colour) > whole.colours().get(colour)) {
        throw part.table()
            .error(
                "these quotas need %d cells of %s, but those on line %d give the whole grid %d"
                    .formatted(
                        part.colours().get(colour),
                        palette.names().get(colour),
                        whole.table().line(),
                        whole.colours().get(colour)));
      }
    }
  }
}
