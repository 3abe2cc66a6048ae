package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Numbers;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * Day 20: Infinite Elves and Infinite Houses.
 *
 * <p>Techniques: number theory, branch and bound.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Is it easier to ask which elves visit a house, or which houses an elf visits?</i>
 *
 * <p>Finding the divisors of every house is slow. Turn it round, as the sieve of Eratosthenes does:
 * keep an array of houses, and let each elf add its presents to all of its multiples. A house gets
 * at least ten times its own number, so a tenth of the target is enough houses. The totals go up
 * and down, so look for the first by a scan, not by halving.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Where does each elf's loop end now?</i>
 *
 * <p>Fill a fresh array, and stop each elf after its last allowed visit or at the end of the array,
 * whichever comes first. Remember that the presents for each visit have changed too.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Day20Plain} is that sieve. This engine visits hardly any houses. It builds house
 * numbers from their prime factors, smallest first, and leans on two facts that hold in both parts:
 *
 * <ul>
 *   <li>House m * h gets at least m times what house h gets. So each house shows one that is
 *       enough.
 *   <li>A new prime p, to whatever power, raises the ratio of presents to house number by less than
 *       p / (p - 1). So a branch ends when even the best primes that still fit cannot reach the
 *       target.
 * </ul>
 *
 * <pre>{@code
 * wanted: 100 units, where an elf brings its own number
 * house 12 gets 28, so house 4 * 12 = 48 gets at least 112: look only below 48
 * house 5 gets 6, and leaves room for a factor up to 9, of primes from 7 on
 * that makes less than 6 * 9 * 7/6 = 63, so the branch of 5 ends
 * }</pre>
 */
@AutoService(Day.class)
public final class Day20 extends Day {
  static final int VISITS = 50;

  @Override
  public List<Example> examples() {
    // House 12 gets 1 + 2 + 3 + 4 + 6 + 12 = 28 units, the most so far, and house 16 gets 31.
    return List.of(Example.of("300\n").part1(16).part2(12));
  }

  @Override
  public Object part1(Input input) {
    return new Street(Day20::fromAllElves, units(input, 10)).firstHouse();
  }

  @Override
  public Object part2(Input input) {
    return new Street(Day20::fromLazyElves, units(input, 11)).firstHouse();
  }

  /** The search for the first house that gets enough. */
  private static final class Street {
    private final LongUnaryOperator unitsAt;
    private final long wanted;

    /** The lowest house that is known to get enough. */
    private long first = Long.MAX_VALUE;

    Street(LongUnaryOperator unitsAt, long wanted) {
      this.unitsAt = unitsAt;
      this.wanted = wanted;
    }

    int firstHouse() {
      search(1, 2);
      return Math.toIntExact(first);
    }

    /** Tries a house, and its multiples by the given prime and greater ones. */
    private void search(long house, int leastPrime) {
      long units = unitsAt.applyAsLong(house);
      first = Math.min(first, house * Numbers.ceilDiv(wanted, units));
      for (int prime = leastPrime; mayReach(house, units, prime); prime = nextPrime(prime)) {
        for (long multiple = house * prime; multiple < first; multiple *= prime) {
          search(multiple, nextPrime(prime));
        }
      }
    }

    /** False if no multiple by such primes gets enough and comes before the first known. */
    private boolean mayReach(long house, long units, int leastPrime) {
      long room = (first - 1) / house;
      long most = units * room;
      for (int prime = leastPrime; prime <= room; prime = nextPrime(prime)) {
        most = Numbers.ceilDiv(most * prime, prime - 1);
        room /= prime;
      }
      return most >= wanted;
    }
  }

  /** The sum of the divisors: the product of 1 + p + p² + ... over the house's prime powers. */
  private static long fromAllElves(long house) {
    long sum = 1;
    long rest = house;
    for (int factor = 2; rest > 1; factor++) {
      long powers = 1;
      for (; rest % factor == 0; rest /= factor) {
        powers = powers * factor + 1;
      }
      sum *= powers;
    }
    return sum;
  }

  /** The elf who comes on its visit number v is house / v. */
  private static long fromLazyElves(long house) {
    long sum = 0;
    for (int visit = 1; visit <= VISITS; visit++) {
      sum += house % visit == 0 ? house / visit : 0;
    }
    return sum;
  }

  private static int nextPrime(int number) {
    int next = number + 1;
    while (!isPrime(next)) {
      next++;
    }
    return next;
  }

  private static boolean isPrime(int number) {
    for (int factor = 2; factor * factor <= number; factor++) {
      if (number % factor == 0) {
        return false;
      }
    }
    return true;
  }

  /** What the numbers of a house's elves must add up to. */
  static long units(Input input, int presentsPerUnit) {
    return Numbers.ceilDiv(input.trimmed().line().toInt(1, 1_000_000_000), presentsPerUnit);
  }
}
