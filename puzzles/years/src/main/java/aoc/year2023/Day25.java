package aoc.year2023;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Day 25: Snowverload.
 *
 * <p>Techniques: graphs, maximum flow, breadth-first search.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Take one component from each group. How many paths can join them, if no two may share a
 * wire?</i>
 *
 * <p>Three, since each needs one of the three wires. Between two components of the same group there
 * are at least four, or else three wires could part them too (Menger's theorem). So fix one
 * component S, and try others as T until you find one with only three such paths. About half of all
 * components will do.
 *
 * <p>Find the paths one at a time by breadth-first search, and note the direction in which each
 * uses its wires. A later search may not go along a used wire in that direction, but it may go
 * against it. The two uses then cancel, and the wire is free again. This is the Edmonds-Karp method
 * for a maximum flow, and it mends a bad early choice:
 *
 * <pre>{@code
 * c --- d ----+              first search     S a b T
 * |           |              second search    S c d b a e f T, against a b
 * S --- a --- b --- T
 *       |           |        which leaves     S a e f T
 *       +---- e --- f                 and     S c d b T
 * }</pre>
 *
 * <p>Simply removing used wires would find one path here, and not two. If a fourth search reaches
 * T, free all wires and try another T. If it fails, the components that it did reach are the group
 * of S, and all others are the second group. You never need to name the three wires.
 *
 * <p>Enter each wire at both its ends, and mind that some components have no line of their own.
 *
 * <h2>The code</h2>
 *
 * <p>It also proves that the cut is the only one. It grows a group from one component, and takes in
 * each other one that has four paths to the group. The group is soon so large that those paths are
 * short. Then it grows a second group from a component that was left out. The cut is the only one
 * exactly if the two hold everything.
 */
@AutoService(Day.class)
public final class Day25 extends Day {
  private static final int CUT = 3;

  @Override
  public List<Example> examples() {
    // Five components that are all wired to each other, six more likewise, and three wires between.
    return List.of(
        Example.of(
                """
        aaa: bbb ccc ddd eee ppp
        bbb: ccc ddd eee qqq
        ccc: ddd eee rrr
        ddd: eee
        ppp: qqq rrr sss ttt uuu
        qqq: rrr sss ttt uuu
        rrr: sss ttt uuu
        sss: ttt uuu
        ttt: uuu
        """)
            .part1(5 * 6));
  }

  @Override
  public Object part1(Input input) {
    List<Component> components = parse(input);
    Grouping grouping = new Grouping(components);
    Group first = grouping.grow();
    if (first.size == components.size()) {
      throw new BadInputException("no three wires divide the components");
    }
    Group second = grouping.grow();
    if (first.size + second.size < components.size()) {
      throw new BadInputException(
          "three or fewer wires can divide the components in more than one way");
    }
    requireThreeWiresBetweenGroups(components);
    return (long) first.size * second.size;
  }

  private static final class Component {
    final List<Wire> wires = new ArrayList<>();
    @Nullable Group group;

    /** The last group that a cut was seen to part it from. */
    @Nullable Group partedFrom;

    /** The number of the last search that reached it. */
    int reachedIn;
  }

  private static final class Wire {
    final Component one;
    final Component other;

    /** The end that a path along it leads to, if one uses it. */
    @Nullable Component usedTowards;

    Wire(Component one, Component other) {
      this.one = one;
      this.other = other;
    }

    Component beyond(Component end) {
      return end.equals(one) ? other : one;
    }

    /** Going against an earlier path cancels both uses. */
    void useTowards(Component end) {
      usedTowards = usedTowards == null ? end : null;
    }
  }

  /** Components that no three wires part from each other. */
  private static final class Group {
    int size;

    void add(Component component) {
      component.group = this;
      size++;
    }
  }

  /** The last step of a path, which leads back to its first. */
  private record Step(Wire wire, Component to, @Nullable Step previous) {}

  private static final class Grouping {
    private final Budget budget = new Budget(200_000_000, "the diagram is too large to cut");
    private final List<Component> components;
    private final List<Wire> used = new ArrayList<>();

    /** The steps of the latest search, in the order in which it took them. */
    private final List<Step> steps = new ArrayList<>();

    private int searches;

    Grouping(List<Component> components) {
      this.components = components;
    }

    /** The group of the first component that has none yet. */
    Group grow() {
      Group group = new Group();
      for (Component component : components) {
        if (component.group != null || group.equals(component.partedFrom)) {
          continue;
        }
        if (group.size == 0 || hasFourPaths(component, group)) {
          group.add(component);
        } else {
          // The search that failed has reached just what lies beyond a cut.
          steps.forEach(step -> step.to().partedFrom = group);
        }
      }
      return group;
    }

    private boolean hasFourPaths(Component source, Group group) {
      used.forEach(wire -> wire.usedTowards = null);
      used.clear();
      for (int paths = 0; paths <= CUT; paths++) {
        Step last = search(source, group);
        if (last == null) {
          return false;
        }
        for (Step step = last; step != null; step = step.previous()) {
          step.wire().useTowards(step.to());
          used.add(step.wire());
        }
      }
      return true;
    }

    /** Searches breadth first for one more path to the group; null if there is none. */
    private @Nullable Step search(Component source, Group group) {
      source.reachedIn = ++searches;
      steps.clear();
      Step arrival = goOn(source, null, group);
      for (int i = 0; arrival == null && i < steps.size(); i++) {
        arrival = goOn(steps.get(i).to(), steps.get(i), group);
      }
      return arrival;
    }

    /** Adds the steps that can leave a component, and stops at one that arrives in the group. */
    private @Nullable Step goOn(Component from, @Nullable Step previous, Group group) {
      budget.spend(from.wires.size());
      for (Wire wire : from.wires) {
        Component to = wire.beyond(from);
        if (to.reachedIn != searches && !to.equals(wire.usedTowards)) {
          to.reachedIn = searches;
          Step step = new Step(wire, to, previous);
          if (group.equals(to.group)) {
            return step;
          }
          steps.add(step);
        }
      }
      return null;
    }
  }

  private static void requireThreeWiresBetweenGroups(List<Component> components) {
    int ends = 0;
    for (Component component : components) {
      for (Wire wire : component.wires) {
        ends += Objects.equals(component.group, wire.beyond(component).group) ? 0 : 1;
      }
    }
    if (ends != 2 * CUT) {
      throw new BadInputException(
          "expected three wires between the two groups, but found " + ends / 2);
    }
  }

  private static List<Component> parse(Input input) {
    Map<String, Component> byName = new LinkedHashMap<>();
    Function<Line, Component> named =
        name -> byName.computeIfAbsent(name.only(Require.LETTERS), unused -> new Component());
    for (Line line : input.trimmed().lines()) {
      List<Line> fields = line.fields("{}: {}");
      Component from = named.apply(fields.get(0));
      fields.get(1).words().forEach(name -> connect(from, named.apply(name)));
    }
    if (byName.isEmpty()) {
      throw new BadInputException("expected components, but found nothing");
    }
    return List.copyOf(byName.values());
  }

  /** A wire that is listed twice is still one wire. */
  private static void connect(Component one, Component other) {
    Component sparser = one.wires.size() <= other.wires.size() ? one : other;
    Wire wire = new Wire(one, other);
    for (Wire known : sparser.wires) {
      if (known.beyond(sparser).equals(wire.beyond(sparser))) {
        return;
      }
    }
    one.wires.add(wire);
    other.wires.add(wire);
  }
}
