package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.years.invent.Layouts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns readable text into an Intcode program, for the generators of 2019.
 *
 * <pre>
 * again: in [n]; mul [n] 2 [n]; out [n]  // Doubles numbers until one is 0.
 *        jnz [n] again; halt
 *        vars n
 * </pre>
 *
 * <p>A value is a number, a name, or a sum such as {@code table+2}. A name is a label, a {@link
 * #define}d constant, or {@code end} for the first address beyond the program. A parameter is:
 *
 * <ul>
 *   <li>{@code 7} in immediate mode,
 *   <li>{@code [7]} in position mode, or {@code =7} for the position of a word that holds 7,
 *   <li>{@code @7} in relative mode, or {@code $1} to {@code $3} for a subroutine's arguments.
 * </ul>
 *
 * <p>The instructions are in {@link #MNEMONICS}, and the other statements in {@link #statement}.
 * Where there are several ways to say a thing, one is drawn, so that programs use all modes in all
 * places. Only subroutines need the relative base, which they use as a stack after {@code base
 * end}.
 */
final class Assembler {
  /** The instructions, in the order of their opcodes from 1 up. */
  private static final List<String> MNEMONICS =
      List.of("add", "mul", "in", "out", "jnz", "jz", "lt", "eq", "base");

  /** A call's words on the stack: where to return to, and three arguments. */
  private static final int FRAME = 4;

  private final Choices choices;

  /** The program so far, as values whose names may still be unknown. */
  private final List<String> words = new ArrayList<>();

  private final Map<String, Long> names = new HashMap<>();

  /** The values of the {@code =} parameters, by their labels. They follow the program. */
  private final Map<String, String> literals = new LinkedHashMap<>();

  private int labelsMade;

  Assembler(Choices choices) {
    this.choices = choices;
  }

  /** Adds statements, each on a line or after a semicolon. Values fill in any {@code %s}. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not among our dependencies.
  Assembler code(String source, Object... values) {
    for (String statement : source.formatted(values).replaceAll("//.*", "").split("[;\n]", -1)) {
      List<String> tokens = new ArrayList<>(List.of(statement.strip().split(" +")));
      if (tokens.get(0).endsWith(":")) {
        define(tokens.remove(0).replace(":", ""), words.size());
      }
      if (!tokens.isEmpty() && !tokens.get(0).isEmpty()) {
        statement(tokens.get(0), tokens.subList(1, tokens.size()));
      }
    }
    return this;
  }

  /** Adds a label, and values from there on. */
  Assembler data(String label, List<?> values) {
    define(label, words.size());
    values.forEach(value -> words.add(value.toString()));
    return this;
  }

  Assembler define(String name, long value) {
    if (names.put(name, value) != null) {
      throw new IllegalArgumentException(name + " is defined twice");
    }
    return this;
  }

  /** A name that is not in use. */
  String newLabel() {
    return "_" + labelsMade++;
  }

  /** Ends the program, and gives it as one line of numbers. */
  String assemble() {
    literals.forEach((label, value) -> data(label, List.of(value)));
    define("end", words.size());
    return Layouts.joined(",", words.stream().map(this::resolve).toList());
  }

  private void statement(String name, List<String> operands) {
    switch (name) {
      case "halt" -> words.add("99");
      case "data" -> words.addAll(operands);
      case "vars" -> operands.forEach(variable -> data(variable, List.of(0)));
      case "jump" -> code(choices.pick(List.of("jnz 1 %s", "jz 0 %s")), operands.get(0));
      // copy FROM TO
      case "copy" -> code(choices.pick(List.of("add %s 0 %s", "mul %s 1 %s")), operands.toArray());
      // load TABLE INDEX TO
      case "load" -> load(operands.get(0), operands.get(1), operands.get(2));
      // store FROM TABLE INDEX
      case "store" -> store(operands.get(0), operands.get(1), operands.get(2));
      // call LABEL ARGUMENTS. Afterwards the caller finds the subroutine's $1 at @1.
      case "call" -> call(operands.get(0), operands.subList(1, operands.size()));
      case "return" -> code("base %s; jump @0", -FRAME);
      // print WORDS, as a line of ASCII.
      case "print" -> (String.join(" ", operands) + "\n").chars().forEach(c -> code("out %s", c));
      default -> instruction(name, new ArrayList<>(operands));
    }
  }

  /** Writes the address into the next instruction, since there is no mode for pointers. */
  private void load(String table, String index, String to) {
    code("add %s %s [%s]", table, index, words.size() + 5);
    encode("add", List.of("[0]", "0", to));
  }

  private void store(String from, String table, String index) {
    code("add %s %s [%s]; copy %s [0]", table, index, words.size() + 7, from);
  }

  private void call(String subroutine, List<String> arguments) {
    // From the last, so that any argument may be the @1 of the call before.
    for (int i = arguments.size() - 1; i >= 0; i--) {
      code("copy %s @%s", arguments.get(i), i + 1);
    }
    code("copy %1$s @0; base %2$s; jump %3$s; %1$s:", newLabel(), FRAME, subroutine);
  }

  private void instruction(String mnemonic, List<String> parameters) {
    if (List.of("add", "mul", "eq").contains(mnemonic) && choices.chance(0.5)) {
      Collections.swap(parameters, 0, 1);
    }
    encode(mnemonic, parameters);
  }

  private void encode(String mnemonic, List<String> parameters) {
    int instruction = MNEMONICS.indexOf(mnemonic) + 1;
    if (instruction == 0) {
      throw new IllegalArgumentException("there is no instruction " + mnemonic);
    }
    int modeDigit = 100;
    for (String parameter : parameters) {
      instruction += modeDigit * mode(parameter);
      modeDigit *= 10;
    }
    words.add(Integer.toString(instruction));
    parameters.forEach(parameter -> words.add(value(parameter)));
  }

  private static int mode(String parameter) {
    return switch (parameter.charAt(0)) {
      case '[', '=' -> 0;
      case '@', '$' -> 2;
      default -> 1;
    };
  }

  private String value(String parameter) {
    String rest = parameter.substring(1);
    return switch (parameter.charAt(0)) {
      case '[' -> rest.replace("]", "");
      case '@' -> rest;
      case '$' -> rest + "+" + -FRAME;
      case '=' -> {
        String label = newLabel();
        literals.put(label, rest);
        yield label;
      }
      default -> parameter;
    };
  }

  private long resolve(String value) {
    long sum = 0;
    for (String term : value.split("\\+", -1)) {
      Long known = names.get(term);
      sum += known == null ? Long.parseLong(term) : known;
    }
    return sum;
  }
}
