package aoc.year2025;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Devices in layers from svr to out, so there is no loop. Each section is a few hubs and then some
 * wide layers. The first devices of all layers form a chain, on which fft, dac and you are planted.
 * As in real inputs, fft comes before dac, and you is a hub of the last section, with few paths.
 */
@AutoService(Generator.class)
public final class Day11Generator implements Generator {
  /** With more of these there would be too many paths for a long. */
  private static final int SECTIONS = 6;

  private static final int DEPTH = 5;
  private static final int WIDEST = 25;
  private static final double MOST_PATHS = 1e18;

  private final List<String> lines = new ArrayList<>();
  private final Map<String, Double> paths = new HashMap<>(Map.of("out", 1.0));

  @Override
  public String generate(Choices choices) {
    List<List<String>> layers = layers(choices);
    for (int i = layers.size() - 2; i >= 0; i--) {
      link(choices, layers.get(i), layers.get(i + 1));
    }
    choices.assume(paths.getOrDefault("svr", 0.0) < MOST_PATHS);
    return String.join("\n", choices.shuffled(lines));
  }

  private static List<List<String>> layers(Choices choices) {
    int sections = Math.min(SECTIONS, choices.side(2, SECTIONS));
    int depth = Math.min(DEPTH, choices.side(1, DEPTH));
    Supplier<String> names =
        Names.unused(choices, Names.LOWER, 3, 3, "svr", "fft", "dac", "you", "out");
    List<List<String>> layers = new ArrayList<>(List.of(List.of("svr")));
    for (int section = 0; section < sections; section++) {
      List<String> hubs =
          choices.list(Math.min(WIDEST, choices.side(1, choices.between(3, 5))), names);
      List<List<String>> wide =
          choices.list(
              depth,
              () ->
                  choices.list(
                      Math.min(WIDEST, choices.side(2, choices.between(13, WIDEST))), names));
      if (section == sections / 4 || section == 3 * sections / 4) {
        choices.pick(wide).set(0, section == sections / 4 ? "fft" : "dac");
      }
      if (section == sections - 1) {
        hubs.set(0, "you");
      }
      layers.add(hubs);
      layers.addAll(wide);
    }
    layers.add(List.of("out"));
    return layers;
  }

  /** Gives each upper device some outputs, and each lower one at least one input. */
  private void link(Choices choices, List<String> upper, List<String> lower) {
    List<Set<String>> outputs = choices.each(upper, device -> new LinkedHashSet<>());
    outputs.get(0).add(lower.get(0));
    lower.subList(1, lower.size()).forEach(device -> choices.pick(outputs).add(device));
    int most = Math.max(2, 2 * lower.size() / upper.size());
    for (int i = 0; i < upper.size(); i++) {
      Set<String> own = outputs.get(i);
      own.addAll(
          choices.list(choices.between(own.isEmpty() ? 1 : 0, most), () -> choices.pick(lower)));
      paths.put(
          upper.get(i), own.stream().mapToDouble(next -> paths.getOrDefault(next, 0.0)).sum());
      lines.add(upper.get(i) + ": " + String.join(" ", choices.shuffled(List.copyOf(own))));
    }
  }
}
