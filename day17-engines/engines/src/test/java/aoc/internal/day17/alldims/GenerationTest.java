package aoc.internal.day17.alldims;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Progress;
import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import aoc.internal.day17.slices.Bins;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerationTest {
  private static Generation after(String seed, String rule, int cycles) {
    Evolution evolution =
        new Evolution(
            Job.of(Seed.parse(seed), 2, cycles).withRule(Rule.parse(rule)), Progress.NONE);
    IntStream.range(0, cycles).forEach(cycle -> evolution.cycle());
    Generation generation = evolution.snapshot();
    evolution.cycle(); // Must not disturb the snapshot.
    return generation;
  }

  private static Generation glider() {
    return after(".#.\n..#\n###", "B3/S23", 6);
  }

  @Test
  void theGlidersFormulaHasTheKnownTerms() {
    assertThat(
            glider().formula().population().stream()
                .map(term -> term.base() + "," + term.order() + ":" + term.coefficient()))
        .containsExactly(
            "0,0:5",
            "0,1:28",
            "0,2:-4",
            "0,3:48",
            "0,4:2624",
            "2,1:54",
            "2,2:300",
            "2,3:672",
            "2,4:2112",
            "2,5:2560",
            "4,1:30",
            "4,2:96");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3, 5, 7})
  void theCosetPolynomialHoldsFromItsDimensionAndNoEarlier(int cycles) {
    Formula formula = after("#.##\n.###\n#..#", "B3/S23", cycles).formula();
    Formula.Polynomial polynomial = formula.cosetPolynomial();
    for (int d = Math.max(2, polynomial.from() - 1); d < 70; d++) {
      BigInteger value = BigInteger.ZERO;
      for (int power = 0; power < polynomial.numerators().size(); power++) {
        value =
            value.add(
                polynomial.numerators().get(power).multiply(BigInteger.valueOf(d).pow(power)));
      }
      BigInteger exact = formula.at(d).cosets().orElseThrow().multiply(polynomial.denominator());
      assertThat(value.equals(exact))
          .as("%s at %d", polynomial, d)
          .isEqualTo(d >= polynomial.from());
    }
  }

  @ParameterizedTest
  @CsvSource({"2,5,5", "3,112,68", "4,848,141", "10,20251648,494"})
  void theListedCosetsAddUpAndDecideIdentity(int dimensions, long population, int cosets) {
    StackPlane plane = glider().inDimensions(dimensions);
    List<int[]> all = new ArrayList<>();
    for (int y = plane.top(); y < plane.top() + plane.height(); y++) {
      for (int x = plane.left(); x < plane.left() + plane.width(); x++) {
        all.addAll(plane.cosets(plane.at(x, y), BigInteger.ZERO, 1000));
      }
    }
    assertThat(all).hasSize(cosets).allMatch(bins -> Arrays.stream(bins).sum() == dimensions - 2);
    assertThat(all.stream().map(Bins::cosetSize).reduce(BigInteger::add))
        .contains(BigInteger.valueOf(population));
    assertThat(
            plane.stacks().stream()
                .map(
                    stack ->
                        Arrays.deepToString(plane.cosets(stack, BigInteger.ZERO, 1000).toArray())))
        .doesNotHaveDuplicates();
  }

  @Test
  void pagesSkipToAnyCoset() {
    // One cube lights its whole box: every mix of 0 and 1, but not the cube itself.
    StackPlane plane = after("#", "B1/S", 1).inDimensions(1002);
    assertThat(List.of(plane.left(), plane.top(), plane.width(), plane.height()))
        .containsExactly(-1, -1, 3, 3);
    assertThat(plane.at(0, 0).cosets()).isEqualTo(1000);
    assertThat(plane.at(1, 0).population()).isEqualTo(BigInteger.valueOf(3).pow(1000));
    assertThat(plane.at(5, 5).id()).isZero();
    assertThat(plane.cosets(plane.at(1, 0), BigInteger.valueOf(700), 2))
        .containsExactly(new int[] {300, 700}, new int[] {299, 701});
    assertThat(plane.cosets(plane.at(0, 0), BigInteger.valueOf(999), 5))
        .containsExactly(new int[] {0, 1000});
  }
}
