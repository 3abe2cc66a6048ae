package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Sorted replacements of made-up atoms, and a medicine that is grown from e by applying them.
 *
 * <p>As in real inputs, no two replacements give the same, and each gives two atoms or has the form
 * {@code A Rn B Y C Ar}, where Rn, Y and Ar act as brackets and commas and are never replaced. So
 * the steps can be counted from the medicine alone. Undoing replacements greedily may get stuck.
 * One atom is a filler, which doubles itself and which others put beside themselves, so that part 1
 * makes many molecules twice.
 */
@AutoService(Generator.class)
public final class Day19Generator implements Generator {
  private static final String ELECTRON = "e";

  /** Each atom has an initial of its own, and none has that of Rn, Y or Ar. */
  private static final String INITIALS = "BCDEFGHIJKLMNOPQSTUVWXZ";

  private static final int MOST_EXTRA_REPLACEMENTS = 80;

  /** Keeps the medicine short enough to parse. */
  private static final int MOST_STEPS = 450;

  private final Map<String, List<List<String>>> replacements = new TreeMap<>();
  private final Set<List<String>> results = new HashSet<>();
  private final List<String> medicine = new ArrayList<>(List.of(ELECTRON));

  @Override
  public String generate(Choices choices) {
    List<String> initials = new ArrayList<>(List.of(INITIALS.split("")));
    List<String> atoms =
        choices.list(
            Math.min(INITIALS.length(), choices.side(2, 12)),
            () ->
                initials.remove(choices.between(0, initials.size() - 1))
                    + Names.label(choices, "aghilu", 0, 1));

    String filler = atoms.get(0);
    add(choices, filler, () -> List.of(filler, filler));
    choices.each(
        atoms.subList(1, atoms.size()),
        atom -> add(choices, atom, () -> pair(choices, atom, atoms)));
    choices.list(
        Math.min(3, choices.count(1, 3)),
        () -> add(choices, ELECTRON, () -> choices.list(2, () -> choices.pick(atoms))));
    choices.list(
        Math.min(MOST_EXTRA_REPLACEMENTS, choices.count(0, 28)),
        () -> {
          String atom = choices.pick(atoms);
          return add(
              choices,
              atom,
              () -> choices.chance(0.6) ? brackets(choices, atoms) : pair(choices, atom, atoms));
        });
    choices.list(
        Math.min(MOST_STEPS, choices.count(1, choices.between(190, 215))), () -> grow(choices));
    StringBuilder text = new StringBuilder();
    replacements.forEach(
        (atom, options) ->
            options.stream()
                .map(result -> atom + " => " + String.join("", result) + "\n")
                .sorted()
                .forEach(text::append));
    return text + "\n" + String.join("", medicine);
  }

  private List<String> add(Choices choices, String atom, Supplier<List<String>> make) {
    List<String> result = choices.until(make, each -> !results.contains(each));
    results.add(result);
    replacements.computeIfAbsent(atom, key -> new ArrayList<>()).add(result);
    return result;
  }

  /** The atom with the filler, which is the first of the atoms, or two others. */
  private static List<String> pair(Choices choices, String atom, List<String> atoms) {
    List<String> others = atoms.stream().filter(other -> !other.equals(atom)).toList();
    return choices.chance(0.5)
        ? choices.list(2, () -> choices.pick(others))
        : choices.shuffled(List.of(atom, atoms.get(0)));
  }

  private static List<String> brackets(Choices choices, List<String> atoms) {
    List<String> result = new ArrayList<>(List.of(choices.pick(atoms), "Rn", choices.pick(atoms)));
    choices.list(
        choices.chance(0.35) ? choices.between(1, 2) : 0,
        () -> result.addAll(List.of("Y", choices.pick(atoms))));
    result.add("Ar");
    return result;
  }

  private List<String> grow(Choices choices) {
    int at =
        choices.until(
            () -> choices.between(0, medicine.size() - 1),
            place -> replacements.containsKey(medicine.get(place)));
    List<List<String>> options = replacements.getOrDefault(medicine.remove(at), List.of());
    // The first option is a pair, and real medicines are mostly made of pairs.
    List<String> result = choices.chance(0.5) ? choices.pick(options) : options.get(0);
    medicine.addAll(at, result);
    return result;
  }
}
