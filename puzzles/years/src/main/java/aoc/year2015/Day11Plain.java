package aoc.year2015;

import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;

/** Day 11, counting up and testing each password. Only those with a banned letter are skipped. */
@AutoService(Day.class)
public final class Day11Plain extends Day {
  @Override
  public Object part1(Input input) {
    return next(Day11.parse(input));
  }

  @Override
  public Object part2(Input input) {
    return next(next(Day11.parse(input)));
  }

  private static String next(String old) {
    char[] password = old.toCharArray();
    do {
      increment(password);
    } while (!isValid(password));
    return new String(password);
  }

  private static void increment(char[] password) {
    int at = 0;
    while (at < password.length - 1 && !isBanned(password[at])) {
      at++;
    }
    Arrays.fill(password, at + 1, password.length, 'a');
    while (at >= 0 && password[at] == 'z') {
      password[at--] = 'a';
    }
    if (at >= 0) {
      password[at]++;
    }
  }

  private static boolean isValid(char[] password) {
    boolean straight = false;
    int pairedLetters = 0;
    for (int i = 0; i < password.length; i++) {
      if (isBanned(password[i])) {
        return false;
      }
      straight |=
          i >= 2 && password[i] == password[i - 1] + 1 && password[i] == password[i - 2] + 2;
      pairedLetters |= i >= 1 && password[i] == password[i - 1] ? 1 << (password[i] - 'a') : 0;
    }
    return straight && Integer.bitCount(pairedLetters) >= 2;
  }

  private static boolean isBanned(char letter) {
    return letter == 'i' || letter == 'o' || letter == 'l';
  }
}
