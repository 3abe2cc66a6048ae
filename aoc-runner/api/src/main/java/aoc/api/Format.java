package aoc.api;

/**
 * What the user chose with {@code --format}.
 *
 * @since 1.0
 */
public enum Format {
  /** For people. */
  TEXT,
  /** Only the results, one to a line. */
  PLAIN,
  /** One JSON document. */
  JSON
}
