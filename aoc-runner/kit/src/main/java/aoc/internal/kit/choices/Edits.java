package aoc.internal.kit.choices;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import aoc.internal.kit.Shrinker;
import aoc.internal.kit.choices.Draw.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** The ways to make a record of choices simpler. They know nothing of what the choices are for. */
public final class Edits {
  private final Draw root;

  /** Every draw, the outer ones first, since they decide the most. */
  private final List<Draw> draws = new ArrayList<>();

  /** Each edit says which draws to replace, and by what. */
  private final List<Supplier<Map<Draw, Draw>>> edits = new ArrayList<>();

  private Edits(Draw root) {
    this.root = root;
    draws.add(root);
    for (int i = 0; i < draws.size(); i++) {
      draws.addAll(draws.get(i).inside);
    }
  }

  /** The passes of a {@link Shrinker}: first those that take much away at once. */
  public static List<List<Function<Draw, List<Draw>>>> tiers() {
    return List.of(
        List.of(root -> new Edits(root).cutItems()),
        List.of(root -> new Edits(root).clearItems(), root -> new Edits(root).lowerNumbers()),
        List.of(
            root -> new Edits(root).lowerEqualNumbers(),
            root -> new Edits(root).liftItems(),
            root -> new Edits(root).skipDraws()));
  }

  /**
   * Cuts a run of items out of a list, and lowers the number that gave its length. Lists that have
   * their length from one number, as the rows of a grid do, all lose the same run.
   */
  private List<Draw> cutItems() {
    Map<Draw, List<Draw>> listsByLength = new HashMap<>();
    findLengths(root, new HashMap<>(), listsByLength);
    for (Draw length : draws) {
      List<Draw> lists = listsByLength.get(length);
      if (lists != null) {
        int items = (int) length.value;
        for (int run = (int) (items - length.simplest); run > 0; run /= 2) {
          for (int end = items; end > 0; end -= run) {
            int from = Math.max(0, end - run);
            int to = end;
            edits.add(() -> cut(length, lists, from, to));
          }
        }
      }
    }
    return candidates();
  }

  /** A list's length is taken to come from the latest number in sight that has that value. */
  private static void findLengths(
      Draw parent, Map<Long, Draw> inSight, Map<Draw, List<Draw>> listsByLength) {
    Map<Long, Draw> hidden = new HashMap<>();
    for (Draw draw : parent.inside) {
      if (draw.kind == Kind.NUMBER) {
        Draw outer = inSight.put(draw.value, draw);
        if (!hidden.containsKey(draw.value)) {
          hidden.put(draw.value, outer);
        }
      } else {
        Draw length = inSight.get((long) draw.inside.size());
        if (draw.kind == Kind.LIST && length != null) {
          listsByLength.computeIfAbsent(length, key -> new ArrayList<>()).add(draw);
        }
        findLengths(draw, inSight, listsByLength);
      }
    }
    inSight.putAll(hidden);
  }

  private static Map<Draw, Draw> cut(Draw length, List<Draw> lists, int from, int to) {
    Map<Draw, Draw> changes = new HashMap<>();
    changes.put(length, length.withValue(length.value - (to - from)));
    lists.forEach(list -> changes.put(list, without(list, from, to)));
    return changes;
  }

  /** Gives a run of a list's items, or any one branch, the simplest choices. */
  private List<Draw> clearItems() {
    for (Draw parent : draws) {
      int items = parent.inside.size();
      for (int run = parent.kind == Kind.LIST ? items : 1; run > 0; run /= 2) {
        for (int from = 0; from < items; from += run) {
          List<Draw> cleared =
              parent.inside.subList(from, Math.min(items, from + run)).stream()
                  .filter(Edits::canBeSimpler)
                  .filter(draw -> draw.kind != Kind.NUMBER)
                  .toList();
          if (!cleared.isEmpty()) {
            edits.add(() -> cleared.stream().collect(toMap(draw -> draw, draw -> Draw.NOTHING)));
          }
        }
      }
    }
    return candidates();
  }

  private List<Draw> lowerNumbers() {
    numbers().forEach(number -> lower(List.of(number)));
    return candidates();
  }

  /** A fault may need two numbers to be equal, and then neither can be lowered alone. */
  private List<Draw> lowerEqualNumbers() {
    numbers().stream()
        .collect(groupingBy(number -> number.value, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .filter(equal -> equal.size() > 1)
        .forEach(this::lower);
    return candidates();
  }

  /** Tries the simplest values, then the way there in halves, and at last a single step. */
  private void lower(List<Draw> equal) {
    long value = equal.get(0).value;
    long simplest = equal.get(0).simplest;
    long way = value - simplest;
    long step = Long.signum(way);
    LongStream.of(0, step, 2 * step, way / 16, way / 2, way - way / 4, way - way / 16, way - step)
        .filter(rest -> Math.abs(rest) < Math.abs(way))
        .distinct()
        .forEach(
            rest ->
                edits.add(
                    () ->
                        equal.stream()
                            .collect(
                                toMap(draw -> draw, draw -> draw.withValue(simplest + rest)))));
  }

  /** Replaces an item by one of its own list's items, as {@code (1 + (2 * 3))} by {@code 2 * 3}. */
  private List<Draw> liftItems() {
    for (Draw outer : draws) {
      for (Draw list : outer.inside) {
        if (list.kind == Kind.LIST) {
          list.inside.stream()
              .filter(inner -> inner.inside.size() > 1)
              .forEach(inner -> edits.add(() -> Map.of(outer, inner)));
        }
      }
    }
    return candidates();
  }

  /** Leaves out one draw, so that the later ones move up. This helps where a loop made them. */
  private List<Draw> skipDraws() {
    for (Draw parent : draws) {
      for (int i = 0; i < parent.inside.size() - 1; i++) {
        int index = i;
        edits.add(() -> Map.of(parent, without(parent, index, index + 1)));
      }
    }
    return candidates();
  }

  private List<Draw> numbers() {
    return draws.stream().filter(draw -> draw.value != draw.simplest).toList();
  }

  private static boolean canBeSimpler(Draw draw) {
    return draw.value != draw.simplest || draw.inside.stream().anyMatch(Edits::canBeSimpler);
  }

  private static Draw without(Draw parent, int from, int to) {
    List<Draw> rest = new ArrayList<>(parent.inside);
    rest.subList(from, to).clear();
    return parent.withInside(rest);
  }

  private List<Draw> candidates() {
    return Shrinker.lazily(edits.size(), index -> apply(edits.get(index).get(), root));
  }

  private static Draw apply(Map<Draw, Draw> changes, Draw draw) {
    Draw changed = changes.getOrDefault(draw, draw);
    return changed.inside.isEmpty()
        ? changed
        : changed.withInside(changed.inside.stream().map(each -> apply(changes, each)).toList());
  }
}
