package aoc.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Input;
import aoc.api.Line;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The helpers that are too small for a test class of their own. */
class ToolkitTest {
  @Test
  void aLineIsACharSequenceWhoseErrorsKeepTheirPlace() {
    Input input = Input.of("12\nab  3x4");
    Line second = input.lines().get(1);

    assertThat(input.strings()).containsExactly("12", "ab  3x4");
    assertThat(input.lines().get(0).toInt()).isEqualTo(12);
    assertThat(second.charAt(1)).isEqualTo('b');
    assertThat(second.words().get(1).ints("{}x{}", 0, 9)).containsExactly(3, 4);
    assertThatThrownBy(() -> second.words().get(1).toInt())
        .hasMessageStartingWith("line 2, column 5");
    assertThatThrownBy(input::grid).hasMessageContaining("ragged");
    assertThat(Input.of("ab\nc#").grid()).hasToString("ab\nc#");
  }

  @Test
  void choicesAndOrdersAreCompleteAndInOrder() {
    assertThat(Combinations.choose(List.of(1, 2, 3, 4), 2).toList())
        .hasToString("[[1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]]");
    assertThat(Combinations.choose(List.of(1), 0)).containsExactly(List.of());
    assertThat(Combinations.permutations(List.of(1, 2, 3, 4, 5)))
        .hasSize(120)
        .doesNotHaveDuplicates();
  }

  @Test
  void countersAndGroups() {
    assertThat(Counter.ofChars("banana").mostCommon()).containsExactly('a', 'n', 'b');

    UnionFind groups = new UnionFind(5);
    assertThat(List.of(groups.union(0, 1), groups.union(2, 1), groups.union(0, 2)))
        .containsExactly(true, true, false);
    assertThat(List.of(groups.groups(), groups.size(2))).containsExactly(3, 3);
  }

  @Test
  void aBoxIncludesItsOutermostPoints() {
    BoundingBox box = BoundingBox.of(List.of(new Point(2, -1), new Point(-1, 0)));

    assertThat(box).isEqualTo(new BoundingBox(new Point(-1, -1), new Point(2, 0)));
    assertThat(box.area()).isEqualTo(4 * 2);
    assertThat(new Point(2, 0).around()).filteredOn(box::contains).hasSize(3);
    assertThat(box.grown(1).area()).isEqualTo(6 * 4);
    assertThatThrownBy(() -> BoundingBox.of(List.of())).hasMessageContaining("no points");
  }
}
