package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * IDs that each change three letters of one shuffled alphabet. One has a twin, which differs from
 * it in one place, often the first or the last. No other two are as close as that.
 */
@AutoService(Generator.class)
public final class Day02Generator implements Generator {
  private static final int LENGTH = 26;
  private static final int CHANGES = 3;

  /** Each ID so far, with each of its places blanked out in turn. */
  private final Set<String> blanked = new HashSet<>();

  @Override
  public String generate(Choices choices) {
    String base =
        Layouts.joined(
            "", choices.shuffled(Names.LOWER.chars().mapToObj(Character::toString).toList()));
    String first = variant(choices, base);
    int place = choices.tricky(0, LENGTH - 1);
    List<String> twins = List.of(first, changed(choices, first, place));
    twins.forEach(id -> blanked.addAll(blanks(id)));
    List<String> ids = choices.list(choices.count(0, 248), () -> stranger(choices, base));
    twins.forEach(id -> ids.add(choices.tricky(0, ids.size()), id));
    return String.join("\n", ids);
  }

  private String stranger(Choices choices, String base) {
    String id =
        choices.until(
            () -> variant(choices, base), made -> Collections.disjoint(blanked, blanks(made)));
    blanked.addAll(blanks(id));
    return id;
  }

  private static String variant(Choices choices, String base) {
    String id = base;
    for (int place : choices.distinct(CHANGES, () -> choices.between(0, LENGTH - 1))) {
      id = changed(choices, id, place);
    }
    return id;
  }

  private static String changed(Choices choices, String id, int place) {
    String others = Names.LOWER.replace(id.substring(place, place + 1), "");
    return with(id, place, choices.pick(others));
  }

  private static List<String> blanks(String id) {
    return IntStream.range(0, LENGTH).mapToObj(place -> with(id, place, '_')).toList();
  }

  private static String with(String id, int place, char letter) {
    return id.substring(0, place) + letter + id.substring(place + 1);
  }
}
