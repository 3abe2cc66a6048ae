package aoc.internal.mosaic;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.internal.mosaic.engine.Encoding;
import aoc.internal.mosaic.engine.SatEngine;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.RuleSet;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "cnf", description = "Print the formula that the sat engine solves, as DIMACS.")
final class CnfCommand implements Callable<ExitStatus> {
  @Mixin private RulesArgument rules;

  @Option(names = "--seed", paramLabel = "N", description = "Shuffles the variables (default: 1).")
  private long seed = 1;

  private final Context context;

  CnfCommand(Context context) {
    this.context = context;
  }

  @Override
  public ExitStatus call() {
    RuleSet ruleSet = rules.load(context).rules();
    Optional<String> refusal = new SatEngine().refusal(Job.of(ruleSet));
    if (refusal.isPresent()) {
      throw new BadInputException(refusal.get());
    }
    List<int[]> clauses = new ArrayList<>();
    Encoding encoding = new Encoding(ruleSet, seed, clauses::add);
    encoding.emit(() -> false);
    PrintWriter out = context.out();
    out.println("c each cell in reading order, with its variable for each colour");
    for (int cell = 0; cell < ruleSet.cells(); cell++) {
      out.print("c cell");
      for (int colour = 0; colour < ruleSet.colours(); colour++) {
        out.print(" " + encoding.variable(cell, colour));
      }
      out.print('\n');
    }
    out.println("p cnf " + encoding.variables() + " " + clauses.size());
    for (int[] clause : clauses) {
      for (int literal : clause) {
        out.print(literal + " ");
      }
      out.print("0\n");
    }
    return ExitStatus.OK;
  }
}
