package aoc.year2020;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Numbers;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 25: Combo Breaker.
 *
 * <p>Techniques: modular arithmetic, number theory.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>When you try the next loop size, must you start again from the beginning?</i>
 *
 * <p>No: each size's value is the one before, multiplied once more and reduced. Count those steps
 * until you meet one of the public keys, which takes some millions, in 64 bits. Then transform the
 * other key with that loop size, which is a modular power. One of the two loop sizes is all that
 * you need.
 *
 * <h2>The code</h2>
 *
 * <p>A loop size is a discrete logarithm. Write it as {@code giant * stride + baby}, with a stride
 * near the square root of the modulus: a table of all baby steps then meets one of as many giant
 * steps, in thousands of multiplications where trying every size takes millions.
 */
@AutoService(Day.class)
public final class Day25 extends Day {
  private static final int MODULUS = 20_201_227;
  private static final int SUBJECT = 7;
  private static final int STRIDE = (int) Math.sqrt(MODULUS) + 1;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("6530612\n13883468\n").part1(20090642));
  }

  @Override
  public Object part1(Input input) {
    List<Line> keys = input.trimmed().lines(2);
    return Numbers.modPow(keys.get(1).toInt(1, MODULUS - 1), loopSize(keys.get(0)), MODULUS);
  }

  private static int loopSize(Line publicKey) {
    Map<Long, Integer> babySteps = new HashMap<>();
    long value = 1;
    for (int baby = 0; baby < STRIDE; baby++) {
      babySteps.putIfAbsent(value, baby);
      value = value * SUBJECT % MODULUS;
    }
    long strideBack = Numbers.modPow(SUBJECT, -STRIDE, MODULUS);
    long key = publicKey.toInt(1, MODULUS - 1);
    for (int giant = 0; giant < STRIDE; giant++) {
      Integer baby = babySteps.get(key);
      if (baby != null) {
        return giant * STRIDE + baby;
      }
      key = key * strideBack % MODULUS;
    }
    throw publicKey.error("no loop size gives this key");
  }
}
