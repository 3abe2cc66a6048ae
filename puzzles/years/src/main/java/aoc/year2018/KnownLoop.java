package aoc.year2018;

import static java.util.Objects.requireNonNull;

import aoc.years.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The slow loops in the programs of days 19 and 21, each with what it computes.
 *
 * <p>In a listing, capitals stand for different registers, of which P is the instruction pointer. A
 * small letter is any number, {@code _} is ignored, and {@code @3} is the address of the listing's
 * line 3, counted from 0.
 */
enum KnownLoop {

  /** Adds the divisors of N to S, by trying every product I·J. */
  DIVISOR_SUM(
"""
seti 1 _ I
seti 1 _ J
mulr I J T
eqrr T N T
addr T P P
addi P 1 P
addr I S S
addi J 1 J
gtrr J N T
addr T P P
seti @1 _ P
addi I 1 I
gtrr I N T
addr T P P
seti @0 _ P
""") {
    @Override
    boolean apply(Binding names, long[] registers, Budget budget) {
      long number = registers[names.register('N')];
      if (number < 1) {
        return false;
      }
      budget.spend((long) Math.sqrt((double) number));
      long sum = 0;
      for (long small = 1; small * small <= number; small++) {
        if (number % small == 0) {
          sum += small * small == number ? small : small + number / small;
        }
      }
      registers[names.register('S')] = Math.addExact(registers[names.register('S')], sum);
      registers[names.register('I')] = number + 1;
      registers[names.register('J')] = number + 1;
      registers[names.register('T')] = 1;
      return true;
    }
  },

  /** Sets Q to N divided by k, by counting up. */
  QUOTIENT(
"""
seti 0 _ Q
addi Q 1 T
muli T k T
gtrr T N T
addr T P P
addi P 1 P
seti @8 _ P
addi Q 1 Q
seti @0 _ P
""") {
    @Override
    boolean apply(Binding names, long[] registers, Budget budget) {
      long number = registers[names.register('N')];
      if (number < 0 || names.value('k') < 1) {
        return false;
      }
      registers[names.register('Q')] = number / names.value('k');
      registers[names.register('T')] = 1;
      return true;
    }
  },

  /** Mixes the bytes of N into the hash H, lowest first. It holds a {@link #QUOTIENT}. */
  HASH(
"""
bani N 255 Q
addr H Q H
bani H m H
muli H f H
bani H m H
gtir 256 N Q
addr Q P P
addi P 1 P
seti @19 _ P
seti 0 _ Q
addi Q 1 T
muli T 256 T
gtrr T N T
addr T P P
addi P 1 P
seti @17 _ P
addi Q 1 Q
seti @9 _ P
setr Q _ N
seti @-1 _ P
""") {
    @Override
    boolean apply(Binding names, long[] registers, Budget budget) {
      long number = registers[names.register('N')];
      if (number < 0) {
        return false;
      }
      long hash = registers[names.register('H')];
      long mask = names.value('m');
      for (; ; number /= 256) {
        hash =
            Math.multiplyExact(Math.addExact(hash, number & 255) & mask, names.value('f')) & mask;
        if (number < 256) {
          break;
        }
        registers[names.register('T')] = 1;
      }
      registers[names.register('H')] = hash;
      registers[names.register('N')] = number;
      registers[names.register('Q')] = 1;
      return true;
    }
  };

  private static final Set<Opcode> SYMMETRIC = Set.of(Opcode.ADDR, Opcode.MULR, Opcode.EQRR);

  /** What the letters of a listing stand for, as far as that is known, by their codes. */
  record Binding(@Nullable Long[] values) {
    static Binding ofPointer(long pointer) {
      @Nullable Long[] values = new Long['z' + 1];
      values['P'] = pointer;
      return new Binding(values);
    }

    long value(char letter) {
      return requireNonNull(values[letter]);
    }

    int register(char letter) {
      return (int) value(letter);
    }

    /** This binding, extended so that a word of the listing means a number; empty if it cannot. */
    Optional<Binding> with(String word, long number, int start) {
      char first = word.charAt(0);
      if (!Character.isLetter(first)) {
        boolean fits =
            first == '_'
                || number
                    == (first == '@'
                        ? start + Long.parseLong(word.substring(1))
                        : Long.parseLong(word));
        return fits ? Optional.of(this) : Optional.empty();
      }
      Long earlier = values[first];
      if (earlier != null) {
        return earlier == number ? Optional.of(this) : Optional.empty();
      }
      if (Character.isUpperCase(first)
          && Arrays.asList(values).subList('A', 'Z' + 1).contains(number)) {
        return Optional.empty();
      }
      @Nullable Long[] more = values.clone();
      more[first] = number;
      return Optional.of(new Binding(more));
    }
  }

  private final String listing;

  KnownLoop(String listing) {
    this.listing = listing;
  }

  /** Sets all registers but the pointer as the loop would, unless their values do not suit it. */
  abstract boolean apply(Binding names, long[] registers, Budget budget);

  /** The short cut, if this loop stands in a program from an address on. */
  Optional<Device.Shortcut> recognise(List<Device.Instruction> program, int start, int pointer) {
    if (!listing.startsWith(program.get(start).opcode().mnemonic())) {
      return Optional.empty();
    }
    List<String> lines = listing.lines().toList();
    if (start + lines.size() > program.size()) {
      return Optional.empty();
    }
    Optional<Binding> binding = Optional.of(Binding.ofPointer(pointer));
    for (int i = 0; i < lines.size() && binding.isPresent(); i++) {
      binding = match(binding.get(), lines.get(i).split(" ", -1), program.get(start + i), start);
    }
    return binding.map(
        names ->
            (registers, budget) -> {
              if (!apply(names, registers, budget)) {
                return false;
              }
              registers[pointer] += lines.size();
              return true;
            });
  }

  private static Optional<Binding> match(
      Binding known, String[] words, Device.Instruction found, int start) {
    if (!words[0].equals(found.opcode().mnemonic())) {
      return Optional.empty();
    }
    return inputs(known, words, found.a(), found.b(), start)
        .or(
            () ->
                SYMMETRIC.contains(found.opcode())
                    ? inputs(known, words, found.b(), found.a(), start)
                    : Optional.empty())
        .flatMap(names -> names.with(words[3], found.c(), start));
  }

  private static Optional<Binding> inputs(
      Binding known, String[] words, long first, long second, int start) {
    return known.with(words[1], first, start).flatMap(names -> names.with(words[2], second, start));
  }
}
