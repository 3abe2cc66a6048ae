package aoc.internal.core.catalog;

/**
 * Watches plugin code being constructed, so that a worker's parent knows whom a hang belongs to.
 */
public interface LoadGuard {
  /** Lets everything load. */
  LoadGuard NONE = (plugin, className) -> true;

  /** Called before a provider's code runs; false leaves the provider out. Calls may nest. */
  boolean enter(String plugin, String className);

  /** Called after each {@link #enter} that returned true. */
  default void leave() {}
}
