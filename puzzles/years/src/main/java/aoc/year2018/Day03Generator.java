package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Claims on a square of fabric. One is planted, and all others keep off it, though some touch it.
 * Any other that would lie alone is moved onto a neighbour, often by a single row or column.
 */
@AutoService(Generator.class)
public final class Day03Generator implements Generator {
  private record Claim(int left, int top, int width, int height) {
    boolean overlaps(Claim other) {
      return left < other.left + other.width
          && other.left < left + width
          && top < other.top + other.height
          && other.top < top + height;
    }
  }

  private int side;

  @Override
  public String generate(Choices choices) {
    side = choices.side(8, 1000);
    Claim intact = anywhere(choices);
    double touching = choices.rate(0.003);
    List<Claim> claims =
        choices.list(
            choices.count(2, choices.between(1230, 1400)),
            () ->
                choices.until(
                    () -> choices.chance(touching) ? near(choices, intact, 0) : anywhere(choices),
                    claim -> fits(claim, intact)));
    for (int i = 0; i < claims.size(); i++) {
      Claim claim = claims.remove(i);
      claims.add(
          i,
          claims.stream().anyMatch(claim::overlaps)
              ? claim
              : choices.until(
                  () -> near(choices, choices.pick(claims), 1), moved -> fits(moved, intact)));
    }
    claims.add(choices.tricky(0, claims.size()), intact);
    return Layouts.numbered(
        claims,
        (id, claim) ->
            "#%s @ %s,%s: %sx%s".formatted(id, claim.left, claim.top, claim.width, claim.height));
  }

  private Claim anywhere(Choices choices) {
    int width = length(choices);
    int height = length(choices);
    return new Claim(
        choices.between(0, side - width), choices.between(0, side - height), width, height);
  }

  /** A claim that shares at least so many rows and columns with another; 0 lets it only touch. */
  private Claim near(Choices choices, Claim other, int shared) {
    int width = length(choices);
    int height = length(choices);
    return new Claim(
        other.left + choices.tricky(shared - width, other.width - shared),
        other.top + choices.tricky(shared - height, other.height - shared),
        width,
        height);
  }

  private int length(Choices choices) {
    int longest = Math.min(29, side / 3);
    return choices.between(choices.chance(0.05) ? Math.min(3, longest) : longest / 3 + 1, longest);
  }

  private boolean fits(Claim claim, Claim intact) {
    return claim.left >= 0
        && claim.top >= 0
        && claim.left + claim.width <= side
        && claim.top + claim.height <= side
        && !claim.overlaps(intact);
  }
}
