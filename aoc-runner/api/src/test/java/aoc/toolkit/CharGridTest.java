package aoc.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Input;
import java.util.List;
import org.junit.jupiter.api.Test;

class CharGridTest {
  @Test
  void aGridToleratesRaggedRowsAndTurns() {
    CharGrid grid = CharGrid.of(Input.of("abc\nd"));
    grid.set(grid.find('d').step(Direction.of('E'), 2), '#');

    assertThat(grid).hasToString("abc\nd #");
    assertThat(grid.turnedRight()).hasToString("da\n b\n#c");
    assertThat(grid.transposed()).hasToString("ad\nb \nc#");
    assertThat(grid.get(3, 0)).isEqualTo(CharGrid.OUTSIDE);
    assertThat(grid.neighbours(Point.ORIGIN)).containsExactly(new Point(1, 0), new Point(0, 1));
    assertThat(List.of(Direction.UP.turnRight(), Direction.UP.turnLeft(), Direction.UP.opposite()))
        .containsExactly(Direction.RIGHT, Direction.LEFT, Direction.DOWN);
  }

  @Test
  void aGridDrawsPointsAndWrapsRound() {
    assertThat(CharGrid.ofPoints(List.of(new Point(2, -1), new Point(-1, 0))))
        .hasToString("...#\n#...");
    assertThat(CharGrid.ofPoints(List.of())).hasToString("");

    CharGrid grid = CharGrid.of(List.of("abc", "def"));
    assertThat(grid.getWrapped(-1, -1)).isEqualTo('f');
    assertThat(grid.getWrapped(new Point(7, 4))).isEqualTo('b');
  }

  @Test
  void aGridHasEightOrientationsAndCanBeCropped() {
    CharGrid grid = CharGrid.of(List.of("abc", "def"));

    assertThat(grid.orientations())
        .startsWith(grid)
        .map(each -> each.toString().replace('\n', '/'))
        .containsExactlyInAnyOrder(
            "abc/def",
            "cba/fed",
            "def/abc",
            "fed/cba",
            "ad/be/cf",
            "da/eb/fc",
            "cf/be/ad",
            "fc/eb/da");
    assertThat(grid.cropped(1, 0, 2, 2)).hasToString("bc\nef");
    assertThat(grid.cropped(0, 1, 2, 1)).hasToString("de");
    assertThatThrownBy(() -> grid.cropped(2, 0, 2, 1))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }
}
