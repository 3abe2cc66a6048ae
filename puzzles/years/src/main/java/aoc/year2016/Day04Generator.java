package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Rooms with made-up names, and one real room for the North Pole's objects. Every name has at least
 * five different letters. A decoy's checksum is either any five letters, or the right ones with two
 * neighbours swapped.
 */
@AutoService(Generator.class)
public final class Day04Generator implements Generator {
  private static final int CHECKSUM = 5;
  private static final int LETTERS = Names.LOWER.length();

  @Override
  public String generate(Choices choices) {
    List<String> rooms =
        choices.list(
            choices.count(0, choices.between(930, 1100)),
            () -> room(choices, name(choices), choices.chance(0.4)));
    rooms.add(choices.tricky(0, rooms.size()), room(choices, "northpole-object-storage", false));
    return String.join("\n", rooms);
  }

  /** Of the words by which solvers know the wanted room, only "pole" could come up by chance. */
  private static String name(Choices choices) {
    return choices.until(
        () -> String.join("-", choices.list(choices.between(3, 5), () -> Names.word(choices))),
        name -> ranked(name).size() >= CHECKSUM && !name.contains("pole"));
  }

  private static String room(Choices choices, String name, boolean decoy) {
    int sector = choices.until(() -> choices.between(100, 999), id -> id % LETTERS != 0);
    StringBuilder encrypted = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      encrypted.append(c == '-' ? c : Names.LOWER.charAt(Math.floorMod(c - 'a' - sector, LETTERS)));
    }
    List<Character> right = ranked(encrypted.toString()).subList(0, CHECKSUM);
    List<Character> checksum = decoy ? wrong(choices, right) : right;
    return "%s-%s[%s]".formatted(encrypted, sector, Layouts.joined("", checksum));
  }

  private static List<Character> wrong(Choices choices, List<Character> right) {
    if (choices.chance(0.7)) {
      return choices.until(
          () -> choices.distinct(CHECKSUM, () -> choices.pick(Names.LOWER)),
          any -> !any.equals(right));
    }
    List<Character> swapped = new ArrayList<>(right);
    int place = choices.between(1, CHECKSUM - 1);
    Collections.swap(swapped, place - 1, place);
    return swapped;
  }

  /** A name's letters, the most common first, and then by the alphabet. */
  private static List<Character> ranked(String name) {
    int[] counts = new int[LETTERS];
    name.chars().filter(c -> c != '-').forEach(c -> counts[c - 'a']++);
    return Names.LOWER
        .chars()
        .mapToObj(c -> (char) c)
        .filter(c -> counts[c - 'a'] > 0)
        .sorted(Comparator.comparingInt(c -> -counts[c - 'a']))
        .toList();
  }
}
