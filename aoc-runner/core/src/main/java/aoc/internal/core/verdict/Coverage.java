package aoc.internal.core.verdict;

import aoc.api.Part;
import aoc.api.PuzzleId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What some verdicts have checked, so that {@code verify} says OK for no more than that. A part is
 * <em>checked</em> once an engine under test was held to anything: a fact, a recorded answer, an
 * example or another engine.
 */
public final class Coverage {
  private final Set<String> checkedTrials = new HashSet<>();
  private final Set<String> checked = new HashSet<>();
  private final Set<String> checkedOnRealInput = new HashSet<>();
  private final Set<String> declined = new HashSet<>();
  private final Set<String> tried = new HashSet<>();

  public Coverage(List<Verdict> verdicts) {
    for (Verdict verdict : verdicts) {
      Trial trial = verdict.trial();
      for (Result result : verdict.tested()) {
        (result.status() == Status.SKIPPED ? declined : tried).add(trial.question());
        if (isCheck(trial, result)) {
          checked.add(trial.question());
          if (!trial.isExample()) {
            checkedOnRealInput.add(trial.question());
            checkedTrials.add(trial.toString());
          }
        }
      }
    }
  }

  public boolean isEmpty() {
    return checked.isEmpty();
  }

  /** Whether a real input's trial, such as "2020 day 1 part 2 (default)", was checked. */
  public boolean includes(String trial) {
    return checkedTrials.contains(trial);
  }

  /** The parts of these puzzles that nothing checked. */
  public List<String> unchecked(Collection<PuzzleId> puzzles) {
    return solvedParts(puzzles).stream().filter(part -> !checked.contains(part)).toList();
  }

  /** The parts of these puzzles that examples checked, but no real input. */
  public List<String> onlyOnExamples(Collection<PuzzleId> puzzles) {
    return solvedParts(puzzles).stream()
        .filter(part -> checked.contains(part) && !checkedOnRealInput.contains(part))
        .toList();
  }

  /** A part that every engine declined on every input is not solved yet, and claims nothing. */
  private List<String> solvedParts(Collection<PuzzleId> puzzles) {
    List<String> parts = new ArrayList<>();
    for (PuzzleId puzzle : puzzles) {
      for (Part part : puzzle.parts()) {
        parts.add(puzzle + " " + part);
      }
    }
    parts.removeIf(part -> declined.contains(part) && !tried.contains(part));
    return parts;
  }

  private static boolean isCheck(Trial trial, Result result) {
    return result.status() == Status.UNCHECKED
        ? trial.evidence().expected().isPresent() // It still gives the recorded answer.
        : result.status() == Status.PASS || result.fails();
  }
}
