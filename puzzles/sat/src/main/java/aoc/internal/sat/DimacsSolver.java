package aoc.internal.sat;

import static java.nio.charset.StandardCharsets.US_ASCII;

import aoc.internal.kit.Child;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringTokenizer;

/**
 * A program that follows the SAT Competition's convention: DIMACS in, exit 10 or 20 for satisfiable
 * or not, and the model on lines that start with {@code v}. Its model is checked before it is
 * believed.
 */
final class DimacsSolver implements SatSolver {
  private static final int EXIT_SATISFIABLE = 10;
  private static final int EXIT_UNSATISFIABLE = 20;

  private final String name;
  private final List<String> command;
  private final List<int[]> clauses = new ArrayList<>();
  private BitSet model = new BitSet();

  DimacsSolver(String name, List<String> command) {
    this.name = name;
    this.command = List.copyOf(command);
  }

  @Override
  public void add(int... clause) {
    clauses.add(clause.clone());
  }

  @Override
  public Answer solve(Budget budget, int... assumptions) {
    if (budget.spent()) {
      return Answer.UNKNOWN;
    }
    List<int[]> formula = new ArrayList<>(clauses);
    for (int literal : assumptions) {
      formula.add(new int[] {literal});
    }
    byte[] dimacs = dimacs(formula);
    // Solvers are never told to be quiet: if this JVM is killed outright, their next line of
    // progress meets a closed pipe, and SIGPIPE ends them.
    try (Child child = new Child(new ProcessBuilder(command).redirectErrorStream(true))) {
      child.killWhen(budget::spent);
      try {
        return converse(child.process(), dimacs, formula);
      } catch (IOException e) {
        if (child.wasKilled()) {
          return Answer.UNKNOWN;
        }
        throw e;
      }
    } catch (IOException e) {
      throw new UncheckedIOException("the SAT solver " + name + " failed: " + e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Answer.UNKNOWN;
    }
  }

  @Override
  public boolean value(int variable) {
    return model.get(variable);
  }

  private Answer converse(Process process, byte[] dimacs, List<int[]> formula)
      throws IOException, InterruptedException {
    try (OutputStream in = process.getOutputStream()) {
      in.write(dimacs);
    }
    BitSet values = readModel(process.inputReader(US_ASCII), variables(formula));
    int exit = process.waitFor();
    if (exit == EXIT_UNSATISFIABLE) {
      return Answer.UNSATISFIABLE;
    }
    if (exit != EXIT_SATISFIABLE) {
      throw new IOException("it ended with exit code " + exit);
    }
    if (!formula.stream().allMatch(clause -> holds(clause, values))) {
      throw new IOException("its model breaks a clause");
    }
    model = values;
    return Answer.SATISFIABLE;
  }

  private static byte[] dimacs(List<int[]> formula) {
    StringBuilder body = new StringBuilder();

    for (int[] clause : formula) {
      for (int literal : clause) {
        body.append(literal).append(' ');
      }
      body.append("0\n");
    }
    return ("p cnf " + variables(formula) + " " + formula.size() + "\n" + body).getBytes(US_ASCII);
  }

  private static int variables(List<int[]> formula) {
    int variables = 0;
    for (int[] clause : formula) {
      for (int literal : clause) {
        variables = Math.max(variables, Math.abs(literal));
      }
    }
    return variables;
  }

  private static BitSet readModel(BufferedReader output, int variables) throws IOException {
    BitSet values = new BitSet();
    try (output) {
      for (String line; (line = output.readLine()) != null; ) {
        StringTokenizer words = new StringTokenizer(line.startsWith("v ") ? line.substring(2) : "");
        while (words.hasMoreTokens()) {
          int literal = Integer.parseInt(words.nextToken());
          if (literal < -variables || literal > variables) {
            throw new IOException(
                "its model has the literal " + literal + ", which the formula lacks");
          }
          values.set(Math.abs(literal), literal > 0);
        }
      }
    } catch (NumberFormatException e) {
      throw new IOException("its model is not a list of numbers", e);
    }
    return values;
  }

  private static boolean holds(int[] clause, BitSet values) {
    for (int literal : clause) {
      if (values.get(Math.abs(literal)) == (literal > 0)) {
        return true;
      }
    }
    return false;
  }
}
