package aoc.internal.core.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.internal.kit.Shrinker;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class CutsTest {
  private static String shrink(String text, Predicate<String> stillFails) {
    Shape shape = Shape.of(text);
    Set<String> tried = new HashSet<>(Set.of(text));
    return Shrinker.shrink(
        text,
        Cuts.tiers(),
        each -> !each.isBlank() && shape.allows(each) && tried.add(each) && stillFails.test(each),
        () -> false);
  }

  @Test
  void keepsAGridSquare() {
    Predicate<String> isSquare =
        text -> text.lines().allMatch(row -> row.length() == text.lines().count());

    assertThat(
            shrink(".#...\n..@..\n#....\n...#.\n.#..#\n", isSquare.and(text -> text.contains("@"))))
        .isEqualTo("@\n");
  }

  @Test
  void cutsFieldsAndFindsTheLeastNumber() {
    assertThat(
            shrink(
                "7,300,99123,5\n",
                text -> Arrays.stream(Input.of(text).integers()).anyMatch(n -> n >= 77)))
        .isEqualTo("77\n");
  }

  @Test
  void removesBracketsInPairs() {
    assertThat(
            shrink("[(<x>)]\n", text -> text.matches("(\\[(\\(<x>\\)|<x>|x)]|\\(<x>\\)|<x>|x)\n")))
        .isEqualTo("x\n");
  }

  @Test
  void cutsLinksOutOfAChain() {
    Predicate<String> leadsToTheEnd =
        text ->
            text.matches(
                "top to (\\w+)\n\\1 to (\\w+)\n\\2 to end\n|top to (\\w+)\n\\3 to end\n|top to end\n");

    assertThat(shrink("top to red\nred to tan\ntan to end\n", leadsToTheEnd))
        .isEqualTo("top to end\n");
  }

  @Test
  void bringsInNoBlankLineOrDoubledSeparator() {
    assertThat(List.of("\n1,2\n", "1,,2\n", "1,\n", "1\n\n2\n"))
        .noneMatch(Shape.of("1,2\n3,4\n")::allows);
  }

  @Test
  void leavesALineNoFewerFieldsThanAnyHad() {
    assertThat(shrink("1 2 3 4\n5 6 7\n8 9 8 7 6\n5 4 3 2\n", text -> text.contains("9")))
        .matches("\\d \\d \\d\n");
  }

  @Test
  void cutsOneLongLineDownToItsCharacters() {
    assertThat(
            shrink(
                "ab".repeat(20_000) + "xy" + "ab".repeat(5_000) + "\n",
                text -> text.contains("xy")))
        .isEqualTo("xy\n");
  }
}
