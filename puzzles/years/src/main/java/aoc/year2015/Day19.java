package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Day 19: Medicine for Rudolph.
 *
 * <p>Techniques: parsing, dynamic programming, strings.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can two different replacements give the same molecule?</i>
 *
 * <p>They can, so collect the results in a set. For each rule, find every place where its left side
 * occurs, and replace that one occurrence alone:
 *
 * <pre>{@code
 * K => KK      [K]KNa   gives  KKKNa
 *              K[K]Na   gives  KKKNa   again
 * Na => NaAl   KK[Na]   gives  KKNaAl         2 different molecules
 * }</pre>
 *
 * <p>Several rules share a left side, so keep them in a list, and not in a map by that side.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>No search will finish. Count atoms, not letters: how many does each rule add? And which
 * atoms are never replaced?</i>
 *
 * <p>An atom is a capital, with the small letter after it if there is one. The rules are a
 * context-free grammar, and in real inputs it has a hidden shape. The atoms Rn, Y and Ar are never
 * replaced, and always stand like "(", "," and ")". Written so, every rule has one of these forms,
 * where X is any other atom:
 *
 * <pre>{@code
 * form               atoms added
 * X => XX            1
 * X => X(X)          1, and 2 for the brackets
 * X => X(X,X)        1, and 2 for the brackets, and 2 for the comma
 * X => X(X,X,X)      1, and 2 for the brackets, and 2 for each comma
 * }</pre>
 *
 * <p>So count a bracket as nothing, and a comma with the atom after it as nothing. Then every step
 * adds exactly one atom, whichever rule it uses, and all ways to the medicine are equally long. The
 * start, e, is one atom. Hence {@code steps = atoms - Rn - Ar - 2 * Y - 1}, where each name stands
 * for how often it occurs in the medicine:
 *
 * <pre>{@code
 * e  >  KL  >  K(M,N)L  >  K(M,NN)L       8 atoms - 1 - 1 - 2 - 1 = 3 steps
 * }</pre>
 *
 * <p>The puzzle's own small example lacks that shape, since there e becomes a single atom, and the
 * formula is one short on it. A method for any grammar is chart parsing (the CYK algorithm): for
 * each stretch of the medicine, short before long, note which atoms can grow into it and in how few
 * steps. Undoing rules greedily is not safe, as it can run into a dead end.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Fabrication} parses with a chart, so it needs no brackets, and notices a medicine that
 * cannot be made. It does need each replacement to start from one atom; it checks this, and
 * declines otherwise. {@link Day19Plain} searches forwards from e, which only short medicines
 * allow.
 */
@AutoService(Day.class)
public final class Day19 extends Day {
  static final String ELECTRON = "e";
  private static final int LONGEST = 2000;

  record Replacement(String from, String to) {}

  record Plant(List<Replacement> replacements, String medicine) {
    /** What one replacement can make of a molecule. */
    Set<String> successors(String molecule) {
      Set<String> made = new HashSet<>();
      for (Replacement each : replacements) {
        int at = molecule.indexOf(each.from());
        while (at >= 0) {
          String after = molecule.substring(at + each.from().length());
          made.add(molecule.substring(0, at) + each.to() + after);
          at = molecule.indexOf(each.from(), at + 1);
        }
      }
      return made;
    }
  }

  @Override
  public List<Example> examples() {
    // Doubling either K gives the same molecule, and Na has one replacement. The medicine is made
    // by way of KNa and KKNa.
    return List.of(Example.of("e => KNa\nK => KK\nNa => NaAl\n\nKKNaAl\n").part1(2).part2(3));
  }

  @Override
  public Object part1(Input input) {
    Plant plant = parse(input);
    return plant.successors(plant.medicine()).size();
  }

  @Override
  public Object part2(Input input) {
    return new Fabrication(parse(input)).fewestSteps().orElseThrow(Day19::unreachable);
  }

  static BadInputException unreachable() {
    return new BadInputException("the replacements cannot make the medicine from e");
  }

  static Plant parse(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    List<Replacement> replacements = new ArrayList<>();
    for (Line line : sections.get(0)) {
      List<Line> sides = line.fields("{} => {}");
      replacements.add(new Replacement(molecule(sides.get(0)), molecule(sides.get(1))));
    }
    if (sections.get(1).size() > 1) {
      throw sections.get(1).get(1).expected("nothing after the medicine");
    }
    return new Plant(replacements, molecule(sections.get(1).get(0)));
  }

  private static String molecule(Line text) {
    if (text.only(Names.LETTERS + "0123456789").length() > LONGEST) {
      throw new DeclinedException("it takes molecules of at most " + LONGEST + " letters");
    }
    return text.text();
  }
}
