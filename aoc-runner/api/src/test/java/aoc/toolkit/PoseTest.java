package aoc.toolkit;

import static aoc.toolkit.Direction.LEFT;
import static aoc.toolkit.Direction.RIGHT;
import static aoc.toolkit.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PoseTest {
  @Test
  void aPoseTurnsOnTheSpotAndStepsWhereItFaces() {
    Pose pose = new Pose(new Point(2, 5), UP);

    assertThat(pose.ahead()).isEqualTo(new Point(2, 4));
    assertThat(pose.turnLeft().forward()).isEqualTo(new Pose(new Point(1, 5), LEFT));
    assertThat(pose.turnRight().forward()).isEqualTo(new Pose(new Point(3, 5), RIGHT));
  }
}
