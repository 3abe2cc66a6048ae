package aoc.internal.life;

import aoc.internal.day17.alldims.Formula.Polynomial;
import aoc.internal.day17.alldims.Formula.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Writes closed forms in d, for a terminal or for LaTeX. */
enum Notation {
  TEXT,
  LATEX;

  /** The population's terms, each with its sign but the first. A lone "0" if there are none. */
  List<String> population(List<Term> terms) {
    List<String> parts = new ArrayList<>();
    for (Term term : terms) {
      parts.add(signed(term.coefficient(), factors(term), parts.isEmpty()));
    }
    return parts.isEmpty() ? List.of("0") : parts;
  }

  String polynomial(Polynomial polynomial) {
    List<String> parts = new ArrayList<>();
    for (int power = polynomial.numerators().size() - 1; power >= 0; power--) {
      BigInteger numerator = polynomial.numerators().get(power);
      if (numerator.signum() != 0) {
        String variable = power == 1 ? "d" : this == TEXT ? "d^" + power : "d^{" + power + "}";
        String size =
            numerator.abs().equals(BigInteger.ONE) && power > 0 ? "" : numerator.abs().toString();
        parts.add(sign(numerator, parts.isEmpty()) + size + (power == 0 ? "" : variable));
      }
    }
    String sum = parts.isEmpty() ? "0" : String.join(" ", parts);
    if (polynomial.denominator().equals(BigInteger.ONE)) {
      return sum;
    }
    return this == TEXT
        ? "(" + sum + ") / " + polynomial.denominator()
        : "\\frac{" + sum + "}{" + polynomial.denominator() + "}";
  }

  /** With base 0, C(k, i) 0^(k - i) is 1 in a single dimension and 0 in all others. */
  private List<String> factors(Term term) {
    int shift = term.order() + 2;
    if (term.base() == 0) {
      return List.of("[d = " + shift + "]");
    }
    List<String> factors = new ArrayList<>();
    if (term.order() > 0) {
      factors.add(
          this == TEXT ? "C(d-2, " + term.order() + ")" : "\\binom{d-2}{" + term.order() + "}");
    }
    if (term.base() > 1) {
      factors.add(term.base() + (this == TEXT ? "^(d-" + shift + ")" : "^{d-" + shift + "}"));
    }
    return factors;
  }

  private String signed(BigInteger coefficient, List<String> factors, boolean first) {
    List<String> product = new ArrayList<>(factors);
    if (product.isEmpty() || !coefficient.abs().equals(BigInteger.ONE)) {
      product.add(0, coefficient.abs().toString());
    }
    return sign(coefficient, first) + String.join(this == TEXT ? " * " : " \\cdot ", product);
  }

  private static String sign(BigInteger number, boolean first) {
    if (first) {
      return number.signum() < 0 ? "-" : "";
    }
    return number.signum() < 0 ? "- " : "+ ";
  }
}
