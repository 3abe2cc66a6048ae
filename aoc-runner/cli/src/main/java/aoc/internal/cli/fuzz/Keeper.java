package aoc.internal.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.Format;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.fuzz.Pairing;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.UserExamples;
import aoc.internal.core.workspace.ExampleFiles;
import java.io.IOException;
import java.util.Optional;
import javax.inject.Inject;
import javax.inject.Provider;

/** Keeps a small failing input as an example, which expects the reference's answer. */
final class Keeper {
  private final Provider<UserExamples> examples;
  private final Surroundings surroundings;
  private final GlobalOptions options;

  @Inject
  Keeper(Provider<UserExamples> examples, Surroundings surroundings, GlobalOptions options) {
    this.examples = examples;
    this.surroundings = surroundings;
    this.options = options;
  }

  /** Whether somebody is there to answer a question. */
  boolean canAsk() {
    return surroundings.terminal().typed() && options.format() == Format.TEXT;
  }

  /**
   * Keeps it if the user has said so, or says so now.
   *
   * @param mayBePublic false for what was cut from a real input, which stays out of the workspace
   */
  void offer(ShownDuel duel, Part part, boolean mayBePublic, boolean wanted) throws IOException {
    Terminal terminal = surroundings.terminal();
    PuzzleId puzzle = duel.suspect().engine().puzzle();
    Optional<String> expected = duel.reference().answer();
    String question = "Keep it as an example of " + puzzle + " " + part + "?";
    Engine suspect = duel.suspect().engine();
    Engine reference = duel.reference().engine();
    if (Pairing.isSurer(suspect, reference)) {
      terminal.note(
          "It is not kept as an example, since the answer of %s is less sure than that of %s."
              .formatted(reference.name(), suspect.name()));
      return;
    }
    if (expected.isEmpty() || !(wanted || (canAsk() && terminal.confirm(question).orElse(false)))) {
      return;
    }
    Optional<ExampleFiles> files = examples.get().files().filter(workspace -> mayBePublic);
    Object name =
        files.isPresent()
            ? surroundings
                .folder()
                .relativize(
                    files.get().add(puzzle, duel.input(), part, expected.get(), /* force= */ false))
            : examples
                .get()
                .stored()
                .add(
                    puzzle,
                    duel.input().text().getBytes(UTF_8),
                    duel.input().parameters(),
                    part,
                    expected.get(),
                    /* force= */ false);
    terminal.note("Kept as " + name + ", which expects " + expected.get() + ".");
  }
}
