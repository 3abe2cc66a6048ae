package aoc.ships.api;

import java.io.IOException;
import java.util.Optional;

/**
 * The host's side of a running search. Safe to call from any thread. Only the host implements it,
 * and it may gain methods.
 */
public interface Monitor {
  /** Whether to stop: there are ships enough, time is up, or the user said so. Cheap. */
  boolean stopRequested();

  /**
   * Reports one generation of a ship. The host simulates it and drops repeats.
   *
   * @throws IllegalStateException if it is no ship of the velocity searched for
   */
  void ship(Shape ship);

  /**
   * Reports a puffer, or a ship of another period. It is shown, but decides no verdict.
   *
   * @return whether the host's simulation bears it out
   */
  boolean byProduct(Shape pattern);

  /** Offers the front of a would-be ship; the host keeps the one of the most search rows. */
  void partial(Shape front, int rows);

  /** Says how many nodes this run has expanded, and a few words on where it is. */
  void progress(long nodes, String status);

  /** Tells the user something. */
  void note(String text);

  /** What the engine last passed to {@link #save}, if this search is being resumed. */
  Optional<byte[]> saved();

  /** Whether it is time to call {@link #save}. Also call it before returning {@code STOPPED}. */
  boolean saveDue();

  /** Stores all that is left to search, in a form of the engine's choosing. */
  void save(byte[] state) throws IOException;
}
