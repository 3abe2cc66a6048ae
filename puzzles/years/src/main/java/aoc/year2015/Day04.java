package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.years.Md5;
import aoc.years.OrderedSearch;
import aoc.years.ZeroHashes;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 4: The Ideal Stocking Stuffer.
 *
 * <p>There is no way but to try every number, so the trying is made fast: {@link ZeroHashes} uses
 * vector instructions on every core.
 */
@AutoService(Day.class)
public final class Day04 extends Day {
  static final Parameter ZEROS =
      Parameter.of("zeros", 5, "the zeros that a hash starts with").inPart2(6);

  @Override
  public List<Example> examples() {
    // This key was chosen for its early hits.
    return List.of(Example.of("coinah\n").part1(276541).part2(568344));
  }

  @Override
  public Object part1(Input input) {
    return mine(input, OrderedSearch.everyCore());
  }

  @Override
  public Object part2(Input input) {
    return part1(input);
  }

  static int mine(Input input, int threads) {
    List<ZeroHashes.Hit> hits =
        ZeroHashes.upTo(
            Md5.key(input), input.getInt(ZEROS, 1, 8), threads, hit -> hit.number() > 0);
    return hits.get(hits.size() - 1).number();
  }
}
