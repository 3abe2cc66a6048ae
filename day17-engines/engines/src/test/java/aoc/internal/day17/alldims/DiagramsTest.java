package aoc.internal.day17.alldims;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DiagramsTest {
  @Test
  void keepsTheDiagramsThatAreNamedAndNothingElse() {
    Random random = new Random(3);
    Diagrams store = new Diagrams(5);
    List<Integer> nodes = new ArrayList<>(List.of(Diagrams.ZERO, Diagrams.ONE, 5 * Diagrams.ONE));
    for (int i = 0; i < 20_000; i++) {
      int mark = store.mark();
      for (int n = random.nextInt(5); n >= 0; n--) {
        store.push(nodes.get(random.nextInt(nodes.size())));
      }
      nodes.add(store.node(mark));
    }
    int[] roots = random.ints(100, 0, nodes.size()).map(nodes::get).toArray();
    Diagrams witness = new Diagrams(5);
    int[] expected = copy(roots, store, witness);

    store.keepOnly(roots);

    assertThat(store.size()).isEqualTo(witness.size()).isBetween(100, 19_000);
    // Equal functions are the same int, so this finds them unchanged, and still shared.
    assertThat(copy(roots, store, witness)).isEqualTo(expected);
    assertThat(copy(expected, witness, store)).isEqualTo(roots);
  }

  private static int[] copy(int[] roots, Diagrams from, Diagrams to) {
    return Arrays.stream(roots).map(new Copier(from, to)::copy).toArray();
  }
}
