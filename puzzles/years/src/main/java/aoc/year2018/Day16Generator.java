package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Samples of sixteen shuffled opcodes, and a program that adds up the results of many small steps.
 *
 * <p>The opcodes can be worked out one by one in a hidden order. For about half, all samples also
 * fit an opcode that comes before, so elimination is needed. If they leave a later one open too, a
 * sample is added that fits no other.
 */
@AutoService(Generator.class)
public final class Day16Generator implements Generator {
  private static final List<Opcode> OPCODES = List.of(Opcode.values());

  /** Four registers and three operands, of two bits each. */
  private static final int CASES = 1 << 14;

  /** Being odd, it visits every case. Being large, it changes every field. */
  private static final int STRIDE = 10_125;

  private record Sample(Opcode opcode, int bits) {
    int field(int index) {
      return (bits >> (2 * index)) & 3;
    }

    long[] before() {
      return new long[] {field(3), field(4), field(5), field(6)};
    }

    long result(Opcode of) {
      return of.result(before(), field(0), field(1));
    }

    boolean fits(Opcode other) {
      return result(other) == result(opcode);
    }

    String text(int number) {
      long[] after = before();
      after[field(2)] = result(opcode);
      return "Before: %s\n%s %s %s %s\nAfter:  %s"
          .formatted(
              Arrays.toString(before()),
              number,
              field(0),
              field(1),
              field(2),
              Arrays.toString(after));
    }
  }

  @Override
  public String generate(Choices choices) {
    List<Opcode> numbered = choices.shuffled(OPCODES);
    List<Opcode> order = choices.shuffled(OPCODES);
    List<Opcode> lookalikes = choices.each(order, opcode -> lookalike(choices, order, opcode));
    List<Sample> samples =
        choices.list(
            choices.count(0, choices.between(760, 830)),
            () -> {
              int i = choices.between(0, order.size() - 1);
              return sample(choices, order.get(i), sample -> sample.fits(lookalikes.get(i)));
            });
    for (int i = 0; i < order.size(); i++) {
      Opcode opcode = order.get(i);
      List<Sample> own = samples.stream().filter(sample -> sample.opcode == opcode).toList();
      if (own.isEmpty()
          || order.stream()
              .skip(i + 1L)
              .anyMatch(later -> own.stream().allMatch(sample -> sample.fits(later)))) {
        samples.add(
            sample(choices, opcode, sample -> OPCODES.stream().filter(sample::fits).count() == 1));
      }
    }
    return Layouts.joined(
            "\n\n",
            samples.stream().map(sample -> sample.text(numbered.indexOf(sample.opcode))).toList())
        + "\n\n\n\n"
        + choices.lines(choices.count(1, choices.between(175, 205)), () -> step(choices, numbered));
  }

  /** Often an earlier opcode that can give the same result, or else the opcode itself. */
  private static Opcode lookalike(Choices choices, List<Opcode> order, Opcode opcode) {
    Opcode other = order.get(choices.between(0, Math.max(0, order.indexOf(opcode) - 1)));
    return choices.chance(0.5) && samples(opcode, 0).anyMatch(sample -> sample.fits(other))
        ? other
        : opcode;
  }

  private static Sample sample(Choices choices, Opcode opcode, Predicate<Sample> isGood) {
    return samples(opcode, choices.between(0, CASES - 1)).filter(isGood).findFirst().orElseThrow();
  }

  private static Stream<Sample> samples(Opcode opcode, int first) {
    return IntStream.iterate(first, bits -> (bits + STRIDE) % CASES)
        .limit(CASES)
        .mapToObj(bits -> new Sample(opcode, bits));
  }

  /** Loads registers 1 to 3, applies any opcode to them, and adds its result to register 0. */
  private static String step(Choices choices, List<Opcode> numbered) {
    List<String> lines =
        choices.each(
            List.of(1, 2, 3),
            register ->
                "%s %s %s %s"
                    .formatted(
                        numbered.indexOf(Opcode.SETI),
                        choices.between(0, 3),
                        choices.between(0, 3),
                        register));
    int output = choices.between(1, 3);
    lines.add(
        "%s %s %s %s"
            .formatted(
                choices.between(0, numbered.size() - 1),
                choices.between(1, 3),
                choices.between(1, 3),
                output));
    lines.add("%s 0 %s 0".formatted(numbered.indexOf(Opcode.ADDR), output));
    return String.join("\n", lines);
  }
}
