package aoc.internal.core.verdict;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One part of one input, to be put to engines.
 *
 * @param name the profile's, example's or file's name
 * @param altered whether a parameter differs from the puzzle's
 * @param engines the engines under test, the default one first
 * @param opinions bundled engines that are asked only so that their answers can be compared
 */
public record Trial(
    PuzzleId puzzle,
    Part part,
    Source source,
    String name,
    Input input,
    boolean altered,
    Evidence evidence,
    List<Engine> engines,
    List<Engine> opinions) {
  /** Where an input came from. All but examples are <em>real</em> inputs. */
  public enum Source {
    PROFILE,
    EXAMPLE,
    FILE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The engines under test, and then the opinions. */
  public List<Engine> everyone() {
    List<Engine> everyone = new ArrayList<>(engines);
    everyone.addAll(opinions);
    return everyone;
  }

  /** The same trial, with neither its input nor what is known of its answer. */
  Trial withheld() {
    return new Trial(
        puzzle, part, source, name, Input.of(""), altered, evidence.withheld(), engines, opinions);
  }

  public boolean isExample() {
    return source == Source.EXAMPLE;
  }

  /** "2020 day 17 part 2", which all trials of that part have in common. */
  public String question() {
    return puzzle + " " + part;
  }

  /** The input in a word or two, such that an example is never taken for a real input. */
  public String label() {
    return isExample() && !name.startsWith("example") ? "example " + name : name;
  }

  /** How to find out why engines differ on it. */
  public String shrinkAdvice() {
    String where =
        source == Source.FILE
            ? " --input " + name
            : name.equals(Store.DEFAULT_PROFILE) ? "" : " --profile " + name;
    return "'aoc shrink %s %s --part %s%s' finds a small input that shows why"
        .formatted(puzzle.year(), puzzle.day(), part.number(), where);
  }

  @Override
  public String toString() {
    return question() + " (" + label() + ")";
  }
}
