package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.years.Budget;
import aoc.years.Require;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * The Intcode computer of all days of 2019. It runs until it halts or needs input that it has not
 * been sent, and keeps its outputs until they are read.
 *
 * <pre>{@code
 * Intcode computer = Intcode.load(Input.of("3,9,102,2,9,9,4,9,99"));
 * computer.send(21).read()  // 42
 * }</pre>
 *
 * <p>A computer and its copies share one bound on the number of instructions, so no program can
 * hang a day.
 */
final class Intcode {
  enum State {
    WAITING,
    HALTED,
    BUSY
  }

  private static final int MOST_INSTRUCTIONS = 20_000_000;
  private static final int MOST_MEMORY = 1 << 20;
  private static final int MOST_UNREAD_OUTPUTS = 1_000_000;
  private static final int LARGEST_ASCII = 127;
  private static final int ADD = 1;
  private static final int MULTIPLY = 2;
  private static final int INPUT = 3;
  private static final int OUTPUT = 4;
  private static final int JUMP_IF_TRUE = 5;
  private static final int JUMP_IF_FALSE = 6;
  private static final int LESS_THAN = 7;
  private static final int EQUALS = 8;
  private static final int ADJUST_BASE = 9;
  private static final int HALT = 99;
  private static final int POSITION_MODE = 0;
  private static final int IMMEDIATE_MODE = 1;
  private static final int RELATIVE_MODE = 2;

  private final Budget budget;
  private final Deque<Long> inputs = new ArrayDeque<>();
  private final Deque<Long> outputs = new ArrayDeque<>();
  private long[] memory;
  private long pointer;
  private long base;

  private Intcode(long[] memory, Budget budget) {
    this.memory = memory;
    this.budget = budget;
  }

  /** A computer with the input as its program, which may be broken into lines. */
  static Intcode load(Input input) {
    long[] program =
        Require.lines(input).stream()
            .map(line -> line.text().endsWith(",") ? line.slice(0, line.length() - 1) : line)
            .flatMap(line -> line.split(",").stream())
            .mapToLong(Line::toLong)
            .toArray();
    return new Intcode(program, new Budget(MOST_INSTRUCTIONS, "the Intcode program runs too long"));
  }

  /** A computer in the same state, which goes on by itself. */
  Intcode copy() {
    budget.spend(memory.length / 32);
    Intcode copy = new Intcode(memory.clone(), budget);
    copy.inputs.addAll(inputs);
    copy.outputs.addAll(outputs);
    copy.pointer = pointer;
    copy.base = base;
    return copy;
  }

  long get(long address) {
    return address >= 0 && address < memory.length ? memory[(int) address] : beyondMemory(address);
  }

  void set(long address, long value) {
    if (address < 0 || address >= memory.length) {
      grow(address);
    }
    memory[(int) address] = value;
  }

  Intcode send(long value) {
    inputs.add(value);
    return this;
  }

  /** Sends a text's character codes, and a line end. */
  Intcode sendLine(String text) {
    text.chars().forEach(this::send);
    return send('\n');
  }

  /** Whether there is an output to read, after running if there was none. */
  boolean hasOutput() {
    if (outputs.isEmpty()) {
      run();
    }
    return !outputs.isEmpty();
  }

  /** The next output, of which there must be one. */
  long read() {
    if (!hasOutput()) {
      throw new BadInputException("the Intcode program stops where an output is expected");
    }
    return outputs.remove();
  }

  /**
   * The next output, which must be from {@code min} to {@code max}. The noun says what it stands
   * for.
   */
  int read(String noun, int min, int max) {
    long value = read();
    if (value < min || value > max) {
      throw new BadInputException(
          "expected "
              + noun
              + " from "
              + min
              + " to "
              + max
              + ", but the Intcode program gives "
              + value);
    }
    return (int) value;
  }

  /**
   * The outputs so far, as text, up to the first that is not ASCII. It does not run the program.
   */
  String readText() {
    StringBuilder text = new StringBuilder();
    while (!outputs.isEmpty() && outputs.element() >= 0 && outputs.element() <= LARGEST_ASCII) {
      text.append((char) outputs.remove().longValue());
    }
    return text.toString();
  }

  /** Runs a program that must need no further input. */
  void finish() {
    if (run() != State.HALTED) {
      throw new BadInputException(
          "the Intcode program asks for more input than the puzzle gives it");
    }
  }

  /** Runs until the program halts or waits for input. */
  State run() {
    return run(MOST_INSTRUCTIONS + 1);
  }

  /** Like {@link #run()}, but gives up, as {@code BUSY}, after so many instructions. */
  State run(int limit) {
    for (int done = 0; done < limit; done++) {
      int instruction = instruction();
      int modes = instruction / 100;
      switch (instruction % 100) {
        case ADD -> store(modes, Math.addExact(first(modes), second(modes)));
        case MULTIPLY -> store(modes, Math.multiplyExact(first(modes), second(modes)));
        case LESS_THAN -> store(modes, first(modes) < second(modes) ? 1 : 0);
        case EQUALS -> store(modes, first(modes) == second(modes) ? 1 : 0);
        case JUMP_IF_TRUE -> pointer = first(modes) != 0 ? second(modes) : pointer + 3;
        case JUMP_IF_FALSE -> pointer = first(modes) == 0 ? second(modes) : pointer + 3;
        case ADJUST_BASE -> {
          base = Math.addExact(base, first(modes));
          pointer += 2;
        }
        case OUTPUT -> {
          output(first(modes));
          pointer += 2;
        }
        case INPUT -> {
          if (inputs.isEmpty()) {
            return pause(State.WAITING, done);
          }
          set(address(1, modes % 10), inputs.remove());
          pointer += 2;
        }
        case HALT -> {
          return pause(State.HALTED, done);
        }
        default -> throw fault("an unknown opcode");
      }
    }
    return pause(State.BUSY, limit);
  }

  private State pause(State state, int instructions) {
    budget.spend(instructions + 1L);
    return state;
  }

  private int instruction() {
    long word = get(pointer);
    return word == (int) word ? (int) word : 0;
  }

  private long first(int modes) {
    return value(1, modes % 10);
  }

  private long second(int modes) {
    return value(2, modes / 10 % 10);
  }

  private long value(int parameter, int mode) {
    return mode == IMMEDIATE_MODE ? get(pointer + parameter) : get(address(parameter, mode));
  }

  private long address(int parameter, int mode) {
    if (mode != POSITION_MODE && mode != RELATIVE_MODE) {
      throw fault("a parameter mode that it cannot have");
    }
    return Math.addExact(get(pointer + parameter), mode == RELATIVE_MODE ? base : 0);
  }

  /** Ends an instruction whose third parameter takes its result. */
  private void store(int modes, long result) {
    set(address(3, modes / 100), result);
    pointer += 4;
  }

  private void output(long value) {
    if (outputs.size() == MOST_UNREAD_OUTPUTS) {
      throw fault("output without end");
    }
    outputs.add(value);
  }

  private long beyondMemory(long address) {
    if (address < 0) {
      throw fault("the negative address " + address);
    }
    return 0;
  }

  private void grow(long address) {
    if (address < 0 || address >= MOST_MEMORY) {
      throw fault("the address " + address + ", outside the " + MOST_MEMORY + " that exist");
    }
    memory = Arrays.copyOf(memory, (int) (address + address / 8 + 16));
  }

  private BadInputException fault(String what) {
    return new BadInputException("the Intcode instruction at address " + pointer + " has " + what);
  }
}
