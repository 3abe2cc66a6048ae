package aoc.api;

/** What the user chose with {@code --format}. */
public enum Format {
  /** For people. */
  TEXT,
  /** Only the results, one to a line. */
  PLAIN,
  /** One JSON document. */
  JSON
}
