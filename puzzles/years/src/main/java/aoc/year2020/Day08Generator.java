package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Boot code in blocks, each of which ends in a jump. The <em>exits</em> among them form a chain to
 * the end of the program. The others are <em>traps</em>, whose jumps and nops all point at traps.
 *
 * <p>The program loops through traps that are followed by traps, so no swap there gets out, but for
 * the one fault: a nop that points at an exit, or a jump that stands just before one.
 */
@AutoService(Generator.class)
public final class Day08Generator implements Generator {
  /** The lines from {@code start} to {@code jump}, both included. */
  private record Block(int start, int jump, boolean isExit) {}

  private final List<String> operations = new ArrayList<>();

  /** Where those lines point that are not left to chance. */
  private final Map<Integer, Integer> targets = new HashMap<>();

  @Override
  public String generate(Choices choices) {
    List<Block> blocks = new ArrayList<>(choices.list(2, () -> block(choices, false)));
    blocks.addAll(
        choices.list(
            choices.count(0, choices.between(200, 215)),
            () -> block(choices, choices.chance(0.12))));
    List<Block> exits = choices.shuffled(blocks.stream().filter(Block::isExit).toList());
    exits.add(block(choices, true));
    blocks.add(exits.get(exits.size() - 1));
    chain(exits, operations.size());
    List<Block> path = path(choices, blocks, exits);
    chain(path, choices.pick(path).start());
    List<Integer> traps = lines(blocks.stream().filter(block -> !block.isExit()).toList());
    return String.join(
        "\n",
        choices.each(Graphs.nodes(operations.size()), line -> instruction(choices, line, traps)));
  }

  private Block block(Choices choices, boolean isExit) {
    int start = operations.size();
    operations.addAll(
        choices.list(choices.between(0, 4), () -> choices.chance(0.17) ? "nop" : "acc"));
    operations.add("jmp");
    return new Block(start, operations.size() - 1, isExit);
  }

  /** The blocks that the program runs, with the fault in one of them. */
  private List<Block> path(Choices choices, List<Block> blocks, List<Block> exits) {
    List<Block> sealed = new ArrayList<>();
    List<Block> beforeExits = new ArrayList<>();
    for (int i = 1; i < blocks.size() - 1; i++) {
      if (!blocks.get(i).isExit()) {
        (blocks.get(i + 1).isExit() ? beforeExits : sealed).add(blocks.get(i));
      }
    }
    List<Block> path = new ArrayList<>(choices.shuffled(sealed).subList(0, sealed.size() / 2));
    path.add(0, blocks.get(0));
    List<Integer> nops =
        lines(path).stream().filter(line -> operations.get(line).equals("nop")).toList();
    if (!nops.isEmpty() && choices.chance(0.25)) {
      targets.put(choices.pick(nops), choices.pick(exits).start());
    } else {
      path.add(choices.tricky(1, path.size()), choices.pick(beforeExits));
    }
    return path;
  }

  /** Makes each block jump to the next, and the last to a line. */
  private void chain(List<Block> blocks, int end) {
    for (int i = 0; i < blocks.size(); i++) {
      targets.put(blocks.get(i).jump(), i + 1 < blocks.size() ? blocks.get(i + 1).start() : end);
    }
  }

  private String instruction(Choices choices, int line, List<Integer> traps) {
    String operation = operations.get(line);
    int argument =
        operation.equals("acc")
            ? choices.between(-19, 50)
            : targets.computeIfAbsent(line, free -> choices.pick(traps)) - line;
    return operation + (argument < 0 ? " " : " +") + argument;
  }

  private static List<Integer> lines(List<Block> blocks) {
    return blocks.stream()
        .flatMap(block -> IntStream.rangeClosed(block.start(), block.jump()).boxed())
        .toList();
  }
}
