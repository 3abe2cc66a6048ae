package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A target ahead and below. As in real inputs, some probe comes to rest over it, and does so before
 * the highest shot has fallen that far. Often that resting place is on the target's very edge.
 */
@AutoService(Generator.class)
public final class Day17Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int speed = choices.side(3, choices.between(10, 23));
    int rest = speed * (speed + 1) / 2;
    int left = rest - choices.tricky(0, speed);
    int right = Math.max(rest, left + choices.between(speed, 3 * speed));
    // The highest shot flies for twice as many steps as the target is deep.
    int depth = Math.max(speed, choices.side(3, choices.between(65, 180)));
    int height = choices.between(depth / 4, depth / 2);
    return "target area: x=%s..%s, y=%s..%s".formatted(left, right, -depth, height - depth);
  }
}
