package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Masks with four to nine floating bits, each followed by some writes. Some addresses come again,
 * and some masks keep the high bits of an earlier one, so that writes overlap in both parts.
 */
@AutoService(Generator.class)
public final class Day14Generator implements Generator {
  private static final int BITS = 36;
  private static final int ADDRESS_BITS = 16;

  private final List<String> masks = new ArrayList<>();
  private final List<Integer> addresses = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    double alike = choices.rate(0.1);
    double again = choices.rate(0.1);
    return choices.lines(
        choices.count(1, 100),
        () ->
            "mask = "
                + mask(choices, alike)
                + "\n"
                + choices.lines(choices.between(1, 8), () -> write(choices, again)));
  }

  private String mask(Choices choices, double alike) {
    int floating = choices.between(4, 9);
    List<String> bits = new ArrayList<>(Collections.nCopies(floating, "X"));
    bits.addAll(choices.list(BITS - floating, () -> choices.chance(0.5) ? "1" : "0"));
    List<String> mask = choices.shuffled(bits);
    if (!masks.isEmpty() && choices.chance(alike)) {
      mask = new ArrayList<>(List.of(choices.pick(masks).split("")));
      Collections.swap(
          mask,
          choices.between(BITS - ADDRESS_BITS, BITS - 1),
          choices.between(BITS - ADDRESS_BITS, BITS - 1));
    }
    masks.add(String.join("", mask));
    return masks.get(masks.size() - 1);
  }

  private String write(Choices choices, double again) {
    int address =
        !addresses.isEmpty() && choices.chance(again)
            ? choices.pick(addresses)
            : choices.between(1, (1 << ADDRESS_BITS) - 1);
    addresses.add(address);
    return "mem[%s] = %s".formatted(address, choices.between(0, 1 << choices.between(7, 30)));
  }
}
