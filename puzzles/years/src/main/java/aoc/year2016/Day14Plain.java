package aoc.year2016;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.years.Md5;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Day 14, one hash after another, as texts, with the JDK's MD5. */
@AutoService(Day.class)
public final class Day14Plain extends Day {
  private static final Parameter STRETCH = Day14.STRETCH;
  private static final Pattern TRIPLE = Pattern.compile("(.)\\1\\1");

  @Override
  public Object part1(Input input) {
    String salt = Md5.key(input);
    int stretch = input.getInt(STRETCH, 0, 100_000);
    Md5 md5 = new Md5();
    List<String> hashes = new ArrayList<>();
    for (int index = 0, keys = 0; index < Day14.MOST_INDEXES; index++) {
      while (hashes.size() <= index + Day14.WINDOW) {
        String hash = md5.hex(salt + hashes.size());
        for (int i = 0; i < stretch; i++) {
          hash = md5.hex(hash);
        }
        hashes.add(hash);
      }
      if (isKey(hashes, index) && ++keys == Day14.KEYS) {
        return index;
      }
    }
    throw Day14.tooFewKeys();
  }

  @Override
  public Object part2(Input input) {
    return part1(input);
  }

  private static boolean isKey(List<String> hashes, int index) {
    Matcher triple = TRIPLE.matcher(hashes.get(index));
    if (!triple.find()) {
      return false;
    }
    String five = triple.group(1).repeat(5);
    return hashes.subList(index + 1, index + 1 + Day14.WINDOW).stream()
        .anyMatch(hash -> hash.contains(five));
  }
}
