package aoc.year2019;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Layouts;
import aoc.years.invent.Lettering;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The layers of a picture of five letters. A pixel is transparent down to some layer, has its true
 * colour there, and is noise further down. Only one layer has the fewest zeros.
 */
@AutoService(Generator.class)
public final class Day08Generator implements Generator {
  private static final int WIDTH = 25;
  private static final int HEIGHT = 6;

  private final CharGrid picture = new CharGrid(WIDTH, HEIGHT, '0');
  private final Set<Point> shown = new HashSet<>();

  @Override
  public String generate(Choices choices) {
    Lettering.SMALL.word(choices, 5).forEach(pixel -> picture.set(pixel, '1'));
    List<String> layers =
        choices.list(choices.count(1, 99), () -> layer(choices, shown.isEmpty() ? 0.2 : 0.03));
    layers.add(layer(choices, 1));
    List<Long> zeros =
        layers.stream().map(layer -> layer.chars().filter(digit -> digit == '0').count()).toList();
    choices.assume(Collections.frequency(zeros, Collections.min(zeros)) == 1);
    return String.join("", layers);
  }

  /** A layer that shows about this share of the pixels that were transparent so far. */
  private String layer(Choices choices, double share) {
    double noise = choices.between(15, 70) / 100.0;
    return Layouts.joined(
        "",
        choices.each(
            picture.points(),
            pixel -> {
              if (shown.contains(pixel)) {
                return choices.chance(noise) ? choices.pick("10") : '2';
              }
              if (share < 1 && !choices.chance(share)) {
                return '2';
              }
              shown.add(pixel);
              return picture.get(pixel);
            }));
  }
}
