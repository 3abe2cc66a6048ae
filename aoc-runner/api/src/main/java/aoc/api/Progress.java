package aoc.api;

/**
 * Where long work says how far it is. Cheap enough to call thousands of times a second, from any
 * thread.
 *
 * @since 1.0
 */
public interface Progress extends AutoCloseable {
  /** Shows nothing. */
  Progress NONE = (done, total) -> {};

  /** Says that {@code done} of {@code total} steps are finished; the total is 0 if unknown. */
  void update(long done, long total);

  /** Shows a few words beside the count. */
  default void status(String text) {}

  /** Takes the display away. Called by whoever asked {@link Context#progress} for it. */
  @Override
  default void close() {}
}
