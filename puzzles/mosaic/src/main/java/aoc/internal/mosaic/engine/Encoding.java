package aoc.internal.mosaic.engine;

import aoc.mosaic.api.RuleSet;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A rule set as clauses. Each cell has one variable per colour, exactly one of them true. Each
 * quota is a totalizer (Bailleux and Boufkhad): a tree that adds the cells in unary, here cut off
 * just past the quota.
 *
 * <p>Solvers are deterministic, so the seed shuffles the order of the variables instead.
 */
public final class Encoding {
  private final Layout layout;
  private final int[] variableOf;
  private final Consumer<int[]> clauses;
  private int variables;

  /** An encoding that will hand its clauses to a consumer. */
  public Encoding(RuleSet rules, long seed, Consumer<int[]> clauses) {
    this.layout = new Layout(rules);
    this.clauses = clauses;
    variables = layout.cells * layout.colours;
    variableOf = IntStream.rangeClosed(1, variables).toArray();
    SplittableRandom random = new SplittableRandom(seed);
    for (int slot = variables - 1; slot > 0; slot--) {
      int other = random.nextInt(slot + 1);
      int variable = variableOf[slot];
      variableOf[slot] = variableOf[other];
      variableOf[other] = variable;
    }
  }

  /** A rough count of the clauses, which is quick to work out. */
  public static long size(RuleSet rules) {
    long size =
        rules.cells() * ((long) rules.colours() * rules.colours() / 2 + rules.bans().size());
    return size
        + rules.groups().stream()
            .mapToLong(group -> group.cells().length)
            .map(cells -> 3 * cells * (cells + rules.colours()))
            .sum();
  }

  /** The variable that is true when a cell has a colour. */
  public int variable(int cell, int colour) {
    return variableOf[cell * layout.colours + colour];
  }

  /** The highest variable used so far. */
  public int variables() {
    return variables;
  }

  /** Gives out the clauses; false if it was told to stop before the last. */
  public boolean emit(BooleanSupplier stop) {
    layout.rules.fixed().forEach(move -> add(variable(move.cell(), move.colour())));
    for (int cell = 0; cell < layout.cells; cell++) {
      exactlyOne(
          Arrays.copyOfRange(variableOf, cell * layout.colours, (cell + 1) * layout.colours));
    }
    for (int slot = 0; slot < variableOf.length; slot++) {
      for (int rival : layout.rivals[slot]) {
        if (slot < rival) {
          add(-variableOf[slot], -variableOf[rival]);
        }
      }
    }
    for (int tally = 0; tally < layout.quota.length; tally++) {
      if (stop.getAsBoolean()) {
        return false;
      }
      int colour = tally % layout.colours;
      int[] cells = layout.members[tally / layout.colours];
      exactly(
          layout.quota[tally], Arrays.stream(cells).map(cell -> variable(cell, colour)).toArray());
    }
    return true;
  }

  private void exactlyOne(int[] choices) {
    add(choices);
    for (int i = 0; i < choices.length; i++) {
      for (int j = 0; j < i; j++) {
        add(-choices[i], -choices[j]);
      }
    }
  }

  private void exactly(int quota, int[] inputs) {
    if (inputs.length == 0) {
      return;
    }
    int[] sum = count(inputs, 0, inputs.length, quota + 1);
    for (int i = 0; i < sum.length; i++) {
      add(i < quota ? sum[i] : -sum[i]);
    }
  }

  /** Variables of which number i is true when more than i of the inputs in the range are. */
  private int[] count(int[] inputs, int from, int to, int cap) {
    if (to - from == 1) {
      return new int[] {inputs[from]};
    }
    int[] left = count(inputs, from, (from + to) / 2, cap);
    int[] right = count(inputs, (from + to) / 2, to, cap);
    int[] sum = new int[Math.min(cap, to - from)];
    Arrays.setAll(sum, i -> ++variables);
    for (int i = 0; i <= left.length; i++) {
      for (int j = 0; j <= right.length && i + j <= sum.length; j++) {
        if (i + j > 0) {
          addPresent(-at(left, i - 1), -at(right, j - 1), sum[i + j - 1]);
        }
        if (i + j < sum.length) {
          addPresent(at(left, i), at(right, j), -sum[i + j]);
        }
      }
    }
    return sum;
  }

  /** Beyond either end of a count, the literal that the clause wants is false: 0 leaves it out. */
  private static int at(int[] count, int index) {
    return index >= 0 && index < count.length ? count[index] : 0;
  }

  private void addPresent(int left, int right, int sum) {
    if (left == 0 || right == 0) {
      add(left + right, sum);
    } else {
      add(left, right, sum);
    }
  }

  private void add(int... clause) {
    clauses.accept(clause);
  }
}
