package aoc.internal.cli.fuzz;

import aoc.internal.core.catalog.Engine;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.shrink.Duel;
import aoc.internal.core.shrink.Match;
import aoc.internal.core.shrink.Shrunk;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Trial;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import java.io.PrintWriter;
import java.util.Optional;

/**
 * What {@code aoc shrink} found.
 *
 * @param whole the two engines on the whole input
 * @param generated empty if no generated input failed in the same way
 */
record ShrinkReport(
    Trial trial, Match match, Duel whole, Shrunk cut, Optional<Shrunk> generated, Hiding hiding) {
  /** A generated input of up to this many lines beats any cut one, since it is surely valid. */
  private static final int SMALL = 10;

  /** A cut input that is longer than this teaches nothing beside a generated one. */
  private static final int READABLE = 30;

  Shrunk best() {
    return generated
        .filter(found -> found.duel().lines() <= Math.max(SMALL, cut.duel().lines()))
        .orElse(cut);
  }

  Report report(Terminal terminal) {
    return Report.text(out -> print(out, terminal))
        .plain(out -> out.print(best().duel().text()))
        .json(() -> json(best()).put("cut", otherFault().map(this::json).orElse(null)));
  }

  ShownDuel shown(Shrunk shrunk) {
    return ShownDuel.of(shrunk.duel(), match.suspect(), match.reference(), this::hides);
  }

  /**
   * The cut input, where the generated one may show another fault. A crash at one line is one
   * fault, but two answers that are both too high may have different causes.
   */
  private Optional<Shrunk> otherFault() {
    return Optional.of(cut)
        .filter(other -> !other.duel().text().equals(best().duel().text()))
        .filter(other -> !whole.crashedAtAKnownLine());
  }

  private void print(PrintWriter out, Terminal terminal) {
    String pair = match.suspect().name() + " and " + match.reference().name();
    if (!whole.differs()) {
      out.println(pair + " agree on " + trial + ", so there is nothing to shrink.");
      return;
    }
    out.println(pair + " differ on this input, " + origin(best()) + ":");
    shown(best()).print(out, terminal);
    if (!best().finished()) {
      out.println("This is the best so far; a larger --budget may get further.");
    }
    if (otherFault().isPresent() && cut.duel().lines() <= READABLE) {
      out.println(
          "\nThey also differ on this one, " + origin(cut) + ". It may show another fault:");
      shown(cut).print(out, terminal);
    } else if (otherFault().isPresent()) {
      out.println(
          "\nYour own input may show another fault. It was cut to %s, which --cut prints."
              .formatted(cut.duel().size()));
    }
  }

  private String origin(Shrunk shrunk) {
    return (shrunk.origin() == Shrunk.Origin.CUT ? "cut from " + whole.size() : "generated")
        + " in "
        + shrunk.tries()
        + " tries";
  }

  private Json json(Shrunk shrunk) {
    return shown(shrunk)
        .addTo(Json.object())
        .put("tries", shrunk.tries())
        .put("finished", shrunk.finished())
        .put("origin", shrunk.origin().toString());
  }

  /** A small input can have the same answer as the whole one, which may be a secret. */
  private boolean hides(Engine engine, String answer) {
    return hiding.hides(trial, engine, answer)
        && (answer.equals(whole.reference().text())
            || (!match.suspect().isYours() && answer.equals(whole.suspect().text())));
  }
}
