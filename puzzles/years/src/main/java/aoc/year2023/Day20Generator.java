package aoc.year2023;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Binary counters, wired as {@link Day20} describes, whose signals meet in one conjunction before
 * rx. At real size there are four, of twelve bits. As in real circuits, they count to different
 * primes near the top of their range. Names, lines and destinations are in no order.
 */
@AutoService(Generator.class)
public final class Day20Generator implements Generator {
  private static final int REAL_COUNTERS = 4;

  /** With four counters, more bits would overflow the answer. */
  private static final int MOST_BITS = 15;

  /** There are so many primes from 3700 to 4095, where real periods lie. */
  private static final int PERIODS = 48;

  private final Set<String> names = new HashSet<>(List.of("rx"));

  /** Each module, with the sign of its type, and its destinations. */
  private final Map<String, List<String>> wiring = new LinkedHashMap<>();

  @Override
  public String generate(Choices choices) {
    List<Integer> primes = largestPrimes(Math.min(MOST_BITS, choices.side(2, 12)));
    int counters = Math.min(choices.side(1, REAL_COUNTERS), Math.min(REAL_COUNTERS, primes.size()));
    String last = name(choices);
    connect("&" + last, "rx");
    choices.list(
        counters,
        () -> {
          int period = primes.remove(choices.between(0, primes.size() - 1));
          addCounter(choices, period, last);
          return period;
        });
    List<String> lines =
        choices.each(
            List.copyOf(wiring.entrySet()),
            module ->
                module.getKey() + " -> " + String.join(", ", choices.shuffled(module.getValue())));
    return String.join("\n", choices.shuffled(lines));
  }

  private void addCounter(Choices choices, int period, String last) {
    String hub = name(choices);
    String inverter = name(choices);
    connect("&" + hub, inverter);
    connect("&" + inverter, last);
    String previous = "broadcaster";
    for (int bit = 0; period >> bit > 0; bit++) {
      String flipFlop = name(choices);
      boolean isOne = ((period >> bit) & 1) == 1;
      connect(previous, flipFlop);
      if (isOne) {
        connect("%" + flipFlop, hub);
      }
      if (bit == 0 || !isOne) {
        connect("&" + hub, flipFlop);
      }
      previous = "%" + flipFlop;
    }
  }

  private void connect(String module, String destination) {
    wiring.computeIfAbsent(module, unused -> new ArrayList<>()).add(destination);
  }

  private String name(Choices choices) {
    String name =
        choices.until(
            () -> Names.label(choices, Names.LOWER, 2, 2), label -> !names.contains(label));
    names.add(name);
    return name;
  }

  /** The largest odd primes of exactly so many bits, as a list that may be changed. */
  private static List<Integer> largestPrimes(int bits) {
    List<Integer> primes = new ArrayList<>();
    for (int odd = (1 << bits) - 1; odd > 1 << (bits - 1) && primes.size() < PERIODS; odd -= 2) {
      if (isPrime(odd)) {
        primes.add(odd);
      }
    }
    return primes;
  }

  private static boolean isPrime(int number) {
    return IntStream.rangeClosed(2, (int) Math.sqrt(number)).allMatch(by -> number % by != 0);
  }
}
