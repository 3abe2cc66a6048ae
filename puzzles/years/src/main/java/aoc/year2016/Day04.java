package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Day 4: Security Through Obscurity.
 *
 * <p>Techniques: counting, sorting, strings.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>By what two things are the letters of a name ranked?</i>
 *
 * <p>Count each letter, leaving out the dashes. Sort the letters by their count, highest first, and
 * those with equal counts by the alphabet. A room is real if the first five are its checksum, in
 * that order.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What does shifting a letter 26 times do, and what will you search for?</i>
 *
 * <p>It changes nothing, so number the letters from zero, add the sector, and take the remainder by
 * 26. The statement does not spell the wanted room's name. Decrypt all the real rooms, and look for
 * the one with {@code northpole} in it.
 *
 * <h2>The code</h2>
 *
 * <p>A checksum takes the most common letter five times over, striking each out.
 */
@AutoService(Day.class)
public final class Day04 extends Day {
  private static final String ALPHABET = "abcdefghijklmnopqrstuvwxyz";
  private static final int CHECKSUM_LENGTH = 5;

  private record Room(String name, int sector) {
    boolean mentionsNorthPole() {
      StringBuilder letters = new StringBuilder();
      for (int i = 0; i < name.length(); i++) {
        char letter = name.charAt(i);
        letters.append(ALPHABET.charAt((letter - 'a' + sector) % ALPHABET.length()));
      }
      return letters.indexOf("northpole") >= 0;
    }
  }

  private final Function<Input, List<Room>> realRooms = shared(Day04::realRooms);

  @Override
  public List<Example> examples() {
    // The first name is one letter short of "northpole object storage". The last room is a decoy.
    return List.of(
        Example.of(
                "mnqsgonkd-naidbs-rsnqzfd-131[ndsqa]\nzz-yy-cba-200[yzabc]\nzz-yy-cba-400[zyabc]\n")
            .part1(331)
            .part2(131));
  }

  @Override
  public Object part1(Input input) {
    return realRooms.apply(input).stream().mapToLong(Room::sector).sum();
  }

  @Override
  public Object part2(Input input) {
    List<Room> found = realRooms.apply(input).stream().filter(Room::mentionsNorthPole).toList();
    if (found.size() != 1) {
      throw new BadInputException(
          "expected one room with northpole in its name, but found " + found.size());
    }
    return found.get(0).sector();
  }

  private static List<Room> realRooms(Input input) {
    List<Room> rooms = new ArrayList<>();
    for (Line line : input.trimmed().lines()) {
      int lastDash = Math.max(0, line.text().lastIndexOf('-'));
      String name = line.slice(0, lastDash).only(ALPHABET + "-").replace("-", "");
      List<Line> fields = line.slice(lastDash).fields("-{}[{}]");
      int sector = fields.get(0).toInt(0, 1_000_000_000);
      if (fields.get(1).only(ALPHABET).equals(checksum(name))) {
        rooms.add(new Room(name, sector));
      }
    }
    return rooms;
  }

  private static String checksum(String name) {
    int[] counts = new int[ALPHABET.length()];
    name.chars().forEach(letter -> counts[letter - 'a']++);
    StringBuilder checksum = new StringBuilder();
    for (int i = 0; i < CHECKSUM_LENGTH; i++) {
      int best = 0;
      for (int letter = 1; letter < counts.length; letter++) {
        best = counts[letter] > counts[best] ? letter : best;
      }
      if (counts[best] > 0) {
        checksum.append(ALPHABET.charAt(best));
      }
      counts[best] = 0;
    }
    return checksum.toString();
  }
}
