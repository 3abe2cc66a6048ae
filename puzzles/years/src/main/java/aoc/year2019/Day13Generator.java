package aoc.year2019;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * A game of breaking blocks. The ball bounces off what is beside it, else off what is above or
 * below it, else off the corner ahead. A game in which the paddle follows the ball is played
 * through here, and the blocks that it never reaches are left out. So the game can be won.
 */
@AutoService(Generator.class)
public final class Day13Generator implements Generator {
  private static final String GAME =
      """
             add =0 =1 [unpaid]  // With two quarters this is a product.
             base end
    draw:    call look [x] [y]; call put [x] [y] @1
             add [x] 1 [x]; lt [x] WIDTH [t]; jnz [t] draw
             copy 0 [x]; add [y] 1 [y]; lt [y] HEIGHT [t]; jnz [t] draw
             jnz [unpaid] over
             out -1; out 0; out 0

    frame:   in [t]; jz [t] bounce
             lt [t] 0 [t]; mul [t] -2 [t]; add [t] 1 [t]; add [paddle] [t] [x]
             call look [x] HEIGHT+-2; jnz @1 bounce
             call put [paddle] HEIGHT+-2 0; copy [x] [paddle]; call put [x] HEIGHT+-2 3
    bounce:  add [ballX] [dx] [x]; add [ballY] [dy] [y]
             call hit [x] [ballY]; jnz @1 turnX
             call hit [ballX] [y]; jnz @1 turnY
             call hit [x] [y]; jz @1 fly
             mul [dy] -1 [dy]
    turnX:   mul [dx] -1 [dx]; jump bounce
    turnY:   mul [dy] -1 [dy]; jump bounce
    fly:     call put [ballX] [ballY] 0; call put [x] [y] 4
             copy [x] [ballX]; copy [y] [ballY]
             lt [y] HEIGHT+-1 [t]; jnz [t] frame
             out -1; out 0; out 0  // The ball is lost, and the score with it.
    over:    halt

    // Gives the tile at $1,$2, and breaks it if it is a block.
    hit:     call look $1 $2; copy @1 $3
             eq $3 2 [t]; jz [t] solid
             call put $1 $2 0; add [blocks] -1 [blocks]
             load points [at] [t]; add [score] [t] [score]
             out -1; out 0; out [score]; jz [blocks] over
    solid:   copy $3 $1; return

    look:    mul $2 WIDTH [at]; add [at] $1 [at]; load screen [at] $1; return
    put:     mul $2 WIDTH [at]; add [at] $1 [at]; store $3 screen [at]
             out $1; out $2; out $3; return

             vars unpaid x y t at score
    dx:      data 1
    dy:      data 1
    """;

  /** The tiles, in the order of their ids. */
  private static final String TILES = " #x=o";

  @Override
  public String generate(Choices choices) {
    int width = Math.min(80, choices.side(7, choices.between(35, 45)));
    int height = Math.min(50, choices.side(9, choices.between(20, 26)));
    double density = choices.between(50, 75) / 100.0;
    CharGrid screen =
        Layouts.grid(
            choices,
            width,
            height,
            tile -> {
              int fromWall = Math.min(tile.y(), Math.min(tile.x(), width - 1 - tile.x()));
              if (fromWall == 0) {
                return '#';
              }
              return fromWall > 1 && tile.y() < height - 6 && choices.chance(density) ? 'x' : ' ';
            });
    Point paddle = new Point(width / 2, height - 2);
    Point ball = paddle.minus(new Point(2, 3));
    unreached(screen.copy(), ball, paddle.y()).forEach(block -> screen.set(block, ' '));
    choices.assume(screen.count('x') > 0);
    screen.set(paddle, '=');
    screen.set(ball, 'o');
    return new Assembler(choices)
        .define("WIDTH", width)
        .define("HEIGHT", height)
        .code(GAME)
        .code("paddle: data %s; blocks: data %s", paddle.x(), screen.count('x'))
        .code("ballX: data %s; ballY: data %s", ball.x(), ball.y())
        .data(
            "screen",
            screen.points().stream().map(tile -> TILES.indexOf(screen.get(tile))).toList())
        .data("points", choices.each(screen.points(), tile -> choices.between(1, 98)))
        .assemble();
  }

  /**
   * The blocks that outlast a long game. A paddle that is always under the ball acts as a floor.
   */
  private static List<Point> unreached(CharGrid screen, Point start, int floor) {
    Point ball = start;
    Point speed = new Point(1, 1);
    for (int moves = 10 * screen.width() * screen.height(); moves > 0; moves--) {
      Point ahead = ball.plus(speed);
      if (hits(screen, new Point(ahead.x(), ball.y()))) {
        speed = new Point(-speed.x(), speed.y());
      } else if (ahead.y() == floor || hits(screen, new Point(ball.x(), ahead.y()))) {
        speed = new Point(speed.x(), -speed.y());
      } else if (hits(screen, ahead)) {
        speed = speed.times(-1);
      } else {
        ball = ahead;
      }
    }
    return screen.findAll('x');
  }

  private static boolean hits(CharGrid screen, Point place) {
    char tile = screen.get(place);
    if (tile == 'x') {
      screen.set(place, ' ');
    }
    return tile != ' ';
  }
}
