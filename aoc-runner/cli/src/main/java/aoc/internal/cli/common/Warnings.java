package aoc.internal.cli.common;

import aoc.internal.core.catalog.Problem;
import aoc.internal.core.host.Terminal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.inject.Inject;
import javax.inject.Singleton;

/** Names what failed to load, once each. */
@Singleton
public final class Warnings {
  private final Terminal terminal;
  private final Set<String> given = new HashSet<>();
  private final List<Problem> problems = new ArrayList<>();
  private boolean muted;

  @Inject
  Warnings(Terminal terminal) {
    this.terminal = terminal;
  }

  /**
   * A compiler's words are shown too, unless they belong to one puzzle and can wait until it is
   * run.
   */
  public void about(Problem problem) {
    if (!muted && given.add(problem.toString())) {
      problems.add(problem);
      terminal.warn(problem);
      if (problem.puzzle().isEmpty()) {
        explain(problem);
      }
    }
  }

  /** All that was named so far. */
  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  /** Shows the compiler's words. */
  public void explain(Problem problem) {
    if (!problem.detail().isEmpty() && given.add(problem.detail())) {
      terminal.note(problem.detail().stripTrailing());
    }
  }

  /** For commands that report problems in their own way, or must stay silent. */
  public void mute() {
    muted = true;
  }

  /** For a fresh round of --watch. */
  public void forget() {
    given.clear();
    problems.clear();
  }
}
