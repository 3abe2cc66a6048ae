package aoc.internal.cli.start;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.host.Terminal;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The key h, on the invented day in this module's resources, {@code aoc/year2041}. */
class HintKeyTest {
  private final StringWriter screen = new StringWriter();
  private final List<String> questions = new ArrayList<>();

  private HintKey key(boolean reply) {
    PrintWriter out = new PrintWriter(screen);
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), out, out, false, Optional.empty(), false);
    return new HintKey(
        new PuzzleId(2041, 3), question -> questions.add(question) && reply, terminal);
  }

  private String press(HintKey key, Part part) {
    screen.getBuffer().setLength(0);
    key.press(part);
    return screen.toString();
  }

  @Test
  void eachPressGivesMoreAndOnlyTheSourceIsAskedAbout() {
    HintKey key = key(/* reply= */ true);

    assertThat(press(key, Part.ONE)).contains("two heaps").doesNotContain("Add them");
    assertThat(press(key, Part.ONE)).contains("Add them").doesNotContain("Multiply");
    assertThat(questions).isEmpty();
    assertThat(press(key, Part.ONE)).contains("class Day03");
    assertThat(questions).singleElement().asString().contains("holds both parts");
    assertThat(press(key, Part.ONE)).contains("a nudge");
  }

  @Test
  void whoeverDeclinesTheSourceCanReadTheHintsAgain() {
    HintKey key = key(/* reply= */ false);
    press(key, Part.ONE);
    press(key, Part.ONE);

    assertThat(press(key, Part.ONE)).contains("Not shown.").doesNotContain("class Day03");
    assertThat(key.isAsking()).isFalse();
    assertThat(press(key, Part.ONE)).contains("a nudge");
  }

  @Test
  void theSecondPartStartsFromItsOwnNudge() {
    HintKey key = key(/* reply= */ true);
    press(key, Part.ONE);

    assertThat(press(key, Part.TWO)).contains("the product").doesNotContain("Multiply");
  }
}
