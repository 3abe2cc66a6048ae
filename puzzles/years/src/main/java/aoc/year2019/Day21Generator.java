package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A program that runs any springscript, and draws the droid's fall if it fails.
 *
 * <p>The hull is tried in stretches of nine tiles that begin with a hole and have firm ground on
 * both sides. As in real inputs, a running droid meets every such stretch that can be crossed, and
 * a walking one those whose holes are among the first four tiles. So a script that passes a real
 * hull passes this one. Their order and their damage are drawn, and a small input has fewer.
 */
@AutoService(Generator.class)
public final class Day21Generator implements Generator {
  /** A word is read as a number in base 128. Registers count from A, so J is 9 and T is 19. */
  private static final String DROID =
      """
             base end; print Input instructions:
    line:    call word; copy @1 [operation]
             eq @1 WALK [t]; jnz [t] walk; eq @1 RUN [t]; jnz [t] run
             eq @1 AND @2; eq @1 OR [t]; add @2 [t] @2; eq @1 NOT [t]; add @2 [t] @2; jz @2 refuse
             eq [length] 15 [t]; jnz [t] refuse
             store [operation] operations [length]
             call operand 32; store @1 sources [length]
             load sensors @1 [t]; lt 4 [t] [t]; add [farSighted] [t] [farSighted]
             call operand 10; store @1 targets [length]
             load sensors @1 [t]; jnz [t] refuse
             add [length] 1 [length]; jump line
    refuse:  print That is not a valid script.
             halt

    walk:    jnz [farSighted] refuse
             print; print Walking...; copy WALKED [left]; jump start
    run:     print; print Running...; copy ALL [left]
    start:   print; copy stretches [next]
    stretch: copy 0 [i]
    lay:     load [next] [i] [t]; store [t] hull+LEAD [i]
             add [i] 1 [i]; lt [i] TILES [t]; jnz [t] lay
    attempt: copy 0 [x]
    tile:    jz [filming] move; load rows [air] @1; call frame @1
    move:    jnz [air] fly
             load hull [x] [t]; jz [t] fall
             lt [x] LEAD+TILES [t]; jz [t] across
             call decide; mul [registers+9] 4 [air]; jz [air] step
    fly:     add [air] -1 [air]
    step:    add [x] 1 [x]; jump tile
    across:  load [next] TILES [t]; add [damage] [t] [damage]
             add [next] TILES+1 [next]; add [left] -1 [left]; jnz [left] stretch
             out [damage]; halt
    fall:    jnz [filming] sink
             print; print Didn't make it across:; print
             copy 1 [filming]; jump attempt
    sink:    call frame 3; halt

    // Reads up to a space or a line's end. Gives the word in $1, and that character in $2.
    word:    copy 0 $1
    letter:  in $2; lt 32 $2 $3; jz $3 done
             mul $1 128 $1; add $1 $2 $1; lt WALK $1 $3; jz $3 letter; jump refuse

    // Reads a register that the character $1 follows.
    operand: call word; eq @2 $1 $3; jz $3 refuse; add @1 -65 $1
             eq $1 19 $3; jnz $3 done
             lt $1 0 $3; jnz $3 refuse; lt $1 10 $3; jz $3 refuse
    done:    return

    // Fills the registers, and runs the script.
    decide:  copy 0 [i]; copy 0 [registers+9]; copy 0 [registers+19]
    sense:   add [x] [i] $1; load hull+1 $1 $1; store $1 registers [i]
             add [i] 1 [i]; lt [i] 9 [t]; jnz [t] sense
             copy 0 [i]
    execute: eq [i] [length] [t]; jnz [t] done
             load sources [i] $1; load registers $1 $1; load targets [i] $2; load registers $2 $3
             load operations [i] [operation]; eq [operation] NOT [t]; jnz [t] negate
             add $1 $3 $1; eq [operation] AND [t]; lt [t] $1 $1; jump write  // AND needs two, OR one.
    negate:  eq $1 0 $1
    write:   store $1 registers $2; add [i] 1 [i]; jump execute

    // Draws three rows of air and the hull, with the droid in row $1.
    frame:   copy 0 $2
    row:     copy 0 [i]
    column:  eq $2 3 $3; load hull [i] [t]; mul $3 [t] $3
             eq $2 $1 [t]; jz [t] symbol; eq [i] [x] [t]; jz [t] symbol; copy 2 $3
    symbol:  load symbols $3 $3; out $3
             add [i] 1 [i]; lt [i] 17 [t]; jnz [t] column
             print; add $2 1 $2; lt $2 4 [t]; jnz [t] row
             print; return

             vars operation length farSighted left next damage filming x air i t
    rows:    data 2 1 0 1                // By the tiles that are left of a jump
    sensors: data 1 2 3 4 5 6 7 8 9 0 0 0 0 0 0 0 0 0 0 0  // How far each register looks
    """;

  private static final int TILES = 9;
  private static final int JUMP = 4;
  private static final int MOST_INSTRUCTIONS = 15;

  /** The ground before a stretch. */
  private static final int LEAD = 5;

  @Override
  public String generate(Choices choices) {
    List<Integer> walked = some(choices, 1, 1 << JUMP);
    List<Integer> run = some(choices, 1 << JUMP, 1 << TILES);
    List<Integer> stretches = new ArrayList<>();
    walked.forEach(
        holes -> stretches.addAll(stretch(holes, choices.between(2_000_000, 3_500_000))));
    run.forEach(holes -> stretches.addAll(stretch(holes, choices.between(6_000_000, 9_000_000))));
    Assembler program =
        new Assembler(choices)
            .define("TILES", TILES)
            .define("LEAD", LEAD)
            .define("WALKED", walked.size())
            .define("ALL", walked.size() + run.size());
    for (String word : List.of("AND", "OR", "NOT", "WALK", "RUN")) {
      program.define(word, word.chars().reduce(0, (number, letter) -> 128 * number + letter));
    }
    program.code(DROID);
    List.of("operations", "sources", "targets")
        .forEach(table -> program.data(table, Collections.nCopies(MOST_INSTRUCTIONS, 0)));
    return program
        .data("registers", Collections.nCopies('T' - 'A' + 1, 0))
        .data("symbols", ".#@".chars().boxed().toList())
        .data("hull", Collections.nCopies(LEAD + 2 * TILES, 1))
        .data("stretches", stretches)
        .assemble();
  }

  /** Stretches from a range of numbers, whose bits from the lowest up are the holes. */
  private static List<Integer> some(Choices choices, int from, int to) {
    List<Integer> all =
        new ArrayList<>(
            IntStream.range(from, to)
                .filter(holes -> holes % 2 == 1 && canCross(holes << LEAD))
                .boxed()
                .toList());
    return choices.list(
        Math.min(all.size(), choices.count(1, all.size())),
        () -> all.remove(choices.between(0, all.size() - 1)));
  }

  private static boolean canCross(int holes) {
    return holes == 0 || (holes % 2 == 0 && (canCross(holes >> 1) || canCross(holes >> JUMP)));
  }

  /** The tiles, with 1 for ground, and then the damage. */
  private static List<Integer> stretch(int holes, int damage) {
    return IntStream.rangeClosed(0, TILES)
        .mapToObj(tile -> tile == TILES ? damage : 1 - ((holes >> tile) & 1))
        .toList();
  }
}
