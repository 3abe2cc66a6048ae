package aoc.internal.life;

import aoc.api.Context;
import aoc.api.Progress;
import aoc.day17.api.Job;
import aoc.internal.day17.alldims.AllDimsEngine;
import aoc.internal.day17.alldims.Evolution;
import aoc.internal.day17.alldims.Formula;
import aoc.internal.day17.alldims.Formula.Polynomial;
import aoc.internal.day17.alldims.Formula.Term;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Words;
import aoc.internal.life.jobs.Engines;
import aoc.internal.life.jobs.JobOptions;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc life formula}. */
@Command(
    name = "formula",
    description = "Give the population and the number of cosets as closed forms in the dimension.")
final class FormulaCommand implements Callable<Report> {
  private static final int LATEX_TERMS_PER_LINE = 3;

  private final Context context;

  @Mixin private JobOptions options;

  @Option(names = "--latex", description = "Write LaTeX, for the amsmath package.")
  private boolean latex;

  FormulaCommand(Context context) {
    this.context = context;
  }

  @Override
  public Report call() {
    Job job = options.read(context);
    Engines.requireAccepted(new AllDimsEngine(), job);
    Formula formula;
    try (Progress progress = context.progress("all-dims")) {
      formula = Evolution.formula(job, progress);
    }
    // The terms that grow fastest come first, and the corrections for low dimensions last.
    List<Term> terms = new ArrayList<>(formula.population());
    terms.sort(Comparator.comparingInt(Term::base).reversed());
    Polynomial cosets = formula.cosetPolynomial();
    Report report =
        latex
            ? Report.text(out -> out.println(latex(terms, cosets)))
            : Report.text(out -> printText(out, job, terms, formula))
                .plain(out -> printPlain(out, terms, cosets));
    return report.json(() -> json(job, terms, cosets, formula));
  }

  private static void printPlain(PrintWriter out, List<Term> terms, Polynomial cosets) {
    out.println(String.join(" ", Notation.TEXT.population(terms)));
    out.println(Notation.TEXT.polynomial(cosets) + " for d >= " + cosets.from());
  }

  private void printText(PrintWriter out, Job job, List<Term> terms, Formula formula) {
    Polynomial cosets = formula.cosetPolynomial();
    out.println(
        "After "
            + Words.count(job.cycles(), "cycles")
            + " of "
            + job.rule()
            + ", in any dimension d >= 2:");
    out.println();
    out.println("population = " + String.join("\n           ", Notation.TEXT.population(terms)));
    out.println();
    out.println("cosets = " + Notation.TEXT.polynomial(cosets) + "   for d >= " + cosets.from());
    for (int d = 2; d < cosets.from(); d++) {
      out.println("       = " + formula.at(d).cosets().orElseThrow() + "   for d = " + d);
    }
    out.println();
    out.println(
        "C(n, i) is the binomial coefficient, 0 when i > n. [d = n] is 1 if d = n, else 0.");
  }

  private static String latex(List<Term> terms, Polynomial cosets) {
    StringBuilder text = new StringBuilder("\\begin{align*}\n\\operatorname{population}(d) ={}&");
    List<String> parts = Notation.LATEX.population(terms);
    for (int i = 0; i < parts.size(); i++) {
      text.append(i > 0 && i % LATEX_TERMS_PER_LINE == 0 ? " \\\\\n  & " : " ")
          .append(parts.get(i));
    }
    return text
        + " \\\\\n\\operatorname{cosets}(d) ={}& "
        + Notation.LATEX.polynomial(cosets)
        + " \\qquad (d \\ge "
        + cosets.from()
        + ")\n\\end{align*}";
  }

  private static Json json(Job job, List<Term> terms, Polynomial cosets, Formula formula) {
    Json population =
        Json.object()
            .put("text", String.join(" ", Notation.TEXT.population(terms)))
            .put("terms", terms.stream().map(FormulaCommand::json).toList());
    List<Json> below =
        IntStream.range(2, cosets.from())
            .mapToObj(
                d ->
                    Json.object()
                        .put("dims", d)
                        .put("cosets", formula.at(d).cosets().orElseThrow().toString()))
            .toList();
    Json polynomial =
        Json.object()
            .put("text", Notation.TEXT.polynomial(cosets))
            .put("numerators", cosets.numerators().stream().map(BigInteger::toString).toList())
            .put("denominator", cosets.denominator().toString())
            .put("fromDims", cosets.from())
            .put("below", below);
    return Json.object()
        .put("rule", job.rule().toString())
        .put("cycles", job.cycles())
        .put("population", population)
        .put("cosets", polynomial)
        .put("latex", latex(terms, cosets));
  }

  private static Json json(Term term) {
    return Json.object()
        .put("coefficient", term.coefficient().toString())
        .put("base", term.base())
        .put("order", term.order());
  }
}
