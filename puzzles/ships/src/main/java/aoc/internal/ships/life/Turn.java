package aoc.internal.ships.life;

import aoc.ships.api.Shape;

/** The eight symmetries of the square. */
public enum Turn {
  NONE(1, 1, /* swap= */ false),
  MIRROR(-1, 1, /* swap= */ false),
  FLIP(1, -1, /* swap= */ false),
  HALF(-1, -1, /* swap= */ false),
  TRANSPOSE(1, 1, /* swap= */ true),
  ANTICLOCKWISE(-1, 1, /* swap= */ true),
  CLOCKWISE(1, -1, /* swap= */ true),
  ANTITRANSPOSE(-1, -1, /* swap= */ true);

  private final int signX;
  private final int signY;
  private final boolean swap;

  Turn(int signX, int signY, boolean swap) {
    this.signX = signX;
    this.signY = signY;
    this.swap = swap;
  }

  /** The turned shape, at the origin. */
  public Shape of(Shape shape) {
    Shape.Builder turned = new Shape.Builder();
    for (int i = 0; i < shape.population(); i++) {
      int x = signX * shape.x(i);
      int y = signY * shape.y(i);
      turned.add(swap ? y : x, swap ? x : y);
    }
    return turned.build().atOrigin();
  }
}
