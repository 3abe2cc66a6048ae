package aoc.internal.core.verdict;

import aoc.api.Part;
import aoc.internal.core.catalog.Engine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What some verdicts have checked, so that {@code verify} says OK for no more than that. An
 * engine's part is <em>checked</em> once it was held to anything: a fact, a recorded answer, an
 * example or another engine.
 */
public final class Coverage {
  private final Set<String> checkedTrials = new HashSet<>();
  private final Set<String> checked = new HashSet<>();
  private final Set<String> checkedOnRealInput = new HashSet<>();
  private final List<String> yourParts = new ArrayList<>();

  /** If any of {@code yours} were to be tested, no bundled engine covers for them. */
  public Coverage(List<Verdict> verdicts, List<Engine> yours) {
    Set<String> declined = new HashSet<>();
    Set<String> tried = new HashSet<>();
    for (Verdict verdict : verdicts) {
      Trial trial = verdict.trial();
      for (Result result : verdict.tested()) {
        String part = name(result.engine(), trial.part());
        (result.status() == Status.SKIPPED ? declined : tried).add(part);
        if (isCheck(trial, result) && (yours.isEmpty() || result.engine().isYours())) {
          checked.add(part);
          if (!trial.isExample()) {
            checkedOnRealInput.add(part);
            checkedTrials.add(trial.toString());
          }
        }
      }
    }
    for (Engine engine : yours) {
      engine.puzzle().parts().forEach(part -> yourParts.add(name(engine, part)));
    }
    // A part that was declined on every input is not solved yet, and claims nothing.
    yourParts.removeIf(part -> declined.contains(part) && !tried.contains(part));
  }

  public boolean isEmpty() {
    return checked.isEmpty();
  }

  /** Whether a real input's trial, such as "2020 day 1 part 2 (default)", was checked. */
  public boolean includes(String trial) {
    return checkedTrials.contains(trial);
  }

  /** The parts of your engines that nothing checked. */
  public List<String> unchecked() {
    return yourParts.stream().filter(part -> !checked.contains(part)).toList();
  }

  /** Those that examples checked, but no real input. */
  public List<String> onlyOnExamples() {
    return yourParts.stream()
        .filter(part -> checked.contains(part) && !checkedOnRealInput.contains(part))
        .toList();
  }

  private static String name(Engine engine, Part part) {
    return engine.puzzle() + " " + part + " (" + engine.name() + ")";
  }

  private static boolean isCheck(Trial trial, Result result) {
    return result.status() == Status.UNCHECKED
        ? trial.evidence().expected().isPresent() // It still gives the recorded answer.
        : result.status() == Status.PASS || result.fails();
  }
}
