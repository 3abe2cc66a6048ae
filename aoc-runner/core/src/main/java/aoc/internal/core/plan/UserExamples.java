package aoc.internal.core.plan;

import aoc.api.PuzzleId;
import aoc.internal.core.workspace.ExampleFiles;
import aoc.internal.store.Examples;
import aoc.internal.store.Sample;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The examples that the user keeps: in the store, and as files in the workspace.
 *
 * @param trouble hears of each file of the workspace that cannot be read; the others still serve
 */
public record UserExamples(
    Examples stored, Optional<ExampleFiles> files, Consumer<String> trouble) {
  /** The store's come first. A guess gives way to any other example of its part. */
  public List<Sample> of(PuzzleId puzzle) {
    List<Sample> all = new ArrayList<>(stored.of(puzzle));
    files.ifPresent(workspace -> all.addAll(workspace.of(puzzle, trouble)));
    return all.stream()
        .filter(
            sample ->
                !Examples.isGuess(sample)
                    || all.stream()
                        .allMatch(
                            other ->
                                Examples.isGuess(other)
                                    || Collections.disjoint(
                                        other.answers().keySet(), sample.answers().keySet())))
        .toList();
  }
}
